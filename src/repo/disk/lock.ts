// A lock is a folder with one file in it, named after its holder. Renaming a folder into place fails while another's
// file is there, and breaking a stale lock deletes that file by name, so it can never take a fresh lock with it.
// proper-lockfile can: two runs that find the same stale lock may both get in. It also cannot tell that a holder has died.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, errorMessage, GuardError } from '../../text/errors.js';
import { hasEnded } from '../../text/draft.js';
import type { Repository } from '../repository.js';

const LOCK = 'agents-guard.lock';
/** For a holder on another machine, or one whose process id has been reused. */
const STALE_AFTER_MS = 30_000;
const TAKEN = new Set(['ENOTEMPTY', 'EEXIST', ...(process.platform === 'win32' ? ['EPERM'] : [])]);

/** Runs `work` while no other holder does, in this process or another, in the same working tree. */
export async function withLock<T>(repository: Repository, work: () => Promise<T>): Promise<T> {
  const lock = placeOfLock(repository);
  const holder = `${process.pid}.${randomUUID()}.${encodeURIComponent(os.hostname())}`;
  while (!take(lock, holder)) {
    for (const other of holdersOf(lock)) if (isStale(lock, other)) release(lock, other);
    await sleep(10 + Math.random() * 40);
  }
  try {
    return await work();
  } finally {
    release(lock, holder);
  }
}

/** An agent's sandbox may let it write the working tree, but not .git. */
function placeOfLock({ root, gitDir }: Repository): string {
  try {
    fs.accessSync(gitDir, fs.constants.W_OK);
    return path.join(gitDir, LOCK);
  } catch {
    return path.join(root, `.${LOCK}`);
  }
}

function take(lock: string, holder: string): boolean {
  const draft = `${lock}.${randomUUID()}`;
  try {
    fs.mkdirSync(draft);
    fs.writeFileSync(path.join(draft, holder), '');
    fs.renameSync(draft, lock);
    return true;
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    if (TAKEN.has(errorCode(error) ?? '')) return false;
    throw new GuardError(`The lock ${lock} could not be taken: ${errorMessage(error)}.`, { cause: error });
  }
}

/** Windows does not rename onto an empty folder, so one that a holder left behind is removed. */
function holdersOf(lock: string): string[] {
  try {
    const holders = fs.readdirSync(lock);
    if (holders.length === 0) fs.rmdirSync(lock);
    return holders;
  } catch {
    return [];
  }
}

function isStale(lock: string, holder: string): boolean {
  const since = fs.lstatSync(path.join(lock, holder), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (Math.abs(Date.now() - since) > STALE_AFTER_MS) return true;
  return holder.endsWith(`.${encodeURIComponent(os.hostname())}`) && hasEnded(Number.parseInt(holder));
}

function release(lock: string, holder: string): void {
  fs.rmSync(path.join(lock, holder), { recursive: true, force: true });
  holdersOf(lock);
}
