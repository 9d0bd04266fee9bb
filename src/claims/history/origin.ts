// When a claim was written. `git blame` would name the commit that last reflowed or moved the line, which may come after
// the line went stale, so this follows the claim's own words back instead.
import { blobOf, type Commit, type Log, type Side } from '../../repo/history/log.js';
import { readBlobs } from '../../repo/git/objects.js';
import { decode } from '../../text/encoding.js';
import type { Text } from '../../texts/index.js';

/** A file's versions are read from git this many at a time. */
const BATCH = 40;
const MAY_HOLD_RULES = /\.(?:mdc?|mdx|markdown|txt)$|rules$/i;
/** A commit that edits more documents is a sweep, and only its deletions are searched for a moved line. */
const MOST_SOURCES = 30;
const FEW_SOURCES = 5;
/** In bytes. A larger document is mostly a generated one that every commit edits, and its versions would fill the memory. */
const LARGEST_SOURCE = 200_000;
/** Names are dated this far back in nearly every text, so those versions are read together. */
const RECENT_AGE = 250;
/** Words seldom move up by more characters from one version to the one before, so the search for them starts there. */
const NEARBY = 1000;

interface Edit {
  commit: Commit;
  path: string;
  /** The other documents from which `commit` may have moved words into the file. */
  sources: string[];
}

interface Version extends Edit {
  /** The file just before `commit`, with each run of white space as one space. Undefined where there was none. */
  before: string | undefined;
}

interface Versions {
  found: Version[];
  /** That of the first commit which has not been looked at. */
  nextAge: number;
}

type Holds = (text?: string) => boolean;

export class Origins {
  readonly #log: Log;
  readonly #versions = new Map<string, Versions>();
  readonly #texts = new Map<string, string | undefined>();
  readonly #known = new Map<Text, Map<string, Commit | undefined>>();
  readonly #seen = new Set<string>();
  #expected: readonly Text[] = [];

  constructor(log: Log) {
    this.#log = log;
  }

  /** The texts that may be asked about. When one is, all are read with one call to git. */
  expect(texts: readonly Text[]): void {
    this.#expected = texts;
  }

  /**
   * The commit since which `words` have stood in the text, in this file or in one that they were moved from. Words that
   * are more than `reach` commits old are taken as written then.
   */
  of(file: Text, words: string, reach: number): Commit | undefined {
    const known = this.#known.get(file) ?? new Map<string, Commit | undefined>();
    this.#known.set(file, known);
    const key = `${reach} ${words}`;
    if (!known.has(key)) known.set(key, this.#find(file, holdsTest(words), reach));
    return known.get(key);
  }

  #find(file: Text, holds: Holds, reach: number): Commit | undefined {
    const tip = this.#log.at(0);
    if (!tip) return undefined;
    if (this.#expected.length > 0) this.#readExpected(tip);
    const path = namesOf(file).find((each) => holds(this.#read([this.#today(tip, each)])[0]));
    return path === undefined ? undefined : this.#follow(path, 0, holds, reach);
  }

  /** A name for `readBlobs`, which finds nothing where the file is absent. */
  #today(tip: Commit, path: string): string {
    return this.#log.snapshotOf(tip).blobId(path) ?? `${tip.id}:${path}`;
  }

  /** Today's versions, and the recent ones. */
  #readExpected(tip: Commit): void {
    const paths = new Set(this.#expected.flatMap(namesOf).filter((path) => !this.#seen.has(path)));
    this.#expected = [];
    const edits: Edit[] = [];
    for (let age = 0, commit; paths.size > 0 && age < RECENT_AGE && (commit = this.#log.at(age)); age++)
      for (const path of [...commit.paths.keys()].filter((each) => paths.has(each)).slice(0, MOST_SOURCES))
        edits.push(editOf(commit, path));
    const today = Array.from(paths, (path) => this.#today(tip, path));
    readBlobs(this.#log.repository, [...today, ...this.#withSmallSources(edits).flatMap(blobsOf)]);
    for (const path of paths) this.#seen.add(path);
  }

  #withSmallSources(edits: readonly Edit[]): Edit[] {
    const tip = this.#log.at(0);
    const today = tip && this.#log.snapshotOf(tip);
    today?.preload([...new Set(edits.flatMap(({ sources }) => sources))]);
    const isSmall = (path: string): boolean => (today?.bytes(path)?.length ?? 0) < LARGEST_SOURCE;
    return edits.map((edit) => ({ ...edit, sources: edit.sources.filter(isSmall) }));
  }

  #follow(path: string, fromAge: number, holds: Holds, reach: number): Commit | undefined {
    const versions = this.#versions.get(path) ?? { found: [], nextAge: 0 };
    this.#versions.set(path, versions);
    for (let at = 0; ; at++) {
      if (at === versions.found.length) this.#readMore(path, versions, reach);
      const version = versions.found[at];
      if (!version || version.commit.age >= reach) return this.#log.at(Math.min(versions.nextAge, reach) - 1);
      const { commit, before } = version;
      if (commit.age < fromAge || holds(before)) continue;
      const source = this.#sourceOf(version, holds);
      return source === undefined ? commit : this.#follow(source, commit.age + 1, holds, reach);
    }
  }

  /** The document that the commit took the words out of, or the one that `path` is a new copy of. */
  #sourceOf({ commit, path, sources }: Edit, holds: Holds): string | undefined {
    const before = this.#read(sources.map((each) => blobOf(commit, each, 'before')));
    const holders = sources.filter((_, at) => holds(before[at]));
    if (holders.length === 0) return undefined;
    const [own, ...after] = this.#read([path, ...holders].map((each) => blobOf(commit, each, 'after')));
    return holders.find((_, at) => !holds(after[at]) || after[at] === own);
  }

  #readMore(path: string, known: Versions, reach: number): void {
    const found: Edit[] = [];
    for (let commit; found.length < BATCH && known.nextAge < reach && (commit = this.#log.at(known.nextAge));) {
      known.nextAge += 1;
      if (commit.paths.has(path)) found.push(editOf(commit, path));
      if (commit.paths.get(path) === 'added') break;
    }
    const edits = this.#withSmallSources(found);
    readBlobs(this.#log.repository, edits.flatMap(blobsOf));
    const texts = this.#read(edits.map(({ commit }) => blobOf(commit, path, 'before')));
    known.found.push(...edits.map((edit, at) => ({ ...edit, before: texts[at] })));
  }

  #read(names: readonly string[]): (string | undefined)[] {
    const wanted = names.filter((name) => !this.#texts.has(name));
    readBlobs(this.#log.repository, wanted).forEach((blob, at) =>
      this.#texts.set(wanted[at] ?? '', blob && unwrapped(decode(blob).text)),
    );
    return names.map((name) => this.#texts.get(name));
  }
}

const namesOf = ({ path, names }: Text): string[] => [path, ...names];

/** What dating will likely read of an edit. Nearly each one wrote some claim, and would otherwise cost calls of its own. */
function blobsOf({ commit, path, sources }: Edit): string[] {
  const sides: Side[] = sources.length > 0 && sources.length <= FEW_SOURCES ? ['before', 'after'] : ['before'];
  return sides.flatMap((side) => [path, ...sources.slice(0, MOST_SOURCES)].map((each) => blobOf(commit, each, side)));
}

function editOf(commit: Commit, path: string): Edit {
  const { paths } = commit;
  const edited = [...paths.keys()].filter(
    (each) => each !== path && paths.get(each) !== 'added' && MAY_HOLD_RULES.test(each),
  );
  const sources = edited.length > MOST_SOURCES ? edited.filter((each) => paths.get(each) === 'deleted') : edited;
  return { commit, path, sources };
}

function unwrapped(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Returns a test for "holds these words, and not as a part of longer ones". */
function holdsTest(words: string): Holds {
  const wanted = unwrapped(words);
  const isWordy = (character = ''): boolean => /[\w-]/.test(character);
  const search = (text: string, from: number): number => {
    for (let at = text.indexOf(wanted, from); at >= 0; at = text.indexOf(wanted, at + 1)) {
      const [before, after] = [text[at - 1], text[at + wanted.length]];
      if (!(isWordy(before) && isWordy(wanted[0])) && !(isWordy(after) && isWordy(wanted.at(-1)))) return at;
    }
    return -1;
  };
  let last = 0;
  return (text = '') => {
    const near = search(text, last - NEARBY);
    const at = near < 0 && last > NEARBY ? search(text, 0) : near;
    if (at >= 0) last = at;
    return at >= 0;
  };
}
