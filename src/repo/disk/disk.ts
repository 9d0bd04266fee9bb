// The working tree's files by path. A link that leads out of the repository is not read.
import fs from 'node:fs';
import path from 'node:path';
import { GuardError } from '../../text/errors.js';
import { LIMITS } from '../../text/limits.js';

/** `file` with its links followed, whether or not it exists. */
export function realLocation(file: string, depth = 0): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    if (file === path.dirname(file) || depth > LIMITS.linkDepth) return file;
    const folder = realLocation(path.dirname(file), depth);
    const here = path.join(folder, path.basename(file));
    try {
      return realLocation(path.resolve(folder, fs.readlinkSync(here)), depth + 1);
    } catch {
      return here;
    }
  }
}

function relativeInside(root: string, file: string): string | undefined {
  const relative = path.relative(root, file).split(path.sep).join('/');
  return relative === '..' || relative.startsWith('../') || path.isAbsolute(relative) ? undefined : relative;
}

/** The repository path that `file` leads to through any links; undefined when that is outside, or in `.git`. */
export function realPathInside(root: string, file: string): string | undefined {
  const location = realLocation(path.resolve(root, file));
  const real = relativeInside(root, location) ?? relativeInside(realLocation(root), location);
  return real !== undefined && /(^|\/)\.git(\/|$)/i.test(real) ? undefined : real;
}

/** The repository path for what a user typed: absolute, or relative to `cwd`. It need not exist. */
export function toRepositoryPath(root: string, cwd: string, typed: string): string {
  const absolute = path.resolve(cwd, typed);
  const viaLinks = (): string => path.join(realLocation(path.dirname(absolute)), path.basename(absolute));
  const relative =
    relativeInside(root, absolute) ?? relativeInside(root, viaLinks()) ?? relativeInside(root, realLocation(absolute));
  if (relative === undefined) throw new GuardError(`${typed} is outside the repository at ${root}.`);
  return relative;
}

/** Whether it is a regular file, within the size limit, that no link takes outside the repository. */
export function isReadableInside(root: string, file: string): boolean {
  try {
    const stats = fs.statSync(path.join(root, file), { throwIfNoEntry: false });
    return !!stats?.isFile() && stats.size <= LIMITS.fileBytes && realPathInside(root, file) !== undefined;
  } catch {
    return false;
  }
}

/** The file's bytes; undefined when it is absent, unreadable, past the size limit or outside the repository. */
export function readInside(root: string, file: string): Buffer | undefined {
  try {
    return isReadableInside(root, file) ? fs.readFileSync(path.join(root, file)) : undefined;
  } catch {
    return undefined;
  }
}

export function isTooLarge(root: string, file: string): boolean {
  const target = path.join(root, file);
  return fs.existsSync(target) && fs.statSync(target).size > LIMITS.fileBytes;
}

/** `place` is absolute, and links are followed. */
export function isFileOnDisk(place: string): boolean {
  return fs.existsSync(place) && fs.statSync(place).isFile();
}
