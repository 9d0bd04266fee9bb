import { PRESETS } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { CONFIG_FILES, loadConfig } from '../config/load.js';
import type { Change } from '../repo/change/change.js';
import { GuardError } from '../text/errors.js';

export function isSameConfig(a: Config, b: Config): boolean {
  return JSON.stringify(a.written) === JSON.stringify(b.written);
}

/** Most edits of package.json leave the config alone. */
export async function editsConfig(change: Change, config: Config): Promise<boolean> {
  const touched = CONFIG_FILES.filter((file) => change.paths.has(file));
  if (touched.length === 0) return false;
  if (touched.some((file) => file !== 'package.json')) return true;
  try {
    return !isSameConfig(config, await loadConfig(change.parents[0], PRESETS));
  } catch (error) {
    if (error instanceof GuardError) return true;
    throw error;
  }
}
