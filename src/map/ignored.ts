// A map that git ignores is in force all the same, for every command that looks at the working tree. They all say so
// in these words.
import { realPathInside } from '../repo/disk.js';
import { git } from '../repo/git.js';
import type { Repository } from '../repo/repository.js';
import { shellWord } from '../text/wording.js';

/** Undefined unless the map at `path` is on disk, untracked and ignored. Costs a call to git. */
export function ignoredMapNotice({ root }: Repository, path: string): string | undefined {
  const file = realPathInside(root, path) ?? path;
  if (git(root, ['ls-files', '--others', '--ignored', '--exclude-standard', '--', file]) === '') return undefined;
  return `git ignores ${file}, so the team will not get it. To share it, run \`git add -f ${shellWord(file)}\`.`;
}
