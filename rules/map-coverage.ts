import { acceptedByReadfirst, coverageOf, deadOwners, deadScopes, type Owner } from '../src/map/coverage.js';
import { loadMap, touchesMap, type ValidMap } from '../src/map/load.js';
import { type Change, pathsWith } from '../src/repo/change/change.js';
import type { Snapshot } from '../src/repo/snapshot/snapshot.js';
import { groupedBy } from '../src/text/groups.js';
import { jsonTree } from '../src/text/json.js';
import { folderOf, upFrom } from '../src/text/paths.js';
import { count, listed } from '../src/text/wording.js';
import type { Problem, RuleContext } from '../src/lint/rule.js';

/** With a change, only what it uncovers. */
export default function* mapCoverage({ map, snapshot, change, config }: RuleContext): Iterable<Problem> {
  if (!map?.data) return;
  if (!change) {
    yield* uncoveredProblems(map, snapshot, coverageOf(map, snapshot.files()).uncovered);
    yield* deadOwners(map, snapshot).map((owner) => deadProblem(map, owner));
    yield* deadScopes(map, snapshot).map((pattern) => scopeProblem(map, pattern));
    return;
  }
  const editsMap = touchesMap(change, config);
  if (!editsMap && [...change.paths.values()].every((status) => status === 'modified')) return;
  const formers = change.parents.flatMap((parent) => {
    const former = loadMap(parent, config);
    return former?.data ? [{ parent, former }] : [];
  });
  let { uncovered } = coverageOf(map, editsMap ? snapshot.files() : pathsWith(change, 'added'));
  let dead = editsMap || pathsWith(change, 'deleted').length > 0 ? deadOwners(map, snapshot) : [];
  let scopes = editsMap || pathsWith(change, 'deleted').length > 0 ? deadScopes(map, snapshot) : [];
  for (const { parent, former } of formers) {
    scopes = scopes.filter((pattern) => !deadScopes(former, parent).includes(pattern));
    uncovered = coveredBefore(uncovered, change, parent, former);
    const deadBefore = new Set(dead.length > 0 ? deadOwners(former, parent).map(({ name }) => name) : []);
    dead = dead.filter(({ name }) => !deadBefore.has(name));
  }
  const problems = [
    ...uncoveredProblems(map, snapshot, uncovered),
    ...dead.map((owner) => deadProblem(map, owner)),
    ...scopes.map((pattern) => scopeProblem(map, pattern)),
  ];
  yield* problems.map((problem) => ({ ...problem, caused: true }));
}

/** Leaves out the files that the parent had, here or where they were moved from, with no group either. */
function coveredBefore(uncovered: string[], change: Change, parent: Snapshot, former: ValidMap): string[] {
  if (uncovered.length === 0) return uncovered;
  const origins = new Map([...change.moves()].map(([from, to]) => [to, from]));
  const before = (path: string): string => origins.get(path) ?? path;
  const gaps = new Set(
    coverageOf(
      former,
      uncovered.map(before).filter((path) => parent.kind(path)),
    ).uncovered,
  );
  return uncovered.filter((path) => !gaps.has(before(path)));
}

/** One problem for each highest folder that is wholly uncovered, and one for the loose files of each other folder. */
function* uncoveredProblems(map: ValidMap, snapshot: Snapshot, uncovered: readonly string[]): Iterable<Problem> {
  const under = new Map<string, number>();
  for (const path of uncovered)
    for (const folder of upFrom(folderOf(path))) under.set(folder, (under.get(folder) ?? 0) + 1);
  const whole = new Set(
    [...under.keys()].filter((folder) => folder !== '' && snapshot.files(folder).length === under.get(folder)),
  );
  const byFolder = groupedBy(
    uncovered,
    (path) => upFrom(folderOf(path)).findLast((each) => whole.has(each)) ?? folderOf(path),
  );
  const isAccepted = map.isReadfirst && uncovered.length > 0 ? acceptedByReadfirst(map, snapshot) : undefined;
  if (uncovered.length > 0 && isEmpty(map)) {
    yield {
      file: map.path,
      message: 'The map is empty, so it covers no file.',
      hint: { text: 'Write its "groups", or delete it. Without it, ', command: 'init', rest: ' drafts one.' },
      mild: isAccepted && [...byFolder.keys()].every((folder) => isAccepted(folder)),
    };
    return;
  }
  for (const [folder, paths] of byFolder) {
    const names = listed(paths.map((path) => path.slice(folder === '' ? 0 : folder.length + 1)));
    const [only] = paths.length === 1 ? paths : [];
    const where = folder === '' ? 'at the root' : `in ${folder}/`;
    yield {
      file: map.path,
      subject: whole.has(folder) || !only ? `${folder || '.'}/` : only,
      message: only ? `No group covers ${only}.` : `No group covers ${count(paths.length, 'file')} ${where}: ${names}.`,
      hint: `Add ${whole.has(folder) ? JSON.stringify(`${folder}/**`) : only ? 'it' : 'them'} to a group's "files", or to "ignore".`,
      mild: isAccepted?.(folder),
    };
  }
}

/** A file with only spaces and comments is a valid map, to which `learn` can add. */
function isEmpty({ data, text }: ValidMap): boolean {
  return data.groups === undefined && jsonTree(text) === undefined;
}

function deadProblem(map: ValidMap, { name, id, path }: Owner): Problem {
  return {
    file: map.path,
    span: map.spanOf(path),
    subject: id,
    identity: name,
    message: `The ${name} matches no file, so its notes are never shown.`,
    hint: { text: 'If its files moved, ', command: 'fix', rest: ' follows them; if they are gone, remove it.' },
  };
}

function scopeProblem(map: ValidMap, pattern: string): Problem {
  return {
    file: map.path,
    span: map.spanOf(['scope', map.data.scope?.indexOf(pattern) ?? 0]),
    subject: pattern,
    message: `"${pattern}" in "scope" matches no file, so it asks no group of any.`,
    hint: 'Correct the pattern, or remove it.',
    mild: true,
  };
}
