// The sorts of name that a repository declares, and how each is spelled.
import type { Span } from '../../../text/edits.js';

/** A `symbol` is whatever code spells as one identifier: a function, a type, a field, a variable, a config key. */
export type Sort = 'symbol' | 'flag' | 'subcommand' | 'task' | 'dependency' | 'crate' | 'program' | 'service';

export interface Name {
  sort: Sort;
  /** A flag has no dashes before it. A dependency is as `packageName` gives it. */
  name: string;
}

export interface Declaration extends Name {
  /** What a message calls it: "function", "environment variable". */
  noun: string;
}

export interface Mention extends Name, Span {
  /** The code span or command that it stands in, about which the sentence speaks. */
  context: Span;
  /** For a flag or subcommand, the program that is given it. */
  program?: string;
  /** It is a word of prose in lower case, which may be meant in its everyday sense. */
  isPlainWord?: boolean;
  /** For the new name in a rename, the files that declared it then. They spare a search of the tree. */
  homes?: readonly string[];
}

export function mention(sort: Sort, name: string, start: number, length: number, context?: Span): Mention {
  const span = { start, end: start + length };
  return { sort, name, ...span, context: context ?? span };
}

export const keyOf = ({ sort, name }: Name): string => `${sort} ${name}`;

/** Code can spell it in only one way, as one whole word. */
export const isOneWord = ({ sort, name }: Name): boolean => sort === 'symbol' && /^\w+$/.test(name);

/** Texts and registries differ in letter case, and in `_` against `-`. */
export const packageName = (written: string): string => written.toLowerCase().replaceAll('_', '-');

/** `dry_run` and `DryRun` as a command line has them. */
export const kebabCase = (name: string): string => packageName(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '-'));

/** Two or more words, as in `roundCents` and `DB_URL`. */
export const isCompound = (name: string): boolean => /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/.test(name);

/** A plain word in lower case means too many things to be followed as a symbol. */
export const isDistinctive = (name: string): boolean => name.length >= 4 && (isCompound(name) || /^[A-Z]/.test(name));

/** The ways in which code may write the name, apart from letter case. */
export function spellingsOf({ sort, name }: Name): string[] {
  const joints = sort === 'flag' || sort === 'subcommand' ? ['_', ''] : sort === 'symbol' ? [] : ['_'];
  return [...new Set([name, ...joints.map((joint) => name.replaceAll('-', joint))])];
}

/** Finds any of `words` where no letter, digit or underscore touches it. */
export function wordsPattern(words: Iterable<string>, flags: string): RegExp {
  const escaped = Array.from(new Set(words), (word) => word.replace(/[^\w-]/g, '\\$&'));
  return new RegExp(`(?<!\\w)(?:${escaped.join('|') || '(?!)'})(?!\\w)`, flags);
}
