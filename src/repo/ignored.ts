import ignore, { type Ignore } from 'ignore';
import { folderOf, inFolder, upFrom } from '../text/paths.js';
import { tryGit } from './git.js';
import type { Repository } from './repository.js';
import type { Snapshot } from './snapshot.js';

/** Whether the snapshot's .gitignore files cover `path`, as a file or as a folder. It need not exist. */
export function isIgnored(snapshot: Snapshot, path: string): boolean {
  if (!ignore.isPathValid(path)) return false;
  for (const folder of upFrom(folderOf(path))) {
    const rules = rulesIn(snapshot, folder);
    if (!rules) continue;
    const relative = folder === '' ? path : path.slice(folder.length + 1);
    const verdicts = [rules.test(relative), rules.test(`${relative}/`)];
    if (verdicts.some(({ ignored }) => ignored)) return true;
    if (verdicts.some(({ unignored }) => unignored)) return false;
  }
  return false;
}

/** Whether `git add` would pass over `path` here: the clone's and the user's own excludes count too. */
export function isIgnoredInClone({ root }: Repository, path: string): boolean {
  return tryGit(root, ['--no-literal-pathspecs', 'check-ignore', '--quiet', '--no-index', `./${path}`]).ok;
}

function rulesIn(snapshot: Snapshot, folder: string): Ignore | undefined {
  const file = inFolder(folder, '.gitignore');
  return snapshot.memo(`ignore rules ${file}`, () =>
    snapshot.isFile(file)
      ? ignore({ ignorecase: false, allowRelativePaths: true }).add(snapshot.text(file) ?? '')
      : undefined,
  );
}
