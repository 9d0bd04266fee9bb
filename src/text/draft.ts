// A file is replaced by writing a draft beside it and renaming that, so that a kill leaves the old one whole.
import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from './errors.js';

export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

export function draftOf(target: string): string {
  return path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
}

/** Makes the folder, and removes the drafts that killed runs have left: `git add -A` would take them in. */
export function prepareDraft(target: string): void {
  const folder = path.dirname(target);
  fs.mkdirSync(folder, { recursive: true });
  for (const name of fs.readdirSync(folder)) {
    const [, of, pid] = /^\.(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
    if (of === path.basename(target) && (Number(pid) === process.pid || hasEnded(Number(pid))))
      fs.rmSync(path.join(folder, name), { force: true });
  }
}
