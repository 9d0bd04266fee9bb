import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readInside, realPathInside } from '../repo/disk/disk.js';
import { linksAsText } from '../repo/disk/tracking.js';
import type { Repository } from '../repo/repository.js';
import { hooksFolder, readSettings, runsConfiguredHooks, type Setting } from '../repo/git/settings.js';
import { leftOutBytes, leftOutFiles } from '../repo/snapshot/sparse.js';
import { decode } from '../text/encoding.js';

/** The repository as an installer finds it. */
export interface Site {
  repository: Repository;
  /** The running package, or the private copy of it. It holds dist/, hooks/ and skills/. */
  packageRoot: string;
  settings: readonly Setting[];
  /** Where git looks for hooks now. Absolute. */
  hooksFolder: string;
  /** Whether that is in the git directory, in the working tree, or where other repositories may use it too. */
  hooksAre: 'private' | 'shared' | 'elsewhere';
  runsConfiguredHooks: boolean;
  /** The tracked files that a sparse checkout may leave off the disk, with the ids of their blobs. */
  leftOut: ReadonlyMap<string, string>;
  /** The links that git checked out as text files. */
  linksAsText: readonly string[];
  /** While `install` plans: the command that a teammate runs to be guarded, if the team has or is getting one. */
  setup?: string;
}

export async function openSite(repository: Repository, packageRoot: string): Promise<Site> {
  const [settings, folder, configured] = await Promise.all([
    readSettings(repository),
    hooksFolder(repository),
    runsConfiguredHooks(repository),
  ]);
  return {
    repository,
    packageRoot,
    ...hooksAt(repository, settings, folder),
    runsConfiguredHooks: configured,
    leftOut: leftOutFiles(repository.root),
    linksAsText: linksAsText(repository.root),
  };
}

function hooksAt(
  repository: Repository,
  settings: readonly Setting[],
  folder: string,
): Pick<Site, 'settings' | 'hooksFolder' | 'hooksAre'> {
  const isGlobal = ['global', 'system'].includes(settingOf({ settings }, 'core.hooksPath')?.scope ?? '');
  const isShared = !isGlobal && realPathInside(repository.root, folder) !== undefined;
  const hooksAre = isInGitDirectory(repository, folder) ? 'private' : isShared ? 'shared' : 'elsewhere';
  return { settings, hooksFolder: folder, hooksAre };
}

/** The site as it will be once the clone's own core.hooksPath is unset. */
export function withoutHooksPath(site: Site): Site {
  const { repository } = site;
  const settings = site.settings.filter(({ key, scope }) => key !== 'core.hookspath' || scope !== 'local');
  const folder = settingOf({ settings }, 'core.hooksPath')?.value.replace(/^~(?=\/)/, os.homedir());
  return {
    ...site,
    ...hooksAt(repository, settings, path.resolve(repository.root, folder ?? path.join(repository.commonDir, 'hooks'))),
  };
}

/** With links followed: .git/hooks is often one, to a folder of the team's or of the user's templates. */
export function isInGitDirectory({ commonDir }: Repository, folder: string): boolean {
  return realPathInside(commonDir, folder) !== undefined;
}

/** The setting in force. */
export function settingOf({ settings }: Pick<Site, 'settings'>, key: string): Setting | undefined {
  return settings.findLast((setting) => setting.key === key.toLowerCase());
}

/** The text of a file of the working tree, or of one that a sparse checkout leaves out. */
export function textOf({ repository, leftOut }: Site, file: string): string | undefined {
  const bytes = readInside(repository.root, file) ?? leftOutBytes(repository.root, leftOut.get(file));
  return bytes && decode(bytes).text;
}

export function hasFile({ repository }: Site, file: string): boolean {
  return fs.existsSync(path.join(repository.root, file));
}
