import type { Nodes, Root } from 'mdast';
import type { Span } from '../text/edits.js';
import { plainSpaces } from '../text/encoding.js';
import { parse } from './parse.js';

/** A text and its tree. Offsets in the tree are offsets in the text. */
export interface Document {
  text: string;
  tree: Root;
}

/** Documents are forgotten when past both. Each rule goes through all texts, so forgetting sooner parses them once a rule. */
const REMEMBERED = { documents: 512, characters: 2_000_000 };
const documents = new Map<string, Document>();
let characters = 0;

/** The same text gives the same `Document`, so `onceForEach` keeps what is derived from it. Do not change the tree. */
export function parseMarkdown(text: string): Document {
  const known = documents.get(text);
  if (known) return known;
  if (documents.size >= REMEMBERED.documents && characters >= REMEMBERED.characters) forgetDocuments();
  characters += text.length;
  let tree: Root | undefined;
  const document = {
    text,
    get tree(): Root {
      return (tree ??= parse(plainSpaces(text)));
    },
  };
  documents.set(text, document);
  return document;
}

export function forgetDocuments(): void {
  documents.clear();
  characters = 0;
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}
