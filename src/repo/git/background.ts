// Git beside this process. Its output goes to a file with no name: a pipe would fill up while node is busy.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gitEnvironment } from './git.js';

/**
 * Starts git, and returns a function, to be called once, that stops it and gives what it has printed until then. That may
 * be nothing. The caller asks git again for what is missing, and that call reports any fault.
 */
export function startGit(cwd: string, args: readonly string[]): () => Buffer {
  const file = path.join(os.tmpdir(), `agents-guard-${process.pid}-${Math.random().toString(36).slice(2)}`);
  let output: number;
  try {
    output = fs.openSync(file, 'wx+', 0o600);
    fs.unlinkSync(file);
  } catch {
    return () => Buffer.alloc(0);
  }
  const child = spawn('git', args, {
    cwd,
    env: gitEnvironment(),
    stdio: ['ignore', output, 'ignore'],
    windowsHide: true,
  });
  child.on('error', () => {});
  return () => {
    child.kill();
    const printed = Buffer.allocUnsafe(fs.fstatSync(output).size);
    const length = fs.readSync(output, printed, 0, printed.length, 0);
    fs.closeSync(output);
    return printed.subarray(0, length);
  };
}
