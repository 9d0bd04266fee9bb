// The file that is trimmed, as lines. Text is kept and moved by whole lines, which are known by their index.
import type { Nodes } from 'mdast';
import { isReadable, type Signposts, signpostsFor } from '../../language/signposts.js';
import { type Document, parseMarkdown, spanOf } from '../../markdown/document.js';
import { passagesOf } from '../../markdown/passages.js';
import type { Span } from '../../text/edits.js';
import { locator, splitLines } from '../../text/lines.js';

export interface Source {
  document: Document;
  lines: readonly string[];
  language: Signposts;
  /** Whether we can tell its orders from its descriptions. */
  isReadable: boolean;
  lineAt(offset: number): number;
  /** Each line that the node or the span touches. */
  linesOf(part: Nodes | Span): number[];
  /** How many of these lines count toward the cap. */
  sizeOf(lines: Iterable<number>): number;
}

export function sourceOf(text: string): Source {
  const document = parseMarkdown(text);
  const lines = splitLines(text);
  const prose = passagesOf(document)
    .flatMap((passage) => (passage.node.type === 'code' ? [] : passage.prose))
    .join(' ');
  const locate = locator(text);
  const lineAt = (offset: number): number => locate(offset).line - 1;
  return {
    document,
    lines,
    language: signpostsFor(prose),
    isReadable: isReadable(prose),
    lineAt,
    linesOf(part) {
      const { start, end } = 'type' in part ? spanOf(part) : part;
      return range(lineAt(start), lineAt(Math.max(start, end - 1)));
    },
    sizeOf: (some) => [...some].filter((line) => lines[line]?.trim()).length,
  };
}

export const firstOf = (lines: readonly number[]): number => lines[0] ?? 0;
export const lastOf = (lines: readonly number[]): number => lines.at(-1) ?? 0;

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
