import { tryGit } from '../git/git.js';
import { readBlobs } from '../git/objects.js';
import type { Repository } from '../repository.js';

export interface Version {
  commit: string;
  /** The commits of the versions that it was made from. */
  parents: string[];
  bytes: Buffer | undefined;
}

/** The latest versions of a file that lead up to HEAD, newest first. History is walked no further than the file's start. */
export function versionsOf(repository: Repository, path: string, most: number): Version[] {
  const walk = ['rev-list', '--parents', '--remove-empty', `--max-count=${most}`, 'HEAD', '--', path];
  const { ok, stdout } = tryGit(repository.root, walk);
  const rows = (ok ? stdout.toString().split('\n') : []).filter(Boolean).map((row) => row.split(' '));
  const blobs = readBlobs(
    repository,
    rows.map(([commit]) => `${commit}:${path}`),
  );
  return rows.map(([commit = '', ...parents], index) => ({ commit, parents, bytes: blobs[index] }));
}
