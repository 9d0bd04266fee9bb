import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Project, scratchFolder } from '../../support/project.js';
import { AGENTS, MAP, ruleLines, SHOP } from '../../support/shop.js';
import { drafted } from './draft.js';

const BARE = { ...SHOP, 'AGENTS.md': null, '.agents/map.json': null };
const actions = ({ outcomes }) => outcomes.map(({ action, path }) => `${action} ${path}`);

test('what is there stays as it is, and the read line is only suggested', async () => {
  const project = Project.committed({
    ...SHOP,
    '.agents/map.json': null,
    '.readfirst/map.json': MAP,
    '.agentsrc.yml': '',
  });
  const { result } = await drafted(project);
  expect(actions(result)).toEqual(['kept AGENTS.md', 'kept .readfirst/map.json', 'kept .agentsrc.yml']);
  expect(result.suggestion.line).toContain('`git agents-guard read <path>');
  expect(result.needsInstall).toBe(true);
  expect(project.git('status', '--porcelain')).toBe('');
});

test.each(['CLAUDE.md', '.cursorrules', '.github/copilot-instructions.md'])('%s gets no rival', async (file) => {
  expect((await drafted({ ...BARE, [file]: AGENTS })).text).toBeUndefined();
});

test.each([
  ['imports', { 'CLAUDE.md': '@AGENTS.md\n' }],
  ['links to', { 'CLAUDE.md': { link: 'AGENTS.md' } }],
])('a CLAUDE.md that only %s AGENTS.md holds no instructions', async (_, files) => {
  expect((await drafted({ ...BARE, ...files })).text).toContain('`npm test`');
});

test.each([
  ['.cursor/rules/a.mdc', 'globs: *.tsx,src/ui/**\r\nalwaysApply: false', true],
  ['.cursor/rules/a.mdc', 'globs: *.tsx\nalwaysApply: true', false],
  ['.cursor/rules/a.mdc', 'globs: "*.tsx", "*.css"', true],
  ['.cursor/rules/a.mdc', 'globs: [*.tsx, *.css]', true],
  ['.cursor/rules/a.mdc', 'globs:\ndescription: ours', false],
  ['.claude/rules/a.md', 'paths:\n  - "src/ui/**"', true],
  ['.github/instructions/a.instructions.md', "applyTo: '*.tsx', '*.css'", true],
  ['.github/instructions/a.instructions.md', 'applyTo: "**"', false],
])('%s with %j leaves the root without instructions: %s', async (file, front, isDrafted) => {
  const { text } = await drafted({ ...BARE, [file]: `---\n${front}\n---\n- Sizes are in rem.\n` });
  expect(text !== undefined).toBe(isDrafted);
});

test('a new file that git ignores is said to be', async () => {
  const { result } = await drafted({ ...BARE, '.gitignore': '.agents/\n' });
  expect(result.outcomes.map(({ detail }) => detail.includes('git ignores it'))).toEqual([false, true, false]);
});

test('files that git ignores are not overwritten', async () => {
  const files = { '.gitignore': 'AGENTS.md\n.agents*\n', 'AGENTS.md': '', '.agents/map.json': '{', '.agentsrc': '' };
  const { project, result } = await drafted(files);
  expect(actions(result)).toEqual(['kept AGENTS.md', 'kept .agents/map.json', 'kept .agentsrc']);
  for (const [file, text] of Object.entries(files)) expect(project.read(file)).toBe(text);
});

test('nothing is written through a link out of the repository', async () => {
  const outside = scratchFolder();
  const { result } = await drafted({ ...BARE, 'AGENTS.md': { link: `${outside}/a.md` }, '.agents': { link: outside } });
  expect(actions(result)).toEqual(['skipped AGENTS.md', 'skipped .agents/map.json', 'created .agentsrc']);
  expect(fs.readdirSync(outside)).toEqual([]);
});

test('the read line, once accepted, goes before the first section with the line ends of the file', async () => {
  const { text, project, asked } = await drafted({ ...SHOP, 'AGENTS.md': AGENTS.replaceAll('\n', '\r\n') }, ['y']);
  expect(text.replace(/Before you change[^\r]*\r\n\r\n(?=## Commands)/, '')).toBe(AGENTS.replaceAll('\n', '\r\n'));
  expect(text).toContain('agents-guard read');
  expect(asked).toHaveLength(1);
  expect((await drafted(project, ['y'])).asked).toEqual([]);
});

test('the read line is not added on Enter, nor offered to a full file', async () => {
  expect((await drafted(SHOP, [''])).text).toBe(AGENTS);
  expect((await drafted({ ...SHOP, 'AGENTS.md': ruleLines(120) }, ['y'])).asked).toEqual([]);
});

test("the read line uses the team's own copy where there is one", async () => {
  const project = Project.staged({
    'package.json': { devDependencies: { 'agents-guard': '*' } },
    'pnpm-lock.yaml': '',
  });
  const { text, result } = await drafted(project);
  expect(text).toContain('`pnpm exec agents-guard read <path>');
  expect(result.needsInstall).toBe(false);
});

test('at most three questions are asked, and the answers are written', async () => {
  const answers = ['legacy, keys.txt: the bank reads them', './check.sh', 'Prints invoices'];
  const { text, asked, risks } = await drafted({ 'legacy/a': '', 'keys.txt': '', 'check.sh': '' }, answers);
  expect(asked).toHaveLength(3);
  expect(text).toContain('\nPrints invoices.\n');
  expect(text).toContain('- Test: `./check.sh`');
  expect(text).toContain('- Never touch `legacy/`, `keys.txt`: the bank reads them.');
  expect(risks()[0].files).toEqual(['legacy/**', 'keys.txt']);
});

test('a path in the answer may stand in quotes', async () => {
  expect((await drafted({ 'old site/a': '' }, ['"old site/"'])).risks()).toEqual([
    { text: 'Never touch `old site/`.', files: ['old site/**'] },
  ]);
});

test('the audit faults what was typed and what was there, and the command still exits 0', async () => {
  const { result } = await drafted({ 'package.json': { ...SHOP['package.json'], description: 'Sells books' } }, [
    '',
    'Write clean code',
  ]);
  expect(result.verdicts.filter(({ passed }) => !passed).map(({ name }) => name)).toEqual([
    'no filler',
    'prohibitions',
  ]);

  const project = Project.staged({ ...BARE, 'AGENTS.md': `${AGENTS}- Run \`make coffee\`.\n` });
  expect(project.guard('init')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/fail {2}real commands.*coffee/),
  });
  expect(JSON.parse(project.guard('init', '--format', 'json').stdout)).toMatchObject({
    version: 1,
    files: [{ path: 'AGENTS.md', action: 'kept' }, { action: 'kept' }, { action: 'kept' }],
    audit: expect.arrayContaining([{ name: 'real commands', passed: false }]),
    findings: [{ rule: 'unknown-command' }],
  });
});
