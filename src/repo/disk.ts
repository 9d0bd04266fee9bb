// The working tree's files by path. A link that leads out of the repository is neither read nor written.
import fs from 'node:fs';
import path from 'node:path';
import type { Decoded } from '../text/encoding.js';
import { decode, encode } from '../text/encoding.js';
import { errorCode, errorMessage, GuardError } from '../text/errors.js';
import { LIMITS } from '../text/limits.js';
import { draftOf, prepareDraft } from './draft.js';

/** `file` with its links followed, whether or not it exists. */
function realLocation(file: string, depth = 0): string {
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
  const real = relativeInside(realLocation(root), realLocation(path.resolve(root, file)));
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

/** The file's bytes; undefined when it is absent, unreadable, past the size limit or outside the repository. */
export function readInside(root: string, file: string): Buffer | undefined {
  try {
    const stats = fs.statSync(path.join(root, file), { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LIMITS.fileBytes || realPathInside(root, file) === undefined) return undefined;
    return fs.readFileSync(path.join(root, file));
  } catch {
    return undefined;
  }
}

export function isTooLarge(root: string, file: string): boolean {
  const target = path.join(root, file);
  return fs.existsSync(target) && fs.statSync(target).size > LIMITS.fileBytes;
}

/** A file opened for editing. `save` keeps its encoding, its mode and any link to it. */
export interface Editable {
  /** Empty when the file does not exist yet. */
  text: string;
  exists: boolean;
  save(text: string): void;
}

/** Refuses (exit 1) a file that could not be written back as it was. */
export function openForEdit(root: string, file: string): Editable {
  const real = realPathInside(root, file);
  if (real === undefined)
    throw new GuardError(`${file} is a link out of the repository, so it is left alone.`, { exitCode: 1 });
  const target = path.join(root, real);
  const exists = fs.existsSync(target);
  const bytes = readInside(root, real);
  if (exists && !bytes) throw new GuardError(`${file} cannot be read, so it is left alone.`, { exitCode: 1 });
  const { text, encoding, bom }: Decoded = decode(bytes ?? Buffer.alloc(0));
  if (encoding === 'legacy') {
    throw new GuardError(`${file} is in a legacy encoding such as GBK or Windows-1251, so it is left alone.`, {
      hint: 'Save it as UTF-8, then run this again.',
      exitCode: 1,
    });
  }
  return { text, exists, save: (next) => writeAtomically(target, encode({ text: next, encoding, bom })) };
}

/** Writes all of `content` or nothing. `target` is absolute; its folders are made, and its mode is kept unless given. */
export function writeAtomically(target: string, content: Buffer | string, mode?: number): void {
  const draft = draftOf(target);
  try {
    prepareDraft(target);
    const wanted = mode ?? fs.statSync(target, { throwIfNoEntry: false })?.mode;
    fs.writeFileSync(draft, content, { flag: 'wx', flush: true });
    if (wanted !== undefined) fs.chmodSync(draft, wanted);
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    const cause = errorCode(error) === 'ENOSPC' ? 'the disk is full' : errorMessage(error);
    throw new GuardError(`${target} could not be written, and is as it was: ${cause}.`, { cause: error });
  }
}
