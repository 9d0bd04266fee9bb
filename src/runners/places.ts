// The folders in which a command may run.
import type { Call } from '../shell/calls.js';
import type { Word } from '../shell/word.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { joinPath, nameOf } from '../text/paths.js';
import { packageIn } from './node/packages.js';

/** Where a command starts, before any `cd`. */
export interface CommandStart {
  /** The likeliest first. */
  starts: readonly string[];
  /** False when the text does not say, so that any manifest may be meant. */
  isCertain: boolean;
  /** Those of `folders` that the text around the command points to. */
  pointedAmong?(folders: readonly string[]): string[];
  /** Whether the text says to run it from the root, so that a manifest further down cannot answer for it. */
  isAtRoot?(): boolean;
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
  const enter = (folders: readonly string[], cd: Word): string[] => {
    if (!cd.isLiteral) return [];
    const path = cd.text.replaceAll('\\', '/');
    const joined = [...new Set(folders.flatMap((folder) => joinPath(folder, path) ?? []))];
    return tracked(joined).length > 0 ? joined : (withinOwnClone(snapshot, path) ?? joined);
  };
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

/** `cd shop` after a clone, or `cd ~/code/shop/web`, where the project calls itself "shop". */
function withinOwnClone(snapshot: Snapshot, path: string): string[] | undefined {
  const goModule = snapshot.isFile('go.mod') ? /^module (\S+)/m.exec(snapshot.text('go.mod') ?? '')?.[1] : undefined;
  const names = [packageIn(snapshot, '')?.name, goModule].flatMap((name) => (name ? [nameOf(name)] : []));
  const parts = path.split('/').filter(Boolean);
  const at = parts.findIndex((part) => names.includes(part));
  // A relative path of several parts lies inside the repository.
  return at < 0 || (at > 0 && !/^[/~]/.test(path)) ? undefined : [parts.slice(at + 1).join('/')];
}
