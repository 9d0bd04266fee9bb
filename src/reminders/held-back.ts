// A line that nobody wrote for the map is shown at a commit, and then rests, so that no rule prints on most commits.
import { join } from 'node:path';
import { readCache, writeCache } from '../cache/file.js';
import { findCommit, type Repository, stateFolder } from '../repo/repository.js';
import type { Reminder } from './binding.js';

/** In commits. The less a commit shows of a breach, the likelier the line is only telling its reader what they know. */
const FIRST_REST = { code: 10, files: 200, none: 1000 };
const MOST_AT_ONCE = 3;

/** By what the line is about. It was last shown `age` commits ago, on top of `head`. */
type Shown = Record<string, { head?: string; age: number; rest: number }>;

/** Those to show now. Each call counts as a commit. One that is tried again, after a block, shows the same lines. */
export function takeTurns(repository: Repository, reminders: readonly Reminder[]): Reminder[] {
  const file = join(stateFolder(repository), 'cache', 'reminded');
  const saved: Shown = JSON.parse(readCache(file)?.label ?? '{}');
  if (reminders.length === 0 && Object.keys(saved).length === 0) return [];
  const head = reminders.length > 0 ? findCommit(repository, 'HEAD') : undefined;
  for (const last of Object.values(saved)) last.age += 1;
  // Each rest is twice the last, unless the line has stayed away for a hundred commits past it.
  const shown = new Map(Object.entries(saved).filter(([, { age, rest }]) => age < rest + 100));
  const resting = new Set([...shown].flatMap(([key, last]) => (last.head !== head && last.age < last.rest ? key : [])));
  const due: Reminder[] = [];
  for (const reminder of reminders) {
    const { about, evidence = 'none' } = reminder;
    if (due.length === MOST_AT_ONCE || about.some((key) => resting.has(key))) continue;
    if (due.some((earlier) => restates(reminder, earlier))) continue;
    due.push(reminder);
    for (const key of about) {
      const last = shown.get(key);
      shown.set(key, { head, age: 0, rest: last ? last.rest * (last.head === head ? 1 : 2) : FIRST_REST[evidence] });
    }
  }
  writeCache(file, JSON.stringify(Object.fromEntries(shown)), Buffer.alloc(0));
  return due;
}

/** Instructions often state one rule twice. Only follow-ups in one file that share no command or name are two rules. */
function restates(line: Reminder, earlier: Reminder): boolean {
  if (!line.about.some((key) => earlier.about.includes(key))) return false;
  const commands: string[] = line.text.match(/(?<=`)\w[^` ]* [^`]+(?=`(?!\w))/g) ?? [];
  const isAlike = [...commands, ...(line.names ?? [])].some((each) => earlier.text.includes(each));
  return line.kind !== 'follow-up' || line.file !== earlier.file || isAlike;
}
