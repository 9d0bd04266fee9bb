// Which checkout an agent's files belong to. The agent's current folder does not tell: it may have entered a submodule,
// or be editing a worktree from outside.
import fs from 'node:fs';
import path from 'node:path';
import { realPathInside } from '../repo/disk/disk.js';
import { findRepository, type Repository, repositoryOfHook } from '../repo/repository.js';

/**
 * The checkout around one of `folders` that holds the files, or the worktree of the same repository that does. Any other
 * repository that the agent looks into is not trusted: its map is not passed on, and nothing is written there.
 */
export function checkoutFor(files: readonly string[], folders: readonly string[]): Repository | undefined {
  const homes = [...new Set(folders.flatMap((folder) => rootAround(folder) ?? []))].map(repositoryOfHook);
  const roots = [...new Set(files.flatMap((file) => rootAround(path.dirname(file)) ?? []))];
  for (const root of roots) {
    const home = homes.find((each) => each.root === root);
    if (home) return home;
    // Only a linked worktree has a file here, or a submodule, whose git directory is its own.
    const other = fs.statSync(path.join(root, '.git')).isFile() ? findRepository(root) : undefined;
    if (other && homes.some(({ commonDir }) => commonDir === other.commonDir)) return other;
  }
  return homes.find(({ root }) => files.some((file) => realPathInside(root, file) !== undefined));
}

function rootAround(folder: string): string | undefined {
  if (fs.existsSync(path.join(folder, '.git'))) return fs.realpathSync.native(folder);
  return folder === path.dirname(folder) ? undefined : rootAround(path.dirname(folder));
}
