// A command that enters a folder which the repository does not have: `cd web && npm test`, `make -C web`.
import type { Word } from '../../../shell/word.js';
import type { Change } from '../../../repo/change/change.js';
import { isIgnored } from '../../../repo/snapshot/ignored.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isForeign } from '../../../text/file-roles.js';
import { folderOf, isWithin, joinPath } from '../../../text/paths.js';
import { homesOf } from '../../../runners/everywhere.js';
import { type TaskCall, verdictOn } from '../../../runners/resolve.js';

export interface LostFolder {
  /** The word that enters it. */
  step: Word;
  folder: string;
  /** The folder that took its place. */
  successor?: string;
}

/** The folder in which each parent had the claim's task, and which the change takes away. */
export function removedFolder(change: Change, claim: TaskCall): LostFolder | undefined {
  const files = change.parents.map((parent) => {
    const verdict = verdictOn(parent, claim);
    return verdict.status === 'found' ? verdict.task.file : undefined;
  });
  const [file] = files;
  if (file === undefined || files.includes(undefined)) return undefined;
  const lost = absentFolders(change.snapshot, claim).find(({ folder }) => isWithin(file, folder));
  if (!lost) return undefined;
  const [moved, inside] = [change.moves().get(file), file.slice(lost.folder.length)];
  const successor = moved?.endsWith(inside) ? moved.slice(0, -inside.length) : undefined;
  return { ...lost, successor };
}

/**
 * With no change to prove it, a folder may be one that the reader makes, or the clone itself. It is likely renamed
 * when only a folder beside it has the task.
 */
export function likelyRenamedFolder(snapshot: Snapshot, claim: TaskCall): LostFolder | undefined {
  const { runner, request } = claim;
  const hasTask = (folder: string): boolean =>
    (request.tasksAt ?? runner.tasksAt)(snapshot, folder)?.tasks.has(request.task.text) ?? false;
  const [lost] = absentFolders(snapshot, claim);
  if (!lost || claim.place.starts.some(hasTask) || snapshot.foldersNamed(lost.folder).length > 0) return undefined;
  const [successor, another] = homesOf(snapshot, runner).filter(
    (home) => folderOf(home) === folderOf(lost.folder) && !isForeign(`${home}/`) && hasTask(home),
  );
  return successor === undefined ? undefined : { ...lost, successor: another === undefined ? successor : undefined };
}

/** The words that enter a folder. After `cd`, a word with a slash is plainly a path, and the rules about paths judge it. */
export function stepsOf({ call, request }: TaskCall): Word[] {
  const cds = [...call.earlierCds, ...call.cds].filter(({ text }) => !text.includes('/'));
  return [...cds, ...(request.folder ? [request.folder] : [])].filter(
    ({ text, isLiteral }) => isLiteral && /^[\p{L}\p{N}_.][\p{L}\p{N}_. /-]*$/u.test(text),
  );
}

export function absentFolders(snapshot: Snapshot, claim: TaskCall): LostFolder[] {
  const { place } = claim;
  return stepsOf(claim).flatMap((step) => {
    const folders = place.starts.flatMap((start) => joinPath(start, step.text) ?? []);
    const mayExist = (folder: string): boolean =>
      snapshot.kind(snapshot.realPath(folder) ?? '') !== undefined ||
      snapshot.inSubmodule(folder) ||
      isIgnored(snapshot, folder);
    return folders.some(mayExist) ? [] : folders.map((folder) => ({ step, folder }));
  });
}
