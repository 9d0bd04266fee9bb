// What a count in a text may be counting: the members of folders, or the items of a list in a catalogue.
import { pathsNamed } from '../../../repo/snapshot/names.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isForeign, isTest } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { asRecord, parseJson } from '../../../text/json.js';
import { isWithin } from '../../../text/paths.js';
import { memberAt, membersOf } from './members.js';

/** A number, perhaps a word, and a plural: "4 built-in plugins". */
export const COUNT = /(?<![\w.,+~≥>/–-])(\d{1,4})\** (?:[\w-]+ )??(?!files\b)([A-Za-z][a-z]{2,}s)\b(?![/.-]\w)/g;
/** A JSON file that says what the repository offers, such as a marketplace of plugins. */
export const CATALOGUE = /(?:marketplace|registry|catalog(?:ue)?|manifest)\.json/;

/** By name, the length of each list at the top of a catalogue. */
export function listsIn(snapshot: Snapshot, path: string): Map<string, number> {
  return snapshot.memo(`lists in ${path}`, () => {
    const entries = Object.entries(asRecord(parseJson(snapshot.text(path) ?? '').value));
    return new Map(entries.flatMap(([key, value]) => (Array.isArray(value) ? [[key, value.length]] : [])));
  });
}

/** How many things called `noun` each place within `scope` has, by the words for that place. */
export function talliesOf(snapshot: Snapshot, scope: string, noun: string): Map<string, number> {
  const isOwn = (path: string): boolean => isWithin(path, scope) && !isForeign(`${path}/`) && !isTest(`${path}/`);
  const tallies = new Map<string, number>();
  for (const path of snapshot.endingIn(CATALOGUE).filter(isOwn)) {
    const length = listsIn(snapshot, path).get(noun);
    if (length !== undefined) tallies.set(path, length);
  }
  // All such folders count together, as the skills of several plugins do.
  const folders = pathsNamed(snapshot, noun).filter((path) => snapshot.kind(path) === 'folder' && isOwn(path));
  const sum = folders.reduce((total, folder) => total + sizeOf(snapshot, folder), 0);
  if (folders.length > 0) tallies.set(folders.length > 1 ? `the folders called ${noun}` : `${folders[0]}/`, sum);
  return tallies;
}

/** The commonest sort of member counts. */
function sizeOf(snapshot: Snapshot, folder: string): number {
  const sorts = groupedBy(snapshot.files(folder), (path) => memberAt(folder, path)?.sort ?? '').keys();
  return Math.max(0, ...Array.from(sorts, (sort) => membersOf(snapshot, folder, sort).length));
}
