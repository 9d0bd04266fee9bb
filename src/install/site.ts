import type { Repository } from '../repo/repository.js';
import { hooksFolder, readSettings, type Setting } from '../repo/settings.js';

/** The repository as an installer finds it. */
export interface Site {
  repository: Repository;
  /** The running package, or the private copy of it. It holds dist/, hooks/ and skills/. */
  packageRoot: string;
  settings: readonly Setting[];
  /** Where git looks for hooks now. Absolute. */
  hooksFolder: string;
}

export async function openSite(repository: Repository, packageRoot: string): Promise<Site> {
  const [settings, folder] = await Promise.all([readSettings(repository), hooksFolder(repository)]);
  return { repository, packageRoot, settings, hooksFolder: folder };
}

/** The setting in force. */
export function settingOf({ settings }: Site, key: string): Setting | undefined {
  return settings.findLast((setting) => setting.key === key.toLowerCase());
}
