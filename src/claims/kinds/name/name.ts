// The sorts of name that a text may hold, and how code spells each.
import type { Span } from '../../../text/edits.js';

/**
 * A `symbol` is one identifier: a function, a type, a column, a variable. A `module` is several, as in `Shop.Telemetry`.
 * A `label` is words joined by marks: a job, a program, a model, a tool such as `memory/read`, a file that the code writes.
 * A `package` is one of the repository's own, and may mean its folder too, which a `crate` in a command cannot.
 * An `import` leads to a file through an alias, as `@/lib/money` does.
 */
export type Sort =
  | 'symbol'
  | 'module'
  | 'label'
  | 'route'
  | 'import'
  | 'flag'
  | 'subcommand'
  | 'task'
  | 'package'
  | 'crate'
  | 'service'
  | 'dependency';

export interface Name {
  sort: Sort;
  /** A flag has no dashes before it. A dependency is as `packageName` gives it. */
  name: string;
}

export interface Mention extends Name, Span {
  /** The code span or command that it stands in, about which the sentence speaks. */
  context: Span;
  /** For a flag or subcommand, the program that is given it. */
  program?: string;
  /** It is a word of prose in lower case, which may be meant in its everyday sense. */
  isPlainWord?: boolean;
  /** The module that it is a part of. */
  whole?: Mention;
}

export function mention(sort: Sort, name: string, start: number, length: number, context?: Span): Mention {
  const span = { start, end: start + length };
  return { sort, name, ...span, context: context ?? span };
}

export const ALIASED_IMPORT = /(?<=["'`])[@~](?:\/[\w-]+){2,}(?=["'`])/g;

export const LABEL = /(?<![\w:./@-])[a-z][a-z\d]*(?:[-:./][a-z\d]+)+(?![\w/-]|[:.]\w)/g;

export const keyOf = ({ sort, name }: Name): string => `${sort} ${name}`;

/** Texts and registries differ in letter case, and in `_` against `-`. */
export const packageName = (written: string): string => written.toLowerCase().replaceAll('_', '-');

/** `dry_run` and `DryRun` as a command line has them. */
export const kebabCase = (name: string): string => packageName(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '-'));

/** Two or more words, as in `roundCents` and `DB_URL`. */
export const isCompound = (name: string): boolean => /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/.test(name);

/** A plain word in lower case means too many things to be followed as a symbol, `A3B4C5` is a colour, and `2026_07_28` a number. */
export const isDistinctive = (name: string): boolean =>
  name.length >= 4 && (isCompound(name) || /^[A-Z]/.test(name)) && !/^(?=.*\d)[\dA-F]{6}$|^[\d_]+$/i.test(name);

/** A router or a namespace may supply the start of a route or a module, so only its last part is sure to be written out. */
export function spellingsOf({ sort, name }: Name): string[] {
  if (sort === 'import') return [name.slice('@/'.length)];
  if (sort === 'route' || sort === 'module') return name.split(sort === 'route' ? '/' : '.').slice(-1);
  return [...new Set(['-', '_', ''].map((joint) => name.replaceAll('-', joint)))];
}
