import fs from 'node:fs';
import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { CONFIG_FILES, loadConfig, loadConfigOnDisk } from '../../src/config/load.js';
import { Snapshot } from '../../src/repo/snapshot/snapshot.js';
import { Project } from '../support/project.js';

const staged = (project) => loadConfig(project.snapshot(), PRESETS);
const onDisk = (project) => loadConfig(Snapshot.ofWorkingTree(project.repository()), PRESETS);
const capOf = (config, file = 'AGENTS.md') => config.settingsFor(file).maxLines;

test.each([
  ['JSON', '.agentsrc', { maxLines: 7 }],
  ['JSON with comments and a trailing comma', '.agentsrc', '// ours\n{\n  "maxLines": 7, /* small */\n}\n'],
  ['YAML', '.agentsrc', '# ours\nmaxLines: 7\n'],
  ['YAML in flow style', '.agentsrc', '{ maxLines: 7 }\n'],
  ['YAML with tabs and CR line ends', '.agentsrc', 'overrides:\r\t- files: ["*"]\r\t  maxLines: 7\r'],
  ['YAML with CRLF and a no-break space', '.agentsrc.yml', 'maxLines:\u00A07\r\n'],
  ['JSON with a BOM and no-break indents', '.agentsrc.json', '\uFEFF{\n\u00A0\u00A0"maxLines": 7\n}'],
  ['UTF-16', '.agentsrc.yaml', Buffer.from('\uFEFFmaxLines: 7\n', 'utf16le')],
  ['JSON with comments', '.config/agentsrc', '// ours\n{ "maxLines": 7 }'],
  ['YAML', '.config/agentsrc.yml', 'maxLines: 7\n'],
  ['a key', 'package.json', { name: 'x', 'agents-guard': { maxLines: 7 } }],
])('reads %s in %s, staged or on disk', async (_, file, content) => {
  const project = Project.staged({ [file]: content });
  for (const config of [await staged(project), await onDisk(project)])
    expect([config.source, capOf(config)]).toEqual([file, 7]);
});

test.each(['', '\n', '// nothing yet\n', '# nothing yet\n'])('%j gives the defaults', async (text) => {
  expect(capOf(await onDisk(Project.staged({ '.agentsrc': text })))).toBe(120);
});

test.each([
  ['{\n  "maxLine": 7\n}', '.agentsrc:2:3: "maxLine" is not a known key. Did you mean "maxLines"?'],
  ['rules:\n  no-filer: warn\n', '.agentsrc:2:3: "rules.no-filer" is not a known key. Did you mean "no-filler"?'],
  ['maxLines: "7"\n', '.agentsrc:1:1: "maxLines" must be a number, not "7".'],
  ['maxLines: 0\n', '"maxLines" must be at least 1.'],
  ['block: everything\n', '"block" must be "touched", "new" or "all", not "everything".'],
  ['overrides:\n  - maxLines: 3\n', '"overrides[0].files" is missing.'],
  ['map: ../map.json\n', '"map" must be a path inside the repository'],
  ['{ "maxLines": 7\n  "block": "new" }', '.agentsrc:2:3: the config does not parse: a comma is expected.'],
  ['```yaml\nmaxLines: 7\n```\n', '.agentsrc:1:1: the config does not parse: it starts with a Markdown code fence'],
  [
    'rules:\n\tno-filler: warn\n  max-lines: warn\n',
    '.agentsrc:2:1: the config does not parse: this line is indented with a tab',
  ],
  ['files: &all [*all]', 'it nests more than 64 deep'],
  ['maxLines: 3\n---\nblock: new\n', '.agentsrc:2:1: the config does not parse: a second document starts here.'],
  ['[]', 'must be an object'],
  [Buffer.from('maxLines: 7\n', 'utf16le'), '.agentsrc:1:2: the config has NUL characters in it'],
  ['{"files": ["docs", "!docs/old"]}', '.agentsrc:1:20: "files[1]" starts with "!", but patterns have no negation.'],
  ['ignore:\n  - "!web"', '.agentsrc:2:5: "ignore[0]" starts with "!"'],
  ['ignore:\n  - !web/AGENTS.md\n', /^.agentsrc:2:\d+: "ignore\[0]" is empty, or starts with an unquoted "!"/],
  ['overrides: [{ files: ["!web"] }]', '.agentsrc:1:23: "overrides[0].files[0]" starts with "!"'],
  [`files: ["${'{a,b}'.repeat(20)}"]`, 'expands to more than 1,000 patterns'],
])('refuses %j with the place and the cause', async (text, message) => {
  await expect(staged(Project.staged({ '.agentsrc': text }))).rejects.toThrow(message);
});

test('the staged version counts, and one that git does not track is read from disk', async () => {
  const project = Project.committed({ '.agentsrc': { maxLines: 7 } }).write({ '.agentsrc': { maxLines: 9 } });
  expect([capOf(await staged(project)), capOf(await onDisk(project))]).toEqual([7, 9]);
  project.git('rm', '-qf', '--cached', '.agentsrc');
  expect(capOf(await staged(project))).toBe(9);
});

test('a commit from before the config was added is judged without it', async () => {
  const project = Project.committed({ 'a.txt': '' });
  const first = project.git('rev-parse', 'HEAD').trim();
  project.commit({ '.agentsrc': { maxLines: 7 } });
  expect(capOf(await loadConfig(Snapshot.ofCommit(project.repository(), first), PRESETS))).toBe(120);
});

test.each([
  [{ 'package.json': { name: 'x' } }, '.config/agentsrc'],
  [{ 'package.json': '\n' }, '.config/agentsrc'],
  [{ 'package.json': { 'agents-guard': {} } }, 'package.json'],
  [{ '.agentsrc.yml': '', 'package.json': { 'agents-guard': {} } }, '.agentsrc.yml'],
  [{ '.agentsrc/notes.txt': '' }, '.config/agentsrc'],
])('beside %j, every way of reading takes %s', async (files, source) => {
  const project = Project.staged({ ...files, '.config/agentsrc': { maxLines: 7 } });
  const configs = [await staged(project), await onDisk(project), await loadConfigOnDisk(project.dir, PRESETS)];
  expect(configs.map((config) => config.source)).toEqual([source, source, source]);
});

test('a link to a config outside the repository is not followed', async () => {
  const outside = Project.staged({ '.agentsrc': { maxLines: 7 } });
  const project = Project.staged({});
  fs.symlinkSync(`${outside.dir}/.agentsrc`, `${project.dir}/.agentsrc`);
  expect(capOf(await onDisk(project))).toBe(120);
});

test('the launcher reads every place while node starts', () => {
  const names = fs.readFileSync('hooks/launch', 'utf8').match(/(?<=HEAD:)[^\s']+/g);
  expect(names).toEqual(expect.arrayContaining(CONFIG_FILES));
});

test('overrides build on the preset and on each other', async () => {
  const overrides = [
    { files: ['packages'], maxLines: 60, commands: { allow: ['b'] } },
    { files: ['packages/old/**'], rules: { 'max-sections': 'off' } },
  ];
  const config = await staged(
    Project.staged({ '.agentsrc': { extends: 'strict', commands: { allow: ['a'] }, overrides } }),
  );
  expect(config.settingsFor('AGENTS.md')).toMatchObject({ maxLines: 100, rules: { 'max-sections': 'error' } });
  expect(config.settingsFor('packages/old/AGENTS.md')).toMatchObject({
    maxLines: 60,
    commands: { allow: ['a', 'b'] },
    rules: { 'max-sections': 'off' },
  });
});

test("cosmiconfig runs none of the repository's code", () => {
  const code = "require('fs').writeFileSync('ran', '');\n";
  const project = Project.staged({
    '.config/config.cjs': code,
    'more.cjs': code,
    '.agentsrc': { $import: './more.cjs' },
  });
  expect(project.guard('check')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"$import" is not a known key'),
  });
  expect(project.exists('ran')).toBe(false);
});

test('a config past a limit is refused with the limit', async () => {
  const nested = `{"files":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  for (const text of [nested, '['.repeat(50_000), `files:\n${'- '.repeat(50_000)}a\n`])
    await expect(staged(Project.staged({ '.agentsrc': text }))).rejects.toThrow('nests more than 64 deep');
  const huge = Project.staged({}).write({ '.agentsrc': Buffer.alloc(33 << 20, ' ') });
  await expect(onDisk(huge)).rejects.toThrow('.agentsrc is past the limit');
});

test('an untracked .agentsrc outranks the key in package.json, for the hook as for check', async () => {
  const project = Project.committed({ 'package.json': { 'agents-guard': { maxLines: 7 } } }).write({
    '.agentsrc': { maxLines: 9 },
  });
  expect([capOf(await staged(project)), capOf(await onDisk(project))]).toEqual([9, 9]);
});

test('a package.json that does not parse is refused only when it holds the config', async () => {
  const broken = (text) => staged(Project.staged({ 'package.json': text }));
  await expect(broken('{ "agents-guard": { "maxLines": 200 }')).rejects.toThrow('package.json:1:');
  expect(capOf(await broken('{ "devDependencies": { "agents-guard": "1" }'))).toBe(120);
});
