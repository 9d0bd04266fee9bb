import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { Log } from '../../src/repo/log.js';
import { openRepository } from '../../src/repo/repository.js';
import { Project, scratchFolder } from '../support/project.js';

afterEach(() => vi.unstubAllEnvs());

function newLog() {
  const project = Project.committed({ 'a.txt': 'a\n' });
  project.commit({ 'b.txt': 'b\n' });
  project.commit({ 'a.txt': null, 'b.txt': 'bb\n' });
  project.commit({ 'a.txt': 'again\n' });
  const root = project.git('rev-parse', '--show-toplevel').trim();
  return new Log(openRepository(root), project.git('rev-parse', 'HEAD').trim());
}

const CHANGES = [{ 'a.txt': 'added' }, { 'a.txt': 'deleted', 'b.txt': 'modified' }, { 'b.txt': 'added' }, {}];
const changesIn = (log) => [0, 1, 2, 3, 4].flatMap((age) => (log.at(age) ? Object.fromEntries(log.at(age).paths) : []));

test.each([
  ['at once', 0],
  ['later', 500],
])('a log that is read ahead has each commit once, when it is asked %s', async (_, wait) => {
  const log = newLog();
  expect(await log.readAheadDuring(() => setTimeout(wait).then(() => changesIn(log)))).toEqual(CHANGES);
});

test('the log is read where there is no folder for temporary files', async () => {
  const log = newLog();
  vi.stubEnv('TMPDIR', path.join(scratchFolder(), 'absent'));
  expect(await log.readAheadDuring(async () => changesIn(log))).toEqual(CHANGES);
});

test('the overview keeps the deletion of a file that was added again', () => {
  const log = newLog();
  log.at(0);
  expect(log.overview().map((paths) => Object.fromEntries(paths))).toEqual([
    { 'a.txt': 'deleted' },
    { 'a.txt': 'added', 'b.txt': 'added' },
  ]);
});
