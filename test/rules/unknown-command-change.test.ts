import { describe, expect, test } from 'vitest';
import { lostTasks, mayBreakCommands } from '../../src/runners/task-edits.js';
import { lostScripts } from '../../src/runners/node/package-edits.js';
import { Project } from '../support/project.js';

const rule = 'unknown-command';
const scripts = (table, more = {}) => ({ scripts: table, ...more });

/** What blocks a commit that turns `before` into `after` and leaves the instructions alone. */
async function blocked(text, before, after) {
  const project = Project.committed({ 'AGENTS.md': `${text}\n`, ...before }).stage(after);
  return (await project.findings({ rule, staged: true })).filter(({ severity }) => severity === 'error');
}

describe('a rename', () => {
  test('is named, with its repair', async () => {
    const findings = await blocked(
      'Run `npm run test:e2e`.',
      { 'package.json': scripts({ 'test:e2e': 'playwright test' }) },
      { 'package.json': scripts({ e2e: 'playwright test' }) },
    );
    expect(findings).toMatchObject([
      {
        message: 'package.json has no script "test:e2e": this commit renames it to "e2e".',
        hint: 'Run `agents-guard fix`, then stage AGENTS.md.',
        repair: { start: 13, end: 21, text: 'e2e' },
      },
    ]);
  });

  test('is spelled so that it runs', async () => {
    const findings = await blocked(
      '`npm test`, `pnpm test`, `pnpm ship`',
      { 'package.json': scripts({ test: 'a', ship: 'b' }) },
      { 'package.json': scripts({ unit: 'a', publish: 'b' }) },
    );
    expect(findings.map(({ repair }) => repair.text)).toEqual(['run unit', 'unit', 'run publish']);
  });

  test('is followed into an included file, and in a manifest that the text does not point to', async () => {
    const findings = await blocked(
      '`make seed`, `npm run dev`',
      { Makefile: 'include db.mk\n', 'db.mk': 'seed:\n\tpsql\n', 'web/package.json': scripts({ dev: 'vite' }) },
      { 'db.mk': 'db-seed:\n\tpsql\n', 'web/package.json': scripts({ serve: 'vite' }) },
    );
    expect(findings.map(({ repair }) => repair.text)).toEqual(['db-seed', 'serve']);
  });

  test.each([
    ['another body', { lint: 'a' }, { check: 'b' }],
    ['two new names', { lint: 'a' }, { check: 'a', verify: 'a' }],
    ['a name that was there before', { lint: 'a', check: 'a' }, { check: 'a' }],
  ])('is not guessed from %s', async (_, before, after) => {
    const [finding] = await blocked(
      '`npm run lint`',
      { 'package.json': scripts(before) },
      { 'package.json': scripts(after) },
    );
    expect(finding.message).toBe('package.json has no script "lint": this commit removes it.');
    expect(finding.repair).toBeUndefined();
  });
});

test('a script that yarn runs from anywhere in the workspace is followed', async () => {
  const before = {
    '.yarnrc.yml': '',
    'package.json': { workspaces: ['api'] },
    'api/package.json': scripts({ 'db:fill': 'x' }),
  };
  expect(await blocked('`yarn db:fill`', before, { 'api/package.json': scripts({ 'db:seed': 'x' }) })).toMatchObject([
    { message: 'api/package.json has no script "db:fill": this commit renames it to "db:seed".' },
  ]);
});

describe('a removed target', () => {
  const remove = (text) => blocked(text, { Makefile: 'docs api-docs all:\n\techo\n' }, { Makefile: 'all:\n\techo\n' });

  test.each([
    'Run make docs before a release.',
    '```\nsite/   written by make api-docs\n```',
    '```yaml\n- run: make docs\n```',
    '- 文档：make docs',
    'In your application, run `make docs`.',
    '`docker compose exec app make docs`',
  ])('blocks in %j', async (text) => expect(await remove(text)).toHaveLength(1));

  test.each([
    'Use a target such as `make docs`.',
    'We try to make docs shorter.',
    'Never run `make docs`.',
    'Run `make docs` if it exists.',
    '<!-- make api-docs -->',
    '`cd ../other && make docs`',
    'In the generated project, run `make docs`.',
  ])('passes in %j', async (text) => expect(await remove(text)).toEqual([]));
});

describe('a removal', () => {
  const SDK = 'include $(SDK)/rules.mk\n';
  const API = { 'api/package.json': scripts({ lint: 'x' }) };
  const [LINT, NONE] = [{ 'package.json': scripts({ lint: 'x' }) }, { 'package.json': scripts({}) }];
  const workspace = (name) => ({
    'package.json': { workspaces: ['api'] },
    'api/package.json': scripts({ lint: 'x' }, { name }),
  });

  test.each([
    ['the list of targets is open', '`make flash`', { Makefile: `${SDK}flash:\n\tx\n` }, { Makefile: SDK }],
    [
      'a catch-all only swallows arguments',
      '`make run`',
      { Makefile: 'run:\n\tx\n%:\n\t@:\n' },
      { Makefile: '%:\n\t@:\n' },
    ],
    ['a manifest that the text does not point to has the name', '`npm run lint`', { ...LINT, ...API }, NONE],
    ['the whole manifest goes', '`npm run lint`', LINT, { 'package.json': null }],
    [
      'the manifest only moves, away from where the command starts',
      '`npm run lint`',
      LINT,
      { 'package.json': null, ...API },
    ],
    [
      'another package has the name, when the one that the text points to goes',
      'API: `npm run lint`',
      { ...API, 'web/package.json': scripts({ lint: 'y' }) },
      { 'api/package.json': null },
    ],
    [
      'the text names several packages, when the last to have the name loses it',
      'The API and the worker share a style: `npm run lint`',
      { ...API, 'worker/package.json': scripts({}) },
      { 'api/package.json': scripts({}) },
    ],
    ['the package that a filter names is renamed', '`pnpm -F back lint`', workspace('back'), workspace('server')],
  ])('blocks although %s', async (_, text, before, after) =>
    expect(await blocked(text, before, after)).toHaveLength(1),
  );

  test.each([
    ['the manifest stops parsing', '`npm run lint`', LINT, { 'package.json': '{ "scripts": { "lint" ' }],
    ['the target may have moved into a new include', '`make flash`', { Makefile: 'flash:\n\tx\n' }, { Makefile: SDK }],
    ['a pattern rule takes over', '`make run-a`', { Makefile: 'run-a:\n\tx\n' }, { Makefile: 'run-%:\n\tx\n' }],
    ['the text points to a manifest that has the name', '## API\n\n`npm run lint`', { ...LINT, ...API }, NONE],
    ['the text means any package', 'In each package: `npm run lint`', { ...LINT, ...API }, NONE],
    [
      'the only package moves',
      '`npm run lint`',
      API,
      { 'api/package.json': null, 'server/package.json': scripts({ lint: 'x' }) },
    ],
    [
      'the package that a word points to moves, and keeps the task',
      'API: `npm run lint`',
      { ...NONE, ...API },
      { 'api/package.json': null, 'packages/shop-api/package.json': scripts({ lint: 'x' }) },
    ],
    [
      'the text names several packages in passing, and another keeps the name',
      'The page, unlike the API and the worker, is checked by `npm run lint`.',
      { ...API, 'worker/package.json': scripts({}), 'web/package.json': scripts({ lint: 'y' }) },
      { 'api/package.json': scripts({}) },
    ],
    [
      'only a fixture had the name',
      '`npm run lint`',
      { ...NONE, 'fixtures/a/package.json': scripts({ lint: 'x' }) },
      { 'fixtures/a/package.json': null },
    ],
    [
      "a dependency's program has the name",
      '`pnpm knip`',
      { 'package.json': scripts({ knip: 'knip' }, { devDependencies: { knip: '5' } }) },
      { 'package.json': scripts({}, { devDependencies: { knip: '5' } }) },
    ],
    [
      'the command was never known to work',
      '`pnpm knip`',
      { 'package.json': { devDependencies: { knip: '5' } } },
      NONE,
    ],
    [
      'only a lockfile changes',
      '`yarn frob`',
      { ...NONE, 'yarn.lock': 'frob@^1:\n  version "1.0.0"\n' },
      { 'yarn.lock': null },
    ],
  ])('passes when %s', async (_, text, before, after) => expect(await blocked(text, before, after)).toEqual([]));

  test("breaks the map's checks too", async () => {
    const map = { groups: [{ id: 'all', files: ['**'], checks: [{ run: 'npm run lint' }] }] };
    const findings = await blocked(
      '# Notes',
      { ...LINT, '.agents/map.json': map },
      { 'package.json': scripts({ vet: 'x' }) },
    );
    expect(findings).toMatchObject([{ file: '.agents/map.json', repair: { text: 'vet' } }]);
  });
});

describe('an edit that cannot break a command', () => {
  const before = { name: 'a', version: '1.0.0', scripts: { lint: 'x' } };

  test.each([
    [{ version: '1.0.1', dependencies: { b: '1' } }, []],
    [{ scripts: { lint: 'y', test: 'x' } }, []],
    [{ scripts: {} }, ['lint']],
    [{ name: 'b' }, undefined],
    [{ workspaces: ['x'] }, undefined],
  ])('in package.json: %j', (edit, lost) => {
    expect(lostScripts(JSON.stringify(before), JSON.stringify({ ...before, ...edit }))).toEqual(lost);
  });

  test('is not one that breaks the syntax', () => expect(lostScripts('{}', '{')).toBeUndefined());

  test('of an edit that only raises versions, spares the texts that do not hold an old one', async () => {
    const noxfile = (version) => `@nox.session(python=["${version}"])\ndef tests(session): pass\n`;
    const project = Project.committed({ 'noxfile.py': noxfile('3.9') }).stage({ 'noxfile.py': noxfile('3.12') });
    const lost = await lostTasks(project.change());
    expect(['nox -s tests-3.9', 'nox -s lint -k 3 -n 9'].map((text) => mayBreakCommands(lost, text))).toEqual([
      true,
      false,
    ]);
    project.stage({ 'noxfile.py': noxfile('3.12').replace('tests', 'unit') });
    expect(await lostTasks(project.change())).toBeUndefined();
  });

  test('spares the texts that do not hold a removed name', async () => {
    const project = Project.committed({
      'package.json': before,
      Makefile: 'X = a\n$(X) b c:\n\tx\nseed:\n\tx\n',
      'yarn.lock': '',
    });
    project.stage({
      'package.json': { ...before, scripts: {} },
      Makefile: 'X = a\n$(X) b c:\n\ty\nnew:\n',
      'yarn.lock': '#',
    });
    const lost = await lostTasks(project.change());
    expect(['npm run lint', 'make seed', 'make a'].map((text) => mayBreakCommands(lost, text))).toEqual([
      true,
      true,
      false,
    ]);
    project.stage({ Makefile: 'X = z\n$(X) b c:\n\tx\nseed:\n\tx\n' });
    expect(mayBreakCommands(await lostTasks(project.change()), 'make a')).toBe(true);
  });
});
