// Which files `read` and `verify` are asked about, and the map that speaks of them.
import fs from 'node:fs';
import { join } from 'node:path';
import { PRESETS } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import type { Target } from '../imports/users.js';
import { loadMap, loadMapOnDisk, type MapFile, type ValidMap } from '../map/load.js';
import { type Change, changeSince, stagedChange, workingChange } from '../repo/change/change.js';
import { realPathInside } from '../repo/disk/disk.js';
import type { Repository } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { GuardError } from '../text/errors.js';
import { locator } from '../text/lines.js';

/** One of `paths`, `staged` and `base`. With none: all that is not committed yet. */
export interface Selector {
  /** Repository paths: files, folders, or files not yet written. */
  paths?: readonly string[];
  staged?: boolean;
  /** The working tree since its merge base with this revision. */
  base?: string;
  /** With `base`: this commit in place of the working tree. */
  rev?: string;
}

export interface Selection {
  snapshot: Snapshot;
  config: Config;
  /** Undefined when paths were named. */
  change: Change | undefined;
  map: ValidMap | undefined;
  targets: Target[];
  /** The paths that were named and are not there: not written yet, deleted, or mistyped. */
  absent: string[];
}

export async function select(repository: Repository, selector: Selector): Promise<Selection> {
  const { paths = [], staged, base, rev } = selector;
  if ([paths.length > 0, staged, base !== undefined].filter(Boolean).length > 1)
    throw new GuardError('Give paths, --staged or --base, but only one of them.');
  if (rev !== undefined && base === undefined) throw new GuardError('--rev needs --base.');

  const change = paths.length > 0 ? undefined : changeFor(repository, selector);
  const snapshot = change?.snapshot ?? Snapshot.ofWorkingTree(repository, paths);
  const targets = change
    ? [...change.paths.keys()].sort().map((path) => ({ path, files: [path] }))
    : [...new Set(paths)].map((path) => ({ path, files: filesAt(snapshot, path) }));
  const config = await loadConfig(snapshot, PRESETS);
  // Like the reminders at commit, this prefers the map on disk, unless a commit was named.
  const onDisk = rev === undefined ? loadMapOnDisk(repository.root, config) : undefined;
  const absent = paths.filter((path) => !snapshot.kind(path) && !fs.existsSync(join(repository.root, path)));
  return { snapshot, config, change, targets, absent, map: validOrThrow(onDisk ?? loadMap(snapshot, config)) };
}

function changeFor(repository: Repository, { staged, base, rev }: Selector): Change {
  if (staged) return stagedChange(repository);
  return base !== undefined && rev !== undefined ? changeSince(repository, base, rev) : workingChange(repository, base);
}

/** An edit through a link changes its target, so both names count. */
function filesAt(snapshot: Snapshot, path: string): string[] {
  const names = new Set([path, realPathInside(snapshot.repository.root, path) ?? path]);
  return [...names].flatMap((name) => (snapshot.kind(name) === 'folder' ? snapshot.files(name) : [name]));
}

/** Showing no notes for a broken map would pass for "nothing to know", so it is an error. */
export function validOrThrow(map: MapFile | undefined): ValidMap | undefined {
  if (!map?.faults) return map;
  const locate = locator(map.text);
  const [first] = map.faults.map(({ span, message }) => {
    const { line, column } = locate(span.start);
    return `${map.path}:${line}:${column}: ${message}`;
  });
  throw new GuardError(first ?? `${map.path} is not valid.`, {
    hint: { text: 'Correct it, then run this again. ', command: 'check', rest: ' lists every fault.' },
  });
}
