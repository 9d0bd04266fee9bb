import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { namedFiles } from '../../src/check/named.js';
import { movedMarker } from '../../src/instructions/moved.js';
import { PACKAGE_ROOT, Project } from '../support/project.js';

const SKILL = '.claude/skills/ship/SKILL.md';
const skill = (body, fields = '') => `---\nname: ship\ndescription: Ships.\n${fields}---\n${body}\n`;
const makefile = (...targets) => ({ Makefile: targets.map((name) => `${name}:\n\t@echo ${name.length}\n`).join('') });
const TAG = 'Run `make tag`.\n';
const said = async (project, request) =>
  (await project.findings(request)).map(
    ({ severity, file, subject, rule }) => `${severity} ${file} ${subject ?? rule}`,
  );
const staged = (project) => said(project, { staged: true });

describe('a task that a commit takes away', () => {
  const BLOCKING = {
    [SKILL]: skill(TAG),
    '.claude/commands/ship.md': TAG,
    '.codex/agents/ship.toml': `developer_instructions = """\n${TAG}"""\n`,
    '.github/prompts/ship.prompt.md': TAG,
    '.mcp.json': { mcpServers: { ship: { command: 'make', args: ['tag'] } } },
    '.windsurf/rules/ship.md': TAG,
    'docs/imported.md': `@nested.md\n\n${TAG}`,
    'docs/moved.md': `${movedMarker('AGENTS.md')}\n${TAG}`,
    'docs/nested.md': TAG,
  };
  const WARNING = {
    '.agents/map.json': { groups: [{ id: 'all', files: ['**'], risks: [{ text: TAG }] }] },
    '.agents/skills/licensed/SKILL.md': skill(TAG, 'license: MIT\n'),
    '.agents/skills/locked/SKILL.md': skill(`Then: ${TAG}`),
    '.agents/skills/samples/SKILL.md': skill(`${TAG}Edit \`app/user.rb\` and \`app/post.rb\`.`),
    'docs/linked.md': `${TAG}See [more](far.md).\n`,
  };
  const SILENT = {
    '.agentsrc': { ignore: ['.cursor/commands/**'] },
    '.claude/commands/huge.md': TAG + 'line\n'.repeat(60_000),
    '.claude/commands/quiet.md': `<!-- agents-guard disable unknown-command -->\n${TAG}`,
    '.claude/skills/agents-guard/SKILL.md': fs.readFileSync(`${PACKAGE_ROOT}/skills/agents-guard/SKILL.md`),
    '.cursor/commands/ignored.md': TAG,
    'AGENTS.md': '@docs/imported.md\n\nRead [this](docs/linked.md), `docs/moved.md` and CHANGELOG.md.\n',
    'CHANGELOG.md': TAG,
    'docs/far.md': TAG,
    'skills-lock.json': { skills: { locked: {} } },
    'vendor/tool/.claude/commands/ship.md': TAG,
  };

  test('blocks, warns or is left alone by the text that names it, and later only warns', async () => {
    const project = Project.committed({ ...BLOCKING, ...WARNING, ...SILENT, ...makefile('tag', 'lint') });
    const lines = (severity, files) => Object.keys(files).map((file) => `${severity} ${file} tag`);
    expect(await said(project)).toEqual([]);
    project.stage(makefile('publish'));
    expect((await staged(project)).sort()).toEqual([...lines('error', BLOCKING).sort(), ...lines('warn', WARNING)]);
    project.commit({ '.agentsrc': { ...SILENT['.agentsrc'], block: 'all' } });
    const { 'docs/moved.md': moved, ...given } = BLOCKING;
    const later = [...lines('error', { 'docs/moved.md': moved }), ...lines('warn', { ...given, ...WARNING }).sort()];
    expect((await said(project)).sort()).toEqual(later);
    expect((await staged(project)).filter((line) => line.startsWith('error'))).toEqual([later[0]]);
  });
});

describe('an edit of a skill', () => {
  const OLD = 'Run `make tag`, `make lint` and `make gone`.';
  const start = () => Project.committed({ [SKILL]: skill(OLD), ...makefile('tag', 'lint') });

  test('blocks for the command that it adds, and says nothing of the older one', async () => {
    expect(await staged(start().stage({ [SKILL]: skill(`${OLD}\nThen \`make typo\`.`) }))).toEqual([
      `error ${SKILL} typo`,
    ]);
  });

  test('does not block for an older command when the skill stops counting as a copy', async () => {
    const project = Project.committed({ [SKILL]: skill(OLD, 'license: MIT\n'), ...makefile('tag', 'lint') });
    expect(await staged(project.stage({ [SKILL]: skill(OLD) }))).toEqual([`warn ${SKILL} gone`]);
  });

  test('says nothing when it only moves the skill', async () => {
    expect(await staged(start().stage({ [SKILL]: null, '.agents/skills/ship/SKILL.md': skill(OLD) }))).toEqual([]);
  });

  test('does not block when the skill is new', async () => {
    const other = '.claude/skills/other/SKILL.md';
    expect(await staged(start().stage({ [other]: 'Run `make tag`, then `make typo`.\n' }))).toEqual([
      `warn ${other} typo`,
    ]);
  });

  test('is checked alone when it is named', async () => {
    const project = start().stage({ 'AGENTS.md': 'Run `make other`.\n' });
    const files = await namedFiles(project.repository(), ['.claude']);
    expect(await said(project, { files })).toEqual([`warn ${SKILL} gone`]);
  });
});

test("a skill's paths start at its own folder too, also through a link", async () => {
  const project = Project.committed({
    '.claude/skills/ship': { link: '../../tools/ship' },
    'tools/ship/SKILL.md': skill('Run `./scripts/tag.sh`.'),
    'tools/ship/scripts/tag.sh': '',
  });
  expect(await said(project)).toEqual([]);
  expect(await staged(project.stage({ 'tools/ship/scripts/tag.sh': null }))).toEqual([
    'error tools/ship/SKILL.md ./scripts/tag.sh',
  ]);
});

test('moved text is resolved from its source, and its older problems stay old', async () => {
  const project = Project.committed({
    '.agentsrc': { block: 'new' },
    'web/AGENTS.md': 'Run `make tag` and `make gone`.\n',
    'web/Makefile': makefile('tag').Makefile,
  }).stage({
    'web/AGENTS.md': 'See [releases](../docs/releases.md).\n',
    'docs/releases.md': `${movedMarker('web/AGENTS.md')}\nRun \`make tag\` and \`make gone\`.\n`,
  });
  expect(await staged(project)).toEqual(['warn docs/releases.md gone']);
});

test('fix follows a script that hooks and servers run, and a renamed command', async () => {
  const files = (script, name) => ({
    '.claude/settings.json': JSON.stringify({
      hooks: {
        Stop: [`"$CLAUDE_PROJECT_DIR"/${script}`, `node "\${CLAUDE_PROJECT_DIR}/${script}" --quick`].map((command) => ({
          hooks: [{ command }],
        })),
      },
    }),
    '.codex/config.toml': `[mcp_servers.shop]\ncommand = "node"\nargs = ["--no-warnings", "${script}"]\n`,
    '.vscode/mcp.json': JSON.stringify({
      servers: { shop: { command: 'node', args: [`\${workspaceFolder}/${script}`] } },
    }),
    'AGENTS.md': `Finish with the \`/${name}\` command.\n`,
    [script]: 'console.log("guard");\n',
    [`.claude/commands/${name}.md`]: 'Open a pull request.\n',
  });
  const after = files('tools/fence.js', 'ship');
  const project = Project.committed(files('tools/guard.js', 'ship-it')).stage({
    'tools/guard.js': null,
    'tools/fence.js': after['tools/fence.js'],
    '.claude/commands/ship-it.md': null,
    '.claude/commands/ship.md': after['.claude/commands/ship.md'],
  });
  expect(await staged(project)).toEqual([
    'error .claude/settings.json tools/guard.js',
    'error .claude/settings.json tools/guard.js',
    'error .codex/config.toml tools/guard.js',
    'error .vscode/mcp.json tools/guard.js',
    'error AGENTS.md ship-it',
  ]);
  await fix(project.repository());
  for (const [path, text] of Object.entries(after)) expect(project.read(path)).toBe(text);
});

test('a hook that looks for its script first, or runs elsewhere, claims nothing', async () => {
  const project = Project.committed({
    '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ command: '[ -x tools/a.sh ] && tools/a.sh' }] }] } },
    '.mcp.json': { mcpServers: { shop: { command: 'bash', args: ['tools/a.sh'], cwd: '/opt/shop' } } },
    'tools/a.sh': '',
  });
  expect(await staged(project.stage({ 'tools/a.sh': null }))).toEqual([]);
});

test('a deleted skill is reported by its name, unless something else answers to it', async () => {
  const gone = {
    '.claude/agents/old-file.md': '---\nname: old-file\n---\nHelp.\n',
    '.claude/commands/login.md': 'Log in.\n',
    '.claude/commands/review.md': 'Review.\n',
    '.claude/skills/cut-release/SKILL.md': 'Cut.\n',
  };
  const project = Project.committed({
    ...gone,
    'AGENTS.md':
      '## Skills\n\n- `cut-release`, `old-file`, `/review`, `/never-here`\n\n## Pages\n\n- `/login` is public\n',
  }).stage({
    ...Object.fromEntries(Object.keys(gone).map((path) => [path, null])),
    '.claude/agents/new-file.md': gone['.claude/agents/old-file.md'],
  });
  expect(await staged(project)).toEqual(['warn AGENTS.md cut-release']);
});

test('max-lines warns when an import grows past the cap of its importer', async () => {
  const project = Project.committed({
    '.agentsrc': { maxLines: 3 },
    'AGENTS.md': 'Amounts are in cents.\nDates are in UTC.\n',
    'CLAUDE.md': '@AGENTS.md\n@docs/flow.md\n',
    'docs/flow.md': 'One.\n',
  });
  expect(await said(project)).toEqual([]);
  expect(await staged(project.stage({ 'docs/flow.md': 'One.\nTwo.\n' }))).toEqual(['warn CLAUDE.md max-lines']);
});

test('a skill may import from the root, and name a folder whose files git ignores', async () => {
  const project = Project.committed({
    [SKILL]: skill('Follow @AGENTS.md and `docs/site/index.md`. Skip `docs/site/api`.'),
    '.gitignore': 'docs/site/api/*\n',
    'AGENTS.md': 'Amounts are in cents.\n',
    'docs/site/index.md': '',
  });
  expect(await said(project)).toEqual([]);
});

test.each([
  ['the text says so', { 'AGENTS.md': 'Use the `$cut-release` skill.\n\nA plugin has `$cut-release`.\n' }, {}],
  ['the commit writes of it', {}, { 'AGENTS.md': 'Use the `$cut-release` skill.\n\nGet `cut-release` from Ops.\n' }],
  ['the commit turns on a plugin', {}, { '.claude/settings.json': { enabledPlugins: { 'ops@team': true } } }],
])('a deleted skill has moved out of the repository when %s', async (_, before, after) => {
  const path = '.claude/skills/cut-release/SKILL.md';
  const project = Project.committed({ [path]: 'Cut.\n', 'AGENTS.md': 'Use the `$cut-release` skill.\n', ...before });
  expect(await staged(project.stage({ [path]: null, ...after }))).toEqual([]);
});

test('samples in a skill are no claims', async () => {
  const project = Project.committed({
    [SKILL]: skill(
      'Read `src/a.ts` and `src/b.ts`. Edit your `mcp.json`. The filter takes `src/**/*.js`.\n\n```sh\nnode probe.js\n```',
    ),
    'src/a.ts': '',
    'src/b.ts': '',
    'src/c.js': '',
    'dev/users/mcp.json': {},
  });
  project.commit({ 'src/c.js': null, 'dev/users/mcp.json': null });
  expect(await said(project)).toEqual([]);
});

test('a skill that names a file which any project may have says nothing of its deletion', async () => {
  const project = Project.committed({ [SKILL]: skill('Read the `Dockerfile`.'), Dockerfile: 'FROM scratch\n' });
  expect(await staged(project.stage({ Dockerfile: null }))).toEqual([]);
});

test('a deleted subagent or nested command is reported as its host calls it', async () => {
  const [agent, command] = ['.claude/agents/doc-writer.md', '.claude/commands/db/reset.md'];
  const project = Project.committed({
    'CLAUDE.md': 'Ask @agent-doc-writer. Then run /db:reset once.\n',
    [agent]: 'Write.\n',
    [command]: 'Reset.\n',
  }).stage({ [agent]: null, [command]: null });
  expect(await staged(project)).toEqual(['warn CLAUDE.md doc-writer', 'warn CLAUDE.md db:reset']);
});

test("`ignore` leaves out the map's notes", async () => {
  const project = Project.committed({
    '.agents/map.json': { groups: [{ id: 'all', files: ['**'], risks: [{ text: TAG }] }] },
    'AGENTS.md': 'Amounts are in cents.\n',
    ...makefile('lint'),
  });
  expect(await said(project)).toEqual(['warn .agents/map.json tag']);
  expect(await said(project.stage({ '.agentsrc': { ignore: ['.agents/map.json'] } }))).toEqual([]);
});

test('a folder that becomes a module of the same name is still found', async () => {
  const project = Project.committed({ 'AGENTS.md': 'Helpers live in `src/utils`.\n', 'src/utils/index.ts': 'a\n' });
  expect(await staged(project.stage({ 'src/utils/index.ts': null, 'src/utils.ts': 'a\n' }))).toEqual([]);
});

test('a task that the reader is told to add first need not be there', async () => {
  const project = Project.committed({ 'AGENTS.md': TAG, ...makefile('tag') });
  const text = `${TAG}\nAdd a \`bench\` target, then run \`make bench\`.\n\nAdd a \`docs\` page, then run \`make site\`.\n`;
  expect(await staged(project.stage({ 'AGENTS.md': text }))).toEqual(['error AGENTS.md site']);
});
