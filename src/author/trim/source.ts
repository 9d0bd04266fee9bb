// The file that is trimmed, as lines. Text is kept and moved by whole lines, which are known by their index.
import type { Nodes, RootContent } from 'mdast';
import { TITLE_NUMBER } from '../../language/numbering.js';
import { type Signposts, signpostsFor } from '../../language/signposts.js';
import { type Document, parseMarkdown, spanOf } from '../../markdown/document.js';
import { outlineOf, type Section } from '../../markdown/outline.js';
import { passagesOf } from '../../markdown/passages.js';
import type { Span } from '../../text/edits.js';
import { locator, splitLines } from '../../text/lines.js';
import { onceForEach } from '../../text/once.js';
import { hasReadLine } from '../init/read-line.js';

export interface Source {
  document: Document;
  lines: readonly string[];
  sections: readonly Section[];
  /** Those after the opening. The first heading names the project, also where more of its level follow. */
  body: readonly Section[];
  /** All its text but for code. */
  prose: string;
  language: Signposts;
  lineAt(offset: number): number;
  /** Each line that the node or the span touches. */
  linesOf(part: Nodes | Span): number[];
  /** How many of these lines count toward the cap. */
  sizeOf(lines: Iterable<number>): number;
}

export function sourceOf(text: string): Source {
  const document = parseMarkdown(text);
  const lines = splitLines(text);
  const { sections } = outlineOf(document);
  const prose = passagesOf(document).flatMap(({ node, prose }) => (node.type === 'code' ? [] : prose));
  const locate = locator(text);
  const lineAt = (offset: number): number => locate(offset).line - 1;
  return {
    document,
    lines,
    sections,
    body: sections.slice(sections[1]?.depth === 1 ? 2 : 1),
    prose: prose.join(' '),
    language: signpostsFor(prose.join(' ')),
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
const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The section and all below it, in the order of the text. */
export function withSubsections({ sections }: Source, section: Section): Section[] {
  const start = sections.indexOf(section);
  const end = sections.findIndex(({ depth }, index) => index > start && depth <= section.depth);
  return sections.slice(start, end < 0 ? undefined : end);
}

/**
 * A rule, `---`, or a comment at the end of a section belongs to the file's layout, or to the next section, and so
 * do the footer below the file's last rule and the line that sends agents to the map.
 */
export function ownBlocks({ document, sections }: Source, section: Section): RootContent[] {
  const footer =
    section === sections.at(-1) ? section.blocks.findLastIndex(({ type }) => type === 'thematicBreak') : -1;
  const blocks = footer < 0 ? section.blocks : section.blocks.slice(0, footer);
  const isBetween = (node: RootContent): boolean =>
    node.type === 'thematicBreak' ||
    (node.type === 'paragraph' && hasReadLine(document.text.slice(spanOf(node).start, spanOf(node).end))) ||
    (node.type === 'html' && /^\s*(?:<!--[^]*-->|<a\s[^>]*>\s*<\/a>|<\w[^>]*>)\s*$/.test(node.value));
  return blocks.slice(0, blocks.findLastIndex((node) => !isBetween(node)) + 1);
}

export function linesFrom(source: Source, blocks: readonly RootContent[]): number[] {
  const lines = blocks.flatMap(source.linesOf);
  return lines.length > 0 ? range(firstOf(lines), lastOf(lines)) : [];
}

export const ownLines = (source: Source, section: Section): number[] => linesFrom(source, ownBlocks(source, section));

export function textUnder(source: Source, section: Section): number[] {
  return withSubsections(source, section).flatMap((each) => ownLines(source, each));
}

/** Each line of a code block, with the block's language. */
export const codeLines = onceForEach(({ document, linesOf }: Source) => {
  const blocks = outlineOf(document).leaves.flatMap(({ node }) => (node.type === 'code' ? node : []));
  return new Map(blocks.flatMap((block) => linesOf(block).map((line) => [line, block.lang ?? ''] as const)));
});

/** As in "2. Build", "2.1 Build" and "Step 2: Build". */
const NUMBER = /^[^\p{L}\p{N}]*(?:\p{L}+ ?)?\d+(?:\.\d+)*(?:[.):：、](?!\d)|(?<=\.\d+) )/u;

export const isNumbered = ({ title }: Section): boolean =>
  NUMBER.test(title) || /[\p{L}\p{N}]/u.test(TITLE_NUMBER.exec(title)?.[0] ?? '');

/** Without the numbering, emoji and closing colon that decorate it. */
export function bareTitle(title: string): string {
  return title
    .replace(/\s+/g, ' ')
    .replace(NUMBER, '')
    .replace(TITLE_NUMBER, '')
    .replace(/(?:[\s:：\p{Extended_Pictographic}]|\uFE0F){1,20}$/u, '');
}
