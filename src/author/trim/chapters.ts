// The pieces in which text moves: the sections under headings, and the passages of a long text that has none.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { says } from '../../language/cues.js';
import { TITLE_NUMBER } from '../../language/numbering.js';
import { directiveIn } from '../../lint/silencing.js';
import { outlineOf, type Section } from '../../markdown/outline.js';
import { onceForEach } from '../../text/once.js';
import { hasReadLine } from '../init/read-line.js';
import { firstOf, lastOf, range, type Source } from './source.js';

export interface Chapter {
  /** Its heading's, or the label that opens a passage. */
  title: string;
  /** The lines of its heading. A passage has none. */
  heading: number[];
  /** Its text up to its first child, as blocks and as lines. */
  blocks: RootContent[];
  lines: number[];
  depth: number;
  /** It is the file as a whole, or the first heading, which names the project. */
  isTop: boolean;
  parent?: Chapter;
  children: Chapter[];
}

/** A longer text without a heading in it is taken passage by passage. */
const LONGEST_TEXT = 15;

/** In the order of the text. The first is the whole file. */
export const chaptersOf = onceForEach((source: Source): Chapter[] => {
  const { sections } = outlineOf(source.document);
  const all: Chapter[] = [];
  const bySection = new Map<Section | undefined, Chapter>();
  const add = (about: Omit<Chapter, 'lines' | 'children'>): Chapter => {
    const lines = about.blocks.flatMap(source.linesOf);
    const chapter = { ...about, lines: lines.length > 0 ? range(firstOf(lines), lastOf(lines)) : [], children: [] };
    about.parent?.children.push(chapter);
    all.push(chapter);
    return chapter;
  };
  for (const [index, section] of sections.entries()) {
    const isLast = index === sections.length - 1;
    // What stands below the file's last rule, `---`, is its footer.
    const footer = isLast && index > 1 ? section.blocks.findLastIndex(({ type }) => type === 'thematicBreak') : -1;
    const blocks = withoutTail(source, footer < 0 ? section.blocks : section.blocks.slice(0, footer));
    const isLong = source.sizeOf(blocks.flatMap(source.linesOf)) > LONGEST_TEXT;
    const chapter = add({
      title: section.title,
      heading: section.heading ? source.linesOf(section.heading) : [],
      depth: section.depth,
      blocks: isLong ? [] : blocks,
      isTop: index === 0 || (index === 1 && section.depth === 1),
      parent: bySection.get(section.parent) ?? all[0],
    });
    bySection.set(section, chapter);
    for (const passage of isLong ? splitAtLabels(source, blocks) : []) {
      const title = passage[0] && isLabel(source, passage[0]) ? toString(passage[0]).split('\n')[0] : '';
      add({
        title: title ?? '',
        heading: [],
        depth: Infinity,
        blocks: passage,
        isTop: false,
        parent: chapter,
      });
    }
  }
  return all;
});

/** A rule or a comment at the end belongs to the file's layout or to what follows, as does the line about the map. */
function withoutTail(source: Source, blocks: readonly RootContent[]): RootContent[] {
  const isBetween = (node: RootContent): boolean =>
    node.type === 'thematicBreak' ||
    (node.type === 'paragraph' && source.linesOf(node).some((line) => hasReadLine(source.lines[line] ?? ''))) ||
    (node.type === 'html' && /^\s*(?:<!--[^]*-->|<a\s[^>]*>\s*<\/a>|<(?!img|video|br)\w[^>]*>)\s*$/.test(node.value));
  return blocks.slice(0, blocks.findLastIndex((node) => !isBetween(node)) + 1);
}

function splitAtLabels(source: Source, blocks: readonly RootContent[]): RootContent[][] {
  const passages: RootContent[][] = [];
  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    const isTitle = isLabel(source, block) && blocks[index + 1]?.type === 'list';
    const isBold = isLabel(source, block) && block.type === 'paragraph' && block.children[0]?.type === 'strong';
    if (!before || ((isTitle || isBold) && !isLabel(source, before))) passages.push([]);
    passages.at(-1)?.push(block);
  }
  return passages;
}

/** A short line that is no sentence, as "**Testing**" and "Key files:" are. */
function isLabel(source: Source, block: RootContent): boolean {
  return block.type === 'paragraph' && source.linesOf(block).length === 1 && /^.{0,60}[^.。!?]$/.test(toString(block));
}

/** Whether the block would be left hanging without the next, as "Never edit the files below." would. */
export function leadsIn(source: Source, block: RootContent): boolean {
  if (block.type === 'html') return directiveIn(block.value) === 'ignore';
  if (block.type !== 'paragraph') return false;
  const lastLine = source.lines[lastOf(source.linesOf(block))] ?? '';
  return (
    isLabel(source, block) ||
    /[:：][*_]{0,3}$/.test(lastLine.trim()) ||
    says(lastLine, '<following>[^.。]{0,60}\\W*$|<specimen>\\W*$')
  );
}

/** The chapter and all below it, in the order of the text. */
export const withChildren = (chapter: Chapter): Chapter[] => [chapter, ...chapter.children.flatMap(withChildren)];

/** The chapter and those above it, innermost first. */
export const withParents = (chapter?: Chapter): Chapter[] => (chapter ? [chapter, ...withParents(chapter.parent)] : []);

export const textUnder = (chapter: Chapter): number[] => withChildren(chapter).flatMap(({ lines }) => lines);

export const hasHeading = ({ heading }: Chapter): boolean => heading.length > 0;

/** The chapter with its passages, without the subsections that have a heading. */
export function ownParts(chapter: Chapter): Chapter[] {
  return [chapter, ...chapter.children.filter((child) => !hasHeading(child))];
}

export const ownLines = (chapter: Chapter): number[] => ownParts(chapter).flatMap(({ lines }) => lines);

/** As in "2. Build", "2.1 Build" and "Step 2: Build", but not "v2.1". */
const NUMBER = /^[^\p{L}\p{N}]*(?![vV]\d)(?:\p{L}+ ?)?\d+(?:\.\d+)*(?:[.):：、](?!\d)|(?<=\.\d+) )/u;

export function isNumbered({ title }: Chapter): boolean {
  return NUMBER.test(title) || /[\p{L}\p{N}]/u.test(TITLE_NUMBER.exec(title)?.[0] ?? '');
}

/** Without the numbering, emoji and closing colon that decorate it. */
export function bareTitle({ title }: Chapter): string {
  return title
    .replace(/<a\s[^<>]*> ?|<\/a> ?|\{#[\w-]+\}/g, '')
    .replace(/\s+/g, ' ')
    .replace(NUMBER, '')
    .replace(TITLE_NUMBER, '')
    .replace(/(?:[\s:：\p{Extended_Pictographic}]|\uFE0F){1,20}$/u, '');
}

/** As part of a sentence: without asides, and with nothing in it that Markdown or a host would act on. */
export function plainTitle(chapter: Chapter): string {
  const title = bareTitle(chapter);
  return (title.replace(/\s*[(（][^()（）]*[)）]| [-–—] .*/g, '') || title).replace(/[`*<>[\]]|(?<!\S)@/g, '');
}
