import type { Nodes, Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Span } from '../text/edits.js';
import { plainSpaces } from '../text/encoding.js';
import { speedUpEditMap } from './edit-map.js';
import { DELIMITER_ROW } from './limits.js';

speedUpEditMap();

/** A text and its tree. Offsets in the tree are offsets in the text. */
export interface Document {
  text: string;
  tree: Root;
}

const plain = unified().use(remarkParse).use(remarkFrontmatter).freeze();
/** Of GFM only tables matter here. Looking for them slows every line, so it is done only where there may be one. */
const withTables = plain()
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  .freeze();

const parse = (text: string): Root => (DELIMITER_ROW.test(text) ? withTables : plain).parse(text);

const REMEMBERED = 512;
const documents = new Map<string, Document>();

/** The same text gives the same `Document`, so a `WeakMap` on it keeps what is derived from it. Do not change the tree. */
export function parseMarkdown(text: string): Document {
  const known = documents.get(text);
  if (known) return known;
  if (documents.size >= REMEMBERED) documents.clear();
  const document = { text, tree: parse(plainSpaces(text)) };
  documents.set(text, document);
  return document;
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}
