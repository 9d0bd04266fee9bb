import { describe, expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { Project } from '../support/project.js';

const skill = (body) => `---\nname: ship\ndescription: Ships.\n---\n\n${body}\n`;
const said = async (project, request) =>
  (await project.findings(request)).map((each) => `${each.severity} ${each.file}`);
const hook = (command) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

test('a text that only its shape gives away gets a warning, and a look-alike nothing', async () => {
  const READ = [
    '.goosehints',
    '.newhost/agent/a.md',
    '.newhost/rules-review/a.md',
    '.newhost/skills/ship/SKILL.md',
    '.newhost/workflows/a.md',
    '.rules',
    'QWEN.md',
    'kit/commands/a.md',
    'skills/ship/SKILL.md',
    'web/.newhost/commands/git/a.md',
  ];
  const UNREAD = ['.github/workflows/a.md', '.newhost/notes/a.md', 'docs/commands/a.md', 'test/fixtures/a/SKILL.md'];
  const texts = [...READ, ...UNREAD].map((path) => [path, skill(`Run \`make tag\`.\n\n${path.length}`)]);
  const project = Project.committed({
    ...Object.fromEntries(texts),
    'kit/.claude-plugin/plugin.json': { name: 'kit' },
    Makefile: 'tag:\n\tgit tag\n',
  }).stage({ Makefile: 'mark:\n\tgit tag\n' });
  expect(await said(project, { staged: true })).toEqual(READ.map((path) => `warn ${path}`));
});

test("a plugin's own scripts are followed, and those of its user's project are not judged", async () => {
  const config = (name) => ({
    ...hook(`"\${CLAUDE_PLUGIN_ROOT}"/bin/${name}.sh`),
    statusLine: { command: './bin/status.sh' },
  });
  const files = (name) => ({
    'kit/hooks/hooks.json': config(name),
    'kit/skills/ship/SKILL.md': skill(`See \`\${CLAUDE_PLUGIN_ROOT}/bin/${name}.sh\`.`),
    [`kit/bin/${name}.sh`]: 'echo locked\n',
  });
  const project = Project.committed(files('lock')).stage({
    'kit/bin/lock.sh': null,
    'kit/bin/bolt.sh': 'echo locked\n',
  });
  expect(await said(project, { staged: true })).toEqual(['warn kit/hooks/hooks.json', 'warn kit/skills/ship/SKILL.md']);
  await fix(project.repository(), { accept: () => true });
  expect(JSON.parse(project.read('kit/hooks/hooks.json'))).toEqual(config('bolt'));
  expect(project.read('kit/skills/ship/SKILL.md')).toBe(files('bolt')['kit/skills/ship/SKILL.md']);
});

describe('a file that a skill should bring along', () => {
  test.each([
    ['Read `references/tags.md`.', true],
    ['Read `references/steps.md`.', true],
    ["Read the plan skill's `references/steps.md`.", false],
    ['Read `../data/list.md`.', true],
    ['Read `data/list.md`.', false],
    ['Run `python ${CLAUDE_SKILL_DIR}/tag.py`.', true],
    ['Edit `src/app.ts` of the project.', false],
  ])('%s', async (line, isReported) => {
    const project = Project.committed({
      'skills/ship/SKILL.md': skill(line),
      'skills/ship/data/list.md': 'Tags.\n',
      'skills/plan/SKILL.md': skill('Plans.'),
      'skills/plan/references/steps.md': 'Steps.\n',
    });
    expect(await said(project)).toEqual(isReported ? ['warn skills/ship/SKILL.md'] : []);
  });
});

test.each([
  ['Start in `/Users/dana/code/shop`.', true],
  ['Read /home/omar/shop/docs/a.md first.', true],
  ['Read `C:\\Users\\dana\\shop\\docs\\a.md`.', true],
  ['Start in `/Users/you/code/shop`.', false],
  ['The runner has it in `/home/runner/work/shop`.', false],
  ['Logs are in `/home/shop/logs`.', false],
  ['Open https://example.com/home/dana/code/shop.', false],
  ['Never write `/Users/dana/code/shop`.', false],
])("one person's home folder: %s", async (line, isReported) => {
  const project = Project.committed({ 'AGENTS.md': `${line}\n`, 'docs/a.md': 'Tags.\n' });
  expect(await said(project)).toEqual(isReported ? ['warn AGENTS.md'] : []);
});

test('a false claim in a generated block only warns, and names the generator', async () => {
  const project = Project.staged({
    'AGENTS.md': '<!-- kit:start -->\n\nRun `make tag`.\n\n<!-- kit:end -->\n',
    Makefile: 'a:\n',
  });
  expect(await project.findings()).toMatchObject([{ severity: 'warn', message: expect.stringContaining('"kit"') }]);
});
