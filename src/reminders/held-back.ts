// A line that nobody wrote for the map is shown at a commit, and then rests, so that no rule prints on most commits.
import { join } from 'node:path';
import { readCache, writeCache } from '../cache/file.js';
import { findCommit, type Repository, stateFolder } from '../repo/repository.js';
import { type Reminder, SAME_START } from './binding.js';

/** A commit cannot show that a command was run, so such a line rests longer than one that looks broken. */
const FIRST_REST = { seemsBroken: 20, other: 100 };
/** Each rest is five times the last, up to this: a line that keeps coming up is known, or does not mean these changes. */
const LONGEST_REST = 500;
const MOST_AT_ONCE = 3;

/** By how the line starts. It was last shown `age` commits ago, on top of `head`. */
type Shown = Record<string, { head?: string; age: number; rest: number }>;

/** Those to show now. Each call counts as a commit. One that is tried again, after a block, shows the same lines. */
export function takeTurns(repository: Repository, reminders: readonly Reminder[]): Reminder[] {
  const file = join(stateFolder(repository), 'cache', 'reminded');
  const before: Shown = JSON.parse(readCache(file)?.label ?? '{}');
  if (reminders.length === 0 && Object.keys(before).length === 0) return [];
  const head = reminders.length > 0 ? findCommit(repository, 'HEAD') : undefined;
  // A line that stays away for a hundred commits past its rest starts afresh.
  const shown = new Map(Object.entries(before).filter(([, last]) => (last.age += 1) < last.rest + FIRST_REST.other));
  const due: Reminder[] = [];
  for (const reminder of reminders) {
    const key = reminder.text.slice(0, SAME_START);
    const last = shown.get(key);
    const isRetry = last !== undefined && last.head === head;
    if (due.length === MOST_AT_ONCE || (last && !isRetry && last.age < last.rest)) continue;
    const first = FIRST_REST[reminder.seemsBroken ? 'seemsBroken' : 'other'];
    shown.set(key, { head, age: 0, rest: isRetry ? last.rest : Math.min(last ? last.rest * 5 : first, LONGEST_REST) });
    due.push(reminder);
  }
  writeCache(file, JSON.stringify(Object.fromEntries(shown)), Buffer.alloc(0));
  return due;
}
