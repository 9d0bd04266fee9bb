// Which of a snapshot's values answer for a number in a text.
import { PLATFORMS } from '../../../language/common-names.js';
import { holdsPins } from '../../../manifests/pins/files.js';
import { type Pin, pinFiles, pinsIn } from '../../../manifests/pins/index.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isSource } from '../../../text/file-kinds.js';
import { isExample } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { onceForEachText } from '../../../text/once.js';
import { folderOf, isWithin, upFrom } from '../../../text/paths.js';
import type { Claim } from '../../claim.js';
import { closeness, compare, type PlacedValue, states, valuesIn, wordsOf } from './match.js';
import type { Mention } from './mentions.js';
import { isLanguage, namesOf } from './names.js';
import { holdsValues, type Release, releaseOf } from './values.js';

/** In a larger repository, the files that are likeliest to hold settings are read. */
const MOST_FILES = 300;
const FEW_MANIFESTS = 12;
/** A text gives the version of the server, and a manifest that of its client. */
const CLIENT = /mongo|redis|sql|postgres|elastic/;
const CONFIG = /\.(?:toml|ya?ml|ini|cfg|conf|properties|config\.\w+)$|(?:^|\/)(?:\.[^/]+|\w+file)$/;
const SETTINGS = /(?:^|\/)_*(?:config|settings|const(?:ant)?s|defaults|limits|version|server|main|app)[^/]*$/i;
const NONE: readonly string[] = [];
const LARGEST_FILE = 200_000;
/** A key that a file repeats more often is a field of data, and no setting. */
const MOST_ALIKE = 10;

/** History asks about the same paths at many commits. */
const ranked = onceForEachText((path) => {
  const rank = holdsPins(path) ? 0 : CONFIG.test(path) ? 2 : SETTINGS.test(path) ? 3 : path.includes('/') ? 100 : 4;
  return holdsValues(path) && (rank < 100 || isSource(path)) ? [{ path, rank: rank + path.split('/').length }] : [];
});

export function likeliest(paths: Iterable<string>): string[] {
  const all = [...paths].flatMap((path) => ranked(path)).sort((a, b) => a.rank - b.rank || (a.path < b.path ? -1 : 1));
  return all.slice(0, MOST_FILES).map(({ path }) => path);
}

/** A text speaks for the code in its folder, and for the configuration in the folders above. */
export function isInScope(path: string, folder: string): boolean {
  if (isWithin(path, folder)) return !isExample(path.slice(folder.length));
  return isWithin(folder, folderOf(path)) && (holdsPins(path) || CONFIG.test(path));
}

function indexOf(snapshot: Snapshot, files: readonly string[]): Map<string, { value: PlacedValue }[]> {
  snapshot.preload(files);
  const small = files.filter((file) => (snapshot.bytes(file)?.length ?? 0) < LARGEST_FILE);
  const values = small.flatMap((file) =>
    [...groupedBy(valuesIn(snapshot, file), ({ keys }) => keys.join()).values()]
      .filter((alike) => alike.length <= MOST_ALIKE || holdsPins(file))
      .flat(),
  );
  return groupedBy(
    values.flatMap((value) => wordsOf(value).map((word) => ({ word, value }))),
    ({ word }) => word,
  );
}

/** The values that the claim names most closely, whatever their numbers. `more` are files to read besides the likeliest. */
export function valuesFor(
  { file: { folder }, target }: Claim<Mention>,
  snapshot: Snapshot,
  more = NONE,
): PlacedValue[] {
  const inScope = (): string[] => snapshot.files().filter((path) => isInScope(path, folder));
  const indexes = [
    snapshot.memo(`values for ${folder}`, () => indexOf(snapshot, likeliest(inScope()))),
    snapshot.memo(more, () => indexOf(snapshot, more)),
  ];
  const words = [...target.names, ...Array.from(target.stems, (stem) => `~${stem}`)];
  const found = new Set(
    indexes.flatMap((index) => words.flatMap((word) => index.get(word) ?? [])).map(({ value }) => value),
  );
  const byCloseness = groupedBy(
    [...found].filter(({ file }) => isInScope(file, folder)),
    (value) => closeness(target, value),
  );
  const [named = [], near = []] = [byCloseness.get(2), byCloseness.get(1)];
  // A service's name also stands before its image's version, which says nothing of its port.
  const closest = named.length > 0 && !target.stems.has('port') ? named : [...named, ...near];
  const own = closest.filter(({ file }) => isWithin(file, folder));
  return own.length > 0 ? own : closest;
}

/** The lowest release of a language or a dependency that the text's packages accept, where the text gives a lower one. */
export function floorAbove(
  { file: { folder }, target, words = '' }: Claim<Mention>,
  snapshot: Snapshot,
): string | undefined {
  // "UUID v4" and "YAML 1.2" are standards, whichever package implements them.
  const mayBePackage = !target.isMinimum && !/^[A-Z]+\b|\bv\d/.test(words);
  const isMeant = ({ name, role }: Pin): boolean =>
    (role === 'supported' || (role === 'dependency' && mayBePackage && !PLATFORMS.has(name) && !CLIENT.test(name))) &&
    namesOf(name).some((each) => target.names.includes(each));
  const pins = manifestsFor(snapshot, folder).flatMap((file) =>
    pinsIn(snapshot, file).flatMap((pin) => (isMeant(pin) ? { ...pin, file } : [])),
  );
  const isAbove = ({ version, role }: Pin): boolean => {
    const lowest = releaseOf(version?.replace(/^<.*/, '') ?? '');
    // By more than people round off, and not by so much that it is no version at all, as with "Node 1" of a cluster.
    const isBelow = (each: Release): boolean =>
      compare(each.slice(0, role === 'supported' ? 2 : 1), lowest) < 0 && (each[0] ?? 0) * 4 >= (lowest[0] ?? 0);
    return target.releases.every(isBelow);
  };
  // The text's own package has the say. Where that is silent, all packages below it must agree.
  const own = pins.find(({ file }) => isWithin(folder, folderOf(file)));
  const [pin] = own ? [own] : pins;
  const isAgreed = (own?.role === 'supported' ? [own] : pins).every(isAbove);
  return pin && isAgreed ? `${pin.file} requires ${pin.name} ${pin.version}` : undefined;
}

/** Those at and above the folder, the nearest first, and then those below it if they are few. */
function manifestsFor(snapshot: Snapshot, folder: string): string[] {
  return snapshot.memo(`manifests for ${folder}`, () => {
    const byFolder = snapshot.memo(manifestsFor, () => groupedBy(pinFiles(snapshot), folderOf));
    const below = pinFiles(snapshot).filter(
      (path) => folderOf(path) !== folder && isWithin(path, folder) && holdsValues(path) && isInScope(path, folder),
    );
    const all = [
      ...upFrom(folder).flatMap((each) => byFolder.get(each) ?? []),
      ...(below.length > FEW_MANIFESTS ? [] : below),
    ];
    snapshot.preload(all);
    return all;
  });
}

/** Whether one of `values` is as the claim states it. With `changed`, only in a file that has as much say as that one. */
export function isBorneOut(
  { file: text, target }: Claim<Mention>,
  values: readonly PlacedValue[],
  changed?: string,
): boolean {
  // A script or a CI job may lag behind a manifest. Packages share the language of the one above, but not its dependencies.
  const sayOf = (file: string): number =>
    folderOf(file) === text.folder ? 2 : !holdsPins(file) ? 0 : target.names.some(isLanguage) ? 1 : 2;
  const least = changed !== undefined && target.kind === 'version' ? sayOf(changed) : 0;
  return values.some((value) => states(target, value) && sayOf(value.file) >= least);
}
