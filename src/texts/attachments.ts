// The documents in a skill's folder, which an agent reads when the skill sends it there.
import type { Config } from '../config/config.js';
import { readInstructions } from '../instructions/discover.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isForeign } from '../text/file-roles.js';
import { folderOf, upFrom } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import type { Text } from './text.js';

/** The folder of the skill that the file belongs to. A SKILL.md at the root does not make all else its own. */
export function skillFolderOf(snapshot: Snapshot, path: string): string | undefined {
  return upFrom(folderOf(path)).find((folder) => folder !== '' && snapshot.isFile(`${folder}/SKILL.md`));
}

/** Those of `paths` that are such documents. */
export function attachmentsAmong(snapshot: Snapshot, config: Config, paths: readonly string[]): Text[] {
  const isIgnored = matcher(config.ignore);
  const found = paths.filter(
    (path) =>
      path.endsWith('.md') &&
      skillFolderOf(snapshot, path) &&
      snapshot.kind(path) === 'file' &&
      !isForeign(path) &&
      !isIgnored(path),
  );
  snapshot.preload(found);
  return found.map((path) => ({ ...readInstructions(snapshot, path, folderOf(path)), role: 'loose' }));
}
