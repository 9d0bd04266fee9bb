import { expect, test } from 'vitest';
import { loadProjectContext } from '../../src/knowledge/context.js';
import { Project } from '../support/project.js';

const NESTED = { 'AGENTS.md': 'root', 'web/AGENTS.md': 'web' };
const CHAIN = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`n${n}.md`, `level ${n}\n@n${n + 1}.md`]));
const LARGE = { ...NESTED, 'AGENTS.md': `${'a'.repeat(1023)}\n`.repeat(32) };
const rule = (pattern) => `---\npaths: "${pattern}"\n---\nfor ${pattern}`;

test.each([
  ['claude', 'web', NESTED, ['AGENTS.md', 'web/AGENTS.md'], {}],
  [
    'claude',
    'web',
    { ...NESTED, 'CLAUDE.md': '@AGENTS.md\r\n' },
    ['AGENTS.md'],
    { 'web/AGENTS.md': /with CLAUDE\.md/ },
  ],
  ['claude', '.', { 'CLAUDE.md': '@n1.md', ...CHAIN }, ['n1.md', 'n2.md', 'n3.md', 'n4.md'], { 'n5.md': /4 deep/ }],
  ['claude', '.', { 'CLAUDE.md': 'See (@a.md)', 'a.md': 'a' }, ['CLAUDE.md'], { 'a.md': /in a form/ }],
  ['codex', 'web', NESTED, ['AGENTS.md', 'web/AGENTS.md'], {}],
  ['codex', 'web/a.ts', NESTED, ['AGENTS.md'], { 'web/AGENTS.md': /only when started in web/ }],
  ['codex', '.', { 'AGENTS.md': 'See @a.md', 'a.md': 'a' }, ['AGENTS.md'], { 'a.md': /follows no imports/ }],
  ['codex', 'web', LARGE, ['AGENTS.md'], { 'web/AGENTS.md': /after 32,768 bytes/ }],
  ['codex', 'web', { ...LARGE, '.codex/config.toml': 'project_doc_max_bytes = 40_000' }, Object.keys(NESTED), {}],
  ['gemini', '.', { ...NESTED, 'GEMINI.md': 'own' }, ['GEMINI.md'], { 'AGENTS.md': /"context\.fileName"/ }],
  ['copilot', '.', { '.claude/CLAUDE.md': 'own' }, [], { '.claude/CLAUDE.md': /no file of that name/ }],
])('%s at %s, case %#', async (host, path, files, loaded, leftOut) => {
  const context = await loadProjectContext(path, { cwd: Project.staged(files).dir, host });
  expect(context.files.map((file) => file.path)).toEqual(loaded);
  expect(context.leftOut).toEqual(
    Object.entries(leftOut).map(([file, reason]) => ({ path: file, reason: expect.stringMatching(reason) })),
  );
});

test("Claude Code matches a rule's paths as git matches ignored files", async () => {
  const patterns = ['**/*.[jt]s', 'api/', 'src/*', 'api/**', 'api/*.ts', 'docs/**'];
  const project = Project.staged(Object.fromEntries(patterns.map((each, i) => [`.claude/rules/${i}.md`, rule(each)])));
  const { files } = await loadProjectContext('src/api/a.ts', { cwd: project.dir, host: 'claude' });
  expect(files.map(({ text }) => text)).toEqual(patterns.slice(0, 4).map((each) => `for ${each}\n`));
});

test('refuses a host that it does not know', async () => {
  const { dir } = Project.staged(NESTED);
  await expect(loadProjectContext('.', { cwd: dir, host: 'clod' })).rejects.toThrow('There is no host "clod".');
});

test('max-bytes follows the budget that the repository gives Codex', async () => {
  const project = Project.staged(LARGE);
  expect(await project.findings({ rule: 'max-bytes' })).toMatchObject([{ file: 'web/AGENTS.md' }]);
  project.stage({ '.codex/config.toml': 'project_doc_max_bytes = 40000\n' });
  expect(await project.findings({ rule: 'max-bytes' })).toEqual([]);
});
