import { describe, expect, test } from 'vitest';
import { judgeCommit } from '../../src/check/commit.js';
import { filesLosingDefinitions } from '../../src/runners/included-edits.js';
import { Project } from '../support/project.js';

const rule = 'unknown-command';
const sh = (...lines) => ['```sh', ...lines, '```'].join('\n');
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const deleted = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, null]));

async function reported(text, files) {
  const findings = await Project.committed({ 'AGENTS.md': `${text}\n`, ...files }).findings({ rule });
  return findings.map(({ subject }) => subject);
}

const atCommit = (text, before, after, options = { rule }) =>
  Project.committed({ 'AGENTS.md': `${text}\n`, ...before })
    .stage(after)
    .findings({ ...options, staged: true });

describe('a folder that a command enters', () => {
  const APP = { 'package.json': { scripts: { dev: 'vite', lint: 'eslint' } }, Makefile: 'icons:\n\techo\n' };
  const [web, front] = [under('web', APP), under('front', APP)];
  const renamed = { ...deleted(web), ...front };

  test.each([
    ['`cd web && npm run dev`', 'front'],
    ['`cd web/ && npm run dev`', 'front/'],
    ['`npm --prefix web run dev`', 'front'],
    ['`npm --prefix=./web run dev`', './front'],
    ['`make -C web/ icons`', 'front/'],
    [sh('cd web', 'npm run dev', 'npm run lint'), 'front'],
  ])('is renamed under %j', async (text, repair) => {
    expect(await atCommit(text, web, renamed, {})).toMatchObject([{ severity: 'error', repair: { text: repair } }]);
  });

  test('is deleted', async () => {
    expect(await atCommit('`pnpm -C web dev`', web, deleted(web))).toMatchObject([
      { severity: 'error', message: 'This commit removes web/, in which this command runs.' },
    ]);
  });

  test.each([
    ['is now ignored', '`cd web && npm run dev`', { ...deleted(web), '.gitignore': 'web/\n' }],
    [
      'is renamed in the text too',
      '`cd web && npm run dev`',
      { ...renamed, 'AGENTS.md': '`cd front && npm run dev`\n' },
    ],
    ['is only named in a prohibition', 'Never run `cd web && npm run dev`.', renamed],
  ])('passes when it %s', async (_, text, after) => {
    expect(await atCommit(text, web, after)).toEqual([]);
  });

  test('passes when a link takes its place', async () => {
    const project = Project.committed({ 'AGENTS.md': '`cd web && npm run dev`\n', ...web });
    project.git('mv', 'web', 'front');
    expect(await project.stage({ web: { link: 'front' } }).findings({ rule, staged: true })).toEqual([]);
  });

  test('is a warning afterwards, unless the reader makes it or it may be the clone', async () => {
    const project = Project.committed({ 'AGENTS.md': '`cd web && npm run dev`\n', ...front });
    expect(await project.findings({ rule })).toMatchObject([{ severity: 'warn', subject: 'web' }]);
    expect(await reported(sh('npm create vite web', 'cd web', 'npm run dev'), front)).toEqual([]);
    expect(await reported('`cd web && npm run dev`', { ...APP, ...front })).toEqual([]);
  });
});

describe('a script that only a member has', () => {
  const WORKSPACE = {
    'package.json': { workspaces: ['apps/*'], scripts: { build: 'tsc' } },
    'apps/desk/package.json': { scripts: { open: 'vite' } },
  };

  test.each([
    'From the repository root, run `npm run build` and `npm run open`.',
    'Run `npm run open` at the root of the monorepo.',
    '- `npm run open` (from the repo root)',
    `Run these in the project root directory:\n\n${sh('npm run open')}`,
    '## Root commands\n\n- `npm run open`',
    '## Commands (from the root)\n\n| Task | Command |\n|-|-|\n| Start | `npm run open` |',
    '## Commands\n\nAll commands run from the repo root.\n\nDaily:\n\n- `npm run open`',
    sh('# From the repo root', 'npm run build', 'npm run open'),
    '在仓库根目录运行 `npm run open`。',
    'Из корня репозитория: `npm run open`',
  ])('is missing in %j', async (text) => {
    expect(await reported(text, WORKSPACE)).toEqual(['open']);
  });

  test.each([
    'Run `npm run open`.',
    '`npm run open` does not work from the root.',
    'Run `npm run build` from the root; `npm run open` starts the UI.',
    'Run `npm run build` from the root, then `npm run open`.',
    'Run `npm run build` from the root and `npm run open` in the UI folder.',
    'Run `npm run open` from the package root.',
    'Run `npm run open` at the root of the package.',
    '`npm run open` reads the settings in the repo root.',
    'Run `npm run open` to see a change in the root layout.',
    'From the root, unless noted:\n\n- `npm run open`',
    'From the root:\n\n- `npm run open` (inside the UI)',
    'Run `npm install` from the root. Next:\n\n- `npm run open`',
    `From the root:\n\n${sh('npm run build', '', '# In the UI', 'npm run open')}`,
    `From the root:\n\n${sh('cd apps/desk', 'npm run open')}`,
    sh('# From the root', 'npm run build', '', 'npm run open'),
    '## Root commands\n\n### The UI\n\n- `npm run open`',
    'From the root, run `npm run open -w apps/desk`.',
  ])('may be meant in %j', async (text) => {
    expect(await reported(text, WORKSPACE)).toEqual([]);
  });
});

test("an example's unreadable manifest excuses only a name that it holds", async () => {
  const files = {
    'package.json': {},
    'examples/odd/package.json': '{ "name": {{name}}, "scripts": { "latest": "x" } }',
    'tools/Makefile': 'icons:\n\techo\n',
    'examples/board/Makefile': 'include $(SDK)/rules.mk\n',
  };
  expect(await reported('`npm test`, `npm run latest`, `make coffee`', files)).toEqual(['test', 'coffee']);
});

test('a command after || is checked, unless it tries the same task with another program', async () => {
  const files = { 'package.json': { scripts: { lint: 'x' } } };
  const text = sh('npm run lint || npm run mend', 'npm run lint || make lint', 'false || npm run tidy || true');
  expect(await reported(text, files)).toEqual(['mend']);
});

describe('an included file of any name', () => {
  const TASKS = (name) => `version: '3'\ntasks:\n  ${name}:\n    cmds: [echo]\n`;
  test.each([
    ['make audit', { Makefile: 'include build/rules\n' }, 'build/rules', 'audit:\n\techo\n', 'scan:\n\techo\n'],
    [
      'make -C api audit',
      { 'api/Makefile': 'include ../goals.txt\n' },
      'goals.txt',
      'ALL = audit\n$(ALL):\n\techo\n',
      'ALL = scan\n$(ALL):\n\techo\n',
    ],
    ['just audit', { justfile: "import 'ci/recipes'\n" }, 'ci/recipes', 'audit:\n  echo\n', 'scan:\n  echo\n'],
    [
      'task ci:audit',
      { 'Taskfile.yml': 'includes:\n  ci: ./docker.yml\n' },
      'docker.yml',
      TASKS('audit'),
      TASKS('scan'),
    ],
  ])('blocks the commit that breaks `%s`', async (command, manifest, file, before, after) => {
    const project = Project.committed({ 'AGENTS.md': `Run \`${command}\`.\n`, ...manifest, [file]: before });
    const { report } = await judgeCommit(project.stage({ [file]: after }).change());
    expect(report.findings).toMatchObject([{ rule, severity: 'error', message: expect.stringContaining('renames') }]);
  });

  test('leaves the quick path only when a definition goes', async () => {
    const project = Project.committed({ 'ci.yml': 'image: node:20\n' });
    const lost = (text) => filesLosingDefinitions(project.stage({ 'ci.yml': text }).change());
    expect(lost('image: node:22\ncache: true\n')).toEqual([]);
    expect(lost('container: node:22\n')).toEqual(['ci.yml']);
  });
});

describe("a package manager's own commands", () => {
  test.each([
    ['`npm patch`, `pnpm change`, `pnpm lane`, `bun compile`', {}, []],
    ['`yarn shop`, `yarn run shop`, `yarn acme`', { name: '@acme/shop', bin: 'cli.js' }, ['acme']],
    ['`pnpm brew`, `pnpm run tea`, `pnpm db:gen`', { packageManager: 'pnpm@99.0.0' }, ['tea', 'db:gen']],
    ['`npm brew`, `npm run tea`, `pnpm milk`', { engines: { npm: '>=99' } }, ['tea', 'milk']],
    ['`yarn brew`', { devEngines: { packageManager: { name: 'yarn', version: '^99.1' } } }, []],
    ['`pnpm brew`', { packageManager: 'pnpm@10.0.0' }, ['brew']],
  ])('%s with %j', async (text, manifest, missing) => {
    expect(await reported(text, { 'package.json': manifest })).toEqual(missing);
  });

  test.each([
    ['pnpm@12.0.0', 0],
    ['pnpm@10.0.0', 1],
  ])('under %s, dropping the script "change" gives %i findings', async (packageManager, count) => {
    const before = { 'package.json': { packageManager, scripts: { change: 'changeset' } } };
    expect(await atCommit('Run `pnpm change`.', before, { 'package.json': { packageManager } })).toHaveLength(count);
  });
});
