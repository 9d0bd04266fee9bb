// `@path` imports in an instruction file.
import { visit } from 'unist-util-visit';
import { parseMarkdown, spanOf } from '../markdown/document.js';
import type { Span } from '../text/edits.js';
import { partitionPoint } from '../text/lines.js';

export interface AtImport {
  file: string;
  /** Its line, when nothing else stands there. */
  ownLine?: Span;
}

const MENTION = /(?<=^|[\s(*（：，])@((?:\\ |[^\s，。；：、）]){1,500})/g;
const CLOSING = '.,;:!?)*"\'';
const NOT_PROSE = new Set(['code', 'inlineCode', 'yaml']);

/** The mentions outside code and comments for which `find` knows a file. `text` has LF line ends. */
export function importsIn(text: string, find: (written: string) => string | undefined): AtImport[] {
  let unread: Span[] | undefined;
  return [...text.matchAll(MENTION)].flatMap(({ 0: mention, 1: word = '', index: start }) => {
    const written = word.replaceAll('\\ ', ' ').replace(/#.*/, '');
    const file = find(written) ?? find(withoutClosing(written));
    if (file === undefined) return [];
    unread ??= codeAndComments(text);
    const around = unread[partitionPoint(unread, ({ end }) => end <= start)];
    if (around && around.start <= start) return [];
    const end = start + mention.length;
    const isAlone = (text[start - 1] ?? '\n') === '\n' && (text[end] ?? '\n') === '\n';
    return [{ file, ownLine: isAlone ? { start, end: end + 1 } : undefined }];
  });
}

function withoutClosing(written: string): string {
  let end = written.length;
  while (end > 0 && CLOSING.includes(written.charAt(end - 1))) end -= 1;
  return written.slice(0, end);
}

function codeAndComments(text: string): Span[] {
  const spans: Span[] = [];
  visit(parseMarkdown(text).tree, (node) => {
    if (NOT_PROSE.has(node.type) || (node.type === 'html' && /<(!--|pre\b|code\b)/.test(node.value)))
      spans.push(spanOf(node));
  });
  return spans;
}
