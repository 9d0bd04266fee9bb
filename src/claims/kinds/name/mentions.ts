// Every place where a text may name something of the repository's. Only its loss shows that it does.
import { ORDINARY_WORDS, PRODUCTS, WELL_KNOWN } from '../../../language/common-names.js';
import { callsIn } from '../../../markdown/calls.js';
import { type Document, parseMarkdown } from '../../../markdown/document.js';
import { codeSpansOf, type Passage, passagesOf } from '../../../markdown/passages.js';
import { readCalls } from '../../../shell/calls.js';
import type { Span } from '../../../text/edits.js';
import { hasFileExtension, isCommonName, isHandWritten } from '../../../text/file-kinds.js';
import { nameOf } from '../../../text/paths.js';
import type { Text } from '../../../texts/index.js';
import { mentionsInCall } from './in-calls.js';
import { ALIASED_IMPORT, isCompound, isDistinctive, LABEL, type Mention, mention, packageName } from './name.js';

const URL = /\b[a-z]+:\/\/\S+|\]\([^)\s]*\)/g;
/** `src/{a,b}.ts` names files. */
const PATH_BRACES = /\/\{[^{}\s]*\}/g;
const MODULE = /^[A-Z]\w*(?:\.[A-Z]\w*)+/;
/** Up to its first parameter. */
const ROUTE = /^((?:[A-Z]+ )?)((?:\/[\w-]+)+)(?:$|[?]|\/[:{<[])/;
const COMMENT = /(?<=^|\s)# .*/gm;
const TOKEN = /[\w@$][\w@$./-]*/g;

export function mentionsIn({ text, embedded }: Text): Mention[] {
  if (embedded?.language === 'shell') return readCalls(text).flatMap(mentionsInCall);
  const document = parseMarkdown(text);
  return [
    ...passagesOf(document).flatMap((passage) => inPassage(document, passage)),
    ...callsIn(document).flatMap(mentionsInCall),
  ];
}

function inPassage({ text }: Document, passage: Passage): Mention[] {
  const { node, start, end, prose } = passage;
  if (node.type === 'code') {
    const source = text.slice(start, end);
    const comments = Array.from(source.matchAll(COMMENT)).flatMap(({ 0: comment, index }) => [
      ...packagesInProse(comment, start + index),
      ...labelsIn(comment.replaceAll('/', ' '), start + index, (label) => !/[.\d]/.test(label)),
    ]);
    const values = labelsIn(source, start, (label, at) => isNumbered(label) || /["']/.test(source[at - 1] ?? ''));
    return [...symbolsIn(source, start, isCompound), ...importsIn(source, start), ...values, ...comments];
  }
  const isCodeLike = (name: string): boolean => isCompound(name) && !PRODUCTS.has(name);
  const inCode = codeSpansOf(passage).flatMap((span) => inCodeSpan(text, span));
  const inProse = [...symbolsIn(prose, start, isCodeLike), ...labelsIn(prose, start, isNumbered)];
  return [...inCode, ...inProse, ...packagesInProse(prose, start)];
}

/** "up-to-date" is prose, and "opus-4-6" is not. */
const isNumbered = (label: string): boolean => /-.*-/.test(label) && /\d/.test(label);

function labelsIn(source: string, offset: number, accepts: (label: string, at: number) => boolean): Mention[] {
  return Array.from(source.matchAll(LABEL))
    .filter(({ 0: label, index }) => !hasFileExtension(label) && accepts(label, index))
    .map(({ 0: label, index }) => mention('label', label, offset + index, label.length));
}

function importsIn(source: string, offset: number, context?: Span): Mention[] {
  return Array.from(source.matchAll(ALIASED_IMPORT), ({ 0: name, index }) =>
    mention('import', name, offset + index, name.length, context),
  );
}

function tokensIn(source: string, offset: number): { token: string; start: number }[] {
  const tokens = source.replace(URL, (url) => ' '.repeat(url.length)).matchAll(TOKEN);
  return Array.from(tokens, ({ 0: token, index }) => ({ token: token.replace(/[./-]+$/, ''), start: offset + index }));
}

function symbolsIn(source: string, offset: number, accepts: (name: string) => boolean, context?: Span): Mention[] {
  const withoutBraces = source.replace(PATH_BRACES, (braces) => ' '.repeat(braces.length));
  return tokensIn(withoutBraces, offset).flatMap(({ token, start }) => {
    const isPattern = /[*{<]/.test(source[start - offset + token.length] ?? '') && token.endsWith('_');
    if (
      isPattern ||
      /\/<?$/.test(source.slice(Math.max(0, start - offset - 2), start - offset)) ||
      /[/-]/.test(token) ||
      hasFileExtension(token)
    )
      return [];
    const [module] = (context && MODULE.exec(token)) ?? [];
    const parts = Array.from(token.matchAll(/\w+/g))
      .filter(([name]) => isDistinctive(name) && accepts(name))
      .map(({ 0: name, index }) => mention('symbol', name, start + index, name.length, context));
    if (!module) return parts;
    const whole = mention('module', module, start, module.length, context);
    return [whole, ...parts.map((part) => ({ ...part, whole }))];
  });
}

function inCodeSpan(text: string, context: Span): Mention[] {
  const source = text.slice(context.start, context.end);
  const content = source.replace(/^`+ ?| ?`+$/g, '');
  const start = context.start + source.indexOf(content);
  const found = symbolsIn(content, start, (name) => isCompound(name) || !/\s/.test(content), context);
  found.push(...importsIn(source, context.start, context));
  const [flag] = /^--[a-z][\w-]+/.exec(content) ?? [];
  if (flag) found.push(mention('flag', flag.slice(2), start, flag.length, context));
  const [head] = /^@?[A-Za-z][\w./-]*(?=$|::|@)/.exec(content) ?? [];
  if (head && (!ORDINARY_WORDS.has(packageName(head)) || WELL_KNOWN.has(head)))
    found.push(mention('dependency', packageName(head), start, head.length, context));
  if (head === content && /[-/]/.test(head)) found.push(mention('package', head, start, head.length, context));
  found.push(...labelsIn(content, start, (label) => label === content).map((each) => ({ ...each, context })));
  const file = nameOf(content);
  if (/^\S+$/.test(content) && hasFileExtension(file) && !isHandWritten(file) && !isCommonName(file))
    found.push(mention('label', file, start + content.length - file.length, file.length, context));
  const [, method = '', route] = ROUTE.exec(content) ?? [];
  return route ? [...found, mention('route', route, start + method.length, route.length, context)] : found;
}

function packagesInProse(prose: string, offset: number): Mention[] {
  return tokensIn(prose, offset).flatMap(({ token, start }) => {
    // "ESLint/Prettier" names two.
    const parts = /^@|\./.test(token) ? token.matchAll(/.+/g) : token.matchAll(/[^/]+/g);
    return Array.from(parts).flatMap(({ 0: word, index }) => {
      const name = packageName(word);
      // "built on Express", where "Express your intent" only starts a sentence.
      const at = start - offset + index;
      const isProperName = /^[a-z,] [A-Z]$/.test(prose.slice(Math.max(0, at - 2), at + 1)) && WELL_KNOWN.has(name);
      if (word.length < 3 || (ORDINARY_WORDS.has(name) && !isProperName)) return [];
      return { ...mention('dependency', name, start + index, word.length), isPlainWord: /^[a-z]+$/.test(word) };
    });
  });
}
