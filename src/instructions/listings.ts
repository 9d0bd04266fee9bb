// Parts of a document that are about the layout of files, told by their shape alone.
import type { Nodes } from 'mdast';
import type { Span } from '../text/edits.js';
import { splitLines } from '../text/lines.js';
import { type Document, spanOf } from '../markdown/document.js';
import { isProhibition } from '../language/prohibition.js';
import { statementsOf } from '../language/statements/statements.js';
import { walk } from '../markdown/walk.js';

const SHORTEST_LISTING = 4;
/** The share of a block's lines that must start with a path. */
const MOSTLY = 0.7;
/** After a list marker or a table's bar, a name that stands alone or before its description. */
const ENTRY = /^[\s|+*`[-]*(?:\d+\.\s[*`]*)?([^\s`*\]|:：]+)[`*\]]*(?:\s?[-–—#:：|(←]|\s{2}|\s?$|\r?\n)/;
const PATH = /^[\w.@()[\]{}<>-]*(?:\/|\w\.[a-z]{1,5}$)/;
const BRANCH = /[├└]─/;
/** A relative path whose shape leaves no doubt, so not `origin/main`. */
const NESTED_PATH = /^(?:\.\/)?([\w.-]+(?:\/[\w.()[\]-]+)*)\/(?:|[\w*-]*\.[\w.]+|\*[\w*./{},-]*)$/;
const FOLDER_DEPTH = 2;

/** Trees, lists and tables of files, which an agent can get by listing the folder. */
export function listingsIn({ text, tree }: Document): Span[] {
  const spans: Span[] = [];
  const sourceOf = (node: Nodes): string => text.slice(spanOf(node).start, spanOf(node).end);
  walk(tree, (node) => {
    if (node.type !== 'code' && node.type !== 'list' && node.type !== 'table')
      return node.type === 'paragraph' ? 'skip' : true;
    const entries =
      node.type === 'code' ? splitLines(node.value).filter((line) => line.trim()) : node.children.map(sourceOf);
    if (entries.length < SHORTEST_LISTING || entries.filter(namesFile).length < entries.length * MOSTLY) return true;
    spans.push(spanOf(node));
    return 'skip';
  });
  return spans;
}

function namesFile(entry: string): boolean {
  const opening = entry.slice(0, 200);
  const name = ENTRY.exec(opening.replace(/ {3,}/g, '  '))?.[1] ?? '';
  return (BRANCH.test(opening) || PATH.test(name)) && !isProhibition(opening);
}

/** The statements whose paths all lie in one folder. A pointer to a document is about more than its folder. */
export function localStatements(document: Document): { span: Span; folder: string }[] {
  return statementsOf(document).flatMap(({ text, span, item }) => {
    const folders = new Set(
      Array.from(text.matchAll(/`([^`\s]{1,200})`/g), ([, code = '']) =>
        code.endsWith('.md') ? undefined : NESTED_PATH.exec(code)?.[1],
      )
        .filter((folder) => folder !== undefined)
        .map((folder) => folder.split('/').slice(0, FOLDER_DEPTH).join('/')),
    );
    const [folder] = folders;
    return folder && folders.size === 1 && !folder.startsWith('..')
      ? [{ span: item ? spanOf(item) : span, folder }]
      : [];
  });
}
