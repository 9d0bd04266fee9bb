import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { diagnoseAgents, planAgents, planAgentsRemoval } from '../../src/install/agents/index.js';
import { siteOf } from '../support/hooks.js';
import { Project, scratchFolder } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';
import { applied } from './planned.js';

const ALL = ['claude', 'codex', 'gemini', 'cursor', 'copilot'];
const CLAUDE = '.claude/settings.json';
const SKILL = 'skills/agents-guard/SKILL.md';
const changes = (project) => project.git('status', '--porcelain', '--untracked-files=all');

test('by default it wires the agents that the repository shows signs of, with the skill', async () => {
  const project = Project.committed({ 'CLAUDE.md': '', '.cursorrules': '' });
  expect((await applied(project, planAgents)).steps).toEqual([
    `create ${CLAUDE}`,
    'create .cursor/hooks.json',
    `create .claude/${SKILL}`,
    `create .agents/${SKILL}`,
  ]);
});

test('with no signs it asks for names, and it refuses one that it does not know', async () => {
  const project = Project.committed(SHOP);
  expect(await applied(project, planAgents)).toEqual({
    steps: [],
    notices: [expect.stringContaining('--agents claude,')],
  });
  await expect(applied(project, planAgents, ['cluade'])).rejects.toMatchObject({ hint: 'Did you mean claude?' });
});

test('it merges into what is there, does nothing the second time, and is undone exactly', async () => {
  const theirs =
    '{\r\n\t// ours\r\n\t"hooks": {\r\n\t\t"PostToolUse": [\r\n\t\t\t{ "hooks": [{ "command": "tidy" }] } // keep\r\n\t\t]\r\n\t}\r\n}\r\n';
  const project = Project.committed({
    [CLAUDE]: theirs,
    '.gemini/settings.json': '{"theme":"dark"}',
    '.cursor/hooks.json': { version: 1, hooks: {} },
    '.codex/hooks.json': '{}\n',
  });
  expect((await applied(project, planAgents, ALL)).notices).toEqual([expect.stringContaining('/hooks')]);
  expect(project.read(CLAUDE)).toMatch(/"tidy" }] }, \/\/ keep\r\n\t\t\t{[^]*hook agent claude/);
  expect(project.read(CLAUDE)).not.toContain(project.dir);
  expect(await applied(project, planAgents, ALL)).toEqual({ steps: [], notices: [] });
  await applied(project, planAgentsRemoval);
  expect(changes(project)).toBe('');
  expect(project.exists('.github')).toBe(false);
});

test('uninstall keeps a command that the team put beside ours, and a skill that it changed', async () => {
  const entry = (...commands) => ({ hooks: { PostToolUse: [{ hooks: commands.map((command) => ({ command })) }] } });
  const project = Project.committed({
    [CLAUDE]: entry('agents-guard hook agent claude', 'tidy'),
    [`.claude/${SKILL}`]: 'ours',
  });
  expect((await applied(project, planAgents)).steps).toEqual([`edit ${CLAUDE}`]);
  expect((await applied(project, planAgentsRemoval)).notices).toEqual([
    expect.stringContaining('left for you to delete'),
  ]);
  expect(JSON.parse(project.read(CLAUDE))).toEqual(entry('tidy'));
  expect(project.read(`.claude/${SKILL}`)).toBe('ours');
});

test.each([
  ['{"hooks": ', 'it does not parse at line 1'],
  ['[]', 'it is not an object'],
  ['{"hooks": null}', '"hooks" is not an object'],
  ['{"hooks": {"PostToolUse": {}}}', '"hooks.PostToolUse" is not a list'],
])('the config %s is left alone, and the lines to add are given', async (text, cause) => {
  const project = Project.staged({ [CLAUDE]: text });
  const [notice] = (await applied(project, planAgents)).notices;
  expect(notice).toContain(cause);
  expect(JSON.parse(notice.slice(notice.indexOf('\n'))).hooks.PostToolUse).toHaveLength(1);
  expect((await applied(project, planAgentsRemoval)).notices).toEqual([]);
  expect(project.read(CLAUDE)).toBe(text);
});

test('linked skill folders get one copy, and nothing is written through a link out of the repository', async () => {
  const outside = scratchFolder();
  const project = Project.committed({ '.claude/skills': { link: '../.agents/skills' }, '.codex': { link: outside } });
  expect((await applied(project, planAgents)).steps).toEqual([`create ${CLAUDE}`, `create .agents/${SKILL}`]);
  expect(fs.readdirSync(outside)).toEqual([]);
  await applied(project, planAgentsRemoval);
  expect(changes(project)).toBe('');
});

test("a file in the place of one host's folder does not stop the others", async () => {
  const project = Project.committed({ '.codex': '', 'CLAUDE.md': '@AGENTS.md\n' });
  const { steps, notices } = await applied(project, planAgents);
  expect(steps).toContain(`create ${CLAUDE}`);
  expect(notices).toEqual([expect.stringContaining('.codex/hooks.json cannot be written while .codex is a file.')]);
});

test('doctor tells a wired agent from one that is not, or cannot run its hook', async () => {
  const project = Project.committed({ 'GEMINI.md': '', [CLAUDE]: { disableAllHooks: true } });
  await applied(project, planAgents, ['claude', 'codex', 'cursor']);
  project.write({ '.cursor/hooks.json': project.read('.cursor/hooks.json').slice(0, -3) });
  expect(diagnoseAgents(await siteOf(project))).toMatchObject([
    { subject: 'claude', status: 'problem' },
    { subject: 'codex', status: 'ok' },
    { subject: 'gemini', status: 'note', mend: { command: 'install --agents gemini' } },
    { subject: 'cursor', status: 'problem' },
  ]);
});

test("an earlier release's config is upgraded once, and a matcher that the team set is kept", async () => {
  const entry = (matcher, host) => ({ matcher, hooks: [{ command: `agents-guard hook agent ${host}`, timeout: 5 }] });
  const project = Project.committed({
    [CLAUDE]: { hooks: { PostToolUse: [entry('Read|Edit|Write|MultiEdit|NotebookEdit', 'claude')] } },
    '.codex/hooks.json': { hooks: { PreToolUse: [entry('apply_patch', 'codex')] } },
  });
  expect(diagnoseAgents(await siteOf(project))).toMatchObject([{ status: 'note' }, { status: 'note' }]);
  await applied(project, planAgents);
  expect(JSON.parse(project.read(CLAUDE)).hooks).toMatchObject({
    PostToolUse: [{ matcher: expect.stringContaining('|Bash'), hooks: [{ timeout: 5 }] }],
    SessionStart: [{ matcher: 'compact' }],
  });
  expect(JSON.parse(project.read('.codex/hooks.json')).hooks).toEqual({
    PreToolUse: [{ matcher: 'apply_patch', hooks: [expect.objectContaining({ commandWindows: expect.any(String) })] }],
    PostCompact: [expect.anything()],
  });
  expect((await applied(project, planAgents)).steps).toEqual([]);
  await applied(project, planAgentsRemoval);
  expect([project.exists(CLAUDE), project.exists('.codex')]).toEqual([false, false]);
});

test.each([
  [{}, ['AGENTS.md', 'GEMINI.md']],
  [{ '.gemini/settings.json': '{"context":{"fileName":"TEAM.md"}}' }, ['AGENTS.md', 'TEAM.md']],
  [{ 'GEMINI.md': '@AGENTS.md\n' }, undefined],
  [{ 'GEMINI.md': { link: 'AGENTS.md' } }, undefined],
])('Gemini CLI is made to read AGENTS.md, with %j, until uninstall', async (files, expected) => {
  const project = Project.committed({ 'AGENTS.md': 'Prices are in cents.\n', ...files });
  await applied(project, planAgents, ['gemini']);
  expect(JSON.parse(project.read('.gemini/settings.json')).context?.fileName).toEqual(expected);
  expect(diagnoseAgents(await siteOf(project))).toMatchObject([{ status: 'ok' }]);
  await applied(project, planAgentsRemoval);
  expect(changes(project)).toBe('');
});

test('on Windows, install and doctor name the agents that cannot run the hook, and the way out', async () => {
  const project = Project.committed({ 'README.md': '' });
  const site = await siteOf(project);
  const onWindows = (action) => {
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    try {
      return action();
    } finally {
      platform.mockRestore();
    }
  };
  expect(onWindows(() => planAgents(site, ['claude', 'gemini', 'copilot'])).notices).toEqual([
    { message: expect.stringMatching(/^On Windows Gemini CLI .*git agents-guard hook agent gemini/) },
  ]);
  await applied(project, planAgents, ['gemini']);
  expect(onWindows(() => diagnoseAgents(site))).toMatchObject([{ status: 'problem' }]);
  const settings = JSON.parse(project.read('.gemini/settings.json'));
  settings.hooks.AfterTool[0].hooks[0].command = 'git agents-guard hook agent gemini';
  project.write({ '.gemini/settings.json': settings });
  expect(onWindows(() => diagnoseAgents(site))).toMatchObject([{ status: 'ok' }]);
});

test('the committed line works from a subfolder or a submodule, and for a teammate with no CLI', () => {
  const project = Project.committed(SHOP, { prefix: "it's here " });
  project.guard('install', '--agents', 'claude', '--dry-run');
  expect(changes(project)).toBe('');
  project.guard('install', '--agents', 'claude');
  const [{ command }] = JSON.parse(project.read(CLAUDE)).hooks.PostToolUse[0].hooks;
  const input = JSON.stringify({ tool_name: 'Read', tool_input: { file_path: project.path('src/cart/total.ts') } });
  const hook = (CLAUDE_PROJECT_DIR) =>
    project.run('sh', ['-c', command], { cwd: project.path('src/cart'), input, env: { CLAUDE_PROJECT_DIR } });
  expect(JSON.parse(hook().stdout).hookSpecificOutput.additionalContext).toContain(RISK);
  project.git('init', '-q', 'src/cart');
  expect(hook(project.dir).stdout).toContain(RISK);
  fs.rmSync(project.path('.git/agents-guard'), { recursive: true });
  expect(hook(project.dir)).toMatchObject({ code: 0, output: '{}\n' });
});
