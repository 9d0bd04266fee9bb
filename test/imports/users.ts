import { findUsers } from '../../src/imports/users.js';
import { Snapshot } from '../../src/repo/snapshot/snapshot.js';
import { Project } from '../support/project.js';

/** The callers and tests of one file in the working tree, and the files that were skipped. */
export async function usersOf(project, path, onProgress?) {
  const snapshot = Snapshot.ofWorkingTree(project.repository());
  const { users, skipped } = await findUsers(snapshot, [{ path, files: [path] }], onProgress);
  return { ...users[0], skipped };
}

/** Which of `files` the file `importer` is a caller of. */
export async function importedBy(importer, files) {
  const snapshot = Snapshot.ofWorkingTree(Project.staged(files).repository());
  const targets = Object.keys(files).map((path) => ({ path, files: [path] }));
  const { users } = await findUsers(snapshot, targets);
  return targets.map(({ path }) => path).filter((_, index) => users[index].callers.includes(importer));
}

export const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
