// The file that is trimmed, as lines. Text is kept and moved by whole lines, which are known by their index.
import { TITLE_NUMBER } from '../../language/numbering.js';
import type { Nodes } from 'mdast';
import { type Document, parseMarkdown, spanOf } from '../../markdown/document.js';
import { outlineOf, type Section } from '../../markdown/outline.js';
import type { Span } from '../../text/edits.js';
import { locator, splitLines } from '../../text/lines.js';

export interface Source {
  document: Document;
  lines: readonly string[];
  sections: readonly Section[];
  lineAt(offset: number): number;
  /** Each line that the node or the span touches. */
  linesOf(part: Nodes | Span): number[];
  /** How many of these lines count toward the cap. */
  sizeOf(lines: Iterable<number>): number;
}

export function sourceOf(text: string): Source {
  const document = parseMarkdown(text);
  const lines = splitLines(text);
  const locate = locator(text);
  const lineAt = (offset: number): number => locate(offset).line - 1;
  return {
    document,
    lines,
    sections: outlineOf(document).sections,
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
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The section and all below it, in the order of the text. */
export function withSubsections({ sections }: Source, section: Section): Section[] {
  const start = sections.indexOf(section);
  const end = sections.findIndex(({ depth }, index) => index > start && depth <= section.depth);
  return sections.slice(start, end < 0 ? undefined : end);
}

/** As in "2. Build", "2.1 Build" and "Step 2: Build". */
const NUMBER = /^[^\p{L}\p{N}]*(?:\p{L}+ ?)?\d+(?:\.\d+)*(?:[.):：、](?!\d)|(?<=\.\d+) )/u;

export function isNumbered({ title }: Section): boolean {
  return NUMBER.test(title);
}

/** Without the numbering, emoji and closing colon that decorate it. */
export function bareTitle(title: string): string {
  return title
    .replace(/\s+/g, ' ')
    .replace(NUMBER, '')
    .replace(TITLE_NUMBER, '')
    .replace(/(?:[\s:：\p{Extended_Pictographic}]|\uFE0F)+$/u, '');
}
