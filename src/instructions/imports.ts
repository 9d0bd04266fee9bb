// `@path` imports as a host reads them, which takes a Markdown parser to tell prose from code.
import { parseMarkdown, spanOf } from '../markdown/document.js';
import type { Span } from '../text/edits.js';
import type { Files } from './files.js';
import type { ImportSyntax } from './host-files.js';
import { type WalkedFile, walkImportsWith, type WalkOptions } from './import-walk.js';
import { walk } from '../markdown/walk.js';

export { type Import, importMentionsIn, MEANT_AS_IMPORT, type WalkedFile } from './import-walk.js';

const MAY_HIDE = /[`<\t]|~~~|^---| {4}/;
const NOT_PROSE = new Set(['code', 'inlineCode', 'yaml']);

/** `start`, then depth first each file that it imports, once. */
export function walkImports(files: Files, start: { path: string; text: string }, options: WalkOptions): WalkedFile[] {
  return walkImportsWith(codeAndComments, files, start, options);
}

function codeAndComments(text: string, { inComments }: ImportSyntax): Span[] {
  // Most files that import are a list of imports and little else, which is not worth parsing.
  if (!MAY_HIDE.test(text.slice(0, text.lastIndexOf('@')))) return [];
  const spans: Span[] = [];
  walk(parseMarkdown(text).tree, (node) => {
    if (NOT_PROSE.has(node.type) || (!inComments && node.type === 'html' && /<(!--|pre\b|code\b)/.test(node.value)))
      spans.push(spanOf(node));
  });
  return spans;
}
