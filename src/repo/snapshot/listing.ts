// What files a repository has at one moment. A listing is searched in place: splitting git's output for 100,000 files
// would cost a hook more than all its other work.
import { partitionPoint } from '../../text/lines.js';
import { folderOf, upFrom } from '../../text/paths.js';
import { escapeRegExp } from '../../text/patterns.js';

export interface Entry {
  kind: 'file' | 'link' | 'submodule';
  /** The blob's id. A file that differs from the index has none. */
  id?: string;
  onDisk?: boolean;
}

/** Lists are sorted, and hold files and links but no submodule. A `prefix` is '' or ends with a slash. */
export interface Listing {
  /** In a working tree, the paths at which it differs from the index. */
  unstaged?: readonly string[];
  entry(path: string): Entry | undefined;
  under(prefix: string): string[];
  /** Whether any path under `prefix`, a submodule's too, passes `test`. */
  some(prefix: string, test: (path: string) => boolean): boolean;
  /** The paths that end with a match of `ending`, which is ASCII and has no anchor. */
  endingIn(ending: RegExp): readonly string[];
  /** The folders with this name, below the top level. */
  foldersNamed(name: string): readonly string[];
}

export type Entries = ReadonlyMap<string, Entry | undefined>;

const NEARBY = 3;
const KINDS: Record<string, Entry['kind']> = { '120000': 'link', '160000': 'submodule' };

export function entryOf(mode: string, id: string): Entry {
  return { kind: KINDS[mode] ?? 'file', id };
}

/** A pattern for `endingIn` that all paths ending in `text` match. What is outside ASCII is left to an exact test. */
export const endingPattern = (text: string): string => escapeRegExp(/[ -~]*$/.exec(text)?.[0] ?? '');

const isAscii = (text: string): boolean => !/[\u0080-\uFFFF]/.test(text);
const toBytes = (text: string): string => (isAscii(text) ? text : Buffer.from(text).toString('latin1'));
const fromBytes = (bytes: string): string => (isAscii(bytes) ? bytes : Buffer.from(bytes, 'latin1').toString());

/** Over git's sorted records of the form "head<tab>path<nul>". `parse` reads a head. */
export function listingOf(output: Buffer, parse: (head: string) => Entry): Listing {
  // One character a byte, so that strings compare in git's order.
  const bytes = output.toString('latin1');
  const startOf = (offset: number): number => (offset === 0 ? 0 : bytes.lastIndexOf('\0', offset - 1) + 1);
  const next = (start: number): number => bytes.indexOf('\0', start) + 1;
  const nameAt = (start: number): string => bytes.slice(bytes.indexOf('\t', start) + 1, next(start) - 1);

  const entries = new Map<string, Entry | undefined>();
  /** A change and its parent share this listing, and ask it the same. */
  const searches = new Map<string, readonly string[]>();
  const searched = (key: string, search: () => string[]): readonly string[] =>
    searches.get(key) ?? searches.set(key, search()).get(key) ?? [];

  /** The start of the first record whose path is not before `name`. */
  function seek(name: string): number {
    let [low, high] = [0, bytes.length];
    while (low < high) {
      const start = startOf((low + high) >>> 1);
      if (nameAt(start) < name) low = next(start);
      else high = start;
    }
    return low;
  }

  /** "0" follows "/". */
  const range = (prefix: string): [number, number] =>
    prefix === '' ? [0, bytes.length] : [seek(toBytes(prefix)), seek(toBytes(`${prefix.slice(0, -1)}0`))];

  function pathsIn(records: readonly string[]): string[] {
    const paths: string[] = [];
    for (const record of records) {
      const path = record.slice(record.indexOf('\t') + 1);
      const isSubmodule = record.startsWith('160000 ') || record.startsWith(' 160000 ', 1);
      // An unmerged path has a record for each stage.
      if (record !== '' && !isSubmodule && path !== paths.at(-1)) paths.push(path);
    }
    return paths;
  }

  /** Paths are often asked for in order, so the records after the last one found are tried before a search. */
  let recent = 0;
  function find(name: string): number | undefined {
    for (let start = recent, tries = NEARBY; tries > 0 && start < bytes.length; start = next(start), tries--) {
      // Only the first stage of an unmerged path is ever `recent`, so it is the one that is found.
      if (nameAt(start) === name) return (recent = start);
    }
    const start = seek(name);
    return start < bytes.length && nameAt(start) === name ? (recent = start) : undefined;
  }

  function endingIn({ source, flags }: RegExp): string[] {
    const ends = bytes.matchAll(new RegExp(`(?:${source})\\0`, `${flags}g`));
    return pathsIn(Array.from(ends, ({ index }) => fromBytes(bytes.slice(startOf(index), next(index) - 1)))).sort();
  }

  function foldersNamed(name: string): string[] {
    const part = `/${toBytes(name)}/`;
    const folders = new Set<string>();
    for (let at = bytes.indexOf(part); at >= 0; at = bytes.indexOf(part, at + 1))
      folders.add(bytes.slice(bytes.indexOf('\t', startOf(at)) + 1, at + part.length - 1));
    return Array.from(folders, fromBytes).sort();
  }

  return {
    entry(path) {
      if (entries.has(path)) return entries.get(path);
      const start = find(toBytes(path));
      const entry = start === undefined ? undefined : parse(bytes.slice(start, bytes.indexOf('\t', start)));
      entries.set(path, entry);
      return entry;
    },
    under(prefix) {
      const text = fromBytes(bytes.slice(...range(prefix)));
      const paths = pathsIn(text.split('\0'));
      // JavaScript sorts by UTF-16 units, which differs from git's order only beyond U+FFFF.
      return /[\uD800-\uDFFF]/.test(text) ? paths.sort() : paths;
    },
    some(prefix, test) {
      const [first, end] = range(prefix);
      for (let start = first; start < end; start = next(start)) if (test(fromBytes(nameAt(start)))) return true;
      return false;
    },
    endingIn: (ending) => searched(`ending ${ending}`, () => endingIn(ending)),
    foldersNamed: (name) => searched(`folders ${name}`, () => foldersNamed(name)),
  };
}

export const EMPTY_LISTING: Listing = {
  entry: () => undefined,
  under: () => [],
  some: () => false,
  endingIn: () => [],
  foldersNamed: () => [],
};

/** `base` with entries added, replaced, or (where undefined) removed. */
export function overlay(base: Listing, changes: Entries): Listing {
  if (changes.size === 0) return base;
  const present = [...changes.keys()].filter((path) => changes.get(path)).sort();
  const presentUnder = (prefix: string): string[] =>
    present.slice(
      partitionPoint(present, (path) => path < prefix),
      partitionPoint(present, (path) => path < prefix || path.startsWith(prefix)),
    );
  const merged = (kept: readonly string[], changed: string[]): string[] => {
    const added = changed.filter((path) => changes.get(path)?.kind !== 'submodule');
    const paths = kept.filter((path) => !changes.has(path));
    return added.length > 0 ? paths.concat(added).sort() : paths;
  };
  const some: Listing['some'] = (prefix, test) =>
    presentUnder(prefix).some(test) || base.some(prefix, (path) => !changes.has(path) && test(path));
  return {
    entry: (path) => (changes.has(path) ? changes.get(path) : base.entry(path)),
    under: (prefix) => merged(base.under(prefix), presentUnder(prefix)),
    some,
    foldersNamed(name) {
      const kept = base.foldersNamed(name).filter((folder) => some(`${folder}/`, () => true));
      const added = present.filter((path) => path.includes(`/${name}/`)).flatMap((path) => upFrom(folderOf(path)));
      return [...new Set([...kept, ...added.filter((folder) => folder.endsWith(`/${name}`))])].sort();
    },
    endingIn(ending) {
      const atEnd = new RegExp(`(?:${ending.source})$`, ending.flags);
      return merged(
        base.endingIn(ending),
        present.filter((path) => atEnd.test(path)),
      );
    },
  };
}
