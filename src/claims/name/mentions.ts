// Every place where a text may name something of the repository's. Only a lost declaration shows that it does.
import { callsIn } from '../../markdown/calls.js';
import { type Document, parseMarkdown } from '../../markdown/document.js';
import { type Passage, passagesOf } from '../../markdown/passages.js';
import { readArguments } from '../../shell/arguments.js';
import { type Call, readCalls } from '../../shell/calls.js';
import { sliceWord, type Word } from '../../shell/word.js';
import type { Span } from '../../text/edits.js';
import { hasFileExtension } from '../../text/file-kinds.js';
import { nameOf } from '../../text/paths.js';
import { isProposal } from '../../text/records.js';
import type { Text } from '../texts/index.js';
import { isCompound, isDistinctive, type Name, packageName, type Sort } from './name.js';
import { isOrdinaryWord } from './not-ours.js';

export interface Mention extends Name, Span {
  /** The code span or command that it stands in, about which the sentence speaks. */
  context: Span;
  /** For a flag or subcommand, the program that is given it. */
  program?: string;
  /** It is a word of prose in lower case, which may be meant in its everyday sense. */
  isPlainWord?: boolean;
}

const URL = /\b[a-z]+:\/\/\S+|\]\([^)\s]*\)/g;
/** `src/{a,b}.ts` names files. */
const PATH_BRACES = /\/\{[^{}\s]*\}/g;
const TOKEN = /[\w@$][\w@$./-]*/g;
const COMPOSE = {
  valued: '-f --file -p --project-name --profile --env-file -e --env -u --user -w --workdir -v --tail -n'.split(' '),
};
/** The subcommands of Compose that take services, and how many. */
const TAKES_SERVICES = new Map([
  ...'up down build logs start stop restart pull ps rm kill'.split(' ').map((name) => [name, Infinity] as const),
  ...['run', 'exec'].map((name) => [name, 1] as const),
]);

export function mentionsIn({ path, text, embedded, role }: Text): Mention[] {
  if (embedded?.language === 'shell') return readCalls(text).flatMap(inCall);
  if (role === 'loose' && isProposal(path)) return [];
  const document = parseMarkdown(text);
  // A linked document's prose and samples speak of much besides this repository.
  if (role === 'loose')
    return passagesOf(document)
      .flatMap((passage) => inCodeSpans(text, passage))
      .filter(({ sort, name }) => sort === 'symbol' && isCompound(name));
  return [
    ...passagesOf(document).flatMap((passage) => inPassage(document, passage)),
    ...callsIn(document).flatMap(inCall),
  ];
}

function inPassage({ text }: Document, passage: Passage): Mention[] {
  const { node, start, end, prose } = passage;
  if (node.type === 'code') return symbolsIn(text.slice(start, end), start, isCompound);
  // A product's name, such as GitHub, is written like a class.
  const isCodeLike = (name: string): boolean => isCompound(name) && !/^[A-Z][A-Za-z\d]*$/.test(name);
  return [...inCodeSpans(text, passage), ...symbolsIn(prose, start, isCodeLike), ...packagesInProse(prose, start)];
}

function tokensIn(source: string, offset: number): { token: string; start: number }[] {
  const tokens = source.replace(URL, (url) => ' '.repeat(url.length)).matchAll(TOKEN);
  return Array.from(tokens, ({ 0: token, index }) => ({ token: token.replace(/[./-]+$/, ''), start: offset + index }));
}

function symbolsIn(source: string, offset: number, accepts: (name: string) => boolean, context?: Span): Mention[] {
  const withoutBraces = source.replace(PATH_BRACES, (braces) => ' '.repeat(braces.length));
  return tokensIn(withoutBraces, offset).flatMap(({ token, start }) => {
    const isPattern = /[*{<]/.test(source[start - offset + token.length] ?? '') && token.endsWith('_');
    if (isPattern || /[/-]/.test(token) || hasFileExtension(token)) return [];
    return Array.from(token.matchAll(/\w+/g))
      .filter(([name]) => isDistinctive(name) && accepts(name))
      .map(({ 0: name, index }) => mention('symbol', name, start + index, name.length, context));
  });
}

function inCodeSpans(text: string, { node, start, prose }: Passage): Mention[] {
  return Array.from(node.type === 'code' ? [] : prose.matchAll(/§{3,}/g)).flatMap(({ 0: run, index }) =>
    inCodeSpan(text, { start: start + index, end: start + index + run.length }),
  );
}

function inCodeSpan(text: string, context: Span): Mention[] {
  const source = text.slice(context.start, context.end);
  const content = source.replace(/^`+ ?| ?`+$/g, '');
  const start = context.start + source.indexOf(content);
  const found = symbolsIn(content, start, (name) => isCompound(name) || !/\s/.test(content), context);
  const [flag] = /^--[a-z][\w-]+/.exec(content) ?? [];
  if (flag) found.push(mention('flag', flag.slice(2), start, flag.length, context));
  const [head] = /^@?[A-Za-z][\w./-]*(?=$|::|@)/.exec(content) ?? [];
  if (head && !isOrdinaryWord(packageName(head)))
    found.push(mention('dependency', packageName(head), start, head.length, context));
  if (head?.includes('-')) found.push(mention('crate', head, start, head.length, context));
  return found;
}

function packagesInProse(prose: string, offset: number): Mention[] {
  return tokensIn(prose, offset).flatMap(({ token, start }) => {
    // "ESLint/Prettier" names two.
    const parts = /^@|\./.test(token) ? token.matchAll(/.+/g) : token.matchAll(/[^/]+/g);
    return Array.from(parts).flatMap(({ 0: word, index }) => {
      const name = packageName(word);
      if (word.length < 3 || isOrdinaryWord(name)) return [];
      return { ...mention('dependency', name, start + index, word.length), isPlainWord: /^[a-z]+$/.test(word) };
    });
  });
}

function inCall({ program, args }: Call): Mention[] {
  if (!program.isLiteral) return [];
  const context = { start: program.start, end: args.at(-1)?.end ?? program.end };
  const of = (sort: Sort, word: Word, name = word.text): Mention[] =>
    word.isLiteral && /^[A-Za-z][\w:.-]*$/.test(name)
      ? [mention(sort, name, word.start, word.end - word.start, context)]
      : [];
  const command = nameOf(program.text);
  const { operands } = readArguments(args);
  if (command === 'cargo') {
    const valued = ['-p', '--package', '--bin'];
    const given = readArguments(args, { valued });
    return [
      ...given.values('-p', '--package').flatMap((word) => of('crate', word)),
      ...given.values('--bin').flatMap((word) => of('program', word)),
    ];
  }
  if (/^(?:gradlew?(?:\.bat)?|rake|rails)$/.test(command)) {
    const parts = (word: Word): Word[] =>
      Array.from(word.text.replace(/\[.*/, '').matchAll(/[^:]+/g), ({ 0: part, index }) =>
        sliceWord(word, index, index + part.length),
      );
    return operands
      .flatMap((word) => (command.startsWith('gradle') ? parts(word).slice(-1) : parts(word)))
      .flatMap((word) => of('task', word));
  }
  if (/^(?:docker|podman)(?:-compose)?$/.test(command)) {
    const words = readArguments(args, COMPOSE).operands;
    if (!command.endsWith('-compose') && words.shift()?.text !== 'compose') return [];
    return words.slice(1, 1 + (TAKES_SERVICES.get(words[0]?.text ?? '') ?? 0)).flatMap((word) => of('service', word));
  }
  const isInstalled = /^(?:(?:\.\/)?(?:vendor\/|node_modules\/\.)bin\/)?[^/]+$/.test(program.text);
  const tool = sliceWord(program, program.text.length - command.length);
  const flags = args.flatMap((word) => {
    const [flag] = /^--[a-z][\w-]+/.exec(word.text) ?? [];
    return flag ? of('flag', { ...sliceWord(word, 0, flag.length), isLiteral: true }, flag.slice(2)) : [];
  });
  const own = [...operands.slice(0, 2).flatMap((word) => of('subcommand', word)), ...flags];
  return [
    ...(isInstalled && !isOrdinaryWord(command)
      ? [...of('dependency', tool, packageName(command)), ...of('program', tool)]
      : []),
    ...own.map((each) => ({ ...each, program: program.text })),
  ];
}

function mention(sort: Sort, name: string, start: number, length: number, context?: Span): Mention {
  const span = { start, end: start + length };
  return { sort, name, ...span, context: context ?? span };
}
