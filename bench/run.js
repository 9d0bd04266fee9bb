// Usage: npm run bench -- [clones] [hooks] [memory] [scaling] [readers] [real] [rivals] [read] [typing] [--clones DIR] [--repository PATH]
// With no part named, all run. `clones` needs DIR, which holds a clone of each repository in real.json, as <owner>+<name>;
// `--only OWNER/NAME,…` picks some. The last four use the checkout at PATH, a TypeScript project with an AGENTS.md.
// Without one, `real` is left out and the other three use a generated repository.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { timeClones } from './clones.js';
import { timeTyping } from './editor.js';
import { bareNode, cell, compare, floor, peakMemory, printTable, time } from './measure.js';
import { readers } from './readers.js';
import { CLI, instructions, MANIFEST, Repository, scratch, sourceFile } from './repository.js';
import { SHAPES } from './shapes.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repository: { type: 'string' }, clones: { type: 'string' }, only: { type: 'string' } },
});
const HOOK = ['.git/hooks/pre-commit'];
const guard = (...args) => [process.execPath, CLI, ...args];

const generated = new Map();
function sized(shape) {
  const key = JSON.stringify(shape);
  if (!generated.has(key)) generated.set(key, Repository.generate(shape));
  generated.get(key).git('reset', '-q', '--hard');
  return generated.get(key);
}

/** Each round stages new content, so that no remembered verdict can stand in for the work. */
const COMMITS = {
  'Ordinary, with a reminder': { says: 'a risk', files: (round) => ({ [sourceFile(1)]: `${round}` }) },
  'Edits a README': { files: (round) => ({ 'README.md': `${round}` }) },
  'Deletes a file': { says: 'a risk', files: (round) => ({ [sourceFile(round)]: null }) },
  'Edits package.json: a new version': {
    files: (round) => ({ 'package.json': { ...MANIFEST, version: `1.0.${round}` } }),
  },
  'Edits package.json: renames a script': {
    files: (round) => ({
      'package.json': {
        ...MANIFEST,
        scripts: { ...MANIFEST.scripts, spare: undefined, [`spare${round}`]: 'node spare.js' },
      },
    }),
  },
  'Edits a Makefile': { files: (round) => ({ Makefile: `seed:\n\t@echo ${round}\n` }) },
  'Edits AGENTS.md, and is blocked': {
    codes: [1],
    says: 'unknown-command',
    files: (round) => ({ 'AGENTS.md': `${instructions(100)}- Run \`make gone${round}\`.\n` }),
  },
};

function timeCommit(shape, { files, ...expected }, rounds = 21) {
  const repository = sized(shape);
  const { dir } = repository;
  return compare(
    rounds,
    () => floor(dir),
    () => time(dir, HOOK, expected),
    (round) => repository.stage(files(round)),
  );
}

function timeAgentHook(shape) {
  const { dir } = sized(shape);
  const call = {
    cwd: dir,
    hook_event_name: 'PostToolUse',
    tool_name: 'Read',
    tool_input: { file_path: path.join(dir, sourceFile(1)) },
  };
  const answer = () =>
    time(dir, guard('hook', 'agent', 'claude'), {
      says: 'a risk',
      input: JSON.stringify({ ...call, session_id: randomUUID() }),
    });
  return compare(21, () => floor(dir), answer);
}

function clones() {
  if (values.clones) timeClones(values.clones, values.only?.split(','));
}

function hooks() {
  const shapes = [{ files: 3000 }, { files: 100_000 }];
  const rows = Object.entries(COMMITS).map(([name, commit]) => [
    name,
    ...shapes.map((shape) => cell(timeCommit(shape, commit))),
  ]);
  printTable(
    ['Times the floor', '3,000 files', '100,000 files'],
    [...rows, ["An agent's hook", ...shapes.map((shape) => cell(timeAgentHook(shape)))]],
  );
}

function memory() {
  const repository = sized({ files: 100_000 });
  repository.stage({ [sourceFile(1)]: 'edited' });
  printTable(
    ['Peak memory, 100,000 files', 'MB'],
    [
      ['An ordinary commit', `${peakMemory(repository.dir, HOOK, { says: 'a risk' })}`],
      ['A full `check`', `${peakMemory(repository.dir, guard('check'), { says: 'no problems' })}`],
    ],
  );
}

function scaling() {
  const check = (shape) => {
    const { dir } = sized(shape);
    return compare(
      5,
      () => 1,
      () => time(dir, guard('check'), { says: 'covers' }),
    ).ms;
  };
  const stage = (count) => {
    const files = (round) =>
      Object.fromEntries(Array.from({ length: count }, (_, index) => [sourceFile(index), `${round}`]));
    return timeCommit({ files: 10_000 }, { says: 'a risk', files }, 3).ms;
  };
  const timeShape = ({ committed, staged, args, says }) => {
    const repository = Repository.committed(committed);
    if (staged) repository.stage(staged);
    return compare(
      3,
      () => 1,
      () => time(repository.dir, guard(...args), { codes: [0, 1], says }),
    ).ms;
  };
  const rows = [
    ['Files: 10,000 to 100,000, `check`', check({ files: 10_000 }), check({ files: 100_000 })],
    ['Groups: 300 to 3,000, `check`', check({ groups: 300 }), check({ groups: 3000 })],
    ['Staged paths: 1,000 to 10,000, the hook', stage(1000), stage(10_000)],
    ['Instruction files: 50 to 500, `check`', check({ nested: 50 }), check({ nested: 500 })],
    ['Lines: 500 to 5,000, `check`', check({ lines: 500 }), check({ lines: 5000 })],
    ...Object.entries(SHAPES).map(([name, shape]) => [name, timeShape(shape(1)), timeShape(shape(10))]),
  ];
  printTable(
    ['Ten times the input', 'Costs'],
    rows.map(([name, small, large]) => [
      name,
      `${(large / small).toFixed(1)}× (${Math.round(small)} to ${Math.round(large)} ms)`,
    ]),
  );
}

const realOrGenerated = () =>
  values.repository ? new Repository(path.resolve(values.repository)) : sized({ files: 3000 });

/** Commits in a clone of the checkout, whose instructions are harder to read than generated ones. */
function real() {
  if (!values.repository) return;
  const repository = Repository.clone(path.resolve(values.repository));
  const { dir } = repository;
  const sources = repository.git('ls-files', '*.ts').trim().split('\n');
  const edit = (file, change, expected) => {
    const before = repository.git('show', `HEAD:${file}`);
    const stage = (round) => repository.stage({ [file]: change(before, round) });
    const timing = compare(
      21,
      () => floor(dir),
      () => time(dir, HOOK, expected),
      stage,
    );
    repository.stage({ [file]: before });
    return cell(timing);
  };
  printTable(
    [`In ${path.basename(values.repository)}`, 'Times the floor'],
    [
      ['An ordinary commit', edit(sources[sources.length >> 1], (text, round) => `${text}// ${round}\n`)],
      ['Edits package.json', edit('package.json', (text, round) => ({ ...JSON.parse(text), version: `1.0.${round}` }))],
      [
        'Edits AGENTS.md',
        edit('AGENTS.md', (text, round) => `${text}\nRun \`npm run gone${round}\`.\n`, { codes: [1] }),
      ],
      [
        '`check`, with history',
        cell(
          compare(
            7,
            () => floor(dir),
            () => time(dir, guard('check'), { codes: [0, 1] }),
          ),
        ),
      ],
    ],
  );
}

function rivals() {
  if (spawnSync('unshare', ['-rn', 'true']).status !== 0)
    return console.log('Other linters are left out: `unshare -rn` cannot cut off their network here.\n');
  const prefix = fs.mkdtempSync(path.join(scratch, 'rivals-'));
  execFileSync('npm', [
    'install',
    '--prefix',
    prefix,
    '--ignore-scripts',
    '--silent',
    '@yawlabs/ctxlint',
    'claude-code-lint',
  ]);
  const named = (name) =>
    `${name} ${JSON.parse(fs.readFileSync(path.join(prefix, 'node_modules', name, 'package.json'), 'utf8')).version}`;
  const bin = (name) => [process.execPath, path.join(prefix, 'node_modules/.bin', name)];
  const { dir } = realOrGenerated();
  const tools = [
    ['agents-guard check', guard('check')],
    [named('@yawlabs/ctxlint'), bin('ctxlint')],
    [named('claude-code-lint'), [...bin('claudelint'), 'validate-claude-md']],
  ];
  const offline = (command) =>
    cell(
      compare(
        7,
        () => floor(dir),
        () => time(dir, ['unshare', '-rn', ...command], { codes: [0, 1] }),
      ),
    );
  printTable(
    ['A whole check', 'Times the floor'],
    tools.map(([name, command]) => [name, offline(command)]),
  );
}

function read() {
  const repository = realOrGenerated();
  const { dir } = repository;
  const sources = repository.git('ls-files', '*.ts').trim().split('\n');
  const command = guard('read', sources[sources.length >> 1]);
  const forget = () => fs.rmSync(path.join(dir, '.git/agents-guard/cache'), { recursive: true, force: true });
  const run = (prepare) =>
    cell(
      compare(
        7,
        () => bareNode(dir),
        () => time(dir, command),
        prepare,
      ),
    );
  printTable(
    ['`read`', 'Times a bare node start'],
    [
      ['First', run(forget)],
      ['Again', run()],
    ],
  );
}

const typing = () => timeTyping(realOrGenerated().dir);

const PARTS = { clones, hooks, memory, scaling, readers, real, rivals, read, typing };
const git = execFileSync('git', ['--version'], { encoding: 'utf8' }).trim();
console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}, ${git}\n`);
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[part]) throw new Error(`There is no part "${part}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[part]();
}
