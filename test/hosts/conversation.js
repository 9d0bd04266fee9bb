// A scratch repository, and one conversation in it between a real agent program and the mock model.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { startModel } from './model.js';
import { PROGRAMS } from './programs.js';

const CLI = path.resolve(import.meta.dirname, '../../dist/agents-guard.cjs');

export const [name, scratch] = process.argv.slice(2);
export const program = PROGRAMS[name];
assert.deepEqual(Object.keys(os.networkInterfaces()), ['lo'], 'Start this through run.js, which cuts off the network.');

/** `files` holds a text, or `{ link }`, for each path. They are committed. */
export function repositoryWith(files) {
  const folder = fs.mkdtempSync(path.join(scratch, `${name}-`));
  const [home, project] = ['home', 'shop'].map((each) => path.join(folder, each));
  const env = { PATH: process.env.PATH, HOME: home };
  fs.mkdirSync(home);
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    if (typeof content !== 'string') fs.symlinkSync(content.link, path.join(project, file));
    else fs.writeFileSync(path.join(project, file), content);
  }
  const run = (command, ...args) => execFileSync(command, args, { cwd: project, env, stdio: 'pipe', encoding: 'utf8' });
  run('git', 'init');
  run('git', 'add', '.');
  run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'start');
  return { home, project, env, guard: (...args) => run(process.execPath, CLI, ...args) };
}

/** The requests that the model got, one before each of `calls` and one after the last. Each holds the whole conversation. */
export async function converse({ home, project, env }, calls, { startIn = '', args = [] } = {}) {
  const model = await startModel(calls);
  try {
    const start = await program.start({ url: model.url, home, project, env });
    const running = promisify(execFile)(name, [...start.args, ...args], {
      cwd: path.join(project, startIn),
      env: { ...env, ...start.env },
      timeout: 300_000,
    });
    running.child.stdin.end();
    await running;
    return model.turns;
  } finally {
    model.stop();
  }
}

export const timesIn = (turns, text) => turns.map((turn) => turn.split(text).length - 1);
