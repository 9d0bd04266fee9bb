// Runs a shell line in a process group of its own, so that all that it starts can be ended with it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { gitShell } from '../repo/git/shell.js';
import { errorMessage, GuardError } from '../text/errors.js';

export interface RunOptions {
  timeoutSeconds: number;
  /** The descriptor that takes what the command prints to stdout. Its stderr is ours. */
  output: number;
  interruption: AbortSignal;
}

export interface Outcome {
  status: 'passed' | 'failed' | 'timed-out' | 'interrupted';
  /** Null when a signal ended it. */
  exitCode: number | null;
  seconds: number;
}

const [GRACE_MS, POLL_MS] = [2000, 25];
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const IS_WINDOWS = process.platform === 'win32';

export async function runCommand(line: string, cwd: string, options: RunOptions): Promise<Outcome> {
  const { timeoutSeconds, output, interruption } = options;
  const started = Date.now();
  let stoppedAs: Outcome['status'] | undefined;
  let stopping: Promise<void> | undefined;
  let pid: number | undefined;
  const stop = (status: Outcome['status']): void => {
    stoppedAs ??= status;
    stopping ??= endGroup(pid);
  };
  const onInterruption = (): void => stop('interrupted');
  const timer = setTimeout(stop, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS), 'timed-out');
  interruption.addEventListener('abort', onInterruption);
  try {
    // With no stdin, a test runner does not start its watch mode and wait.
    const child = spawn(...gitShell(['-c', line]), {
      cwd,
      detached: !IS_WINDOWS,
      stdio: ['ignore', output, 'inherit'],
    });
    pid = child.pid;
    const [exitCode] = (await once(child, 'exit')) as [number | null];
    const status = stoppedAs ?? (exitCode === 0 ? 'passed' : 'failed');
    return { status, exitCode, seconds: (Date.now() - started) / 1000 };
  } catch (error) {
    throw new GuardError(`The check \`${line}\` could not be started: ${errorMessage(error)}.`, { cause: error });
  } finally {
    clearTimeout(timer);
    interruption.removeEventListener('abort', onInterruption);
    // What a finished check left in the background would hold our output open.
    await (stopping ?? (IS_WINDOWS ? undefined : endGroup(pid)));
  }
}

/** SIGTERM, then SIGKILL for what is left after the grace period. */
async function endGroup(leader: number | undefined): Promise<void> {
  if (leader === undefined) return;
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { stdio: 'ignore' });
  if (!signalGroup(leader, 'SIGTERM')) return;
  for (const deadline = Date.now() + GRACE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    if (!signalGroup(leader, 0)) return;
  }
  signalGroup(leader, 'SIGKILL');
}

/** Whether the group still had a process. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}
