import ignore, { type Ignore } from 'ignore';
import { onceForEachText } from '../../text/once.js';
import { folderOf, inFolder, relativeTo, upFrom } from '../../text/paths.js';
import { tryGit } from '../git/git.js';
import type { Repository } from '../repository.js';
import type { Snapshot } from './snapshot.js';
import { recallByBlob } from '../git/objects.js';

/** Whether the snapshot's .gitignore files cover `path`, as a file or as a folder. It need not exist. */
export function isIgnored(snapshot: Snapshot, path: string): boolean {
  if (!ignore.isPathValid(path)) return false;
  const homes = snapshot.memo(`ignore files above ${folderOf(path)}`, () =>
    upFrom(folderOf(path)).filter((folder) => snapshot.isFile(inFolder(folder, '.gitignore'))),
  );
  for (const folder of homes) {
    const file = inFolder(folder, '.gitignore');
    const relative = relativeTo(folder, path);
    const verdict = recallByBlob('ignored', snapshot.bytes(file), relative, () =>
      verdictOf(rulesIn(snapshot.text(file) ?? ''), relative),
    );
    if (verdict !== undefined) return verdict;
  }
  return false;
}

/** Whether `git add` would pass over `path` here: the clone's and the user's own excludes count too. */
export function isIgnoredInClone({ root }: Repository, path: string): boolean {
  return tryGit(root, ['--no-literal-pathspecs', 'check-ignore', '--quiet', '--no-index', `./${path}`]).ok;
}

/** Undefined when no rule is about the path. */
function verdictOf(rules: Ignore, path: string): boolean | undefined {
  const verdicts = [rules.test(path), rules.test(`${path}/`)];
  if (verdicts.some(({ ignored }) => ignored)) return true;
  return verdicts.some(({ unignored }) => unignored) ? false : undefined;
}

const rulesIn = onceForEachText((text) => ignore({ ignorecase: false, allowRelativePaths: true }).add(text));
