import { PRESETS } from '../../rules/index.js';
import { textsOf } from '../texts/index.js';
import { hostFilesIn } from '../texts/of-hosts.js';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { type Repository, resolveCommit } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { GuardError } from '../text/errors.js';
import { nearest } from '../text/nearest.js';
import { isWithin } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { subjectOf } from './inspect.js';

/**
 * The texts, and the map, that `named` asks for; a folder stands for those in it. A name that leads to
 * none is an error, since a check of nothing would pass.
 */
export async function namedFiles(repository: Repository, named: readonly string[], rev?: string): Promise<string[]> {
  if (named.length === 0 || named.includes('')) return [];
  const snapshot =
    rev === undefined
      ? Snapshot.ofWorkingTree(repository, named)
      : Snapshot.ofCommit(repository, resolveCommit(repository, rev));
  const known = checkedFiles(snapshot, await loadConfig(snapshot, PRESETS));
  return named.flatMap((name) => {
    const found = known.filter((path) => isWithin(path, name));
    if (found.length > 0) return found;
    const kind = snapshot.kind(name);
    if (kind === undefined) {
      const meant = nearest(name, known);
      const where = rev === undefined ? '' : ` at ${rev}`;
      throw new GuardError(`${name} does not exist${where}.`, { hint: meant && `Did you mean ${meant}?` });
    }
    if (kind === 'folder' || kind === 'submodule') throw new GuardError(`${name} holds no instruction file.`);
    throw new GuardError(`${name} is not an instruction file.`, {
      hint: 'To have it checked, list it under "files" in .agentsrc, and not under "ignore".',
    });
  });
}

/** Every file that can be checked by its name. */
export function checkedFiles(snapshot: Snapshot, config: Config): string[] {
  const { map } = subjectOf(snapshot, config);
  const isIgnored = matcher(config.ignore);
  const hostFiles = hostFilesIn(snapshot).names.filter((path) => !isIgnored(path));
  const texts = textsOf(snapshot, config).flatMap(({ path, names }) => [path, ...names]);
  return [...new Set([...texts, ...hostFiles, ...(map ? [map.path] : [])])];
}
