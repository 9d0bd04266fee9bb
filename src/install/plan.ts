// An installer writes nothing. It compares what is there with what should be and returns the difference as a plan,
// which the command applies, or shows under --dry-run. A second run therefore has no steps.
import fs from 'node:fs';
import path from 'node:path';
import { openForEdit } from '../repo/disk/editable.js';
import { writeSetting } from '../repo/git/settings.js';
import { removeEmptyFolders, writeFiles } from '../repo/disk/write.js';
import { GuardError } from '../text/errors.js';
import type { Hint } from '../text/hint.js';
import type { Site } from './site.js';

export interface Step {
  action: 'create' | 'edit' | 'remove' | 'move' | 'set' | 'unset' | 'run';
  /** A path from the root, a git setting or a command. */
  target: string;
  /** What it is for, in a few words. */
  purpose: string;
  /** Whether it changes a file that the team shares, and so is to be committed. */
  shared: boolean;
  /** Shown as a diff under --dry-run. */
  texts?: { before: string; after: string };
  apply(): void | Promise<void>;
}

/** Something left for the user to do or to know. Commands go in backticks. */
export interface Notice {
  message: Hint;
  /** Why a file was left alone, without what the user is asked to do. */
  refusal?: string;
  /** Printed as they are, below the message: what to add to a file that was left alone. */
  lines?: readonly string[];
}

export interface Plan {
  /** Applied in order. At most one may edit a given file, since each is worked out from the file as it is now. */
  steps: Step[];
  notices: Notice[];
}

export const NOTHING: Plan = { steps: [], notices: [] };

export function combined(plans: readonly Plan[]): Plan {
  return { steps: plans.flatMap(({ steps }) => steps), notices: plans.flatMap(({ notices }) => notices) };
}

export function planOf(...steps: Step[]): Plan {
  return { steps, notices: [] };
}

export function noticeOf(message: Hint, lines?: readonly string[]): Plan {
  return { steps: [], notices: [{ message, lines }] };
}

export interface FileEdit {
  /** From the root. */
  file: string;
  purpose: string;
  /** The new text from the present one; undefined is no file. Throw a GuardError to leave the file alone. */
  edit(text: string | undefined): string | undefined;
  /** What the user is told to add when the file is left alone. */
  byHand?: readonly string[];
}

/**
 * Edits, creates or removes a file of the working tree, keeping its encoding. One that cannot be edited safely (a link
 * out of the repository, a sparse checkout, a legacy encoding, an `edit` that refuses) becomes a notice.
 */
export function editFile({ repository: { root } }: Site, { file, purpose, edit, byHand }: FileEdit): Plan {
  try {
    const { text, exists, writeOf } = openForEdit(root, file);
    const after = edit(exists ? text : undefined);
    if (after === (exists ? text : undefined)) return NOTHING;
    const write = writeOf(after);
    return planOf({
      action: after === undefined ? 'remove' : exists ? 'edit' : 'create',
      target: file,
      purpose,
      shared: true,
      texts: { before: text, after: after ?? '' },
      apply() {
        // Of a file and a link to it, only the link is ours to remove.
        if (after === undefined && isLink(path.join(root, file))) return removeWithEmptyFolders(root, file);
        writeFiles([write]);
        if (after === undefined) removeEmptyFolders(path.dirname(path.join(root, file)), root);
      },
    });
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    const message = [error.message, error.hint].filter(Boolean).join(' ');
    const request = byHand ? ` ${error.hint ? 'Or add' : 'Add'} this yourself:` : '';
    return { steps: [], notices: [{ message: message + request, lines: byHand, refusal: error.message }] };
  }
}

function isLink(place: string): boolean {
  return fs.lstatSync(place).isSymbolicLink();
}

/** For a link, or a folder that a program generated. A user's file is removed through `writeFiles`. */
export function removeWithEmptyFolders(root: string, file: string): void {
  const place = path.join(root, file);
  fs.rmSync(place, { recursive: true });
  removeEmptyFolders(path.dirname(place), root);
}

/** Sets a git setting of this clone, or with no value removes it. */
export function editSetting(site: Site, key: string, value: string | undefined, purpose: string): Plan {
  const present = site.settings.findLast((each) => each.scope === 'local' && each.key === key.toLowerCase());
  if (present?.value === value) return NOTHING;
  return planOf({
    action: value === undefined ? 'unset' : 'set',
    target: key,
    purpose,
    shared: false,
    apply: () => writeSetting(site.repository, key, value),
  });
}

/** An absolute path as reports give it: from the root when it lies under it. */
export function shownPath({ repository: { root } }: Site, file: string): string {
  const relative = path.relative(root, file);
  return (relative.startsWith('..') ? file : relative).split(path.sep).join('/');
}
