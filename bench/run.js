// Usage: npm run bench -- [clones] [rivals] [hooks] [memory] [scaling] [readers] [read] [typing] [--cpu] [--clones DIR] [--repository PATH]
// With no part named, all run. The first two need DIR, which holds a clone of each repository in real.json, as <owner>+<name>;
// `--only OWNER/NAME,…` picks some. The last two use a clone of PATH, a TypeScript project with an AGENTS.md, or else a
// generated repository. `--cpu` counts CPU time in place of waiting time, for a machine that has other work.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { timeChecks, timeHook } from './clones.js';
import { timeTyping } from './editor.js';
import { bareNode, cell, compare, countCpuTime, floor, peakMemory, printTable, time } from './measure.js';
import { readers } from './readers.js';
import { guard, instructions, MANIFEST, Repository, sourceFile } from './repository.js';
import { SHAPES } from './shapes.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repository: { type: 'string' },
    clones: { type: 'string' },
    only: { type: 'string' },
    cpu: { type: 'boolean' },
  },
});
const HOOK = ['.git/hooks/pre-commit'];
if (values.cpu) countCpuTime();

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

/** What an earlier run learned would hide the work. */
const forget = (dir) => fs.rmSync(path.join(dir, '.git/agents-guard/cache'), { recursive: true, force: true });

function scaling() {
  const check = (shape) => {
    const { dir } = sized(shape);
    return compare(
      5,
      () => 1,
      () => time(dir, guard('check'), { says: 'covers' }),
      () => forget(dir),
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
      () => forget(repository.dir),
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
  values.repository ? Repository.clone(path.resolve(values.repository)) : sized({ files: 3000 });

function read() {
  const repository = realOrGenerated();
  const { dir } = repository;
  const sources = repository.git('ls-files', '*.ts').trim().split('\n');
  const command = guard('read', sources[sources.length >> 1]);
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
      ['First', run(() => forget(dir))],
      ['Again', run()],
    ],
  );
}

const clones = () => values.clones && timeHook(values);
const rivals = () => values.clones && timeChecks(values);
const typing = () =>
  values.cpu ? console.log('Typing is left out: it has only waiting time.\n') : timeTyping(realOrGenerated().dir);

const PARTS = { clones, rivals, hooks, memory, scaling, readers, read, typing };
const git = execFileSync('git', ['--version'], { encoding: 'utf8' }).trim();
console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}, ${git}\n`);
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[part]) throw new Error(`There is no part "${part}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[part]();
}
