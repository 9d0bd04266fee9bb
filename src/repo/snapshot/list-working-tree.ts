import fs from 'node:fs';
import path from 'node:path';
import { git, gitBytes, records } from '../git/git.js';
import { type Entry, entryOf, type Listing, listingOf, overlay } from './listing.js';
import type { Repository } from '../repository.js';

/** Tracked files that are on disk or left out by a sparse checkout, untracked ones that are not ignored, and `also`. */
export function listWorkingTree({ root }: Repository, also: readonly string[]): Listing {
  const tracked = listingOf(gitBytes(root, ['ls-files', '-z', '-t', '--stage']), (head) => {
    // "H 100644 <id> 0". `read` comes here for every source file.
    const { kind, id } = entryOf(head.slice(2, 8), head.slice(9, -2));
    return { kind, id, onDisk: head[0] !== 'S' };
  });
  const changes = new Map<string, Entry | undefined>();
  const dirty = records(git(root, ['ls-files', '-z', '--modified', '--others', '--exclude-standard']));
  for (const file of [...dirty, ...also]) {
    const known = tracked.entry(file);
    // Git lists a repository within this one as a folder.
    if (file.endsWith('/')) changes.set(file.slice(0, -1), { kind: 'submodule' });
    else if (known?.kind !== 'submodule' && known?.onDisk !== false) changes.set(file, entryOnDisk(root, file));
  }
  return { ...overlay(tracked, changes), unstaged: [...changes.keys()] };
}

function entryOnDisk(root: string, file: string): Entry | undefined {
  try {
    const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return { kind: 'link', onDisk: true };
    return stats?.isFile() ? { kind: 'file', onDisk: true } : undefined;
  } catch {
    return undefined;
  }
}
