// Whether a change edits a file that is a manifest only because another includes it.
import type { Change } from '../repo/change/change.js';
import { homesOf } from './everywhere.js';
import { filesLosingDefinitions, isDataFile } from './included-edits.js';
import { just } from './just/just.js';
import { make } from './make/make.js';
import { mise } from './mise/mise.js';
import { poe } from './python/poe.js';
import { task } from './task/task.js';

export function editsIncludedFile(change: Change): boolean {
  const [parent] = change.parents;
  const files = filesLosingDefinitions(change);
  const runners = new Set(files.flatMap((file) => (isDataFile(file) ? [task, poe, mise] : [make, just])));
  return [...runners].some((runner) => {
    parent.preload(runner.manifests(parent));
    const lists = homesOf(parent, runner).flatMap((home) => runner.tasksAt(parent, home) ?? []);
    return lists.some(({ sources }) => files.some((file) => sources?.has(file)));
  });
}
