// One program in one repository: it reads a file, edits it, then writes a dead command into AGENTS.md.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { startModel } from './model.js';
import { PROGRAMS } from './programs.js';

const CLI = path.resolve(import.meta.dirname, '../../dist/agents-guard.cjs');
const RISK = 'prices are kept in cents';
/** More than any host takes in one answer. */
const MORE_RISKS = Array.from({ length: 150 }, (_, i) => `hazard ${i}: ${'rounding drifts 价格 '.repeat(4)}`);
const FILES = {
  'AGENTS.md': '# Bookshop\n\n- Browser tests: `npm run test:e2e`\n',
  'package.json': JSON.stringify({ scripts: { 'test:e2e': 'node e2e.js' } }),
  '.agents/map.json': JSON.stringify({
    scope: ['src'],
    groups: [{ id: 'cart', files: ['src'], risks: [RISK, ...MORE_RISKS].map((text) => ({ text })) }],
  }),
  'src/total.js': 'let total;\n',
};

const [name, scratch] = process.argv.slice(2);
const program = PROGRAMS[name];
assert.deepEqual(Object.keys(os.networkInterfaces()), ['lo'], 'Start this through run.js, which cuts off the network.');

async function converse(wired) {
  const folder = fs.mkdtempSync(path.join(scratch, `${name}-`));
  const [home, project] = ['home', 'shop'].map((each) => path.join(folder, each));
  const env = { PATH: process.env.PATH, HOME: home };
  fs.mkdirSync(home);
  for (const [file, text] of Object.entries(FILES)) {
    fs.mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    fs.writeFileSync(path.join(project, file), text);
  }
  const inProject = (command, ...args) => execFileSync(command, args, { cwd: project, env, stdio: 'pipe' });
  inProject('git', 'init');
  inProject('git', 'add', '.');
  inProject('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'start');
  inProject(process.execPath, CLI, 'install', '--agents', wired);
  program.registerMcp(project);

  const [total, instructions] = ['src/total.js', 'AGENTS.md'].map((file) => path.join(project, file));
  const model = await startModel([
    program.read(total),
    program.edit(total, 'let total;', 'let sum;'),
    program.read(instructions),
    program.edit(instructions, '- Browser tests: `npm run test:e2e`', '- Browser tests: `npm run browse`'),
  ]);
  try {
    const start = await program.start({ url: model.url, home, project, env });
    const running = promisify(execFile)(name, start.args, {
      cwd: project,
      env: { ...env, ...start.env },
      timeout: 180_000,
    });
    running.child.stdin.end();
    await running;
    return model.turns;
  } finally {
    model.stop();
  }
}

for (const wired of ['claude,codex,gemini,cursor,copilot', ...(program.runsHooksOf ?? [])]) {
  const turns = await converse(wired);
  // Each request holds the whole conversation so far.
  const timesIn = (text) => turns.map((turn) => turn.split(text).length - 1);
  assert.deepEqual(timesIn(RISK), [0, 1, 1, 1, 1], 'The risk comes with the first read, and only then.');
  assert.deepEqual(timesIn('unknown-command'), [0, 0, 0, 0, 1], 'The finding comes with the edit that causes it.');
  const left = Number(/(\d+) more: run/.exec(turns[1])?.[1]);
  assert.equal(timesIn(/hazard \d+:/)[1] + left, MORE_RISKS.length, 'The host cuts nothing from a full answer.');
  // Some list a skill by its description, others by its file.
  assert.match(turns[0], /whether a lesson belongs in AGENTS\.md|agents-guard\/SKILL\.md/, 'The skill is on offer.');
  assert.match(turns.at(-1), program.mcpSign, 'The MCP server is on offer.');
  console.log(`ok  ${program.package} sent the risk, the finding, the skill and the MCP server (wired: ${wired})`);
}
