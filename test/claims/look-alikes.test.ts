// Lines that look stale and are not, each beside the like line that is. They restate findings from real repositories.
import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const told = (findings) => findings.map(({ rule, subject }) => `${rule} ${subject}`);
const go = (version) => ({ 'go.mod': `module shop\n\ngo ${version}\n` });
const compose = (image) => ({ 'compose.yml': `services:\n  search:\n    image: ${image}\n` });
const TAX = { 'src/tax.ts': 'export const rate = 20;\n', 'src/cart.ts': 'export const cart = [];\n' };

/** Each row: the stale line, its finding, the look-alike, the files before, and what the commit does. */
test.each([
  ['Needs Go 1.21+.', 'stale-version 1.21+', 'Sort with the slices package (Go 1.21+).', go('1.21'), go('1.24')],
  ['税率在 `src/tax.ts`。', 'removed-path src/tax.ts', '已删 `src/tax.ts`。', TAX, { 'src/tax.ts': null }],
  [
    '税率は `src/tax.ts` にある。',
    'removed-path src/tax.ts',
    '税率は `billing` リポジトリの `src/tax.ts` にある。',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Search runs on Meilisearch.',
    'stale-name Meilisearch',
    'Search no longer runs on Meilisearch.',
    compose('getmeili/meilisearch:v1.9'),
    compose('typesense/typesense:27.0'),
  ],
  [
    '```\nconfigs/  # dev.yaml and live.yaml\n└── README.md\n```',
    'removed-path live.yaml',
    '```\nconfigs/  # dev.yaml and others\n└── README.md\n```',
    { 'configs/dev.yaml': 'a: 1\n', 'configs/live.yaml': 'b: 2\n', 'configs/README.md': 'Settings.\n' },
    { 'configs/live.yaml': null },
  ],
  [
    'The form is at `/admin/orders`.',
    'removed-path /admin/orders',
    'The form is at `/orders`.',
    { 'app/admin/orders/page.tsx': 'export default 1;\n', 'app/admin/page.tsx': 'export default 2;\n' },
    { 'app/admin/orders/page.tsx': null },
  ],
  [
    'Plans are in `docs/plans/`.',
    'removed-path docs/plans/',
    'Plans are in `docs/plans/`, each as `docs/plans/<topic>.md`.',
    { 'docs/plans/search.md': 'Index the titles.\n', 'docs/tax.md': 'Rates.\n' },
    { 'docs/plans/search.md': null },
  ],
])('%s', async (stale, finding, lookAlike, before, change) => {
  const atCommit = async (text) =>
    told(
      await Project.committed({ ...before, 'AGENTS.md': `${text}\n` })
        .stage(change)
        .findings({ staged: true }),
    );
  expect(await atCommit(stale)).toEqual([finding]);
  expect(await atCommit(lookAlike)).toEqual([]);
});

test('everyday words in a code span are a command only where the sentence runs them', async () => {
  const standing = async (text) => told(await Project.staged({ 'AGENTS.md': `${text}\n` }).findings());
  expect(await standing('Run `just loaded` first.')).toEqual(['unknown-command loaded']);
  expect(await standing('The log has a `just loaded` line for each plugin.')).toEqual([]);
});

test('a deleted file that was also a name in the code is reported once', async () => {
  const project = Project.committed({
    'AGENTS.md': 'Prices come from `data/prices.csv`.\n',
    'data/prices.csv': 'a,1\n',
    'src/load.ts': "read('prices.csv');\n",
  }).stage({ 'data/prices.csv': null, 'src/load.ts': 'query();\n' });
  expect(told(await project.findings({ staged: true }))).toEqual(['removed-path data/prices.csv']);
});
