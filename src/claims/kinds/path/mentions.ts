// Every place where a document may name a path. Whether it does, and claims that the path exists, is decided later.
import type { Code, Definition, Image, InlineCode, Link, Nodes } from 'mdast';
import { importMentionsIn } from '../../../instructions/imports.js';
import { ALL_HOSTS } from '../../../instructions/hosts.js';
import { onceForEach } from '../../../text/once.js';
import { nameOf } from '../../../text/paths.js';
import type { Span } from '../../../text/edits.js';
import { plainSpaces } from '../../../text/encoding.js';
import { type Document, spanOf } from '../../../markdown/document.js';
import { codeSpansOf, passageAt } from '../../../markdown/passages.js';
import { hasFileExtension } from '../../../text/file-kinds.js';
import { listsOf } from './lists.js';
import { shellRoles } from './shell.js';
import { treeEntries } from './trees.js';
import { decodeLink, pathIn, pathWords, type Written } from '../../../texts/path-words.js';
import { walk } from '../../../markdown/walk.js';

/**
 * `code`: a whole code span. `script` and `argument`: what a shell line runs, and hands to it. `word`: any other part
 * of a code span or block. `text`: prose. `tree`: an entry of a directory tree.
 */
export type Form = 'code' | 'link' | 'import' | 'script' | 'argument' | 'word' | 'text' | 'tree';

export interface PathMention extends Written {
  form: Form;
  /** For an entry of a tree, the folders that it is drawn under, from the top. */
  under?: string[];
  /** For an entry of a tree, where the tree starts. */
  tree?: number;
  /** For a bare name that starts an item of a list, the bare names that start the other items. */
  siblings?: string[];
  /** The folders that a shell line has changed to. */
  cds?: string[];
  /** The link that it is the target of, about which the sentence speaks. */
  context?: Span;
  /** It stands in the label of a link, whose target says where it leads. */
  isLabel?: boolean;
  /** Cursor's `[x](mdc:path)`, which starts at the root of the project. */
  isFromRoot?: boolean;
}

export const isLink = ({ form }: PathMention): boolean => form === 'link' || form === 'import';

/** Without an extension or a closing slash, it is as well a package's entry, a branch or a rule's id. */
export const isSpelled = ({ path }: PathMention): boolean => hasFileExtension(path) || path.endsWith('/');

const PATHS_KEYS = ALL_HOSTS.flatMap(({ rules }) => rules.map(({ pathsKey }) => pathsKey));
const MOST_SIBLINGS = 12;
const TO_THE_WEB = /^(?!mdc:)(?:[a-z][\w+.-]*:|\/\/)/i;

/** In the order of the text. */
export const pathMentionsIn: (document: Document) => readonly PathMention[] = onceForEach(collect);

function collect(document: Document): PathMention[] {
  const text = plainSpaces(document.text);
  const roleAt = shellRoles(document);
  const inCode = (span: Span): PathMention[] =>
    pathWords(text, span).flatMap((word) => {
      const role = roleAt(word);
      return role === 'output' ? [] : [{ ...word, form: 'word', ...role }];
    });
  const mentionsOf = (node: Nodes): PathMention[] => {
    if (node.type === 'inlineCode') return ofCodeSpan(text, node, inCode);
    if (node.type === 'code') return ofBlock(text, node, inCode);
    if (node.type === 'link' || node.type === 'image' || node.type === 'definition') return ofLink(text, node);
    if (node.type === 'html') {
      const passage = passageAt(document, spanOf(node).start);
      return passage?.node === node ? codeSpansOf(passage).flatMap(inCode) : [];
    }
    if (node.type === 'yaml') return ofFrontMatter(text, spanOf(node), inCode);
    return node.type === 'text' ? ofProse(text, spanOf(node)) : [];
  };
  const mentions: PathMention[][] = [];
  const elsewhere = new Set<Nodes>();
  let link: Span | undefined;
  walk(document.tree, (node) => {
    // The label of a link to a web page names a file there.
    if (node.type === 'link' && TO_THE_WEB.test(node.url)) walk(node, (part) => void elsewhere.add(part));
    if (elsewhere.has(node)) return;
    const own = mentionsOf(node);
    mentions.push(own.map((each) => (link && each.end <= link.end ? { ...each, isLabel: true } : each)));
    link = own[0]?.context ?? link;
  });
  const sorted = mentions.flat().sort((a, b) => a.start - b.start);
  const bareNames = sorted.filter((each) => each.form === 'code' && /^\/?[\w.-]+$/.test(each.path) && !isSpelled(each));
  for (const list of listsOf(text, bareNames)) {
    const names = list.slice(0, MOST_SIBLINGS).map(({ path }) => nameOf(path));
    for (const mention of list) mention.siblings = names.filter((name) => name !== nameOf(mention.path));
  }
  return sorted;
}

/** The patterns that say where a rule applies are claims of another kind. */
function ofFrontMatter(text: string, span: Span, inCode: (span: Span) => PathMention[]): PathMention[] {
  const keyBefore = ({ start }: Span): string =>
    [...text.slice(span.start, start).matchAll(/^(\w+):/gm)].at(-1)?.[1] ?? '';
  return inCode(span).filter((mention) => !PATHS_KEYS.includes(keyBefore(mention)));
}

function ofCodeSpan(text: string, node: InlineCode, inCode: (span: Span) => PathMention[]): PathMention[] {
  const value = node.value.trim();
  const outer = spanOf(node);
  const offset = text.slice(outer.start, outer.end).indexOf(value);
  if (offset < 0) return inCode(outer);
  const span = { start: outer.start + offset, end: outer.start + offset + value.length };
  const whole = pathIn(text, span);
  // Without a folder, `@name.ext` in code is a package or a decorator.
  if (/^@[^/]*$/.test(value)) return [];
  if (!/\s/.test(value)) return whole ? [{ ...whole, form: 'code' }] : inCode(span);
  // A name with spaces can only be told from a command by finding the file.
  return [...(whole ? [{ ...whole, form: 'word' as const }] : []), ...inCode(span)];
}

function ofBlock(text: string, node: Code, inCode: (span: Span) => PathMention[]): PathMention[] {
  const { start, end } = spanOf(node);
  const source = text.slice(start, end);
  const span = { start: start + (/^(?:```|~~~).*/.exec(source)?.[0].length ?? 0), end };
  const entries = treeEntries(text, span);
  return entries.length > 0
    ? entries.map(({ isInRemark, ...entry }) => ({ ...entry, form: isInRemark ? 'text' : 'tree', tree: start }))
    : inCode(span);
}

function ofLink(text: string, node: Link | Image | Definition): PathMention[] {
  const context = spanOf(node);
  const url = node.url.replace(/^mdc:/, '');
  const written = url.replace(/[?#].*/s, '');
  const offset = text.slice(context.start, context.end).lastIndexOf(url);
  const path = decodeLink(written).replace(/:\d+(?:-\d+)?$/, '');
  // A path in a home folder is a claim of another kind.
  if (offset < 0 || path === '' || /^[~@]|^\/\/|^\/Users\/|^\/home\/\w+\/\w+\/|[:*<>{}$]/.test(path)) return [];
  const start = context.start + offset;
  const length = written.replace(/:\d+(?:-\d+)?$/, '').length;
  return [{ form: 'link', path, start, end: start + length, context, ...(url !== node.url && { isFromRoot: true }) }];
}

/** The links to a heading. The `path` of a link within the same file is empty. */
export function headingLinksIn({ text, tree }: Document): { link: PathMention; fragment: string; span: Span }[] {
  const links: ReturnType<typeof headingLinksIn> = [];
  if (!/\]\([^)]*#|\]:.*#/.test(text)) return links;
  walk(tree, (node) => {
    if ((node.type !== 'link' && node.type !== 'definition') || TO_THE_WEB.test(node.url)) return;
    const [, file = '', fragment] = /^(?:mdc:)?([^#]*)#(.+)$/.exec(node.url) ?? [];
    const context = spanOf(node);
    const offset = text.slice(context.start, context.end).lastIndexOf(`${file}#${fragment}`);
    if (fragment === undefined || offset < 0) return;
    const span = { start: context.start + offset, end: context.start + offset + file.length + fragment.length + 1 };
    const [link] = file === '' ? [{ form: 'link' as const, path: '', ...span, context }] : ofLink(text, node);
    if (link) links.push({ link, fragment: decodeLink(fragment), span });
  });
  return links;
}

function ofProse(text: string, span: Span): PathMention[] {
  const imports = new Set(importMentionsIn(text.slice(span.start, span.end)).map(({ start }) => span.start + start));
  // A path that is all of a list's item is as plain as one in a code span.
  const isItem = (word: Written): boolean =>
    word.start === span.start &&
    word.end === span.end &&
    hasFileExtension(word.path) &&
    /\n[ \t]*[-*+] $/.test(text.slice(Math.max(0, span.start - 12), span.start)) &&
    word.path.includes('/');
  return pathWords(text, span).map((word) => ({
    ...word,
    form: imports.has(word.start - 1) ? 'import' : isItem(word) ? 'code' : 'text',
  }));
}
