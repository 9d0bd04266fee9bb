// What a change proves about a claim: that its task was there a moment ago, and what it is called now.
import type { Change } from '../../../repo/change/change.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isAside, isForeign } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { folderOf } from '../../../text/paths.js';
import { listsEverywhere } from '../../../runners/everywhere.js';
import {
  definitionOf,
  type TaskCall,
  listsNear,
  pointedHomes,
  type TaskVerdict,
  verdictOn,
} from '../../../runners/resolve.js';
import type { TaskList } from '../../../runners/runner.js';
import { doubtAboutRename } from './rename-doubts.js';

export interface Removal {
  /** The manifest that had the task. */
  file: string;
  /** The one new name with the same body. */
  renamedTo?: string;
  /** Why that may be another task all the same, as a clause. */
  renameDoubt?: string;
  /** False in a merge where a parent lacks the task too. */
  isProven: boolean;
}

/** `verdict` is the one on the change's result. */
export function removalOf(change: Change, claim: TaskCall, verdict: TaskVerdict): Removal | undefined {
  if (verdict.status === 'found' || claim.request.refusal) return undefined;
  if (verdict.status === 'unknown') {
    if (verdict.cause === 'fault' || verdict.cause === 'lost' || verdict.cause === 'supplied') return undefined;
    // The task may have moved into the submodule.
    if (verdict.cause === 'open' && [...change.paths.keys()].some((path) => change.snapshot.kind(path) === 'submodule'))
      return undefined;
    if (verdict.cause === 'open' && mayHaveMovedToCode(change, claim)) return undefined;
  }
  const removals = change.parents.map((parent) => removalFrom(parent, change.snapshot, claim, verdict));
  const first = removals.find((removal) => removal !== undefined);
  if (!first || mayMeanAnother(change, claim, verdict, first.file)) return undefined;
  return { ...first, isProven: !removals.includes(undefined) };
}

/**
 * Whether only a word pointed to the `file` that had the task, and the text may as well mean one that has it now.
 * "CLI: `yarn dev`" means the same package when cli/ becomes shop-cli/, and a text that names several singles out none.
 */
function mayMeanAnother(change: Change, claim: TaskCall, verdict: TaskVerdict, file: string): boolean {
  if (verdict.status !== 'unknown' || verdict.cause !== 'far') return false;
  const { runner, request, place } = claim;
  const unpointed = { ...claim, place: { ...place, pointedAmong: undefined } };
  if (change.parents.some((parent) => definitionOf(parent, unpointed)?.isNear)) return false;
  const name = request.task.text;
  const holders = listsEverywhere(change.snapshot, runner, request.tasksAt).holding(name);
  const files = holders.flatMap(({ tasks }) => tasks.get(name)?.file ?? []).filter((each) => !isForeign(each));
  if (pointedHomes(change.parents[0], claim).length > 1) return files.length > 0;
  return files.some((each) => each === change.moves().get(file));
}

/** Whether the change writes the task's name into a file in which tasks can be computed, and which lacked it. */
function mayHaveMovedToCode({ paths, snapshot, parents }: Change, { runner, request }: TaskCall): boolean {
  const files = [...paths.keys()].filter((path) => runner.computedIn?.test(path));
  [snapshot, ...parents].forEach((each) => each.preload(files));
  // A function is called type_check where its task is type-check.
  const spaced = (text = ''): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  const holdsName = (moment: Snapshot, file: string): boolean =>
    spaced(moment.text(file)).includes(spaced(request.task.text));
  return files.some((file) => holdsName(snapshot, file) && !parents.some((parent) => holdsName(parent, file)));
}

function removalFrom(
  parent: Snapshot,
  snapshot: Snapshot,
  claim: TaskCall,
  verdict: TaskVerdict,
): Omit<Removal, 'isProven'> | undefined {
  const name = claim.request.task.text;
  const before = listsNear(parent, claim);
  if (before.lostAt) return undefined;
  const near = before.lists.filter(({ tasks }) => tasks.has(name));
  const isElsewhere = verdict.status === 'unknown' && verdict.cause === 'far';
  const holders = near.length > 0 || isElsewhere ? near : farHolder(parent, claim);
  const [first] = holders;
  const task = first?.tasks.get(name);
  if (!first || !task) return undefined;

  const nearNow = listsNear(snapshot, claim).lists;
  const now = near.length > 0 ? nearNow : [...nearNow, ...successorsOf(first, snapshot, claim)];
  const old = new Set([...before.lists, ...holders].map((list) => list.doubt?.(name)?.reason));
  const openings = now.flatMap((list) => list.doubt?.(name) ?? []).filter(({ kind }) => kind !== 'unmatched');
  if (openings.some(({ reason }) => !old.has(reason))) return undefined;
  // `"attw": "attw --pack"` shows that a program has the name.
  if (openings.length > 0 && task.body.split(' ', 1)[0] === name) return undefined;

  const [renamedTo, ...others] = holders.map((holder) => newName(name, holder, now));
  const tasks = now.find(({ file }) => file === first.file)?.tasks;
  const successor = renamedTo === undefined ? undefined : tasks?.get(renamedTo);
  if (!tasks || !successor || renamedTo === undefined || others.some((other) => other !== renamedTo))
    return { file: task.file };
  const renameDoubt = doubtAboutRename(
    { snapshot: parent, tasks: first.tasks, name, task },
    { snapshot, tasks, name: renamedTo, task: successor },
  );
  return { file: task.file, renamedTo, renameDoubt };
}

/** The manifest that answered although the text does not point to it. A fixture's or a tool's is taken for chance. */
function farHolder(parent: Snapshot, claim: TaskCall): TaskList[] {
  const verdict = verdictOn(parent, claim);
  return verdict.status === 'unknown' && verdict.list && !isAside(verdict.list.file) ? [verdict.list] : [];
}

function successorsOf({ file }: TaskList, snapshot: Snapshot, claim: TaskCall): TaskList[] {
  const { manifests, homeOf = folderOf } = claim.runner;
  if (!manifests(snapshot).includes(file)) return [];
  return listsNear(snapshot, { ...claim, place: { starts: [homeOf(file)], isCertain: true } }).lists;
}

type Tasks = TaskList['tasks'];

/** Only when one task lost this body and one gained it. */
function newName(name: string, before: TaskList, now: readonly TaskList[]): string | undefined {
  const body = before.tasks.get(name)?.body;
  const after = now.find(({ file }) => file === before.file);
  if (!body || !after) return undefined;
  const [lost, gained] = [onlyIn(before.tasks, after.tasks).get(body), onlyIn(after.tasks, before.tasks).get(body)];
  return lost?.length === 1 && gained?.length === 1 ? gained[0] : undefined;
}

/** One edit may rename every task of a long file, and each of them asks. */
const differences = new WeakMap<Tasks, { other: Tasks; names: Map<string | undefined, string[]> }>();

/** The names that `other` lacks, by their bodies. */
function onlyIn(tasks: Tasks, other: Tasks): Map<string | undefined, string[]> {
  const known = differences.get(tasks);
  if (known?.other === other) return known.names;
  const lacking = [...tasks.keys()].filter((name) => !other.has(name));
  const names = groupedBy(lacking, (name) => tasks.get(name)?.body);
  differences.set(tasks, { other, names });
  return names;
}
