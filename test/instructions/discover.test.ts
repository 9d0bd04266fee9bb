import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { resolveConfig } from '../../src/config/config.js';
import { findInstructions } from '../../src/instructions/discover.js';
import { Project } from '../support/project.js';

const found = (files, config = {}) =>
  findInstructions(Project.staged(files).snapshot(), resolveConfig(config, undefined, PRESETS));
const distinct = (paths) => Object.fromEntries(paths.map((path) => [path, `# ${path}\n`]));

test("finds each host's files, with the folder that each governs", () => {
  const folders = {
    'agents.md': '',
    'Agent.md': '',
    'AGENTS.override.md': '',
    '.claude/CLAUDE.md': '',
    '.gemini/GEMINI.md': '',
    '.claude/rules/a/b.md': '',
    '.cursorrules': '',
    '.windsurfrules': '',
    '.github/copilot-instructions.md': '',
    '.github/instructions/go.instructions.md': '',
    'web/CLAUDE.md': 'web',
    'web/.cursor/rules/ui.mdc': 'web',
    'a/b/GEMINI.md': 'a/b',
  };
  const others = [
    'docs/agents.md',
    'README.md',
    'vendor/x/AGENTS.md',
    'test/fixtures/AGENTS.md',
    'shop-test-fixtures/a/AGENTS.md',
    'test/evals/old/run-1/work/.claude/rules/a.md',
    'cli/templates/app/CLAUDE.md',
    '.claude/commands/a.md',
  ];
  const files = found(distinct([...Object.keys(folders), ...others]));
  expect(Object.fromEntries(files.map(({ path, folder }) => [path, folder]))).toEqual(folders);
});

test('"files" adds to them, even in a skipped folder, and "ignore" takes away', () => {
  const files = found(distinct(['AGENTS.md', 'old/AGENTS.md', 'templates/AGENTS.md']), {
    files: ['templates/*.md'],
    ignore: ['old'],
  });
  expect(files.map(({ path }) => path)).toEqual(['AGENTS.md', 'templates/AGENTS.md']);
});

test('links and copies in one scope are one file; a copy in another scope is its own', () => {
  const files = found({
    'docs/guide.md': 'same',
    'AGENTS.md': { link: 'docs/guide.md' },
    'CLAUDE.md': { link: 'AGENTS.md' },
    'GEMINI.md': 'same',
    'web/AGENTS.md': 'same',
  });
  expect(files).toMatchObject([
    { path: 'docs/guide.md', names: ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'], copies: ['GEMINI.md'], folder: '' },
    { path: 'web/AGENTS.md', copies: [] },
  ]);
});

test.each([
  ['too large', 'x\n'.repeat(300_000), 'the limit is 524,288'],
  ['too large to read at all', 'x'.repeat(33 << 20), 'the limit is 524,288'],
  ['too deep', `${'> - '.repeat(100)}x`, 'more than 64 deep at line 1'],
  ['full of brackets', `# A\n\n${'[\n'.repeat(5000)}`, 'more than 4,000 brackets'],
  ['too long', '-\n'.repeat(15_001), '15,001 lines; the limit is 15,000'],
])('a file that is %s is an error that names the limit', async (_, text, limit) => {
  const findings = await Project.staged({ 'AGENTS.md': text }).findings({ staged: true });
  expect(findings).toMatchObject([
    { rule: 'oversized-file', severity: 'error', file: 'AGENTS.md', message: expect.stringContaining(limit) },
  ]);
});

test('samples in folders of test data are skipped, and the instructions for tests are not', () => {
  const samples =
    `src/test/resources/app app/src/androidTest/assets src/integrationTest/resources src/it/simple pkg/testdata
    tests/data/a test/unit/samples Shop.Tests/Resources spec/dummy t/data __tests__/__mocks__ test_cases/a test-projects/a
    tests/golden src/testFixtures e2e/workspaces/a`.split(/\s+/);
  const own = ['tests', 'tests/e2e', 'src/test', 'src/main/resources', 'data', 'examples', 'latest/data', 'projects/a'];
  const files = found(distinct([...samples, ...own].map((folder) => `${folder}/AGENTS.md`)));
  expect(files.map(({ folder }) => folder).sort()).toEqual(own.sort());
});

test('a loop of linked rule folders is read once', () => {
  const files = found({ '.claude/rules': { link: '../ai' }, 'ai/a.md': 'a', 'ai/again': { link: '.' } });
  expect(files).toMatchObject([{ path: 'ai/a.md', names: ['.claude/rules/a.md'] }]);
});
