import type { Site } from '../site.js';
import { withoutLine } from '../hook-script.js';
import { findHusky, scriptsOfUndeclaredHusky } from './husky.js';
import { findLefthook } from './lefthook.js';
import type { FindManager, Manager } from './manager.js';
import { findPreCommit } from './pre-commit.js';
import { findSimpleGitHooks } from './simple-git-hooks.js';

const MANAGERS: readonly FindManager[] = [findHusky, findLefthook, findSimpleGitHooks, findPreCommit];

/** All that the repository has a config for. */
export function managersOf(site: Site): Manager[] {
  return MANAGERS.flatMap((find) => find(site) ?? []);
}

/** The one that runs the hooks here, or else will once it is installed. A hooks folder of the team's comes before that. */
export function managerOf(site: Site): Manager | undefined {
  const found = managersOf(site);
  return found.find(({ isActive }) => isActive) ?? (site.hooksAre === 'shared' ? undefined : found[0]);
}

/**
 * Whether core.hooksPath still names the folder of a husky that the team has dropped, so that git runs no other hook.
 * It is never unset for the user: another branch or worktree may still use husky.
 */
export function hasLeftoverHooksPath(site: Site): boolean {
  const scripts = scriptsOfUndeclaredHusky(site);
  if (!scripts || scripts.some((script) => withoutLine(script) !== undefined)) return false;
  return scripts.length === 0 || managersOf(site).length > 1;
}
