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

test('a folder with several lockfiles has several package managers', () => {
  expect(packageManagersAt(project.snapshot(), 'mixed').map(({ name }) => name)).toEqual(['yarn', 'bun']);
});
