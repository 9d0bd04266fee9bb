import { expect, test } from 'vitest';
import { respond } from '../../src/agents/respond.js';
import { Project, scratchFolder } from '../support/project.js';

const FILE = 'web/a.ts';
const scoped = (key, text) => `---\n${key}: "web/**"\n---\n${text}\n`;
const read = (file = FILE) => ({ tool_name: 'Read', tool_input: { file_path: file } });
const shell = (command) => ({ tool_name: 'Bash', tool_input: { command } });

/** Returns a function that makes one call in a conversation, and gives the context of the answer. */
function conversation(host, files) {
  const project = Project.staged({ 'AGENTS.md': 'root\n', [FILE]: 'let a;\n', ...files });
  return async (call) => {
    const payload = JSON.stringify({ session_id: 'one', ...call });
    return JSON.parse(await respond(host, payload, project.dir)).hookSpecificOutput?.additionalContext ?? '';
  };
}
const sourcesIn = (context) => Array.from(context.matchAll(/^# From (.*)$/gm), ([, path]) => path);

test.each([
  ['claude', 'a nested file that it loads', { 'web/AGENTS.md': 'rem' }, []],
  ['claude', 'one that the root hides', { 'CLAUDE.md': '@AGENTS.md', 'web/AGENTS.md': 'rem' }, ['web/AGENTS.md']],
  ['claude', 'one that has a copy', { 'web/AGENTS.md': '# A\nrem', 'web/CLAUDE.md': '# C\nrem' }, []],
  ['claude', "another host's file beside its own", { 'web/CLAUDE.md': 'rem', 'web/GEMINI.md': 'px' }, []],
  [
    'claude',
    'a mirror of its own rule',
    { '.claude/rules/ui.md': scoped('paths', 'rem'), '.cursor/rules/ui.mdc': scoped('globs', 'Rem') },
    [],
  ],
  [
    'codex',
    'a nested file and its import',
    { 'web/AGENTS.md': 'rem\n@ui.md\n@../AGENTS.md', 'web/ui.md': 'px' },
    ['web/AGENTS.md', 'web/ui.md'],
  ],
  ['codex', 'an override', { 'web/AGENTS.md': 'rem', 'web/AGENTS.override.md': 'px' }, ['web/AGENTS.override.md']],
  ['codex', 'a folder with only a CLAUDE.md', { 'web/CLAUDE.md': 'rem' }, ['web/CLAUDE.md']],
  [
    'codex',
    'rules',
    { '.claude/rules/ui.md': scoped('paths', 'rem'), '.claude/rules/all.md': 'px' },
    ['.claude/rules/ui.md'],
  ],
  ['codex', 'a file that the config ignores', { 'web/AGENTS.md': 'rem', '.agentsrc': { ignore: ['web'] } }, []],
  ['gemini', 'a nested AGENTS.md', { 'web/AGENTS.md': 'rem' }, ['web/AGENTS.md']],
  [
    'gemini',
    'one that its settings name',
    { 'web/AGENTS.md': 'rem', '.gemini/settings.json': { context: { fileName: 'AGENTS.md' } } },
    [],
  ],
])('what %s is sent of %s', async (host, _, files, expected) => {
  const call = conversation(host, files);
  expect(sourcesIn(await call(read()))).toEqual(expected);
  expect(await call(read())).toBe('');
});

test.each([
  [`cat ${FILE}`, []],
  [`sed -n 1,5p ${FILE} && echo done`, []],
  [`cat ${FILE} | head`, ['web/CLAUDE.md']],
  [`cat ${FILE} AGENTS.md`, ['web/CLAUDE.md']],
  ['cd web && cat a.ts', ['web/CLAUDE.md']],
])('Claude Code is sent its own file after `%s` only if it does not notice that read', async (command, expected) => {
  const call = conversation('claude', { 'web/CLAUDE.md': 'rem' });
  expect(sourcesIn(await call(shell(command)))).toEqual(expected);
  expect(await call(shell(`nl ${FILE}`))).toBe('');
});

test('a file that the agent has read itself, or that Codex loaded where it started, is not sent', async () => {
  const call = conversation('codex', { 'web/AGENTS.md': 'rem' });
  expect(await call(shell('cat web/AGENTS.md'))).toBe('');
  expect(await call(shell(`cat ${FILE}`))).toBe('');

  const project = Project.staged({ 'web/AGENTS.md': 'rem', [FILE]: '' });
  const started = JSON.stringify({ cwd: project.path('web'), ...shell('cat a.ts') });
  expect(await respond('codex', started, project.dir)).toBe('{}');
});

test('a long file comes whole, over several answers that each fit', async () => {
  const lines = Array.from({ length: 400 }, (_, i) => `- 规则 ${i}: sizes are in rem, never in px.`);
  const call = conversation('codex', { 'web/AGENTS.md': lines.join('\r\n') });
  const answers = [];
  for (let text; (text = await call(read()));) answers.push(text);
  expect(answers[0]).toMatch(/more: run `agents-guard context web\/a\.ts`\.$/);
  expect(Math.max(...answers.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(7500);
  expect(answers.join('\n').match(/^- .*$/gm)).toEqual(lines);
});

test.each([
  ['claude', { hook_event_name: 'SessionStart', source: 'compact' }],
  ['codex', { hook_event_name: 'PostCompact', trigger: 'auto' }],
])('%s is told again after compaction', async (host, event) => {
  const call = conversation(host, { 'CLAUDE.md': '@AGENTS.md', 'web/AGENTS.md': 'rem' });
  const first = await call(read());
  expect(first).toContain('\nrem');
  expect(await call(event)).toBe('');
  expect(await call(read())).toBe(first);
});

test('Gemini CLI is told again once its log holds a new summary', async () => {
  const call = conversation('gemini', { 'web/AGENTS.md': 'rem' });
  const logs = new Project(scratchFolder());
  const after = (log) => call({ ...read(), transcript_path: logs.write({ log }).path('log') });
  const summary = '<state_snapshot>so far</state_snapshot>';
  expect(await after('turn')).toContain('\nrem');
  expect(await after(`turn ${summary}`)).toContain('\nrem');
  expect(await after(`turn ${summary} turn ${summary}`)).toBe('');
});

test("a rule whose pattern is past a limit does not stop the map's notes", async () => {
  const call = conversation('codex', {
    '.claude/rules/odd.md': `---\npaths: "${'*a'.repeat(20)}"\n---\nodd\n`,
    '.agents/map.json': { groups: [{ id: 'web', files: ['web'], risks: [{ text: 'sizes are in rem' }] }] },
  });
  expect(await call(read())).toContain('sizes are in rem');
});
