// All the task lists of a runner. Each package of a workspace may ask about them, so they are made once.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isForeign } from '../text/file-roles.js';
import { folderOf } from '../text/paths.js';
import type { Runner, TaskList, TaskLookup } from './runner.js';

interface AllLists {
  /** Those outside vendored code and test data, and of these the ones with a manifest that does not parse. */
  own: readonly TaskList[];
  faulty: readonly TaskList[];
  /** All that have the task, in the order of their folders. */
  holding(name: string): readonly TaskList[];
}

/** The folders from which the runner's manifests are used. */
export function homesOf(snapshot: Snapshot, runner: Runner): string[] {
  return snapshot.memo(`homes ${runner.program}`, () => [
    ...new Set(runner.manifests(snapshot).map(runner.homeOf ?? folderOf)),
  ]);
}

export function listsEverywhere(snapshot: Snapshot, runner: Runner, lookup: TaskLookup = runner.tasksAt): AllLists {
  const known = snapshot.memo(runner, () => new WeakMap<TaskLookup, AllLists>());
  const lists = known.get(lookup) ?? collect(snapshot, runner, lookup);
  known.set(lookup, lists);
  return lists;
}

function collect(snapshot: Snapshot, runner: Runner, lookup: TaskLookup): AllLists {
  preloadManifests(snapshot, runner);
  const all = homesOf(snapshot, runner).flatMap((folder) => lookup(snapshot, folder) ?? []);
  const own = all.filter(({ file }) => !isForeign(file));
  const holders = new Map<string, TaskList[]>();
  return {
    own,
    faulty: own.filter(({ faults = [] }) => faults.length > 0),
    holding(name) {
      const found = holders.get(name) ?? all.filter(({ tasks }) => tasks.has(name));
      holders.set(name, found);
      return found;
    },
  };
}

/** Reads all of the runner's manifests with one call to git. */
export function preloadManifests(snapshot: Snapshot, runner: Runner): void {
  snapshot.memo(`preloaded ${runner.program}`, () => snapshot.preload(runner.manifests(snapshot)));
}
