// The text of a new map, and of a map with one more risk, check, pair or file.
import type { ValidMap } from '../map/load.js';
import { type Check, type Group, MAP_FORMAT, type MapData, type Narrowing, type Requirement } from '../map/schema.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { GuardError } from '../text/errors.js';
import { appendJsonValue } from '../text/json-edits.js';
import { COMPACT_LAYOUT, printMember } from '../text/json-layout.js';
import { nameOf } from '../text/paths.js';
import { compilePattern, matcher, PatternIndex, type PatternOptions } from '../text/patterns.js';
import { listed } from '../text/wording.js';

export interface NewRisk extends Narrowing {
  text: string;
  files: string[];
  unless?: string[];
  evidence?: { file: string; contains?: string }[];
}

export interface MapEdit {
  /** The whole map, as it is to be saved. */
  text: string;
  /** The id of the group that holds the new note. A pair has none. */
  group?: string;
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
  if (!map) return addGroup(map, risk.files, { risks: [{ ...risk, files: undefined }] });
  const { data, isReadfirst, patternOptions } = map;
  const groups = data.groups ?? [];
  const note = isReadfirst ? { text: risk.text, files: forReadfirst(risk.files, snapshot) } : risk;
  const home = homeOf(groups, snapshot.files().filter(matcher(note.files, patternOptions)), patternOptions);
  const same = groups.find(({ files }) => sameItems(files, note.files));
  // A new group may overlap others in our maps, but never in readfirst's.
  const group = same ?? (home && (home.hasAll || isReadfirst) ? home.group : undefined);
  if (!group) return addGroup(map, note.files, { risks: [{ ...note, files: undefined }] });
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

/** A check applies to a whole group, so it goes to the one with just these files, or else to a new one. */
export function addCheck(map: ValidMap | undefined, files: string[], check: Check): MapEdit {
  const groups = map?.data.groups ?? [];
  const group = groups.find((each) => sameItems(each.files, files));
  if (map?.isReadfirst && !group) {
    throw new GuardError(`No group of ${map.path} has just these files, and readfirst lets no groups overlap.`, {
      hint: "Give --files the patterns of one of the map's groups.",
      exitCode: 1,
    });
  }
  if (!map || !group) return addGroup(map, files, { checks: [check] });
  if (group.checks?.some(({ run }) => run.trim() === check.run)) {
    throw new GuardError(`The group "${group.id}" already has this check.`, {
      hint: `To change it, edit ${map.path}.`,
      exitCode: 1,
    });
  }
  return { text: appendJsonValue(map.text, ['groups', groups.indexOf(group), 'checks'], check), group: group.id };
}

/** With no `map`, starts one with an empty scope, so that no file needs a group. */
export function addRequirement(map: ValidMap | undefined, pair: Requirement, snapshot: Snapshot): MapEdit {
  if (!map) return { text: printMap({ scope: [], requires: [pair] }) };
  const spelled = (patterns: string[]): string[] => (map.isReadfirst ? forReadfirst(patterns, snapshot) : patterns);
  const [when, also] = [spelled(pair.when), spelled(pair.also)];
  if (map.data.requires?.some((each) => sameItems(each.when, when) && sameItems(each.also, also)))
    throw new GuardError('The map already has this pair.', { hint: `To change it, edit ${map.path}.`, exitCode: 1 });
  return { text: appendJsonValue(map.text, ['requires'], { ...pair, when, also }) };
}

/** An id that readfirst accepts too, made from a path or a title, which none of `others` has. */
export function groupId(name: string, others: readonly Group[]): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['files'];
  const stem = words.join('-').slice(0, 56).replace(/-$/, '');
  let id = stem;
  for (let number = 2; others.some((group) => group.id === id); number++) id = `${stem}-${number}`;
  return id;
}

type Notes = Pick<Group, 'risks' | 'checks'>;

export function newGroup(files: string[], notes: Notes, others: readonly Group[] = []): Group {
  const name = compilePattern(files[0] ?? '')[0]?.base || files.join(' ');
  return { id: groupId(name, others), title: titleFor(files), files, ...notes };
}

function addGroup(map: ValidMap | undefined, files: string[], notes: Notes): MapEdit {
  const group = newGroup(files, notes, map?.data.groups);
  const text = map ? appendJsonValue(map.text, ['groups'], group) : printMap({ scope: files, groups: [group] });
  return { text, group: group.id };
}

/** "billing" for `src/billing/**`. A path is printed beside the title, so the title need not repeat it. */
function titleFor(patterns: readonly string[]): string {
  return listed([...new Set(patterns.map((pattern) => nameOf(compilePattern(pattern)[0]?.base ?? '') || pattern))]);
}

/** readfirst takes braces literally, and does not know a bare folder. */
function forReadfirst(files: readonly string[], snapshot: Snapshot): string[] {
  const braced = files.find((pattern) => compilePattern(pattern).length > 1);
  const spelled = (pattern: string): string =>
    snapshot.kind(pattern) === 'folder' ? `${pattern}/**` : pattern.replace(/\/$/, '/**');
  if (braced === undefined) return files.map(spelled);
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
