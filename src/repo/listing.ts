// What files a repository has at one moment: in a commit, in the working tree, or as a commit with changes on top.
import fs from 'node:fs';
import path from 'node:path';
import { GuardError } from '../text/errors.js';
import { partitionPoint } from '../text/lines.js';
import { git, records, tryGit } from './git.js';
import { findCommit, type Repository } from './repository.js';

export interface Entry {
  kind: 'file' | 'link' | 'submodule';
  /** The blob's id. A file that differs from the index has none. */
  id?: string;
  onDisk?: boolean;
}

export interface Listing {
  /** Files and links, sorted. */
  paths: readonly string[];
  submodules: readonly string[];
  entry(path: string): Entry | undefined;
}

const KINDS: Record<string, Entry['kind']> = { '120000': 'link', '160000': 'submodule' };

export function entryOf(mode: string, id: string): Entry {
  return { kind: KINDS[mode] ?? 'file', id };
}

export const EMPTY_LISTING: Listing = { paths: [], submodules: [], entry: () => undefined };

export function listCommit(repository: Repository, commit: string): Listing {
  const { ok, stdout, stderr } = tryGit(repository.root, ['ls-tree', '-r', '-z', '--full-tree', commit]);
  if (!ok && commit === 'HEAD' && !findCommit(repository, commit)) return EMPTY_LISTING;
  if (!ok) throw new GuardError(`git cannot list the files of ${commit}: ${stderr}`);
  return listingOf(stdout.toString(), '160000', (head) =>
    entryOf(head.slice(0, 6), head.slice(head.lastIndexOf(' ') + 1)),
  );
}

/** Tracked files that are on disk or left out by a sparse checkout, and untracked ones that are not ignored. */
export function listWorkingTree({ root }: Repository, also: readonly string[]): Listing {
  const tracked = listingOf(git(root, ['ls-files', '-z', '-t', '--stage']), ' 160000 ', (head) => {
    const [tag, mode = '', id = ''] = head.split(' ');
    return { ...entryOf(mode, id), onDisk: tag !== 'S' };
  });
  const changes = new Map<string, Entry | undefined>();
  const dirty = records(git(root, ['ls-files', '-z', '--modified', '--others', '--exclude-standard']));
  for (const file of [...dirty, ...also]) {
    // Git lists a repository within this one as a folder.
    if (file.endsWith('/')) changes.set(file.slice(0, -1), { kind: 'submodule' });
    else if (tracked.entry(file)?.kind !== 'submodule' && tracked.entry(file)?.onDisk !== false)
      changes.set(file, entryOnDisk(root, file));
  }
  return overlay(tracked, changes);
}

function entryOnDisk(root: string, file: string): Entry | undefined {
  try {
    const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return { kind: 'link', onDisk: true };
    return stats?.isFile() ? { kind: 'file', onDisk: true } : undefined;
  } catch {
    return undefined;
  }
}

/** `base` with entries added, replaced, or (where undefined) removed. */
export function overlay(base: Listing, changes: ReadonlyMap<string, Entry | undefined>): Listing {
  const isListed = (each: Entry | undefined): boolean => each !== undefined && each.kind !== 'submodule';
  const entry = (file: string): Entry | undefined => (changes.has(file) ? changes.get(file) : base.entry(file));
  const differing = [...changes.keys()].filter((file) => isListed(changes.get(file)) !== isListed(base.entry(file)));
  const added = differing.filter((file) => isListed(changes.get(file)));
  const removed = new Set(differing.filter((file) => !isListed(changes.get(file))));
  const kept = removed.size > 0 ? base.paths.filter((file) => !removed.has(file)) : base.paths;
  return {
    paths: added.length > 0 ? kept.concat(added).sort() : kept,
    submodules: [...new Set([...base.submodules, ...changes.keys()])].filter(
      (file) => entry(file)?.kind === 'submodule',
    ),
    entry,
  };
}

/** Reads records of the form "head<tab>path". A head is parsed only when its entry is asked for. */
function listingOf(output: string, submoduleMark: string, parse: (head: string) => Entry): Listing {
  const pathOf = (record: string): string => record.slice(record.indexOf('\t') + 1);
  const entryIn = (record: string): Entry => parse(record.slice(0, record.indexOf('\t')));
  let all = records(output);
  // Git sorts by UTF-8 bytes and JavaScript by UTF-16 units; they differ only beyond U+FFFF.
  if (/[\uD800-\uDFFF]/.test(output)) all.sort((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1));
  // An unmerged path has a record for each stage.
  if (/\0M \d{6} /.test(`\0${output}`))
    all = all.filter((record, index) => pathOf(record) !== pathOf(all[index + 1] ?? ''));
  const every = all.map(pathOf);
  const isSubmodule = (record: string): boolean =>
    record.includes(submoduleMark) && entryIn(record).kind === 'submodule';
  const submodules = new Set(output.includes(submoduleMark) ? all.filter(isSubmodule).map(pathOf) : []);
  return {
    paths: submodules.size > 0 ? every.filter((file) => !submodules.has(file)) : every,
    submodules: [...submodules],
    entry(file) {
      const index = partitionPoint(every, (each) => each < file);
      return every[index] === file ? entryIn(all[index] ?? '') : undefined;
    },
  };
}
