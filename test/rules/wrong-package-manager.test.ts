import { beforeAll, expect, test } from 'vitest';
import { packageManagersAt } from '../../src/runners/node/package-manager.js';
import { Project } from '../support/project.js';

let project;
beforeAll(() => {
  project = Project.committed({
    'package.json': { name: 'kettle', packageManager: 'pnpm@10.0.0', scripts: { build: 'x' } },
    'site/package.json': {},
    'site/package-lock.json': {},
    'mixed/yarn.lock': '',
    'mixed/bun.lock': '',
  });
});
const findingsIn = (text) => project.write({ 'AGENTS.md': `${text}\n` }).findings({ rule: 'wrong-package-manager' });

test.each([
  ['`npm install`', 'This uses npm, but package.json declares pnpm.'],
  ['```sh\nyarn\n```', 'This uses yarn, but package.json declares pnpm.'],
  ['`yarn build`', 'This uses yarn, but package.json declares pnpm.'],
  ['`cd site && bun add left-pad`', "This uses bun, but site/package-lock.json is npm's."],
])('warns of %j', async (text, message) =>
  expect(await findingsIn(text)).toMatchObject([{ severity: 'warn', message }]),
);

test.each([
  '`pnpm install`, and `npm run build` works too',
  '`npm install -g corepack`',
  'Never run `npm install`.',
  'Users run `npm install kettle@latest`.',
  '`pnpm install` or `npm install`',
  '## Site\n\n`npm ci`',
  '`cd ../other && npm ci`',
  'Some like `yarn`.',
])('is silent on %j', async (text) => expect(await findingsIn(text)).toEqual([]));

const POETRY = { 'pyproject.toml': '[tool.poetry]\nname = "shop"\n', 'poetry.lock': '' };
const TO_UV = { 'pyproject.toml': '[project]\nname = "shop"\n', 'poetry.lock': null, 'uv.lock': '' };
const BUN = { 'package.json': { scripts: { lint: 'x' } }, 'bun.lock': '' };
const TO_PNPM = { 'bun.lock': null, 'pnpm-lock.yaml': '' };

test.each([
  ['```sh\npoetry install\npoetry run pytest\n```', POETRY, TO_UV, ['poetry', 'poetry']],
  ['Lint with `bun run lint`.', BUN, TO_PNPM, ['bun']],
  ['Run `poetry install`.', POETRY, { 'uv.lock': '' }, []],
  ['Run `poetry install`.', POETRY, { 'poetry.lock': null, 'uv.lock': '' }, []],
  ['Run `pip install -e .`, or `uv tool install ruff`.', POETRY, TO_UV, []],
  ['Lint with `npm run lint`, and see `bun --version`.', BUN, TO_PNPM, []],
  ['We used to run `bun install`, which was removed.', BUN, TO_PNPM, []],
])('a move is told of %j at its commit, and afterwards', async (text, before, after, subjects) => {
  const moved = Project.committed({ ...before, 'AGENTS.md': `${text}\n` }).stage(after);
  const expected = subjects.map((subject) => ({ subject, severity: 'warn' }));
  expect(await moved.findings({ rule: 'wrong-package-manager', staged: true })).toMatchObject(expected);
  moved.commit({});
  expect(await moved.findings({ rule: 'wrong-package-manager' })).toMatchObject(expected);
});

test('a folder with several lockfiles has several package managers', () => {
  expect(packageManagersAt(project.snapshot(), 'mixed').map(({ name }) => name)).toEqual(['yarn', 'bun']);
});
