import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Project, scratchFolder } from '../support/project.js';
import { usersOf } from './users.js';

const CACHE = '.git/agents-guard/cache';
const FILES = { 'a.ts': 'export {}', 'b.ts': "import './a'", 'c.ts': "import 'alias'" };

/** The callers of a.ts, and how many files were parsed to find them. */
async function read(project) {
  let parsed = 0;
  const { callers } = await usersOf(project, 'a.ts', () => (parsed += 1));
  return { callers, parsed };
}

async function warmed() {
  const project = Project.committed(FILES);
  expect(await read(project)).toEqual({ callers: ['b.ts'], parsed: 3 });
  return project;
}

test('a repeat parses nothing, and leaves the working tree alone', async () => {
  const project = await warmed();
  expect(await read(project)).toEqual({ callers: ['b.ts'], parsed: 0 });
  expect(project.git('status', '--porcelain', '--ignored')).toBe('');
});

test('an edit is parsed once: not again when it is staged, nor when it is undone', async () => {
  const project = (await warmed()).write({ 'c.ts': "import './a.js'" });
  expect(await read(project)).toEqual({ callers: ['b.ts', 'c.ts'], parsed: 1 });
  expect(await read(project.stage({}))).toEqual({ callers: ['b.ts', 'c.ts'], parsed: 0 });
  expect(await read(project.stage(FILES))).toEqual({ callers: ['b.ts'], parsed: 0 });
});

test('an unchanged file is resolved again when a manifest or the set of files changes', async () => {
  const project = await warmed();
  const aliasTo = (path) => ({ 'tsconfig.json': { compilerOptions: { paths: { alias: [path] } } } });
  expect(await read(project.write(aliasTo('./a')))).toEqual({ callers: ['b.ts', 'c.ts'], parsed: 0 });
  expect(await read(project.write(aliasTo('./b')))).toEqual({ callers: ['b.ts'], parsed: 0 });
  expect(await read(project.write({ 'b.ts': null, 'd.ts': FILES['b.ts'] }))).toEqual({ callers: ['d.ts'], parsed: 0 });
});

test('a linked worktree shares it', async () => {
  const other = new Project(scratchFolder());
  (await warmed()).git('worktree', 'add', '-q', '--detach', other.dir);
  expect(await read(other)).toEqual({ callers: ['b.ts'], parsed: 0 });
});

test.each([
  ['empty', () => ''],
  ['half written', (text) => text.slice(0, text.length >> 1)],
  ['noise', () => '\0\u00FF\n{'],
  ['changed but still JSON', (text) => text.replaceAll('a.ts', 'c.ts').replaceAll('./a', './c')],
])('one that is %s is rebuilt', async (_, damage) => {
  const project = await warmed();
  for (const name of fs.readdirSync(project.path(CACHE)))
    project.write({ [`${CACHE}/${name}`]: damage(project.read(`${CACHE}/${name}`)) });
  expect(await read(project)).toEqual({ callers: ['b.ts'], parsed: 3 });
  expect(await read(project)).toEqual({ callers: ['b.ts'], parsed: 0 });
});

test.each([
  ['a file stands in place of its folder', { '.git/agents-guard': '' }],
  [
    'folders stand in place of its files',
    { [`${CACHE}/links-javascript/x`]: '', [`${CACHE}/imports-javascript/x`]: '' },
  ],
])('the answer is the same when %s', async (_, obstacles) => {
  const project = Project.committed(FILES).write(obstacles);
  expect(await read(project)).toEqual({ callers: ['b.ts'], parsed: 3 });
  expect(await read(project)).toEqual({ callers: ['b.ts'], parsed: 3 });
});
