// The one way to write a user's files. A command describes each change as a `FileWrite`, and hands over the list.
import fs from 'node:fs';
import path from 'node:path';
import { errorCode, errorMessage, GuardError } from '../../text/errors.js';
import { listed } from '../../text/wording.js';
import { retryWhileBusy } from './busy.js';
import { realLocation } from './disk.js';
import { draftOf, prepareDraft } from '../../text/draft.js';

export interface FileWrite {
  /** What messages call the file. */
  name: string;
  /** Absolute, with every link already followed. */
  target: string;
  /** What the change was worked out from; undefined when there was no file. */
  before: Buffer | undefined;
  /** Undefined removes the file. */
  after: Buffer | undefined;
  /** For a new file. One that exists keeps its mode and its owner. */
  mode?: number;
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the file system is read-only',
  EACCES: 'permission denied in its folder',
  EBUSY: 'another program has it open',
  EPERM: 'another program has it open, or it is protected',
};

/**
 * Makes all of the changes or none. Refuses (exit 1) when a file is no longer as it was read. When one write fails,
 * those before it are undone. A kill undoes nothing, so list a file that gains text before the one that loses it.
 */
export function writeFiles(writes: readonly FileWrite[]): void {
  const distinct = withoutRepeats(writes);
  distinct.forEach(assertUnchanged);
  const done: { name: string; undo: () => void }[] = [];
  for (const write of distinct) {
    try {
      done.push({ name: write.name, undo: perform(write) });
    } catch (error) {
      const stuck = done.toReversed().flatMap(({ name, undo }) => (succeeds(undo) ? [] : [name]));
      throw failureOf(write.name, error, stuck);
    }
  }
}

/** Replaces a file of our own, such as one of the private copy, whatever it holds. */
export function writeOwnFile(target: string, content: Buffer, mode?: number): void {
  try {
    replace(target, content, { mode: mode ?? fs.statSync(target, { throwIfNoEntry: false })?.mode });
  } catch (error) {
    throw failureOf(target, error);
  }
}

/** For a file of our own that nothing reads yet. It needs no draft, and is not flushed, so hundreds of them are cheap. */
export function writeUnusedFile(target: string, content: Buffer): void {
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, content);
  } catch (error) {
    throw failureOf(target, error);
  }
}

export function changedMeanwhile(name: string): GuardError {
  return new GuardError(`${name} changed while this was running, so it is left alone.`, {
    hint: 'Run this again.',
    exitCode: 1,
  });
}

/** A file and a link to it may both be listed. */
function withoutRepeats(writes: readonly FileWrite[]): FileWrite[] {
  const byTarget = new Map<string, FileWrite>();
  for (const write of writes) {
    const first = byTarget.get(write.target);
    if (!first) byTarget.set(write.target, write);
    else if (!isSame(first.after, write.after))
      throw new GuardError(`${first.name} and ${write.name} are one file, which cannot take both edits.`, {
        exitCode: 1,
      });
  }
  return [...byTarget.values()];
}

function assertUnchanged({ name, target, before }: FileWrite): void {
  const present = fs.existsSync(target) ? fs.readFileSync(target) : undefined;
  if (realLocation(target) !== target || !isSame(present, before)) throw changedMeanwhile(name);
}

function isSame(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

/** Returns the function that undoes the change, unless someone has edited the file since. */
function perform(write: FileWrite): () => void {
  const { target, before, after } = write;
  const attributes = fs.statSync(target, { throwIfNoEntry: false }) ?? { mode: write.mode };
  const firstNewFolder = fs.mkdirSync(path.dirname(target), { recursive: true });
  const removeNewFolders = (): void => {
    if (firstNewFolder) removeEmptyFolders(path.dirname(target), path.dirname(firstNewFolder));
  };
  try {
    change(write, attributes);
  } catch (error) {
    removeNewFolders();
    throw error;
  }
  return () => {
    change({ ...write, before: after, after: before }, attributes);
    removeNewFolders();
  };
}

type Attributes = Partial<Pick<fs.Stats, 'mode' | 'uid' | 'gid'>>;

function change(write: FileWrite, attributes: Attributes): void {
  if (write.after) return replace(write.target, write.after, attributes, () => assertUnchanged(write));
  retryWhileBusy(() => {
    assertUnchanged(write);
    fs.rmSync(write.target, { force: true });
  });
}

/**
 * Not write-file-atomic: it takes a short write for a whole one, so on a full disk it puts half a file in place, and
 * what it leaves after a kill cannot be told from a user's file.
 */
function replace(target: string, content: Buffer, { mode, uid, gid }: Attributes, beforeRename?: () => void): void {
  const draft = draftOf(target);
  try {
    prepareDraft(target);
    fs.writeFileSync(draft, content, { flag: 'wx', mode, flush: true });
    // Only root can give a file away, but anyone may keep a group that they belong to.
    if (gid !== undefined) succeeds(() => fs.chownSync(draft, -1, gid));
    if (mode !== undefined) fs.chmodSync(draft, mode);
    if (uid !== undefined) succeeds(() => fs.chownSync(draft, uid, -1));
    retryWhileBusy(() => {
      beforeRename?.();
      fs.renameSync(draft, target);
    });
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}

/** Removes `folder` and then each one above it, for as long as they are empty. `top` stays. All are absolute. */
export function removeEmptyFolders(folder: string, top: string): void {
  for (let each = folder; each.length > top.length; each = path.dirname(each)) {
    if (!succeeds(() => fs.rmdirSync(each))) return;
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** `stuck` names the files that were written and could not be put back. */
function failureOf(name: string, error: unknown, stuck: readonly string[] = []): GuardError {
  if (error instanceof GuardError && stuck.length === 0) return error;
  const cause = CAUSES[errorCode(error) ?? ''] ?? errorMessage(error);
  const message = error instanceof GuardError ? cause : `${name} could not be written, and is as it was: ${cause}.`;
  const hint = stuck.length > 0 ? `Already changed, and could not be put back: ${listed(stuck, Infinity)}.` : undefined;
  return new GuardError(message, { hint, cause: error });
}
