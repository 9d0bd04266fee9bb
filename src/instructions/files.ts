// The files that a host would see. A hook for an agent reads them from the disk, where git's ignored files count too.
import fs from 'node:fs';
import { join } from 'node:path';
import { isFileOnDisk, readInside, realPathInside } from '../repo/disk/disk.js';
import { ignoredFile } from '../repo/disk/tracking.js';
import { decode } from '../text/encoding.js';
import { inFolder } from '../text/paths.js';
import { INSTRUCTION_LOCATIONS } from './locations.js';

/** A `Snapshot` is one. */
export interface Files {
  isFile(path: string): boolean;
  text(path: string): string | undefined;
  /** With links followed; undefined when one leaves the repository. */
  realPath(path: string): string | undefined;
  /** All under `folder`, at any depth, sorted. */
  files(folder: string): readonly string[];
  /** Whether it leads to a file that git ignores. No import of such a file is followed. */
  isPrivate?(path: string): boolean;
}

export function filesOnDisk(root: string): Files {
  return {
    isFile: (path) => isFileOnDisk(join(root, path)),
    text(path) {
      const bytes = readInside(root, path);
      return bytes && decode(bytes).text;
    },
    realPath: (path) => realPathInside(root, path),
    files: (folder) => filesUnder(root, folder),
  };
}

/**
 * The files whose text may be passed on to an agent. An ignored file counts only under its own name, as a host's personal
 * file does: one that an import or a link leads to may be anything, such as `.env`.
 */
export function shareableFiles(root: string): Required<Files> {
  const files = filesOnDisk(root);
  const answers = new Map<string, boolean>();
  const isPrivate = (path: string): boolean => {
    if (!answers.has(path)) answers.set(path, ignoredFile({ root }, path) !== undefined);
    return answers.get(path) === true;
  };
  return {
    ...files,
    isPrivate,
    text: (path) => (files.realPath(path) !== path && isPrivate(path) ? undefined : files.text(path)),
  };
}

/** The files in `folder`, then those in the hosts' folders there. `instructionTest` tells which are instructions. */
export function candidatesOnDisk(root: string, folder: string): string[] {
  const entries = entriesOf(root, folder);
  const ofHosts = INSTRUCTION_LOCATIONS.filter(({ path }) => entries.some(({ name }) => path.startsWith(`${name}/`)))
    .flatMap(({ path, ending }) => (ending ? filesUnder(root, inFolder(folder, path)) : inFolder(folder, path)))
    .filter((path) => fs.existsSync(join(root, path)))
    .sort();
  const own = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => inFolder(folder, name));
  return [...own.sort(), ...new Set(ofHosts)];
}

function filesUnder(root: string, folder: string): string[] {
  return entriesOf(root, folder)
    .flatMap((entry) => {
      const path = inFolder(folder, entry.name);
      return entry.isDirectory() ? filesUnder(root, path) : path;
    })
    .sort();
}

/** None for what is no folder, cannot be read, or is a link out of the repository. */
function entriesOf(root: string, folder: string): fs.Dirent[] {
  try {
    const entries = fs.readdirSync(join(root, folder), { withFileTypes: true });
    return realPathInside(root, folder) === undefined ? [] : entries;
  } catch {
    return [];
  }
}
