// A line that nobody wrote for the map is shown at a commit, and then rests, so that no rule prints on most commits.
import { join } from 'node:path';
import { readCache, writeCache } from '../cache/file.js';
import { findCommit, type Repository, stateFolder } from '../repo/repository.js';
import type { Reminder } from './binding.js';

const RESTING_COMMITS = 20;
const MOST_AT_ONCE = 3;

/** By what the line says. `head` is the commit that it was shown on top of. */
type Resting = Record<string, { head?: string; left: number }>;

/** Those to show now. Each call counts as a commit. One that is tried again, after a block, shows the same lines. */
export function takeTurns(repository: Repository, reminders: readonly Reminder[]): Reminder[] {
  const file = join(stateFolder(repository), 'cache', 'reminded');
  const before: Resting = JSON.parse(readCache(file)?.label ?? '{}');
  if (reminders.length === 0 && Object.keys(before).length === 0) return [];
  const head = reminders.length > 0 ? findCommit(repository, 'HEAD') : undefined;
  const resting = new Map(Object.entries(before).filter(([, rest]) => (rest.left -= 1) > 0));
  const due = reminders.filter(({ text }) => !resting.has(text) || resting.get(text)?.head === head);
  // Instructions often say in several places that one file is generated.
  const shown = due
    .filter(
      ({ kind, paths: [path] }, at) => kind !== 'hands-off' || due.findIndex(({ paths }) => paths[0] === path) === at,
    )
    .slice(0, MOST_AT_ONCE);
  for (const { text } of due) resting.set(text, { head, left: RESTING_COMMITS });
  writeCache(file, JSON.stringify(Object.fromEntries(resting)), Buffer.alloc(0));
  return shown;
}
