// What is already there, and so is not written.
import fs from 'node:fs';
import path from 'node:path';
import type { InstructionFile } from '../../instructions/discover.js';
import { INSTRUCTION_LOCATIONS } from '../../instructions/locations.js';
import { readRule } from '../../instructions/rule-files.js';
import { realPathInside } from '../../repo/disk/disk.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { folderOf, upFrom } from '../../text/paths.js';

/** What became of one of the three files. */
export interface FileOutcome {
  path: string;
  action: 'created' | 'edited' | 'kept' | 'skipped';
  detail: string;
}

/** False for an empty file, a rule for some paths, and a file that only imports or links to an AGENTS.md yet to be written. */
export function holdsRootInstructions({ folder, text, obstacle, path: file }: InstructionFile): boolean {
  if (folder !== '' || (obstacle && text === '')) return folder === '' && obstacle?.kind === 'oversized';
  // Agents find one by either name, and a file system that folds case would take the two for one.
  if (/^agents\.md$/i.test(file)) return true;
  return !isForSomePaths(text) && text.replace(/^@(?:\.\.?\/)?AGENTS\.md/m, '').trim() !== '';
}

/** In the front matter of any host, since a file that is linked or listed in the config does not show whose it is. */
function isForSomePaths(text: string): boolean {
  return INSTRUCTION_LOCATIONS.some(({ rule }) => {
    const { isScoped, patterns = [] } = rule ? readRule(text, rule, '') : {};
    return isScoped && !patterns.some((pattern) => /^[*/]+$/.test(pattern));
  });
}

/** Why `file` cannot be created. A file that git ignores, or that a sparse checkout leaves out, is there all the same. */
export function inTheWay(snapshot: Snapshot, file: string): FileOutcome | undefined {
  const { root } = snapshot.repository;
  const outcome = (action: FileOutcome['action'], detail: string): FileOutcome => ({ path: file, action, detail });
  if (realPathInside(root, file) === undefined)
    return outcome('skipped', 'it would be written through a link out of the repository');
  const stats = (each: string, stat = fs.statSync): fs.Stats | undefined =>
    stat(path.join(root, each), { throwIfNoEntry: false });
  const blocker = upFrom(folderOf(file)).findLast((folder) => stats(folder)?.isDirectory() === false);
  if (blocker !== undefined) return outcome('skipped', `${blocker} is a file, not a folder`);
  return snapshot.kind(file) || stats(file, fs.lstatSync) ? outcome('kept', 'it was there') : undefined;
}
