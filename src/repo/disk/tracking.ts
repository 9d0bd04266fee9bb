// What git hands on to other clones, for set-up and `doctor`.
import { realPathInside } from './disk.js';
import { git, records } from '../git/git.js';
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

/** Whether the attributes keep `core.autocrlf` from giving the file CRLF line ends. */
export function keepsLf({ root }: Repository, file: string): boolean {
  const [, , text, , , eol] = records(git(root, ['check-attr', '-z', 'text', 'eol', '--', file]));
  return text === 'unset' || eol === 'lf';
}

/** The file that `name` leads to, if that is on disk, untracked and ignored. */
export function ignoredFile({ root }: Repository, name: string): string | undefined {
  const file = realPathInside(root, name) ?? name;
  return git(root, ['ls-files', '--others', '--ignored', '--exclude-standard', '--', file]) === '' ? undefined : file;
}
