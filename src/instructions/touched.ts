import type { Change } from '../repo/change.js';
import type { InstructionFile } from './discover.js';

/** Whether the change holds the file under any of its names, or a link that now leads agents to it. */
export function isTouched({ paths, snapshot, parents }: Change, { path, names }: InstructionFile): boolean {
  if ([path, ...names].some((each) => paths.has(each))) return true;
  const aliases = names.filter((name) => name !== path);
  if (aliases.length === 0 || ![...paths.keys()].some((each) => snapshot.kind(each) === 'link')) return false;
  return aliases.some((name) => parents.every((parent) => parent.realPath(name) !== snapshot.realPath(name)));
}
