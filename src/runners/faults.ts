// Finds the manifests that do not parse, without reading every manifest of a large repository.
import type { Snapshot } from '../repo/snapshot.js';
import { folderOf } from '../text/paths.js';
import { RUNNERS } from './index.js';
import type { Fault, Runner } from './runner.js';

/** The faults that any runner meets when it starts in one of `folders`; one a file. */
export function faultsSeenFrom(snapshot: Snapshot, folders: readonly string[]): Fault[] {
  return oneEach(RUNNERS.flatMap((runner) => faultsOf(snapshot, runner, folders)));
}

/** The faults in `files` themselves, which may be manifests or files that a manifest includes. */
export function faultsIn(snapshot: Snapshot, files: readonly string[]): Fault[] {
  snapshot.preload(files);
  const wanted = new Set(files);
  const own = RUNNERS.map((runner) => ({
    runner,
    manifests: runner.manifests(snapshot).filter((path) => wanted.has(path)),
  }));
  const claimed = new Set(own.flatMap(({ manifests }) => manifests));
  const included = files.filter((path) => !claimed.has(path));
  const faults = own.flatMap(({ runner, manifests }) =>
    faultsOf(snapshot, runner, [...manifests.map(runner.homeOf ?? folderOf), ...included.map(folderOf)]),
  );
  return oneEach(faults.filter(({ file }) => wanted.has(file)));
}

function faultsOf(snapshot: Snapshot, runner: Runner, folders: readonly string[]): Fault[] {
  // Many folders share one list.
  const lists = new Set([...new Set(folders)].map((folder) => runner.tasksAt(snapshot, folder)));
  return [...lists].flatMap((list) => list?.faults ?? []);
}

function oneEach(faults: readonly Fault[]): Fault[] {
  return [...new Map(faults.toReversed().map((fault) => [fault.file, fault])).values()];
}
