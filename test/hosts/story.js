// One program in one repository: it reads a file, edits it, then writes a dead command into AGENTS.md.
import assert from 'node:assert/strict';
import path from 'node:path';
import { converse, program, repositoryWith, timesIn } from './conversation.js';

const RISK = 'prices are kept in cents';
/** More than any host takes in one answer. */
const MORE_RISKS = Array.from({ length: 150 }, (_, i) => `hazard ${i}: ${'rounding drifts 价格 '.repeat(4)}`);
const DESCRIPTION = 'adds up the cart, tax included';
const FILES = {
  'AGENTS.md': '# Bookshop\n\n- Browser tests: `npm run test:e2e`\n- `lib/sum.js` ' + DESCRIPTION + '.\n',
  'package.json': JSON.stringify({ scripts: { 'test:e2e': 'node e2e.js' } }),
  '.agents/map.json': JSON.stringify({
    scope: ['src'],
    groups: [{ id: 'cart', files: ['src'], risks: [RISK, ...MORE_RISKS].map((text) => ({ text })) }],
  }),
  'src/total.js': 'let total;\n',
  'lib/sum.js': 'let a;\n',
};

for (const wired of ['claude,codex,gemini,cursor,copilot', ...(program.runsHooksOf ?? [])]) {
  const repository = repositoryWith(FILES);
  repository.guard('install', '--agents', wired);
  program.registerMcp(repository.project);
  const [total, instructions] = ['src/total.js', 'AGENTS.md'].map((file) => path.join(repository.project, file));
  const turns = await converse(repository, [
    program.read(total),
    program.edit(total, 'let total;', 'let sum;'),
    program.read(instructions),
    program.edit(instructions, '- Browser tests: `npm run test:e2e`', '- Browser tests: `npm run browse`'),
  ]);
  assert.deepEqual(timesIn(turns, RISK), [0, 1, 1, 1, 1], 'The risk comes with the first read, and only then.');
  assert.deepEqual(
    timesIn(turns, 'unknown-command'),
    [0, 0, 0, 0, 1],
    'The finding comes with the edit that causes it.',
  );
  const left = Number(/(\d+) more: run/.exec(turns[1])?.[1]);
  assert.equal(timesIn(turns, /hazard \d+:/)[1] + left, MORE_RISKS.length, 'The host cuts nothing from a full answer.');
  // Some list a skill by its description, others by its file.
  assert.match(turns[0], /whether a lesson belongs in AGENTS\.md|agents-guard\/SKILL\.md/, 'The skill is on offer.');
  assert.match(turns.at(-1), program.mcpSign, 'The MCP server is on offer.');

  const sum = path.join(repository.project, 'lib/sum.js');
  const edits = [program.read(sum), program.edit(sum, 'let a;', 'let b;'), program.edit(sum, 'let b;', 'let c;')];
  assert.deepEqual(
    timesIn(await converse(repository, edits), `AGENTS.md:4  \`lib/sum.js\` ${DESCRIPTION}`),
    [0, 0, 1, 1],
    'The line that describes a file comes with its first edit, and only then.',
  );
  console.log(
    `ok  ${program.package} sent the risk, the finding, the description, the skill and the MCP server (wired: ${wired})`,
  );
}
