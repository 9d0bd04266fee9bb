import { expect, test, vi } from 'vitest';
import { fixWording } from '../../src/language/commits.js';
import { mostFixedFiles, recentMessages } from '../../src/repo/history/fixes.js';
import { Project, scratchFolder } from '../support/project.js';

const project = Project.committed({ 'a.js': '0', 'b c.js': '0' });
for (const [subject, files] of [
  ['fix(cart): round once', { 'a.js': '1', 'b c.js': '1' }],
  ['Add a prefix and fixtures', { 'a.js': '2' }],
  ['Fix a typo', { 'a.js': '3' }],
  ['Исправлено округление', { 'b c.js': '2' }],
  ['修复金额', { 'b c.js': '3' }],
]) {
  project.stage(files).git('commit', '-qm', subject);
}

const fixCounts = async (each) =>
  (await mostFixedFiles(each.repository(), fixWording())).map(({ path, fixes }) => [path, fixes.length]);

test('counts fixes in three languages, and no commit that only resembles one', async () => {
  vi.stubEnv('GIT_EDITOR', 'vi').stubEnv('PAGER', 'less');
  expect(await fixCounts(project)).toEqual([
    ['b c.js', 3],
    ['a.js', 1],
  ]);
  vi.unstubAllEnvs();
});

test('before the first commit there is no history, and no error', async () => {
  expect(await recentMessages(Project.staged({ 'a.js': '' }).repository(), 5)).toEqual([]);
});

test.each([
  ['blob:none', 2],
  ['tree:0', 0],
])('a clone with the filter %s fetches nothing', async (filter, found) => {
  project.git('config', 'uploadpack.allowFilter', 'true');
  const clone = new Project(scratchFolder());
  clone.git('clone', '-q', '--no-checkout', `--filter=${filter}`, `file://${project.dir}`, '.');
  const before = clone.git('count-objects', '-v');
  expect(await fixCounts(clone)).toHaveLength(found);
  expect(clone.git('count-objects', '-v')).toBe(before);
});
