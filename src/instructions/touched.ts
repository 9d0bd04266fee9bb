// Which instruction files a change writes to.
import type { Config } from '../config/config.js';
import type { Change } from '../repo/change/change.js';
import { isCodeOrMedia } from '../text/file-kinds.js';
import type { InstructionFile } from './discover.js';
import { AGENTS_FILE, CLAUDE_FILE } from './hosts.js';
import { instructionTest } from './names.js';

/** Every commit reads these. If one is a link, that reveals an edit of its target, whatever the target is called. */
export const ROOT_INSTRUCTIONS = [AGENTS_FILE, CLAUDE_FILE];

/**
 * Answers without the list of files. Any file but code, media or a manifest may be the target of a linked instruction
 * file, and only that list can tell.
 */
export function mayEditInstructions(change: Change, config: Config, isManifest: (path: string) => boolean): boolean {
  const isInstructions = instructionTest(config);
  return (
    [...change.paths.keys()].some((path) => isInstructions(path) || !(isCodeOrMedia(path) || isManifest(path))) ||
    ROOT_INSTRUCTIONS.some((path) => differs(change, path))
  );
}

function differs({ snapshot, parents }: Change, path: string): boolean {
  const [before, after] = [parents[0].bytes(path), snapshot.bytes(path)];
  return before && after ? !before.equals(after) : before !== after;
}

/** Whether the change holds the file under any of its names, or a link that now leads agents to it. */
export function touchesFile({ paths, snapshot, parents }: Change, { path, names, obstacle }: InstructionFile): boolean {
  if ([path, ...names].some((each) => paths.has(each))) return true;
  // A link whose target the change deletes.
  if (obstacle && paths.get(snapshot.realPath(path) ?? '') === 'deleted') return true;
  const aliases = names.filter((name) => name !== path);
  if (aliases.length === 0 || ![...paths.keys()].some((each) => snapshot.kind(each) === 'link')) return false;
  return aliases.some((name) => parents.every((parent) => parent.realPath(name) !== snapshot.realPath(name)));
}
