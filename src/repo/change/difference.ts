import { git, records } from '../git/git.js';
import { type Entry, entryOf } from '../snapshot/listing.js';
import type { Repository } from '../repository.js';

export type Status = 'added' | 'modified' | 'deleted';

/** Overrides the settings with which a user's config could hide or reshape entries. hooks/launch repeats them. */
export const DIFF = [
  'diff',
  '--raw',
  '-z',
  '--no-abbrev',
  '--no-color',
  '--no-relative',
  '--no-ext-diff',
  '--ignore-submodules=dirty',
];
const STATUSES: Record<string, Status> = { A: 'added', D: 'deleted' };

/** For the letter by which git names it. */
export const statusOf = (letter: string): Status => STATUSES[letter] ?? 'modified';

interface Difference {
  paths: Map<string, Status>;
  /** What each path has become. */
  entries: Map<string, Entry | undefined>;
  /** The ids of the blobs that they had. */
  replaced: Set<string>;
  unmerged: string[];
}

/** `sides` are as `git diff` takes them. */
export function difference({ root }: Repository, sides: readonly string[]): Difference {
  return parseDifference(git(root, [...DIFF, '--no-renames', ...sides, '--']));
}

export function parseDifference(output: string): Difference {
  const fields = records(output);
  const found: Difference = { paths: new Map(), entries: new Map(), replaced: new Set(), unmerged: [] };
  for (let at = 0; at < fields.length; at += 2) {
    const [, mode = '', former = '', id = '', letter = ''] = (fields[at] ?? '').split(' ');
    const path = fields[at + 1] ?? '';
    if (letter === 'U') found.unmerged.push(path);
    found.replaced.add(former);
    found.paths.set(path, statusOf(letter));
    found.entries.set(path, letter === 'D' ? undefined : entryOf(mode, id));
  }
  return found;
}
