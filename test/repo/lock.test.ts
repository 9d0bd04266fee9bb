import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withLock } from '../../src/repo/disk/lock.js';
import { Project } from '../support/project.js';

const project = Project.staged({});
const repository = project.repository();
const leftovers = () => fs.readdirSync(project.path('.git')).filter((name) => name.includes('lock'));

test('holders take turns, and one that fails lets the next in', async () => {
  let total = 0;
  const addOne = async () => {
    const seen = total;
    await sleep(5);
    total = seen + 1;
    if (total === 2) throw new Error('failed');
  };
  await Promise.allSettled([1, 2, 3, 4].map(() => withLock(repository, addOne)));
  expect([total, leftovers()]).toEqual([4, []]);
});

test('the lock of a process that has died is broken at once', async () => {
  const pid = project.run(process.execPath, ['-p', 'process.pid']).stdout.trim();
  project.write({ [`.git/agents-guard.lock/${pid}.id.${encodeURIComponent(os.hostname())}`]: '' });
  expect(
    await Promise.race([withLock(repository, async () => 'taken'), sleep(10_000, 'waiting', { ref: false })]),
  ).toBe('taken');
});

test("another machine's lock is respected until it is old", async () => {
  const holder = '.git/agents-guard.lock/1.id.elsewhere';
  project.write({ [holder]: '' });
  const taken = withLock(repository, async () => 'taken');
  expect(await Promise.race([taken, sleep(200, 'waiting')])).toBe('waiting');
  fs.utimesSync(project.path(holder), 0, 0);
  expect([await taken, leftovers()]).toEqual(['taken', []]);
});

test('of several runs that find the same stale lock, one gets in at a time', async () => {
  let [holders, most] = [0, 0];
  const hold = async () => {
    most = Math.max(most, ++holders);
    await sleep(5);
    holders--;
  };
  project.write({ '.git/agents-guard.lock/1.id.elsewhere': '' });
  fs.utimesSync(project.path('.git/agents-guard.lock/1.id.elsewhere'), 0, 0);
  await Promise.all([1, 2, 3, 4, 5, 6].map(() => withLock(repository, hold)));
  expect([most, leftovers()]).toEqual([1, []]);
});
