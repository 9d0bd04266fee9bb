// What git hands on to other clones, and what it keeps private.
import fs from 'node:fs';
import { join } from 'node:path';
import { folderOf, relativeTo, upFrom } from '../../text/paths.js';
import { realPathInside } from './disk.js';
import { git, records, tryGit } from '../git/git.js';
import type { Repository } from '../repository.js';

export interface StagedFile {
  isExecutable: boolean;
  hasCrlf: boolean;
}

/** A regular file as the index holds it. */
export function stagedFile({ root }: Repository, file: string): StagedFile | undefined {
  const [, mode, ends] = /^100(\d+) .*?\ti\/(\S*)/.exec(git(root, ['ls-files', '--stage', '--eol', '--', file])) ?? [];
  return mode ? { isExecutable: mode === '755', hasCrlf: ends === 'crlf' } : undefined;
}

/** Under `core.symlinks=false`, as is usual on Windows, a link is checked out as a file that holds its target's name. */
export function linksAsText(root: string, under = '.'): string[] {
  if (tryGit(root, ['config', '--type=bool', 'core.symlinks']).stdout.toString().trim() !== 'false') return [];
  return records(git(root, ['ls-files', '-z', '--stage', '--', under]))
    .flatMap((record) => /^120000 \w+ 0\t(.*)/s.exec(record)?.[1] ?? [])
    .filter((file) => fs.existsSync(join(root, file)) && fs.lstatSync(join(root, file)).isFile());
}

/** Whether the attributes keep `core.autocrlf` from giving the file CRLF line ends. */
export function keepsLf({ root }: Repository, file: string): boolean {
  const [, , text, , , eol] = records(git(root, ['check-attr', '-z', 'text', 'eol', '--', file]));
  return text === 'unset' || eol === 'lf';
}

/** The file that `name` leads to, if that is on disk, untracked and ignored, also by a submodule that holds it. */
export function ignoredFile({ root }: Pick<Repository, 'root'>, name: string): string | undefined {
  const file = realPathInside(root, name);
  if (file === undefined || !fs.existsSync(join(root, file))) return undefined;
  const checkouts = upFrom(folderOf(file)).filter((folder) => fs.existsSync(join(root, folder, '.git')));
  const isIgnored = checkouts.some((folder) => {
    const args = ['--no-literal-pathspecs', 'check-ignore', '--quiet', `./${relativeTo(folder, file)}`];
    const { ok, stderr } = tryGit(join(root, folder), args);
    // When git cannot answer, as in a repository that another user owns, the file is kept private.
    return ok || /^fatal: (?!.* is in submodule)/m.test(stderr);
  });
  return isIgnored ? file : undefined;
}
