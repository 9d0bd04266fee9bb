import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { usersOf } from './users.js';

test('callers import the file directly; tests reach it, nearest first', async () => {
  const project = Project.staged({
    'src/cart/total.ts': "import '../page'",
    'src/page.ts': "import './cart/total'",
    'src/app.ts': "import './page'",
    'src/cart/other.test.ts': "import './total'",
    'a/far.test.ts': "import '../src/app'",
    'a/other.test.ts': "import '../src/cart/total'",
    'z/page.test.ts': "import '../src/page'",
    'z/total.test.ts': "import '../src/cart/total'",
    'z/unrelated.test.ts': '',
  });
  expect(await usersOf(project, 'src/cart/total.ts')).toEqual({
    callers: ['src/page.ts'],
    tests: ['z/total.test.ts', 'src/cart/other.test.ts', 'a/other.test.ts', 'z/page.test.ts', 'a/far.test.ts'],
    skipped: [],
  });
});

test('tells tests from the code that serves them', async () => {
  const tests = ['a.spec.tsx', 'a_test.ts', 'e2e/login.js', 'src/__tests__/a.js', 'test/a.test.js'];
  const callers = ['commands/test.ts', 'e2e/helpers.js', 'src/contest.ts', 'test/server.js'];
  const project = Project.staged({
    'tsconfig.json': { compilerOptions: { baseUrl: '.' } },
    'lib.ts': '',
    ...Object.fromEntries([...tests, ...callers].map((path) => [path, "import 'lib'"])),
  });
  const found = await usersOf(project, 'lib.ts');
  expect([found.tests.sort(), found.callers]).toEqual([tests, callers]);
});

test('says none only for a language that it reads', async () => {
  const project = Project.staged({ 'a.ts': "import './used.json'", 'a.rs': '', 'used.json': '{}', 'other.json': '{}' });
  expect(await usersOf(project, 'a.ts')).toEqual({ callers: [], tests: [], skipped: [] });
  expect(await usersOf(project, 'used.json')).toEqual({ callers: ['a.ts'], tests: [], skipped: [] });
  expect((await usersOf(project, 'a.rs')).unknown).toMatch(/only JavaScript/);
  expect((await usersOf(project, 'other.json')).unknown).toMatch(/only JavaScript/);
});

test('knows nothing within a submodule', async () => {
  const project = Project.staged({ 'a.ts': '' });
  project.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},lib`);
  expect((await usersOf(project, 'lib/a.ts')).unknown).toMatch(/submodule/);
});

test('skips and lists what does not parse or is far too large, on a repeat too', async () => {
  const project = Project.staged({
    'a.ts': '',
    'broken.ts': "import './a'; const = {{",
    'bundle.js': `import './a'; //${'x'.repeat(3 << 20)}`,
    'good.ts': "import './a'",
  });
  const expected = { callers: ['good.ts'], tests: [], skipped: ['broken.ts', 'bundle.js'] };
  expect(await usersOf(project, 'a.ts')).toEqual(expected);
  expect(await usersOf(project, 'a.ts')).toEqual(expected);
});

test('reads sources however they were saved or named', async () => {
  const code = "\uFEFFimport './价 格';\r\n";
  const project = Project.staged({
    '价 格.ts': '',
    'bom.ts': code,
    'line\nbreak.ts': code,
    'utf16.ts': Buffer.from(code, 'utf16le'),
    'link.ts': { link: 'bom.ts' },
    'dangling.ts': { link: 'nowhere.ts' },
  });
  expect(await usersOf(project, '价 格.ts')).toEqual({
    callers: ['bom.ts', 'line\nbreak.ts', 'utf16.ts'],
    tests: [],
    skipped: [],
  });
});

test.each([
  ['src/later.ts', { 'a.ts': "import './src/later.js'" }],
  ['src/later/index.ts', { 'a.ts': "import './src/later'" }],
  ['shop/later.py', { 'a.py': 'from shop import later' }],
])('finds who waits for %s, which is not there', async (path, files) => {
  expect((await usersOf(Project.staged(files), path)).callers).toEqual(Object.keys(files));
});

test('reads a sparse checkout from git', async () => {
  const project = Project.committed({ 'in/a.ts': '', 'out/b.ts': "import '../in/a'" });
  project.git('sparse-checkout', 'set', 'in');
  expect(project.exists('out/b.ts')).toBe(false);
  expect((await usersOf(project, 'in/a.ts')).callers).toEqual(['out/b.ts']);
});

test('works in a SHA-256 repository', async () => {
  const project = Project.staged({ 'a.ts': '', 'b.ts': "import './a'" }, { init: ['--object-format=sha256'] });
  expect((await usersOf(project, 'a.ts')).callers).toEqual(['b.ts']);
});
