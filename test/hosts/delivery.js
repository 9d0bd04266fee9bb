// With our hook and no map, each nested file and path-scoped rule reaches the model once, whoever brings it.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { converse, name, program, repositoryWith, timesIn } from './conversation.js';

const scoped = (key, pattern, text) => `---\n${key}: "${pattern}"\n---\n${text}\n`;
/** For each of two folders: a file that most hosts miss, one that Claude Code loads, and a rule for each of two hosts. */
const filesOf = (folder) => ({
  [`${folder}/AGENTS.md`]: `Shared rule of ${folder}.\n`,
  [`${folder}/lib/CLAUDE.md`]: `Deeper rule of ${folder}.\n`,
  [`.claude/rules/${folder}.md`]: scoped('paths', `${folder}/**/*.ts`, `Scoped rule of ${folder}.`),
  [`.cursor/rules/${folder}-style.mdc`]: scoped('globs', `${folder}/**`, `Style rule of ${folder}.`),
  [`${folder}/lib/a.ts`]: 'let a;\n',
  [`${folder}/lib/b.ts`]: 'let b;\n',
});
const rulesOf = (folder) => ['Shared', 'Deeper', 'Scoped', 'Style'].map((kind) => `${kind} rule of ${folder}.`);
const ROOT_RULE = 'Prices are in cents.';

function wired() {
  const repository = repositoryWith({
    'AGENTS.md': `${ROOT_RULE}\n`,
    'CLAUDE.md': '@AGENTS.md\n',
    'long.txt': 'A line that makes the conversation worth compacting.\n'.repeat(200),
    ...filesOf('web'),
    ...filesOf('api'),
    ...filesOf('cli'),
  });
  repository.guard('install', '--agents', name);
  const read = (file) => program.read(path.join(repository.project, file));
  return { repository, read, cat: (file) => program.shell(`cat ${file}`) };
}

test(`${program.package} gets each rule once, after a read by tool and after one by shell`, async () => {
  const { repository, read, cat } = wired();
  const calls = [read('web/lib/a.ts'), cat('web/lib/b.ts'), cat('api/lib/a.ts'), cat('api/lib/b.ts')];
  // Claude Code takes a plain `cat` for a read of its own, but not one of two files.
  calls.push(cat('cli/lib/a.ts cli/lib/b.ts'), cat('cli/lib/b.ts cli/lib/a.ts'));
  const turns = await converse(repository, calls);
  for (const rule of rulesOf('web')) assert.deepEqual([rule, timesIn(turns, rule)], [rule, [0, 1, 1, 1, 1, 1, 1]]);
  for (const rule of rulesOf('api')) assert.deepEqual([rule, timesIn(turns, rule)], [rule, [0, 0, 0, 1, 1, 1, 1]]);
  for (const rule of rulesOf('cli')) assert.deepEqual([rule, timesIn(turns, rule)], [rule, [0, 0, 0, 0, 0, 1, 1]]);
  const [atStart, ...later] = timesIn(turns, ROOT_RULE);
  assert.ok(atStart > 0, 'The host reads the AGENTS.md at the root.');
  assert.deepEqual(new Set(later), new Set([atStart]), 'We do not send that one.');
});

test(`${program.package} gets a rule again after compaction`, { skip: !program.compactsAt }, async () => {
  const { repository, cat } = wired();
  const filling = { ...cat('long.txt'), tokens: program.compactsAt };
  const [before, after] = [
    [cat('web/lib/a.ts'), cat('long.txt')],
    [filling, cat('web/lib/b.ts')],
  ];
  if (program.secondPrompt) await converse(repository, before.splice(0));
  const turns = await converse(repository, [...before, ...after], { args: program.secondPrompt });
  const [rule] = rulesOf('web');
  assert.deepEqual(timesIn(turns, rule).slice(-3), [1, 0, 1], 'It is there, goes with the compaction, and comes back.');
});
