// Each form of path, at the commit that breaks it and in `check` afterwards.
import { expect, test } from 'vitest';
import { Project } from '../../support/project.js';

const told = (findings) => findings.map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`);
const RULE = '---\npaths:\n  - "src/routes/**"\n---\nHandlers return a Result.\n';
const PACKAGES = { 'packages/ui/a.ts': 'a', 'packages/core/b.ts': 'b', 'packages/cli/c.ts': 'c', 'src/cli/d.ts': 'd' };

test.each([
  [
    'a pattern that loses its last match',
    { 'AGENTS.md': 'Each verb is a `cli/verb_*.go`.\n', 'cli/verb_get.go': 'a', 'cli/main.go': 'b' },
    { 'cli/verb_get.go': null },
    'warn removed-path cli/verb_*.go',
  ],
  [
    'one name in braces',
    { 'AGENTS.md': 'Read `docs/{server,client}.md`.\n', 'docs/server.md': 'a', 'docs/client.md': 'b' },
    { 'docs/client.md': null },
    'warn removed-path docs/{server,client}.md',
  ],
  [
    'a placeholder in the middle',
    { 'AGENTS.md': 'Schemas are in `db/<driver>/sql/`.\n', 'db/pg/sql/a.sql': 'a', 'db/pg/b.go': 'b' },
    { 'db/pg/sql/a.sql': null },
    'warn removed-path db/<driver>/sql/',
  ],
  [
    "the files of a rule's paths",
    { '.claude/rules/http.md': RULE, 'src/routes/a.ts': 'export const a = 1;\n' },
    { 'src/routes/a.ts': null, 'src/http/a.ts': 'export const a = 1;\n' },
    'error removed-path src/routes/**',
  ],
  [
    'a heading in another file',
    { 'AGENTS.md': 'Read [this](README.md#our-aims).\n', 'README.md': '## Our `aims`\n' },
    { 'README.md': '## Design\n' },
    'warn removed-path README.md#our-aims',
  ],
  [
    "Cursor's form of a link",
    { '.cursor/rules/a.mdc': 'See [it](mdc:app/sync.rb).\n', 'app/sync.rb': 'a', 'app/user.rb': 'b' },
    { 'app/sync.rb': null },
    'error removed-path app/sync.rb',
  ],
  [
    'a path after a short flag',
    { 'AGENTS.md': 'Test: `pytest -v tests/ci`\n', 'tests/ci/test_a.py': 'a', 'tests/test_b.py': 'b' },
    { 'tests/ci/test_a.py': null },
    'error removed-path tests/ci',
  ],
  [
    'a link whose target moves to a folder above',
    { 'a/b/c/AGENTS.md': 'Read [it](../wire.md).\n', 'a/b/wire.md': 'The wire format.\n' },
    { 'a/b/wire.md': null, 'a/wire.md': 'The wire format.\n' },
    'error removed-path ../wire.md',
  ],
  [
    'an import whose file moves',
    { 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': 'Tabs.\n' },
    { 'CLAUDE.md': null, '.claude/CLAUDE.md': '@docs/style.md\n' },
    'error removed-path docs/style.md',
  ],
  [
    'a script in a sentence about building',
    { 'AGENTS.md': 'Custom build logic lives in `scripts/site.sh`.\n', 'scripts/site.sh': 'a', 'scripts/b.sh': 'b' },
    { 'scripts/site.sh': null },
    'error removed-path scripts/site.sh',
  ],
  [
    'a bare folder among those beside it, although another has its name',
    { 'AGENTS.md': '- `ui`: views\n- `core`: rules\n- `cli`: commands\n', ...PACKAGES },
    { 'packages/cli/c.ts': null },
    'warn removed-path cli',
  ],
  [
    'a file name among other words in code',
    { 'AGENTS.md': 'Imports go `store.ts → views.tsx`.\n', 'src/store.ts': 'a', 'src/views.tsx': 'b' },
    { 'src/views.tsx': null },
    'warn removed-path views.tsx',
  ],
  [
    'an entry of a tree under a label',
    {
      'AGENTS.md': '```\n├── Mail layer\n│   ├── send.py\n│   └── queue.py\n```\n',
      'app/send.py': 'a',
      'app/queue.py': 'b',
    },
    { 'app/queue.py': null },
    'error removed-path queue.py',
  ],
])('%s', async (_, files, change, expected) => {
  const project = Project.committed(files);
  expect(await project.findings()).toEqual([]);
  expect(told(await project.stage(change).findings({ staged: true }))).toEqual([expected]);
  project.commit({});
  expect(await project.findings()).toMatchObject([
    { severity: 'warn', rule: 'missing-path', subject: expected.split(' ')[2], since: expect.any(Object) },
  ]);
});

test.each([
  ['a heading of the same file', 'See [releases](#releases) and [tags](#tags-1).\n\n## Tags\n', '#releases'],
  ['an entry of a tree', '```\nsrc/\n├── cart/\n├── ranking/\n└── stock/\n```\n', 'ranking/'],
  [
    'a script among others',
    '```sh\nnode save-page.mjs\nnode scan-feed.mjs\nnode scan-shelf.mjs\n```\n',
    'scan-shelf.mjs',
  ],
  ['a source file under a top folder', 'Taxes are in `src/billing/tax.ts`.\n', 'src/billing/tax.ts'],
])('with no history, %s is reported', async (_, text, subject) => {
  const files = { 'src/cart/a.ts': '', 'src/stock/b.ts': '', 'save-page.mjs': '', 'scan-feed.mjs': '' };
  expect(told(await Project.staged({ ...files, 'AGENTS.md': text }).findings())).toEqual([
    `warn missing-path ${subject}`,
  ]);
});

test("a rule's folder that is not there is reported, and a kind of file that is not there yet is not", async () => {
  const rule = RULE.replace('paths:\n', 'paths:\n  - "**/*.py"\n');
  const project = Project.staged({ '.claude/rules/http.md': rule, 'src/app.ts': '' });
  expect(told(await project.findings())).toEqual(['warn missing-path src/routes/**']);
});

test('deleting the target of a linked instruction file is reported', async () => {
  const project = Project.committed({ 'AGENTS.md': 'Amounts are in cents.\n', 'CLAUDE.md': { link: 'AGENTS.md' } });
  expect(await project.stage({ 'AGENTS.md': null }).findings({ staged: true })).toMatchObject([
    { rule: 'skipped-file', file: 'CLAUDE.md' },
  ]);
});

test('a scope of the map that matches nothing is a warning', async () => {
  const map = { scope: ['src/biling/**'], groups: [{ id: 'b', files: ['src/billing/**'] }] };
  const project = Project.staged({ '.agents/map.json': map, 'src/billing/a.ts': '' });
  expect(told(await project.findings())).toEqual(['warn map-coverage src/biling/**']);
});

test.each([
  [
    'the end of a path in test data',
    { 'AGENTS.md': 'Rebase on `origin/main`.\n', 'test/fixtures/git/origin/main': 'a' },
  ],
  [
    "Copilot's import from the root",
    { '.github/copilot-instructions.md': 'Tools are in @mise.toml .\n', 'mise.toml': '' },
  ],
  ['an example of a link', { '.cursor/rules/a.mdc': '- Example: [schema](mdc:prisma/schema.prisma)\n' }],
])('%s is not reported', async (_, files) => {
  const project = Project.committed(files);
  project.commit({ 'test/fixtures/git/origin/main': null });
  expect(await project.findings()).toEqual([]);
});

test('a link whose label is its target is one finding', async () => {
  const project = Project.committed({ 'AGENTS.md': 'Read [docs/tax.md](docs/tax.md).\n', 'docs/tax.md': 'VAT\n' });
  expect(await project.stage({ 'docs/tax.md': null }).findings({ staged: true })).toHaveLength(1);
});

test('a release that empties the folder of changelog entries is silent', async () => {
  const text = 'Unreleased changes are in `.changeset/*.md`.\n';
  const project = Project.committed({ 'AGENTS.md': text, '.changeset/a.md': 'Fix rounding\n' });
  expect(await project.stage({ '.changeset/a.md': null }).findings({ staged: true })).toEqual([]);
});
