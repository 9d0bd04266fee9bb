// Commits as people make them, for every runner but Node's: which are blocked, and which need no Markdown parsed.
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { judgeCommit } from '../../src/check/commit.js';
import { gatePlan } from '../../src/check/plan.js';
import { loadConfig } from '../../src/config/load.js';
import { Project } from '../support/project.js';

const poe = (name, body) => `[tool.poe.tasks]\n${name} = "${body}"\n`;
const taskfile = (name, body) => `version: '3'\ntasks:\n  ${name}:\n    cmds: [${body}]\n`;
const recipe = (name, body) => `${name}:\n\t${body}\n`;
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The command that runs the task `seed`, its manifest, that manifest's text for any name and body, and other files. */
const MANIFESTS = [
  ['npm run seed', 'package.json', (name, body) => json({ scripts: { [name]: body } })],
  ['make seed', 'Makefile', recipe],
  ['just seed', 'justfile', recipe],
  ['just db seed', 'db.just', recipe, { justfile: 'mod db\n' }],
  ['task seed', 'Taskfile.yml', taskfile],
  ['task db:seed', 'db/Taskfile.yml', taskfile, { 'Taskfile.yml': 'includes:\n  db: ./db\n' }],
  ['task seed', 'pyproject.toml', (name, body) => `[tool.taskipy.tasks]\n${name} = "${body}"\n`],
  ['mise run seed', 'mise.toml', (name, body) => `[tasks.${name}]\nrun = "${body}"\n`],
  ['turbo run seed', 'turbo.json', (name, body) => json({ tasks: { [name]: { inputs: [body] } } })],
  [
    'nx run api:seed',
    'api/project.json',
    (name, body) => json({ name: 'api', targets: { [name]: { command: body } } }),
    { 'nx.json': {} },
  ],
  ['deno task seed', 'deno.json', (name, body) => json({ tasks: { [name]: body } })],
  ['composer seed', 'composer.json', (name, body) => json({ scripts: { [name]: body } })],
  ['poe seed', 'pyproject.toml', poe],
  ['hatch run seed', 'pyproject.toml', (name, body) => `[tool.hatch.envs.default.scripts]\n${name} = "${body}"\n`],
  ['tox -e seed', 'tox.ini', (name, body) => `[testenv:${name}]\ncommands = ${body}\n`],
  ['nox -s seed', 'noxfile.py', (name, body) => `import nox\n@nox.session\ndef ${name}(s):\n    s.run("${body}")\n`],
];

const started = (command, files) => Project.committed({ 'AGENTS.md': `Run \`${command}\`.\n`, ...files });
const verdictOn = async (project, files) => (await judgeCommit(project.stage(files).change())).report.findings;
const errorsOn = async (project, files) =>
  (await verdictOn(project, files)).filter(({ severity }) => severity === 'error');

async function isQuick(project, files) {
  const change = project.stage(files).change();
  return (await gatePlan(change, await loadConfig(change.snapshot, PRESETS))).length === 0;
}

describe.each(MANIFESTS)('%s, in %s', (command, file, write, others = {}) => {
  const text = write('seed', 'psql');
  const start = () => started(command, { ...others, [file]: text });

  test('a rename is blocked, and repaired', async () => {
    const findings = await verdictOn(start(), { [file]: write('fill', 'psql') });
    expect(findings).toMatchObject([{ rule: 'unknown-command', severity: 'error' }]);
    expect(findings[0].repair.text).toMatch(/^(?:db:)?fill$/);
  });

  test('saving it in another way keeps the task', async () => {
    const project = start();
    const crlf = text.replaceAll('\n', '\r\n');
    for (const saved of [crlf, `\uFEFF${text}\n\n`, Buffer.from(`\uFEFF${crlf}`, 'utf16le')]) {
      expect(await verdictOn(project, { [file]: saved })).toEqual([]);
      expect(await project.findings()).toEqual([]);
    }
  });

  test('a new body passes', async () => {
    expect(await verdictOn(start(), { [file]: write('seed', 'mysql') })).toEqual([]);
  });

  test('a manifest that stops parsing is named, and blocks nothing', async () => {
    const findings = await verdictOn(start(), { [file]: `<<<<<<< ours\n${write('fill', 'psql')}=======\n` });
    expect(findings).toMatchObject([{ rule: 'skipped-file', severity: 'warn', file }]);
  });
});

test.each([
  ['package.json', json({ version: '1.0.0' }), json({ version: '1.0.1' })],
  ['Makefile', recipe('a', 'x'), recipe('a', 'y') + recipe('b', 'z')],
])('an everyday edit of %s is quick', async (file, before, after) => {
  expect(await isQuick(started('make a', { [file]: before }), { [file]: after })).toBe(true);
});

test('an edit of the config in package.json is not quick', async () => {
  const project = started('make a', { 'package.json': {} });
  expect(await isQuick(project, { 'package.json': { 'agents-guard': { maxLines: 9 } } })).toBe(false);
});

const members = { 'package.json': { workspaces: ['apps/*'] } };
const SEED = { name: 'api', scripts: { seed: 'psql' } };
const moved = (from, to, content) => [{ [from]: content }, { [from]: null, [to]: content }];
const withBoth = (files, [before, after]) => [{ ...files, ...before }, after];

test.each([
  [
    'a recipe moves to an imported file',
    'just seed',
    { justfile: recipe('seed', 'psql') },
    { justfile: "import 'db.just'\n", 'db.just': recipe('seed', 'psql') },
  ],
  [
    'a recipe is renamed, and an alias keeps the name',
    'just seed',
    { justfile: recipe('seed', 'psql') },
    { justfile: `alias seed := fill\n${recipe('fill', 'psql')}` },
  ],
  ['the justfile gets a dot', 'just seed', ...moved('justfile', '.justfile', recipe('seed', 'psql'))],
  [
    'a task moves to a flattened include',
    'task seed',
    { 'Taskfile.yml': taskfile('seed', 'psql') },
    { 'Taskfile.yml': 'includes:\n  db: { taskfile: db.yml, flatten: true }\n', 'db.yml': taskfile('seed', 'psql') },
  ],
  [
    'a task moves to a remote include',
    'task db:seed',
    { 'Taskfile.yml': taskfile('db:seed', 'psql') },
    { 'Taskfile.yml': 'includes:\n  db: https://example.invalid/db.yml\n' },
  ],
  [
    'a task of mise becomes a script',
    'mise run db:seed',
    { 'mise.toml': '[tasks]\n"db:seed" = "psql"\n' },
    { 'mise.toml': '', 'mise-tasks/db/seed.sh': '#!/bin/sh\npsql\n' },
  ],
  ["mise's config moves", 'mise run seed', ...moved('mise.toml', '.config/mise.toml', '[tasks]\nseed = "psql"\n')],
  [
    'CMake takes over from a Makefile',
    'make seed',
    { Makefile: recipe('seed', 'psql') },
    { Makefile: null, 'CMakeLists.txt': 'add_custom_target(seed)\n' },
  ],
  [
    'the Makefile is now generated, and ignored',
    'make seed',
    { Makefile: recipe('seed', 'psql') },
    { Makefile: null, '.gitignore': 'Makefile\n', 'configure.py': '' },
  ],
  [
    "a task moves to a package's own turbo.json",
    'turbo run seed',
    { ...members, 'turbo.json': { tasks: { seed: {} } }, 'apps/api/package.json': SEED },
    { 'turbo.json': { tasks: {} }, 'apps/api/turbo.json': { extends: ['//'], tasks: { seed: {} } } },
  ],
  [
    'a script moves to another package',
    'pnpm -r seed',
    { ...members, 'apps/api/package.json': SEED },
    { 'apps/api/package.json': { name: 'api' }, 'apps/db/package.json': { ...SEED, name: 'db' } },
  ],
  [
    "a package's folder is renamed",
    'pnpm --filter api seed',
    ...withBoth(members, moved('apps/api/package.json', 'apps/server/package.json', SEED)),
  ],
  [
    "a project's folder is renamed",
    'nx seed api',
    ...withBoth({ ...members, 'nx.json': {} }, moved('apps/api/package.json', 'apps/server/package.json', SEED)),
  ],
  [
    'a plugin now infers the target',
    'nx seed api',
    { 'nx.json': {}, 'api/project.json': { targets: { seed: { command: 'psql' } } } },
    { 'nx.json': { plugins: ['./tools/db'] }, 'api/project.json': {} },
  ],
  [
    'a task of deno becomes a script',
    'deno task seed',
    { 'deno.json': { tasks: { seed: 'psql' } } },
    { 'deno.json': null, 'package.json': SEED },
  ],
  [
    'a plugin of Composer takes over',
    'composer seed',
    { 'composer.json': { scripts: { seed: 'psql' } } },
    { 'composer.json': { config: { 'allow-plugins': { 'acme/db': true } } } },
  ],
  [
    "poe's tasks get a file of their own",
    'poe seed',
    { 'pyproject.toml': poe('seed', 'psql') },
    { 'pyproject.toml': '', 'poe_tasks.toml': '[tasks]\nseed = "psql"\n' },
  ],
  [
    "a dependency's program takes over from a script that called it",
    'hatch run types:mypy',
    { 'hatch.toml': '[envs.types]\nfeatures = ["types"]\nscripts.mypy = ["mypy {args}"]\n' },
    { 'hatch.toml': '[envs.types]\nfeatures = ["types"]\n' },
  ],
  [
    "a dependency's program takes over from a script",
    'hatch run mypy',
    { 'hatch.toml': '[envs.default]\ndependencies = ["mypy>=1"]\nscripts.mypy = ["python -m mypy {args}"]\n' },
    { 'hatch.toml': '[envs.default]\ndependencies = ["mypy>=1"]\n' },
  ],
  [
    'tox.ini becomes TOML',
    'tox -e seed',
    { 'tox.ini': '[testenv:seed]\n' },
    { 'tox.ini': null, 'pyproject.toml': '[tool.tox.env.seed]\n' },
  ],
  [
    'tox.ini becomes tox.toml, beside a pyproject.toml',
    'tox -e seed',
    { 'tox.ini': '[testenv:seed]\n', 'pyproject.toml': '[project]\n' },
    { 'tox.ini': null, 'tox.toml': '[env.seed]\n' },
  ],
  [
    'a session moves to a module',
    'nox -s seed',
    { 'noxfile.py': 'import nox\n@nox.session\ndef seed(s):\n    pass\n' },
    { 'noxfile.py': 'import sessions\n', 'sessions.py': 'import nox\n@nox.session\ndef seed(s):\n    pass\n' },
  ],
  [
    'a session moves to a second module',
    'nox -s seed',
    { 'noxfile.py': 'import nox\nimport docs\n@nox.session\ndef seed(s):\n    pass\n' },
    { 'noxfile.py': 'import docs\nimport db\n', 'db.py': 'import nox\n@nox.session\ndef seed(s):\n    pass\n' },
  ],
  [
    'a session moves to a module that was imported all along',
    'nox -s seed',
    { 'noxfile.py': 'import nox\nfrom ci import db\n@nox.session\ndef seed(s):\n    pass\n', 'ci/db.py': '' },
    { 'noxfile.py': 'from ci import db\n', 'ci/db.py': 'import nox\n@nox.session\ndef seed(s):\n    pass\n' },
  ],
  [
    "a task moves to poe's script",
    'poe seed',
    { 'pyproject.toml': `[tool.poe]\ninclude_script = "jobs:all"\n${poe('seed', 'psql')}`, 'jobs.py': '' },
    { 'pyproject.toml': '[tool.poe]\ninclude_script = "jobs:all"\n', 'jobs.py': 'all = {"seed": "psql"}\n' },
  ],
  [
    "a script moves to a file that Composer's plugin merges",
    'composer seed',
    { 'composer.json': { scripts: { seed: 'psql' }, extra: { 'merge-plugin': { 'merge-scripts': true } } } },
    { 'composer.json': { extra: { 'merge-plugin': { 'merge-scripts': true } } }, 'db.json': SEED },
  ],
])('no block when %s', async (_, command, before, after) => {
  expect(await errorsOn(started(command, before), after)).toEqual([]);
});

test.each([
  [
    'a recipe moves into a module, and so needs its name',
    'just seed',
    { justfile: recipe('seed', 'psql') },
    { justfile: 'mod db\n', 'db.just': recipe('seed', 'psql') },
  ],
  [
    'a recipe stops taking an argument',
    'just seed users',
    { justfile: recipe('seed table', 'psql') },
    { justfile: recipe('seed', 'psql') },
  ],
  [
    "an include's namespace is renamed",
    'task db:seed',
    { 'Taskfile.yml': 'includes:\n  db: db.yml\n', 'db.yml': taskfile('seed', 'psql') },
    { 'Taskfile.yml': 'includes:\n  data: db.yml\n' },
  ],
  ['a script of mise is renamed', 'mise run seed', ...moved('mise-tasks/seed', 'mise-tasks/fill', '#!/bin/sh\n')],
  [
    'a script of mise loses its alias',
    'mise run seed',
    { 'mise-tasks/fill.sh': '#!/bin/sh\n#MISE alias="seed"\n' },
    { 'mise-tasks/fill.sh': '#!/bin/sh\n' },
  ],
  [
    'Nx is removed from a repository that has no nx.json',
    'nx run api:seed',
    { 'package.json': { ...SEED, devDependencies: { nx: '24' } } },
    { 'package.json': SEED },
  ],
  ['the only Taskfile goes', 'task seed', { 'Taskfile.yml': taskfile('seed', 'psql') }, { 'Taskfile.yml': null }],
  [
    'just takes over from make',
    'make seed',
    { Makefile: recipe('seed', 'psql') },
    { Makefile: null, justfile: recipe('seed', 'psql') },
  ],
  [
    'a session goes, and no module gains it',
    'nox -s seed',
    { 'noxfile.py': 'import nox\nimport db\n@nox.session\ndef seed(s):\n    pass\n', 'db.py': '' },
    { 'noxfile.py': 'import db\n', 'db.py': 'PORT = 1\n' },
  ],
])('a block when %s', async (_, command, before, after) => {
  expect(await errorsOn(started(command, before), after)).toMatchObject([{ rule: 'unknown-command' }]);
});
