// Patterns are anchored at the root and match dotfiles. Braces expand, brackets and parentheses are literal, and a
// bare folder means everything under it.
import { braceExpand, Minimatch } from 'minimatch';
import { GuardError } from './errors.js';
import { LIMITS } from './limits.js';
import { folderOf, upFrom } from './paths.js';
import { grouped, shortened } from './wording.js';

export interface Pattern {
  /** The literal part before any wildcard: only paths at or under it can match. */
  base: string;
  /** Whether a path at or under `base` matches. */
  test(path: string): boolean;
}

export interface PatternOptions {
  /** False for readfirst maps, in which braces are literal. */
  braces?: boolean;
}

/** One `Pattern` for each alternative of `source`. Throws when it is past a limit. */
export function compilePattern(source: string, { braces = true }: PatternOptions = {}): Pattern[] {
  if (source.length > LIMITS.patternLength)
    throw pastLimit(source, `has more than ${grouped(LIMITS.patternLength)} characters`);
  const slashed = source.trim().replaceAll('\\', '/');
  return (braces && slashed.includes('{') ? expandBraces(slashed) : [slashed]).map(compileAlternative);
}

export function expandBraces(source: string): string[] {
  const most = LIMITS.patternExpansions;
  const refusal = pastLimit(source, `expands to more than ${grouped(most)} patterns`);
  let alternatives: string[];
  try {
    alternatives = braceExpand(source, { braceExpandMax: most + 1 });
  } catch {
    throw refusal;
  }
  if (alternatives.length > most) throw refusal;
  return alternatives;
}

function compileAlternative(alternative: string): Pattern {
  const glob = alternative.replace(/^(\.?\/)+|^\.$/, '').replace(/\/$/, '/**');
  const wildcard = glob.search(/[*?]/);
  if (wildcard < 0) return { base: glob, test: () => true };
  const base = folderOf(glob.slice(0, wildcard));
  if (glob === '**' || glob === `${base}/**`) return { base, test: () => true };
  if (glob.split('/').some((segment) => segment.split(/\*+/).length - 1 > LIMITS.wildcardsPerSegment)) {
    throw pastLimit(alternative, `has more than ${LIMITS.wildcardsPerSegment} wildcards in one name`);
  }
  const options = {
    dot: true,
    nobrace: true,
    noext: true,
    nonegate: true,
    nocomment: true,
    platform: 'linux',
  } as const;
  const tail = glob.split(/[*?/]/).at(-1) ?? '';
  let compiled: Minimatch | undefined;
  return {
    base,
    test: (path) =>
      path.endsWith(tail) && (compiled ??= new Minimatch(glob.replace(/[[\]]/g, '\\$&'), options)).match(path),
  };
}

function pastLimit(source: string, what: string): GuardError {
  return new GuardError(`the pattern "${shortened(source, 60)}" ${what}`);
}

/** Finds what applies to a path by its folders, so that the cost does not grow with the number of patterns. */
export class PatternIndex<T> {
  readonly #byBase = new Map<string, { pattern: Pattern; value: T }[]>();
  readonly #options: PatternOptions;

  constructor(options: PatternOptions = {}) {
    this.#options = options;
  }

  add(sources: readonly string[], value: T): this {
    for (const pattern of sources.flatMap((source) => compilePattern(source.normalize(), this.#options))) {
      const entries = this.#byBase.get(pattern.base) ?? [];
      entries.push({ pattern, value });
      this.#byBase.set(pattern.base, entries);
    }
    return this;
  }

  /** The values with a pattern that matches `path`, each once. macOS may hand a name over with its accents decomposed. */
  match(name: string): T[] {
    if (this.#byBase.size === 0) return [];
    const path = name.normalize();
    const values = new Set<T>();
    for (const base of upFrom(path)) {
      for (const { pattern, value } of this.#byBase.get(base) ?? []) {
        if (!values.has(value) && pattern.test(path)) values.add(value);
      }
    }
    return [...values];
  }
}

/** A test for "matches any of `sources`". */
export function matcher(sources: readonly string[], options?: PatternOptions): (path: string) => boolean {
  const index = new PatternIndex<true>(options).add(sources, true);
  return (path) => index.match(path).length > 0;
}

/** A pattern for the path itself. Patterns have no escapes, so `?` stands for each character that means something. */
export function patternFor(path: string): string {
  return path.replace(/[{}*\\]|^\s|\s$/g, '?');
}

/** The source of a regular expression that matches the text itself. */
export function escapeRegExp(text: string): string {
  return text.replace(/[^\w-]/g, '\\$&');
}

/** Whether the path, read as a pattern, matches itself and nothing else. */
export function isPlainPattern(path: string): boolean {
  return !/[*?\\]|\{.*(?:,|\.\.).*\}|^\s|\s$/.test(path);
}
