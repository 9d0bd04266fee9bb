// Brings the map's patterns up to date with the files. No note is removed, and none spreads to other files that were there.
import type { Repair } from '../../lint/rule.js';
import { coverageOf, isLive } from '../../map/coverage.js';
import { entriesOfKind } from '../../map/entries.js';
import type { ValidMap } from '../../map/load.js';
import { type Change, pathsWith } from '../../repo/change/change.js';
import { isIgnored } from '../../repo/snapshot/ignored.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import type { Edit } from '../../text/edits.js';
import { groupedBy } from '../../text/groups.js';
import { asList, asRecord, type KeyPath } from '../../text/json.js';
import { folderOf } from '../../text/paths.js';
import { compilePattern, isPlainPattern, matcher, PatternIndex } from '../../text/patterns.js';
import { listed } from '../../text/wording.js';
import { type List, type ListEdit, listsOf, patternsOf, textEdits, unedited } from './lists.js';
import { patternsAfterMove, patternsCovering } from './patterns.js';

export interface MapFix {
  /** Each applies to the map's text as the round before left it. */
  rounds: Edit[][];
  edits: { at: KeyPath; before: string; after: string; reason: string; class: Repair['class'] }[];
  /** Notes that no longer reach files which they did, where no edit is certain. */
  notices: string[];
}

interface State {
  map: ValidMap;
  snapshot: Snapshot;
  lists: List[];
  /** The groups by their patterns, with those added so far. */
  groups: PatternIndex<List>;
  notices: MapFix['notices'];
}

/** `changes` all end in the working tree, the shortest first. The patterns of the `doubted` files stay, for the user to decide. */
export function followMoves(
  map: ValidMap,
  changes: readonly [Change, ...Change[]],
  doubted: readonly string[] = [],
): MapFix {
  const lists = listsOf(map);
  const groups = indexOf(
    map,
    lists.filter(({ role }) => role === 'group'),
  );
  const state: State = { map, snapshot: changes[0].snapshot, lists, groups, notices: [] };
  for (const change of changes) {
    followDeadPatterns(state, change);
    keepMovedFilesInTheirGroup(state, change);
  }
  for (const change of changes) addNewFilesToNeighbours(state, change);
  const moves = new Map(changes.toReversed().flatMap((change) => [...change.moves()]));
  const moved = targetsByList(state, [...moves]);
  for (const list of state.lists.filter(({ role }) => role !== 'other')) {
    noticeLostFiles(state, list, moved.get(list) ?? []);
    dropDeadPatterns(state, list, doubted);
  }
  noticeStaleFlows(state);

  const listEdits = state.lists.flatMap(({ path, written, edits }) =>
    edits.map(({ index, patterns, reason }) => ({
      at: index === undefined ? path : [...path, index],
      before: written[index ?? -1] ?? '',
      after: patterns.join(', '),
      reason,
    })),
  );
  const pathEdits = plainPaths(map).flatMap(({ at, path }) => {
    const after = state.snapshot.kind(path) ? undefined : moves.get(path);
    return after === undefined ? [] : [{ at, before: path, after, reason: `${path} moved to ${after}` }];
  });
  const paths = pathEdits.map(({ at, after }) => ({ path: at, value: after }));
  const edits = [...listEdits, ...pathEdits].map((edit) => ({ ...edit, class: 'certain' as const }));
  return { rounds: textEdits(map.text, lists, paths), edits, notices: state.notices };
}

/** readfirst wants these to name files that exist. */
function plainPaths({ data }: ValidMap): { at: KeyPath; path: string }[] {
  return [
    ...(data.hotspots ?? []).map(({ file }, index) => ({ at: ['hotspots', index, 'file'], path: file })),
    ...entriesOfKind(data, 'deprecated').map(({ value, at }) => ({ at: [...at, 'use'], path: value.use ?? '' })),
  ];
}

/** The lists by their written patterns. */
function indexOf(map: ValidMap, lists: readonly List[]): PatternIndex<List> {
  const index = new PatternIndex<List>(map.patternOptions);
  for (const list of lists) index.add(list.written, list);
  return index;
}

/** Where the files went that each list's written patterns matched. */
function targetsByList({ map, lists }: State, moves: readonly [string, string][]): Map<List, string[]> {
  const index = indexOf(map, lists);
  const pairs = moves.flatMap(([from, to]) => index.match(from).map((list) => ({ list, to })));
  return new Map([...groupedBy(pairs, ({ list }) => list)].map(([list, own]) => [list, own.map(({ to }) => to)]));
}

function record({ groups }: State, list: List, edit: ListEdit): void {
  if (edit.patterns.length === 0) return;
  list.edits.push(edit);
  if (list.role === 'group') groups.add(edit.patterns, list);
}

function followDeadPatterns(state: State, change: Change): void {
  const { map, snapshot, lists } = state;
  const deadIn = (list: List): [number, string][] =>
    unedited(list).filter(([, pattern]) => !isLive(map, pattern, snapshot));
  const dead = new Map(lists.map((list) => [list, deadIn(list)]));
  const movedFrom = new Map([...dead.values()].flat().map(([, pattern]): [string, string[]] => [pattern, []]));
  if (movedFrom.size === 0) return;
  const byPattern = new PatternIndex<string[]>(map.patternOptions);
  for (const [pattern, paths] of movedFrom) byPattern.add([pattern], paths);
  for (const from of change.moves().keys()) for (const paths of byPattern.match(from)) paths.push(from);

  for (const [list, own] of dead) {
    const kept = new PatternIndex<true>(map.patternOptions).add(patternsOf(list), true);
    for (const [index, pattern] of own) {
      const moved = movedFrom.get(pattern) ?? [];
      if (moved.length === 0) continue;
      const lost = moved.filter((from) => kept.match(change.moves().get(from) ?? from).length === 0);
      const patterns = withoutOverlap(state, list, patternsAfterMove(map, pattern, lost, change));
      record(state, list, { index, patterns, reason: `the files of ${list.owner} moved` });
      kept.add(patterns, true);
    }
  }
}

/** readfirst allows a file only one group, so in its maps a file that moves into another group's patterns is left there. */
function withoutOverlap({ map, snapshot, groups }: State, list: List, patterns: string[]): string[] {
  if (!map.isReadfirst || list.role !== 'group') return patterns;
  const isFree = (path: string): boolean => groups.match(path).every((group) => group === list);
  return patterns.flatMap((pattern) => {
    const files = compilePattern(pattern, map.patternOptions).flatMap(({ base, test }) =>
      (snapshot.kind(base) === 'folder' ? snapshot.files(base) : [base]).filter(test),
    );
    return files.every(isFree) ? [pattern] : files.filter(isFree).filter(isPlainPattern);
  });
}

/** A file that moves to where no group is takes its groups along. */
function keepMovedFilesInTheirGroup(state: State, change: Change): void {
  const ungrouped = new Set(ungroupedAmong(state, [...change.moves().values()]));
  const targets = targetsByList(
    state,
    [...change.moves()].filter(([, to]) => ungrouped.has(to)),
  );
  for (const list of state.lists.filter(({ role }) => role === 'group'))
    add(
      state,
      list,
      targets.get(list) ?? [],
      change,
      `moved out of the patterns of ${list.owner}, to where no group is`,
    );
}

function addNewFilesToNeighbours(state: State, change: Change): void {
  const { groups } = state;
  const newcomers = ungroupedAmong(state, pathsWith(change, 'added'));
  const isNewcomer = new Set(newcomers);
  const byFolder = new Map<string, List | undefined>();
  const groupIn = (folder: string, isOwnFolder: boolean): List | undefined => {
    const neighbours = needingGroup(
      state,
      state.snapshot.files(folder).filter((path) => !isNewcomer.has(path)),
    );
    const beside = neighbours.filter((path) => folderOf(path) === folder);
    if (beside.length === 0 || (folder === '' && !isOwnFolder)) {
      return neighbours.length > 0 || folder === '' ? undefined : groupIn(folderOf(folder), false);
    }
    // For a new folder, all that is beside it must agree, and not only the loose files.
    const [first = [], ...others] = (isOwnFolder ? beside : neighbours).map((path) => groups.match(path));
    const shared = first.filter((group) => others.every((theirs) => theirs.includes(group)));
    return shared.length === 1 ? shared[0] : undefined;
  };
  for (const folder of newcomers.map(folderOf)) if (!byFolder.has(folder)) byFolder.set(folder, groupIn(folder, true));
  for (const [list, paths] of groupedBy(newcomers, (path) => byFolder.get(folderOf(path)))) {
    if (list) add(state, list, paths, change, `new, and all the neighbours are in ${list.owner}`);
  }
}

/** Those of `paths` that need a group. */
function needingGroup({ map, lists }: State, paths: readonly string[]): string[] {
  const [scope, ignore] = ['scope', 'ignore'].map((key) => lists.find(({ path }) => path[0] === key));
  const data = { scope: scope && patternsOf(scope), ignore: ignore && patternsOf(ignore) };
  return coverageOf({ ...map, data }, paths).uncovered;
}

function ungroupedAmong(state: State, paths: readonly string[]): string[] {
  return needingGroup(state, paths).filter((path) => state.groups.match(path).length === 0);
}

function add(state: State, list: List, paths: readonly string[], change: Change, reason: string): void {
  if (paths.length === 0) return;
  record(state, list, { patterns: withoutOverlap(state, list, patternsCovering(paths, change)), reason });
}

function noticeLostFiles({ map, notices }: State, list: List, targets: readonly string[]): void {
  if (!list.hasNotes || targets.length === 0) return;
  const matches = matcher(patternsOf(list), map.patternOptions);
  const lost = targets.filter((path) => !matches(path));
  if (lost.length > 0) notices.push(`After the move, ${list.owner} no longer applies to ${listed(lost)}.`);
}

/** readfirst works its flows out from the code, so they are not ours to edit; but it rejects one whose file is gone. */
function noticeStaleFlows({ map, snapshot, notices }: State): void {
  const steps = asList(map.isReadfirst && map.data.flows).flatMap((flow) => [flow, ...asList(asRecord(flow).reaches)]);
  const files = new Set(steps.map((step) => asRecord(step).file).filter((file) => typeof file === 'string'));
  const gone = [...files].filter((file) => !snapshot.kind(file));
  if (gone.length > 0) notices.push(`"flows" still names ${listed(gone)}. Have readfirst work them out again.`);
}

/** The last patterns of a list stay: without them, its note would be lost or apply to the whole group. */
function dropDeadPatterns({ map, snapshot, notices }: State, list: List, doubted: readonly string[]): void {
  const isDead = (pattern: string): boolean =>
    // What was meant as a negation is for the user to put right; `map-invalid` says so.
    !pattern.startsWith('!') &&
    !isLive(map, pattern, snapshot) &&
    !doubted.some(matcher([pattern], map.patternOptions)) &&
    !compilePattern(pattern, map.patternOptions).some(({ base }) => isIgnored(snapshot, base));
  const dead = unedited(list).filter(([, pattern]) => isDead(pattern));
  if (dead.length < patternsOf(list).length) {
    for (const [index] of dead)
      list.edits.push({ index, patterns: [], reason: `this pattern of ${list.owner} matches no file` });
  } else if (dead.length > 0 && list.role === 'note' && list.path[0] !== 'rules') {
    notices.push(`No file is left for ${list.owner}. Point it at others, or remove it.`);
  }
}
