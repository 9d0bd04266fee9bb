// Parses Markdown. A hook does it one section at a time, so that an edit costs only the sections that it touches.
import type { List, Nodes, Root, RootContent } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isRemembering, remembered } from '../cache/remembered.js';
import { speedUpEditMap } from './edit-map.js';
import { DELIMITER_ROW } from './limits.js';

speedUpEditMap();

type Position = NonNullable<Root['position']>;

/** A node whose position is the line, column and offset of its start, then of its end. That halves a tree's JSON. */
interface Packed {
  position: [number, number, number, number, number, number];
  children?: Packed[];
}

const plain = unified().use(remarkParse).use(remarkFrontmatter).freeze();
/** Of GFM only tables matter here. Looking for them slows every line, so it is done only where there may be one. */
const withTables = plain()
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  .freeze();

/**
 * The group is a heading's first mark, or the start of a bullet that follows another. The rest are what may hold such a
 * line: front matter, a fence, a comment.
 */
const OPENING =
  /^---[^]*?(?:\n---[ \t]*\r?\n|$)|(?<=^|\n) *(`{3,}(?!`|.*`)|~{3,})[^]*?(?:\n *\1|$)|(?<=^|\n)<!--[^]*?(?:-->|$)|(?<=\n)(#(?=#{0,5} )|(?<=\n[-*] .*\r?\n)[-*] \S)/g;
/** Starting the parser costs as much as reading a few lines. */
const SHORTEST_SECTION = 400;
/** A section that is this many times as long is cut between the items of its lists too. */
const LONG_SECTION = 3;

export function parse(text: string): Root {
  return isRemembering() ? parseBySection(text) : parseWhole(text);
}

function parseWhole(text: string): Root {
  return (DELIMITER_ROW.test(text) ? withTables : plain).parse(text);
}

const parsePacked = remembered('markdown', (text: string) => pack(parseWhole(text)));

/** Where a piece starts. The piece before it ends with the `opening`, so that the parser tells what starts there. */
interface Cut {
  at: number;
  opening: string;
}

/** The same tree as `parseWhole` gives. */
export function parseBySection(text: string, shortest = SHORTEST_SECTION): Root {
  const cuts: Cut[] = [];
  for (const { 2: opening, index: at } of text.matchAll(OPENING)) {
    const length = at - (cuts.at(-1)?.at ?? 0);
    if (opening && length >= shortest * (opening === '#' ? 1 : LONG_SECTION)) cuts.push({ at, opening });
  }
  const atHeadings = cuts.filter(({ opening }) => opening === '#');
  return parseInPieces(text, cuts) ?? parseInPieces(text, atHeadings) ?? (unpack(parsePacked(text), 0, 0) as Root);
}

/** Undefined when a cut is not between two blocks or two items, or one piece bears on another. */
function parseInPieces(text: string, cuts: readonly Cut[]): Root | undefined {
  const children: RootContent[] = [];
  let end: Position['end'] | undefined;
  let open: List | undefined;
  for (const [index, start] of [0, ...cuts.map(({ at }) => at)].entries()) {
    const next = cuts[index];
    const source = text.slice(start, next && next.at + next.opening.length);
    const tree = unpack(parsePacked(source), (end?.line ?? 1) - 1, start) as Root;
    if (cuts.length === 0) return tree;
    // A link's definition holds for the whole text.
    if (source.includes(']:') && hasDefinition(tree)) return undefined;
    end = tree.position?.end;
    if (open) {
      const rest = tree.children.shift();
      if (rest?.type !== 'list') return undefined;
      continueList(open, rest);
    }
    for (const child of tree.children) children.push(child);
    if (!next) break;
    const last = children.at(-1);
    open = last?.type === 'list' && last.children.length > 1 ? last : undefined;
    const opened = (open?.children ?? children).pop();
    if (opened?.position?.start.offset !== next.at || !(open || opened.type === 'heading')) return undefined;
  }
  return { type: 'root', children, position: end && { start: { line: 1, column: 1, offset: 0 }, end } };
}

function continueList(list: List, rest: List): void {
  list.children.push(...rest.children);
  list.spread ||= rest.spread;
  (list.position as Position).end = (rest.position as Position).end;
}

function hasDefinition(node: Nodes): boolean {
  return node.type === 'definition' || ('children' in node && node.children.some(hasDefinition));
}

/** Changes the tree in place. */
function pack(node: Nodes): Packed {
  const { start, end } = node.position as Position;
  if ('children' in node) node.children.forEach(pack);
  const packed = node as unknown as Packed;
  packed.position = [start.line, start.column, start.offset ?? 0, end.line, end.column, end.offset ?? 0];
  return packed;
}

/** Changes it back, and moves it down the text. */
function unpack(packed: Packed, lines: number, characters: number): Nodes {
  const { position: at, children } = packed;
  children?.forEach((child) => unpack(child, lines, characters));
  const node = packed as unknown as Nodes;
  node.position = {
    start: { line: at[0] + lines, column: at[1], offset: at[2] + characters },
    end: { line: at[3] + lines, column: at[4], offset: at[5] + characters },
  };
  return node;
}
