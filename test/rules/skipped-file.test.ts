import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const AGENTS = { 'AGENTS.md': '# Shop\n\nPrices in `apps/web` are kept in cents.\n' };
const BROKEN = '{\n  "scripts": {\n    "a": "x"\n    "b": "y"\n  }\n}\n';

async function skipped(project, request) {
  const findings = await project.findings({ rule: 'skipped-file', ...request });
  return findings.map(({ file, line, message }) => `${file}:${line} ${message}`);
}

test('each manifest that does not parse is named once, with the place and the cause', async () => {
  const project = Project.staged({
    ...AGENTS,
    'package.json': BROKEN,
    justfile: "import 'db.just'\n",
    'db.just': 'a:\n  echo\n\nname := "open\n',
    'Taskfile.yml': 'includes:\n  again: ./Taskfile.yml\n',
    'mise.toml': '[tasks]\na = \n',
    'pnpm-workspace.yaml': 'packages: [apps\n',
    Makefile: 'include mk/db.mk\n',
    'mk/db.mk': '<<<<<<< HEAD\n',
    'composer.json': { link: '../elsewhere.json' },
  });
  expect(await skipped(project)).toEqual([
    'Taskfile.yml:1 Taskfile.yml cannot be read: its includes form a loop, or nest more than 16 deep.',
    'composer.json:1 composer.json cannot be read: it is a link to something outside the repository.',
    'db.just:4 db.just cannot be read: a string is not closed.',
    expect.stringMatching(/^mise\.toml:2 mise\.toml cannot be read: \w/),
    'mk/db.mk:1 mk/db.mk cannot be read: it holds a merge conflict marker.',
    'package.json:4 package.json cannot be read: a comma is expected.',
    expect.stringMatching(/^pnpm-workspace\.yaml:\d /),
  ]);
});

test('a manifest matters when the instructions stand under it or name its folder, and is not foreign or ignored', async () => {
  const project = Project.staged({
    'AGENTS.md': 'Prices in `apps/web`, `test/fixtures` and `legacy` are kept in cents.\n',
    '.agentsrc': { ignore: ['legacy/**'] },
    'apps/api/src/AGENTS.md': 'Handlers return `Result`.\n',
    ...Object.fromEntries(
      ['apps/web', 'apps/api', 'apps/other', 'test/fixtures', 'legacy'].map((folder) => [
        `${folder}/deno.json`,
        BROKEN,
      ]),
    ),
  });
  const findings = await project.findings({ rule: 'skipped-file' });
  expect(findings.map(({ file }) => file)).toEqual(['apps/api/deno.json', 'apps/web/deno.json']);
});

test('a commit hears only of the manifests that it touches, included files among them', async () => {
  const project = Project.committed({ ...AGENTS, 'package.json': BROKEN, justfile: "import 'tools/db.just'\n" });
  project.stage({ 'tools/db.just': '<<<<<<< HEAD\na:\n', 'templates/package.json': BROKEN });
  expect(await skipped(project, { staged: true })).toEqual([
    'tools/db.just:1 tools/db.just cannot be read: it holds a merge conflict marker.',
  ]);
});

test('with no instructions and no map, no manifest matters', async () => {
  expect(await skipped(Project.staged({ 'package.json': BROKEN }))).toEqual([]);
});

test('an instruction file that cannot be read is named, but at commit only when it is touched', async () => {
  const project = Project.committed({
    'AGENTS.md': Buffer.from([0x23, 0x20, 0xb2, 0xe2, 0xca, 0xd4, 0x0a]),
    'CLAUDE.md': { link: '../shared/CLAUDE.md' },
    'big/AGENTS.md': 'word '.repeat(200_000),
  });
  project.stage({ 'GEMINI.md': { link: 'gone.md' } });
  const dangling = 'GEMINI.md:1 GEMINI.md is a link to a file that is not in the repository, so it is not checked.';
  expect(await skipped(project)).toEqual([
    expect.stringMatching(/^AGENTS\.md:1 .* legacy encoding/),
    expect.stringMatching(/^CLAUDE\.md:1 .* link out of the repository/),
    dangling,
  ]);
  expect(await skipped(project, { staged: true })).toEqual([dangling]);
});

test.each(['.agentsrc', '.agents/map.json'])('%s that is a link out of the repository is named', async (file) => {
  const findings = await Project.staged({ [file]: { link: '../../elsewhere.json' } }).findings();
  expect(findings).toMatchObject([{ rule: 'skipped-file', severity: 'warn', file }]);
});

const CONFLICT = '<<<<<<< HEAD\nmake seed\n=======\nmake sample\n>>>>>>> topic\n';

test.each([
  ['in prose', `# Shop\n\n${CONFLICT}`, 3],
  ['with CRLF', `# Shop\n\n${CONFLICT}`.replaceAll('\n', '\r\n'), 3],
  ['in a block of commands', `~~~sh\n${CONFLICT}~~~\n`, 2],
  ['half resolved', 'Prices are in cents.\n>>>>>>> topic\n', 2],
])('a conflict marker %s is named with its line', async (_, text, line) => {
  expect(await skipped(Project.staged({ 'AGENTS.md': text }), { staged: true })).toEqual([
    `AGENTS.md:${line} AGENTS.md holds a merge conflict marker, so agents read both sides as instructions.`,
  ]);
});

test('an illustration of a conflict is none', async () => {
  expect(await skipped(Project.staged({ 'AGENTS.md': `A conflict looks so:\n\n~~~\n${CONFLICT}~~~\n` }))).toEqual([]);
});

test('UTF-16 that was appended to UTF-8 is named with its line', async () => {
  const mixed = Buffer.concat([Buffer.from(AGENTS['AGENTS.md']), Buffer.from('- Run `make coffee`.\n', 'utf16le')]);
  expect(await skipped(Project.staged({ 'AGENTS.md': mixed }))).toEqual([
    'AGENTS.md:1 AGENTS.md holds NUL characters from line 4, as UTF-16 with no byte order mark does, so it is not checked.',
  ]);
});
