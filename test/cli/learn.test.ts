import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CLI, Project } from '../support/project.js';

test('the commands that settle an overlap can be pasted, from a subfolder and whatever the lesson holds', () => {
  const project = Project.staged({
    'AGENTS.md': '- Never push to the release branch.\n',
    'web/AGENTS.md': '- Use rem.\n',
  });
  const lesson = "--force: push to Ann's release branch; `touch ran` $(touch ran)";
  const inWeb = { cwd: project.path('web') };
  const { code, stdout } = project.run(process.execPath, [CLI, 'learn', '--', lesson], inWeb);
  expect([code, project.git('diff')]).toEqual([1, '']);
  expect(stdout).toContain('Never push to the release branch.');

  const [replace, add] = stdout.split('\n').filter((line) => line.includes(' learn '));
  expect(project.run('sh', ['-c', add], inWeb).code).toBe(0);
  expect(project.run('sh', ['-c', replace], inWeb).code).toBe(0);
  expect(project.read('web/AGENTS.md')).toBe(`- Use rem.\n- ${lesson}\n`);
  expect(project.read('AGENTS.md')).toBe(`- ${lesson}\n`);
  expect(project.git('ls-files', '--others')).toBe('');
});

test('runs at the same time lose nothing', async () => {
  const project = Project.staged({ 'AGENTS.md': '- Use rem.\n' });
  const lessons = [1, 2, 3, 4].map((shelf) => `Restock \`s${shelf}\` weekly.`);
  const start = (lesson) =>
    promisify(execFile)(process.execPath, [CLI, 'learn', lesson, '--format', 'json'], { cwd: project.dir });
  const results = (await Promise.all(lessons.map(start))).map(({ stdout }) => JSON.parse(stdout));
  const lines = project.read('AGENTS.md').split('\n');
  expect(results.map(({ line }) => lines[line - 1])).toEqual(lessons.map((lesson) => `- ${lesson}`));
});

test('a rule may start with a dash, and a mistyped option is still an error', () => {
  const project = Project.staged({ 'AGENTS.md': '- Use rem.\n' });
  const learn = (...args) => project.run(process.execPath, [CLI, 'learn', ...args]).code;
  expect(learn('- Refunds take two days.', '--dry-run')).toBe(0);
  expect(learn('Refunds take two days.', '--sectoin=My rules')).toBe(2);
  expect(learn('--no-verify is for releases only.')).toBe(0);
  expect(project.read('AGENTS.md')).toBe('- Use rem.\n- --no-verify is for releases only.\n');
});
