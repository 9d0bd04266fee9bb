import { describe, expect, test } from 'vitest';
import { HOSTS } from '../../src/agents/hosts/index.js';
import { TOOLS } from '../../src/agents/mcp-tools.js';
import { respond } from '../../src/agents/respond.js';
import { loadProjectContext } from '../../src/knowledge/context.js';
import { findRepository } from '../../src/repo/repository.js';
import { BY_NAME } from '../../src/text/hint.js';
import { Project } from '../support/project.js';

const SECRET = 'TOKEN=canary\n';
const BASE = { '.gitignore': '.env\nlocal/\n*.local.md\n', 'CLAUDE.md': 'root\n', 'api/a.js': '1\n' };
const RULE = '.cursor/rules/api.mdc';

/** Each has a line that must arrive, so that silence does not pass. */
const WAYS = {
  'an import': { 'api/AGENTS.md': 'Shared: settings come from @.env at start.\n' },
  'an import in an imported file': { 'api/AGENTS.md': '@more.md\n', 'api/more.md': 'Shared\n@.env\n' },
  'an import in a file that the host loads': {
    'api/AGENTS.md': 'Shared\n',
    'api/CLAUDE.md': '@.env\n',
    'api/GEMINI.md': '@.env\n',
  },
  'an import in a rule file': { [RULE]: '---\nglobs: api/**\n---\n@../../api/.env\n', 'api/AGENTS.md': 'Shared\n' },
  'an import of a link': { 'api/AGENTS.md': 'Shared\n@env.md\n', 'api/env.md': { link: '.env' } },
  'an import through a linked folder': { 'api/AGENTS.md': 'Shared\n@mine/key\n', 'api/mine': { link: '../local' } },
  'a link': { 'api/AGENTS.md': 'Shared\n', 'api/CLAUDE.md': { link: '.env' }, 'api/GEMINI.md': { link: '.env' } },
};

async function hookAnswer(project, host) {
  const input = { command: 'cat api/a.js' };
  const tool = { gemini: 'run_shell_command', cursor: 'Shell' }[host] ?? 'Bash';
  return respond(host, JSON.stringify({ session_id: host, tool_name: tool, tool_input: input }), project.dir);
}

describe.each(Object.entries(WAYS))('an ignored file is not passed on through %s', (_, files) => {
  const create = () => Project.staged({ ...BASE, ...files, 'api/.env': SECRET, 'local/key': SECRET });

  test('by the hook', async () => {
    const project = create();
    const answers = [];
    for (const { name } of HOSTS) answers.push(await hookAnswer(project, name));
    expect(answers.join()).toContain('Shared');
    expect(answers.join()).not.toContain('canary');
  });

  test('by `context`, also over MCP', async () => {
    const repository = findRepository(create().dir);
    const context = TOOLS.find(({ name }) => name === 'context');
    const answers = [];
    for (const host of [undefined, ...HOSTS.map(({ name }) => name)])
      answers.push((await context.run({ path: 'api/a.js', host }, { repository, invocation: BY_NAME })).blocks);
    expect(answers[0].join()).toMatch(/Shared[^]*is left out: .*git ignores/);
    expect(answers.join()).not.toContain('canary');
  });
});

test("the clone's own excludes count, and those of a repository inside it", async () => {
  const project = Project.staged({ 'AGENTS.md': 'See @key and @lib/key and @lib/notes.md\n' });
  project.git('init', '-q', 'lib');
  project.write({ '.git/info/exclude': '/key\n', key: SECRET });
  project.write({ 'lib/.gitignore': 'key\n', 'lib/key': SECRET, 'lib/notes.md': 'Notes\n' });
  const { files, warnings } = await loadProjectContext('.', { cwd: project.dir });
  expect(files.map(({ path }) => path)).toEqual(['AGENTS.md', 'lib/notes.md']);
  expect(warnings).toEqual([
    'The import of key is left out: git ignores that file.',
    'The import of lib/key is left out: git ignores that file.',
  ]);
});

test('a file that is tracked in spite of a pattern is shared', async () => {
  const project = Project.staged({ ...BASE, 'AGENTS.md': '@team.local.md\n', 'team.local.md': 'Team\n' });
  project.git('add', '-f', 'team.local.md');
  expect((await loadProjectContext('.', { cwd: project.dir })).text).toContain('Team');
});

test("a host's personal file still shows, also when a shared file imports it", async () => {
  const project = Project.staged({ ...BASE, 'CLAUDE.md': 'root\n@CLAUDE.local.md\n', 'CLAUDE.local.md': 'Mine\n' });
  expect((await loadProjectContext('.', { cwd: project.dir, host: 'claude' })).text).toContain('Mine');
});
