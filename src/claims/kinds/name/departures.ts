// The names whose last use a change takes out of the code.
import type { Change } from '../../../repo/change/change.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Text } from '../../../texts/index.js';
import type { Dropped } from './dropped.js';
import { isCompound, keyOf, type Name, packageName } from './name.js';
import { packagesIn } from './packages.js';
import { searchFor, survives } from './survival.js';
import { finderOf } from './uses.js';

/** Each file that had a name, with the lines that show it. */
export type Homes = Map<string, string[]>;

/** By key, for those of `names` that one of `files` shows to be meant. */
export function homesIn(snapshot: Snapshot, names: readonly Name[], files: readonly string[]): Map<string, Homes> {
  const packages = new Set(names.flatMap(({ sort, name }) => (sort === 'dependency' ? name : [])));
  // A label that is a path too is left to the claim about paths.
  const isPath = ({ sort, name }: Name): boolean => sort === 'label' && name.includes('/') && !!snapshot.kind(name);
  const others = names.filter((name) => name.sort !== 'dependency' && !isPath(name));
  const find = finderOf(others, 'proof');
  const homes = new Map<string, Homes>();
  snapshot.preload(files);
  for (const path of files) {
    const found = find(path, snapshot.text(path));
    for (const name of packages.size > 0 ? packagesIn(snapshot, path) : [])
      if (packages.has(name)) found.set({ sort: 'dependency', name }, []);
    for (const [name, lines] of found) homes.set(keyOf(name), (homes.get(keyOf(name)) ?? new Map()).set(path, lines));
  }
  return homes;
}

/** By key, where each of `dropped` was that no file uses now. One read and one search serve all of them. */
export function departures(
  { snapshot, parents: [parent] }: Change,
  dropped: readonly Dropped[],
): ReadonlyMap<string, Homes | undefined> {
  const known = snapshot.memo(departures, () => new Map<string, Homes | undefined>());
  const wanted = [...new Set(dropped)].filter((name) => !known.has(keyOf(name)));
  if (wanted.length === 0) return known;
  const files = [...new Set(wanted.flatMap((name) => name.files))];
  Snapshot.preloadAll([parent, snapshot], files);
  const homes = homesIn(parent, wanted, files);
  const meant = wanted.filter((name) => homes.has(keyOf(name)));
  searchFor(snapshot, meant, files);
  for (const name of wanted) {
    const had = homes.get(keyOf(name));
    known.set(keyOf(name), had && !survives(snapshot, name) ? had : undefined);
  }
  return known;
}

/** Those of `dropped` that are gone, and that one of the texts may name. It parses no Markdown. */
export function goneAmongWritten(change: Change, dropped: readonly Dropped[], texts: readonly Text[]): Dropped[] {
  const written = texts.map(({ text }) => text).join('\n');
  const [words, folded] = [new Set(written.match(/\w+/g)), packageName(written)];
  const pieces = new Set(['', ...folded.split(/[^a-z\d]+/)]);
  const named = dropped.filter(({ sort, name }) => {
    // A single word counts only as code, where no space comes before it.
    if (sort === 'symbol') return words.has(name) && (isCompound(name) || RegExp(`(?:\\S|\` )${name}`).test(written));
    const wanted = packageName(sort === 'flag' ? `-${name}` : name);
    return wanted.split(/[^a-z\d]+/).every((piece) => pieces.has(piece)) && folded.includes(wanted);
  });
  const gone = departures(change, named);
  return named.filter((name) => gone.get(keyOf(name)));
}
