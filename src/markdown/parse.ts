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

type Point = NonNullable<Root['position']>['start'];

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

const parseWhole = remembered('markdown', (text: string): Root =>
  (DELIMITER_ROW.test(text) ? withTables : plain).parse(text),
);

/** The same tree as `parseWhole` gives. */
export function parseBySection(text: string, shortest = SHORTEST_SECTION): Root {
  const starts = sectionStarts(text, shortest);
  const children: RootContent[] = [];
  let end: Point | undefined;
  for (const [index, start] of starts.entries()) {
    const next = starts[index + 1];
    // With the mark of the next heading, so that the parser itself tells whether a heading can start there.
    const source = text.slice(start, next === undefined ? undefined : next + 1);
    const tree = parseWhole(source);
    if (starts.length === 1) return tree;
    // A link's definition holds for the whole text.
    if (source.includes(']:') && hasDefinition(tree)) return parseWhole(text);
    shift(tree, (end?.line ?? 1) - 1, start);
    end = tree.position?.end;
    if (next !== undefined) {
      const last = tree.children.pop();
      if (last?.type !== 'heading' || last.position?.start.offset !== next) return parseWhole(text);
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

function shift(node: Nodes, lines: number, characters: number): void {
  if (node.position) {
    const { start, end } = node.position;
    node.position = {
      start: { line: start.line + lines, column: start.column, offset: (start.offset ?? 0) + characters },
      end: { line: end.line + lines, column: end.column, offset: (end.offset ?? 0) + characters },
    };
  }
  if ('children' in node) for (const child of node.children) shift(child, lines, characters);
}
