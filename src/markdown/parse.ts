// Parses Markdown. A hook does it one section at a time, so that an edit costs only the sections that it touches.
import type { Nodes, Root, RootContent } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isRemembering, remembered } from '../text/remembered.js';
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

/** A heading's first mark is the group. The rest are what may hold such a line: front matter, a fence, a comment. */
const HEADING =
  /^---[^]*?(?:\n---[ \t]*\r?\n|$)|(?<=^|\n) *(`{3,}(?!`|.*`)|~{3,})[^]*?(?:\n *\1|$)|(?<=^|\n)<!--[^]*?(?:-->|$)|(?<=\n)(#)#{0,5} /g;
/** Starting the parser costs as much as reading a few lines. */
const SHORTEST_SECTION = 400;

export function parse(text: string): Root {
  return isRemembering() ? parseBySection(text) : parseWhole(text);
}

function parseWhole(text: string): Root {
  return (DELIMITER_ROW.test(text) ? withTables : plain).parse(text);
}

const parsePacked = remembered('markdown', (text: string) => pack(parseWhole(text)));

/** The same tree as `parseWhole` gives. */
export function parseBySection(text: string, shortest = SHORTEST_SECTION): Root {
  const starts = sectionStarts(text, shortest);
  const children: RootContent[] = [];
  const inOnePiece = (): Root => unpack(parsePacked(text), 0, 0) as Root;
  let end: Position['end'] | undefined;
  for (const [index, start] of starts.entries()) {
    const next = starts[index + 1];
    // With the mark of the next heading, so that the parser itself tells whether a heading can start there.
    const source = text.slice(start, next === undefined ? undefined : next + 1);
    const tree = unpack(parsePacked(source), (end?.line ?? 1) - 1, start) as Root;
    if (starts.length === 1) return tree;
    // A link's definition holds for the whole text.
    if (source.includes(']:') && hasDefinition(tree)) return inOnePiece();
    end = tree.position?.end;
    if (next !== undefined) {
      const last = tree.children.pop();
      if (last?.type !== 'heading' || last.position?.start.offset !== next) return inOnePiece();
    }
    for (const child of tree.children) children.push(child);
  }
  return { type: 'root', children, position: end && { start: { line: 1, column: 1, offset: 0 }, end } };
}

function sectionStarts(text: string, shortest: number): number[] {
  const starts = [0];
  for (const { 2: mark, index } of text.matchAll(HEADING))
    if (mark && index - (starts.at(-1) ?? 0) >= shortest) starts.push(index);
  return starts;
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
