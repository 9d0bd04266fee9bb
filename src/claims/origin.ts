// When a claim was written. `git blame` would name the commit that last reflowed or moved the line, which may come after
// the line went stale, so this follows the claim's own words back instead.
import type { Commit, Log } from '../repo/log.js';
import { readBlobs } from '../repo/objects.js';
import { decode } from '../text/encoding.js';
import type { Text } from './texts/index.js';

/** A file's versions are read from git this many at a time. */
const BATCH = 40;
const MAY_HOLD_RULES = /\.(?:mdc?|mdx|markdown|txt)$|rules$/i;
/** A commit that edits more documents is a sweep, and only its deletions are searched for a moved line. */
const MOST_SOURCES = 30;

interface Version {
  commit: Commit;
  /** The file just before `commit`, with each run of white space as one space. Undefined where there was none. */
  before: string | undefined;
}

export class Origins {
  readonly #log: Log;
  readonly #reach: number;
  readonly #versions = new Map<string, { found: Version[]; nextAge: number }>();
  #expected: readonly Text[] = [];
  readonly #texts = new Map<string, string | undefined>();

  /** Words that are more than `reach` commits old are taken as written then. */
  constructor(log: Log, reach = Infinity) {
    this.#log = log;
    this.#reach = reach;
  }

  /** The texts that may be asked about. When one is, all are read with one call to git. */
  expect(texts: readonly Text[]): void {
    this.#expected = texts;
  }

  /** The commit since which `words` have stood in the text, in this file or in one that they were moved from. */
  of(text: Text, words: string): Commit | undefined {
    const tip = this.#log.at(0);
    const holds = holdsTest(words);
    if (!tip) return undefined;
    const expected = this.#expected.flatMap((each) => [each.path, ...each.names]);
    readBlobs(
      this.#log.repository,
      expected.map((path) => `${tip.id}:${path}`),
    );
    this.#expected = [];
    const names = [text.path, ...text.names];
    const [atTip] = this.#read(names.map((path) => `${tip.id}:${path}`)).flatMap((each, at) =>
      holds(each) ? [names[at] ?? ''] : [],
    );
    return atTip === undefined ? undefined : this.#follow(atTip, 0, holds);
  }

  #follow(path: string, fromAge: number, holds: (text?: string) => boolean): Commit | undefined {
    for (const { commit, before } of this.#versionsOf(path)) {
      if (commit.age < fromAge || holds(before)) continue;
      const source = this.#sourceOf(commit, path, holds);
      return source === undefined ? commit : this.#follow(source, commit.age + 1, holds);
    }
    return this.#log.at((this.#versions.get(path)?.nextAge ?? 1) - 1);
  }

  /** The document that `commit` took the words out of, or the one that `path` is a new copy of. */
  #sourceOf({ id, parent, paths }: Commit, path: string, holds: (text?: string) => boolean): string | undefined {
    const edited = [...paths.keys()].filter(
      (each) => each !== path && paths.get(each) !== 'added' && MAY_HOLD_RULES.test(each),
    );
    const sources = edited.length > MOST_SOURCES ? edited.filter((each) => paths.get(each) === 'deleted') : edited;
    const [before, after] = [parent, id].map((commit) => this.#read(sources.map((each) => `${commit}:${each}`)));
    const isLinkedNow = (at: number): boolean =>
      after?.[at] !== undefined && after[at] === this.#read([`${id}:${path}`])[0];
    return sources.find((_, at) => holds(before?.[at]) && (!holds(after?.[at]) || isLinkedNow(at)));
  }

  *#versionsOf(path: string): Iterable<Version> {
    const known = this.#versions.get(path) ?? { found: [], nextAge: 0 };
    this.#versions.set(path, known);
    for (let at = 0; ; at++) {
      if (at === known.found.length) this.#readMore(path, known);
      const version = known.found[at];
      if (!version) return;
      yield version;
    }
  }

  #readMore(path: string, known: { found: Version[]; nextAge: number }): void {
    const commits: Commit[] = [];
    for (let commit; commits.length < BATCH && known.nextAge < this.#reach && (commit = this.#log.at(known.nextAge));) {
      known.nextAge += 1;
      if (commit.paths.has(path)) commits.push(commit);
      if (commit.paths.get(path) === 'added') break;
    }
    const texts = this.#read(commits.map(({ parent }) => `${parent}:${path}`));
    known.found.push(...commits.map((commit, at) => ({ commit, before: texts[at] })));
  }

  #read(names: readonly string[]): (string | undefined)[] {
    const wanted = names.filter((name) => !this.#texts.has(name));
    readBlobs(this.#log.repository, wanted).forEach((blob, at) =>
      this.#texts.set(wanted[at] ?? '', blob && unwrapped(decode(blob).text)),
    );
    return names.map((name) => this.#texts.get(name));
  }
}

function unwrapped(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Returns a test for "holds these words, and not as a part of longer ones". */
function holdsTest(words: string): (text?: string) => boolean {
  const wanted = unwrapped(words);
  const isWordy = (character = ''): boolean => /[\w-]/.test(character);
  return (text = '') => {
    for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
      const [before, after] = [text[at - 1], text[at + wanted.length]];
      if (!(isWordy(before) && isWordy(wanted[0])) && !(isWordy(after) && isWordy(wanted.at(-1)))) return true;
    }
    return false;
  };
}
