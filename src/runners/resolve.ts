// Whether a task that a command names is found, missing or unknown.
import type { Call } from '../shell/calls.js';
import type { Word } from '../shell/word.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isExample, isForeign } from '../text/file-roles.js';
import { homesOf, listsEverywhere, preloadManifests } from './everywhere.js';
import { RUNNERS } from './index.js';
import { destinationOf, type CommandStart } from './places.js';
import type { Doubt, Request, Runner, Task, TaskList } from './runner.js';

/** One task that a command asks for, and where the command starts. */
export interface TaskCall {
  runner: Runner;
  request: Request;
  call: Call;
  place: CommandStart;
}

export type TaskVerdict =
  | { status: 'found'; task: Task }
  | { status: 'missing' }
  | {
      status: 'unknown';
      reason: string;
      /** `fault`: a manifest does not parse. `lost`: the place is not known. `far`: another manifest answers. */
      cause: Doubt['kind'] | 'fault' | 'lost' | 'far';
      /** The other manifest. */
      list?: TaskList;
    };

/** The task lists where the text points, and the `cd` after which the place is not known. */
export interface NearLists {
  lists: TaskList[];
  lostAt?: Word;
}

export function taskCallsOf(snapshot: Snapshot, call: Call, place: CommandStart): TaskCall[] {
  const runner = RUNNERS.find(({ program }) => program === call.program.text);
  if (!runner) return [];
  const likely = (): TaskList | undefined => {
    const starts = [...place.starts, ...(place.isCertain ? [] : homesOf(snapshot, runner))];
    for (const folder of destinationOf(snapshot, starts, call).folders) {
      const list = runner.tasksAt(snapshot, folder);
      if (list) return list;
    }
    return undefined;
  };
  return runner
    .requests(call.args, likely)
    .filter(({ task }) => task.isLiteral && !/^$|[*?[\]{}]|\.\.\./.test(task.text))
    .map((request) => ({ runner, request, call, place }));
}

export function verdictOn(snapshot: Snapshot, claim: TaskCall): TaskVerdict {
  const { request, call, place } = claim;
  const name = request.task.text;
  if (request.refusal) {
    const [folder = ''] = destinationOf(snapshot, place.starts, call, request.folder).folders;
    const doubt = request.refusal.doubt(snapshot, folder);
    return doubt ? unknown(doubt.kind, doubt.reason) : { status: 'missing' };
  }
  // Most commands are answered by the first manifest, and then no other is read.
  const atStart = taskIn(listsFrom(snapshot, claim, place.starts).lists, name);
  if (atStart) return { status: 'found', task: atStart };

  const { lists, lostAt } = listsNear(snapshot, claim);
  const task = taskIn(lists, name);
  if (task) return { status: 'found', task };
  if (lostAt) return unknown('lost', `It runs in "${lostAt.text}", which is no folder of the repository.`);
  const near = doubtIn(lists, name);
  if (near && (near.cause === 'fault' || near.cause === 'supplied')) return near;
  const isFixed =
    call.cds.length > 0 || request.folder || (lists.length > 0 && (request.isPinned || place.isAtRoot?.()));
  const far = place.isCertain || isFixed ? undefined : farVerdict(snapshot, claim, lists.length > 0);
  return (
    far ?? near ?? (lists.length === 0 ? whyManifestMayExist(snapshot, claim) : undefined) ?? { status: 'missing' }
  );
}

/**
 * The manifest that defines the task, and whether the text points to it. Unlike `verdictOn`, it does not ask why a task
 * that none defines may run all the same, which can take every lockfile.
 */
export function definitionOf(snapshot: Snapshot, claim: TaskCall): { file: string; isNear: boolean } | undefined {
  const { request, runner, place, call } = claim;
  const name = request.task.text;
  const { lists } = listsFrom(snapshot, claim, place.starts);
  const near = taskIn(lists, name) ?? taskIn(listsNear(snapshot, claim).lists, name);
  if (near) return { file: near.file, isNear: true };
  if (place.isCertain || call.cds.length > 0 || request.folder || (request.isPinned && lists.length > 0))
    return undefined;
  const far = listsEverywhere(snapshot, runner, request.tasksAt).holding(name)[0]?.tasks.get(name);
  return far && { file: far.file, isNear: false };
}

/** Why there may be a manifest although none was found. */
function whyManifestMayExist(snapshot: Snapshot, { runner, request, place, call }: TaskCall): Unknown | undefined {
  if (request.isPinned) return unknown('lost', 'The command names a manifest that is not in the repository.');
  if (runner.namesake && !homesOf(snapshot, runner).some((home) => runner.tasksAt(snapshot, home)))
    return unknown('open', `There is no ${runner.manifest}, so it may be another program, such as ${runner.namesake}.`);
  const mayBeInSubmodule =
    !place.isCertain && call.cds.length === 0 && !request.folder && snapshot.isFile('.gitmodules');
  return mayBeInSubmodule ? unknown('lost', 'Its manifest may be in a submodule.') : undefined;
}

/** The runner's folders that the words around the command point to. */
export function pointedHomes(snapshot: Snapshot, { runner, place }: TaskCall): string[] {
  return place.pointedAmong?.(homesOf(snapshot, runner)).filter((home) => !isForeign(`${home}/`)) ?? [];
}

export function listsNear(snapshot: Snapshot, claim: TaskCall): NearLists {
  const { runner, place } = claim;
  const pointed = pointedHomes(snapshot, claim);
  if (pointed.length > 1) preloadManifests(snapshot, runner);
  return listsFrom(snapshot, claim, [...pointed, ...place.starts]);
}

/** The one task that has a missing task's name: another runner's at the same place, or else one in another folder. */
export function namesakeOf(snapshot: Snapshot, claim: TaskCall): { runner: Runner; file: string } | undefined {
  const { call, request, place } = claim;
  const { folders } = destinationOf(snapshot, place.starts, call, request.folder);
  const name = request.task.text;
  for (const runner of RUNNERS.filter(({ manifest }) => manifest !== claim.runner.manifest)) {
    const lists = folders.flatMap((folder) => runner.tasksAt(snapshot, folder) ?? []);
    const task = taskIn(lists, name);
    if (task) return { runner, file: task.file };
  }
  const [file, another] = snapshot.memo(`namesakes ${claim.runner.program} ${name}`, () => {
    const holders = listsEverywhere(snapshot, claim.runner).holding(name);
    return [...new Set(holders.flatMap(({ tasks }) => tasks.get(name)?.file ?? []))].filter((each) => !isForeign(each));
  });
  return file === undefined || another !== undefined ? undefined : { runner: claim.runner, file };
}

function listsFrom(snapshot: Snapshot, claim: TaskCall, starts: readonly string[]): NearLists {
  const { folders, lostAt } = destinationOf(snapshot, starts, claim.call, claim.request.folder);
  return { lists: listsAt(snapshot, claim, folders), lostAt };
}

function listsAt(snapshot: Snapshot, { runner, request }: TaskCall, folders: readonly string[]): TaskList[] {
  const lookup = request.tasksAt ?? runner.tasksAt;
  return folders.flatMap((folder) => lookup(snapshot, folder) ?? []);
}

function taskIn(lists: readonly TaskList[], name: string): Task | undefined {
  return lists.find(({ tasks }) => tasks.has(name))?.tasks.get(name);
}

type Unknown = TaskVerdict & { status: 'unknown' };

function unknown(cause: Unknown['cause'], reason: string): Unknown {
  return { status: 'unknown', cause, reason };
}

function doubtIn(lists: readonly TaskList[], name: string): Unknown | undefined {
  const [fault] = lists.flatMap(({ faults = [] }) => faults);
  if (fault) return unknown('fault', `${fault.file} does not parse.`);
  let doubt = lists.find((list) => isSupplied(list, name))?.doubt?.(name);
  for (const list of lists) doubt ??= list.doubt?.(name);
  return doubt && unknown(doubt.kind, doubt.reason);
}

function isSupplied(list: TaskList, name: string): boolean {
  return list.doubt?.(name, true)?.kind === 'supplied' && list.doubt(name)?.kind === 'supplied';
}

/** Every manifest is asked, so the answer is kept: each package of a workspace may name the same command. */
function farVerdict(snapshot: Snapshot, claim: TaskCall, hasNear: boolean): Unknown | undefined {
  const { runner, call, request } = claim;
  const words = call.args.map(({ text, isLiteral, start }) => [text, isLiteral, start === request.task.start]);
  const key = JSON.stringify(['far verdict', runner.program, words, request.task.text, hasNear]);
  return snapshot.memo(key, () => askEveryManifest(snapshot, claim, hasNear));
}

/** What the manifests say that the text does not point to, but could mean. */
function askEveryManifest(snapshot: Snapshot, claim: TaskCall, hasNear: boolean): Unknown | undefined {
  const name = claim.request.task.text;
  const { own, faulty, holding } = listsEverywhere(snapshot, claim.runner, claim.request.tasksAt);
  // A manifest that cannot be read excuses only a name that stands in it, unless no nearer one could answer.
  const mayDefine = (file: string): boolean =>
    snapshot
      .text(file)
      ?.split(/[\s"',=[\]{}]+/)
      .some((word) => word === name || word.startsWith(`${name}:`)) ?? !hasNear;
  const broken = faulty.filter(({ faults = [] }) => faults.some(({ file }) => mayDefine(file)));
  if (broken.length > 0) return doubtIn(broken, name);
  const list = holding(name).find(({ file }) => !isForeign(file)) ?? holding(name)[0];
  if (list) {
    const reason = `It is in ${list.tasks.get(name)?.file}, but the text does not say to run it there.`;
    return { ...unknown('far', reason), list };
  }
  if (!hasNear) {
    const outsideExamples = own.filter(({ file }) => !isExample(file));
    return doubtIn(outsideExamples.length > 0 ? outsideExamples : own, name);
  }
  // A manifest that answers to any name at all says nothing about this one.
  const supplier = own.find((each) => isSupplied(each, name) && !each.doubt?.(name)?.isCatchAll);
  return supplier && unknown('far', supplier.doubt?.(name)?.reason ?? '');
}
