import type { Nodes, Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Span } from '../text/edits.js';
import { plainSpaces } from '../text/encoding.js';

/** A text and its tree. Offsets in the tree are offsets in the text. */
export interface Document {
  text: string;
  tree: Root;
}

/** Of GFM only tables matter here, and the rest would slow parsing by about 40%. */
const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  .use(remarkFrontmatter)
  .freeze();

const REMEMBERED = 512;
const documents = new Map<string, Document>();

/** The same text gives the same `Document`, so a `WeakMap` on it keeps what is derived from it. Do not change the tree. */
export function parseMarkdown(text: string): Document {
  const known = documents.get(text);
  if (known) return known;
  if (documents.size >= REMEMBERED) documents.clear();
  const document = { text, tree: parser.parse(plainSpaces(text)) };
  documents.set(text, document);
  return document;
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}
