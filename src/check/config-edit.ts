import { PRESETS } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { CONFIG_FILES, loadConfig } from '../config/load.js';
import type { Change } from '../repo/change/change.js';
import { GuardError } from '../text/errors.js';

/** By what they set. A comment, another file or a default that is spelled out makes no difference. */
export function isSameConfig(a: Config, b: Config): boolean {
  const effectOf = ({ base, block, files, ignore, map, written }: Config): string =>
    JSON.stringify([base, block, files, ignore, map, written.overrides ?? []]);
  return effectOf(a) === effectOf(b);
}

export async function editsConfig(change: Change, config: Config): Promise<boolean> {
  if (!CONFIG_FILES.some((file) => change.paths.has(file))) return false;
  try {
    return !isSameConfig(config, await loadConfig(change.parents[0], PRESETS));
  } catch (error) {
    if (error instanceof GuardError) return true;
    throw error;
  }
}
