import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { env, scratch } from './repository.js';

let countsCpu = false;

export function countCpuTime() {
  countsCpu = true;
}

/** Runs its arguments, and ends stderr with the seconds of CPU time that they and their children took. */
const TIMED = ['bash', '-c', 'TIMEFORMAT="%3U %3S"; time "$@"', 'bash'];

/** Milliseconds for one run. It must end with one of `codes` and print `says`, or it did not do the work. */
export function time(cwd, words, { codes = [0], says = '', ...options } = {}) {
  const [command, ...args] = countsCpu ? [...TIMED, ...words] : words;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    ...options,
  });
  const elapsed = performance.now() - start;
  if (!codes.includes(status) || !(stdout + stderr).includes(says)) {
    throw new Error(`${words.join(' ')} exited with ${status}:\n${(stdout + stderr).slice(0, 2000)}`);
  }
  if (!countsCpu) return elapsed;
  const [, user, system] = /(\d+\.\d{3}) (\d+\.\d{3})\n$/.exec(stderr);
  return (Number(user) + Number(system)) * 1000;
}

export const bareNode = (cwd) => time(cwd, [process.execPath, '-e', '0']);

/** What any Node hook must spend. */
export const floor = (cwd) => bareNode(cwd) + time(cwd, ['git', 'diff', '--cached', '--name-only']);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the baseline and the subject turn by turn, so that a busy machine slows both. Gives medians. */
export function compare(rounds, baseline, subject, prepare = () => {}) {
  const runs = Array.from({ length: rounds }, (_, round) => {
    prepare(round);
    return [baseline(), subject()];
  });
  return { ratio: median(runs.map(([base, ms]) => ms / base)), ms: median(runs.map(([, ms]) => ms)) };
}

export const cell = ({ ratio, ms }) => `${ratio.toFixed(1)}× (${Math.round(ms)} ms)`;

/** The node process's peak resident memory, in MB. */
export function peakMemory(cwd, command, options) {
  const [probe, result] = [path.join(scratch, 'probe.cjs'), path.join(scratch, 'peak')];
  fs.writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS)));`,
  );
  // Linux carries a process's peak across exec, so the subject is forked from a small shell, not from this process.
  time(cwd, ['sh', '-c', '"$@"; exit $?', 'sh', ...command], {
    ...options,
    env: { ...env, NODE_OPTIONS: `--require "${probe}"` },
  });
  return Math.round((Number(fs.readFileSync(result, 'utf8')) * 1024) / 1e6);
}

export function printTable(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const line = (row) => `| ${row.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`;
  console.log(`${[head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')}\n`);
}
