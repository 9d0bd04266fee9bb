// The text of a new map, and of a map with one more risk or file.
import type { ValidMap } from '../map/load.js';
import { type Group, MAP_FORMAT, type MapData } from '../map/schema.js';
import type { Snapshot } from '../repo/snapshot.js';
import { GuardError } from '../text/errors.js';
import { appendJsonValue } from '../text/json-edits.js';
import { COMPACT_LAYOUT, printMember } from '../text/json-layout.js';
import { compilePattern, matcher, PatternIndex, type PatternOptions } from '../text/patterns.js';
import { listed } from '../text/wording.js';

export interface NewRisk {
  text: string;
  files: string[];
  unless?: string[];
  evidence?: { file: string; contains?: string }[];
}

export interface MapEdit {
  /** The whole map, as it is to be saved. */
  text: string;
  /** The id of the group that holds the risk. */
  group: string;
}

/** What fits on a line stays on one. */
export function printMap(data: MapData): string {
  const members = Object.entries({ format: MAP_FORMAT, ...data }).filter(([, value]) => value !== undefined);
  const lines = members.map(([key, value]) => `  ${printMember({ key, value }, COMPACT_LAYOUT, '  ')}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/**
 * Puts the risk in the group that has most of its files, or else in a new one. With no `map`, starts one whose scope
 * is those files, so that nothing else needs a group.
 */
export function addRisk(map: ValidMap | undefined, risk: NewRisk, snapshot: Snapshot): MapEdit {
  if (!map) {
    const group = groupFor(risk, []);
    return { text: printMap({ scope: risk.files, groups: [group] }), group: group.id };
  }
  const { data, isReadfirst, patternOptions } = map;
  const groups = data.groups ?? [];
  const note = isReadfirst ? forReadfirst(risk, snapshot) : risk;
  const home = homeOf(groups, snapshot.files().filter(matcher(note.files, patternOptions)), patternOptions);
  const same = groups.find(({ files }) => sameItems(files, note.files));
  // A new group may overlap others in our maps, but never in readfirst's.
  const group = same ?? (home && (home.hasAll || isReadfirst) ? home.group : undefined);
  if (!group) {
    const added = groupFor(note, groups);
    return { text: appendJsonValue(map.text, ['groups'], added), group: added.id };
  }
  const entry = { ...note, files: same ? undefined : note.files };
  return { text: appendJsonValue(map.text, ['groups', groups.indexOf(group), 'risks'], entry), group: group.id };
}

/** Puts new files in the group that has `sibling`, or else under `ignore`. Returns the whole map. */
export function addToMap({ text, data, patternOptions }: ValidMap, paths: readonly string[], sibling: string): string {
  const groups = data.groups ?? [];
  const home = homeOf(groups, [sibling], patternOptions);
  const list = home ? ['groups', groups.indexOf(home.group), 'files'] : ['ignore'];
  return paths.reduce((edited, path) => appendJsonValue(edited, list, path), text);
}

/** An id that readfirst accepts too, made from a path or a title, and not among `taken`. */
export function groupId(name: string, taken: ReadonlySet<string>): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['files'];
  const stem = words.join('-').slice(0, 56).replace(/-$/, '');
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

function groupFor({ files, ...risk }: NewRisk, others: readonly Group[]): Group {
  const name = compilePattern(files[0] ?? '')[0]?.base || files.join(' ');
  return { id: groupId(name, new Set(others.map(({ id }) => id))), title: listed(files), files, risks: [risk] };
}

/** readfirst has no `evidence`, takes braces literally, and does not know a bare folder. */
function forReadfirst({ text, files }: NewRisk, snapshot: Snapshot): NewRisk {
  const braced = files.find((pattern) => compilePattern(pattern).length > 1);
  const spelled = (pattern: string): string =>
    snapshot.kind(pattern) === 'folder' ? `${pattern}/**` : pattern.replace(/\/$/, '/**');
  if (braced === undefined) return { text, files: files.map(spelled) };
  throw new GuardError(`A readfirst map does not expand the braces in "${braced}".`, {
    hint: 'Give each alternative as a pattern of its own.',
    exitCode: 1,
  });
}

/** The group with most of `paths`; of equals, the one whose patterns reach deepest. */
function homeOf(
  groups: readonly Group[],
  paths: readonly string[],
  options: PatternOptions,
): { group: Group; hasAll: boolean } | undefined {
  const index = new PatternIndex<Group>(options);
  for (const group of groups) index.add(group.files, group);
  const counts = new Map<Group, number>();
  for (const group of paths.flatMap((path) => index.match(path))) counts.set(group, (counts.get(group) ?? 0) + 1);
  // The index answers from the deepest folder up, and the sort is stable.
  const [best] = [...counts].sort(([, a], [, b]) => b - a);
  return best && { group: best[0], hasAll: best[1] === paths.length };
}

function sameItems(a: readonly string[], b: readonly string[]): boolean {
  return a.every((item) => b.includes(item)) && b.every((item) => a.includes(item));
}
