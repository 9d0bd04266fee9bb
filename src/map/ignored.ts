// A map that git ignores is in force all the same, for every command that looks at the working tree. They all say so
// in these words.
import type { Repository } from '../repo/repository.js';
import { ignoredFile } from '../repo/disk/tracking.js';
import { shellWord } from '../text/wording.js';

/** Undefined unless the map at `path` is on disk, untracked and ignored. Costs a call to git. */
export function ignoredMapNotice(repository: Repository, path: string): string | undefined {
  const file = ignoredFile(repository, path);
  if (file === undefined) return undefined;
  return `git ignores ${file}, so the team will not get it. To share it, run \`git add -f ${shellWord(file)}\`.`;
}
