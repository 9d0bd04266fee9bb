// A line that nobody wrote for the map is shown at a commit, and then rests, so that no rule prints on most commits.
import { join } from 'node:path';
import { readCache, writeCache } from '../cache/file.js';
import { findCommit, type Repository, stateFolder } from '../repo/repository.js';
import type { Reminder } from './binding.js';

/** A commit cannot show that a command was run, so such a line would come up as often as it may. */
const RESTING_COMMITS = { seemsBroken: 20, other: 100 };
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
  const shown = reminders
    .filter(({ text }) => !resting.has(text) || resting.get(text)?.head === head)
    .slice(0, MOST_AT_ONCE);
  for (const { text, seemsBroken } of shown)
    resting.set(text, { head, left: RESTING_COMMITS[seemsBroken ? 'seemsBroken' : 'other'] });
  writeCache(file, JSON.stringify(Object.fromEntries(resting)), Buffer.alloc(0));
  return shown;
}
