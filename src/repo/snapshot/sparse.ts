// Tracked files that are not on disk although nobody deleted them. Git would commit a new file there over the old one.
import fs from 'node:fs';
import path from 'node:path';
import { upFrom } from '../../text/paths.js';
import { git, records, tryGit } from '../git/git.js';
import type { Repository } from '../repository.js';

/** Starts no git, and so also holds for a working tree that once was sparse. */
export function isSparse({ gitDir }: Repository): boolean {
  return fs.existsSync(path.join(gitDir, 'info', 'sparse-checkout'));
}

/**
 * The ids of the blobs, by path, of the files whose absence git overlooks: those outside a sparse checkout, and those
 * marked with `git update-index`. With `under`, only that file or folder is searched.
 */
export function leftOutFiles(root: string, under = '.'): Map<string, string> {
  const found = new Map<string, string>();
  for (const record of records(git(root, ['ls-files', '-z', '-v', '--stage', '--', under]))) {
    // "S 100644 <id> 0\t<path>". S is skip-worktree, and a lower-case tag is assume-unchanged.
    const [, id, file] = /^[Sa-z] \d+ (\w+) \d\t(.*)$/s.exec(record) ?? [];
    if (id && file) found.set(file, id);
  }
  return found;
}

/** `file`, or a link or submodule on the way to it, when that is tracked and left off the disk. */
export function leftOutAt(root: string, file: string, leftOut: ReadonlyMap<string, string>): string | undefined {
  return upFrom(file).find((each) => leftOut.has(each) && !fs.existsSync(path.join(root, each)));
}

/** Undefined for no id, and for a blob that a partial clone has not fetched. */
export function leftOutBytes(root: string, id: string | undefined): Buffer | undefined {
  const result = id === undefined ? undefined : tryGit(root, ['cat-file', 'blob', id]);
  return result?.ok ? result.stdout : undefined;
}
