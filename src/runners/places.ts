// The folders in which a command may run.
import type { Call } from '../instructions/shell.js';
import type { Word } from '../instructions/shell-word.js';
import type { Snapshot } from '../repo/snapshot.js';
import { joinPath } from '../text/paths.js';

/** Where a command starts, before any `cd`. */
export interface Place {
  /** The likeliest first. */
  starts: readonly string[];
  /** False when the text does not say, so that any manifest may be meant. */
  isCertain: boolean;
  /** Whether the text around the command points to a folder. */
  pointsTo?(folder: string): boolean;
}

export interface Destination {
  folders: string[];
  /** The `cd` that leads to a folder which the repository does not have. */
  lostAt?: Word;
}

/** Follows a call's `cd`s, and then `flag`, from each of `starts`. */
export function destinationOf(snapshot: Snapshot, starts: readonly string[], call: Call, flag?: Word): Destination {
  const tracked = (folders: readonly string[]): string[] => [
    ...new Set(
      folders.flatMap((each) => snapshot.realPath(each) ?? []).filter((each) => snapshot.kind(each) === 'folder'),
    ),
  ];
  let [current, visited] = [[...starts], [...starts]];
  let lostAt: Word | undefined;
  for (const cd of call.earlierCds) {
    // "cd web", then "cd api": the second line often starts afresh.
    const [onward, afresh] = [enter(current, cd), tracked(enter(starts, cd))];
    const reached = [...tracked(onward), ...(lostAt ? [] : afresh)];
    lostAt = reached.length > 0 ? undefined : (lostAt ?? cd);
    current = lostAt ? onward : reached;
    visited = [...reached, ...afresh, ...visited];
  }
  const steps = flag ? [...call.cds, flag] : call.cds;
  const folders = tracked(steps.reduce(enter, visited));
  return { folders, lostAt: lostAt ?? (folders.length === 0 ? steps.at(-1) : undefined) };
}

function enter(folders: readonly string[], { text, isLiteral }: Word): string[] {
  return isLiteral ? [...new Set(folders.flatMap((folder) => joinPath(folder, text.replaceAll('\\', '/')) ?? []))] : [];
}
