// Past a limit, the manifest is named with the limit, and no command is called missing.
import { expect, test, vi } from 'vitest';
import { Snapshot } from '../../src/repo/snapshot/snapshot.js';
import { Project } from '../support/project.js';
import { resolveLine } from '../support/verdicts.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const chain = (length, entry) => Object.fromEntries(range(length).map((index) => entry(index, index + 1)));
const doubling = range(40).map((index) => `V${index + 1} = $(V${index}) $(V${index})\n`);

test.each([
  [
    'make deep',
    'Makefile',
    'its includes nest more than 16 deep',
    { Makefile: 'include 0.mk\n', ...chain(30, (at, next) => [`${at}.mk`, `include ${next}.mk\n`]) },
  ],
  [
    'make wide',
    'Makefile',
    'its variables expand to more than 4,000,000 characters',
    { Makefile: `V0 = a\n${doubling.join('')}$(V40):\n` },
  ],
  [
    'just deep',
    'justfile',
    'nest more than 16 deep',
    { justfile: "import '0.just'\n", ...chain(30, (at, next) => [`${at}.just`, `import '${next}.just'\n`]) },
  ],
  ['just loop', 'justfile', 'form a loop', { justfile: "mod a 'justfile'\nmod b 'justfile'\n" }],
  ['task loop', 'Taskfile.yml', 'form a loop', { 'Taskfile.yml': 'includes: { a: ., b: . }\n' }],
  [
    'task wide',
    'Taskfile.yml',
    'it includes more than 2,000 files',
    {
      'Taskfile.yml': 'includes: { a: 0.yml }\n',
      ...chain(14, (at, next) => [`${at}.yml`, `includes: { a: ${next}.yml, b: ${next}.yml, c: ${next}.yml }\n`]),
    },
  ],
  [
    'poe deep',
    'poe_tasks.toml',
    'nest more than 16 deep',
    {
      'poe_tasks.toml': 'include = "0.toml"\n',
      ...chain(30, (at, next) => [`${at}.toml`, `include = "${next}.toml"`]),
    },
  ],
])('%s', async (command, file, limit, files) => {
  const findings = await Project.staged({ 'AGENTS.md': `Run \`${command}\`.\n`, ...files }).findings();
  expect(findings).toMatchObject([{ rule: 'skipped-file', file, message: expect.stringContaining(limit) }]);
});

test('a pattern of tox that makes too many names', () => {
  const snapshot = Project.staged({ 'tox.ini': '[tox]\nenvlist = a{1-99}-b{1-99}\n' }).snapshot();
  expect(resolveLine(snapshot, 'tox -e lint')[0].verdict.reason).toMatch(/^tox\.ini .* more than 1,000/);
});

test('a wildcard at the root is answered without listing every file', () => {
  const snapshot = Project.staged({
    Makefile: 'include *.mk */rules.mk\n$(wildcard *.d):\n',
    'a.mk': 'seed:\n',
    'db/rules.mk': 'fill:\n',
    'db/other.mk': 'nope:\n',
    'conf.d/x': '',
  }).snapshot();
  const files = vi.spyOn(Snapshot.prototype, 'files');
  const statuses = resolveLine(snapshot, 'make seed fill conf.d nope').map(({ verdict }) => verdict.status);
  expect(statuses).toEqual(['found', 'found', 'found', 'missing']);
  expect(files).not.toHaveBeenCalled();
  files.mockRestore();
});
