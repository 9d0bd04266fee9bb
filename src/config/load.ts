import { readInside } from '../repo/disk/disk.js';
import { isTracked } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { type Config, type Presets, resolveConfig } from './config.js';
import { CONFIG_FILES, type ConfigSource, loadSource, refuseOversized } from './loaders.js';
import { validConfig } from './validate.js';

export { CONFIG_FILES, OWN_CONFIG_FILES } from './loaders.js';

/** The version that is being judged, so that the hook and CI agree. One that git does not track is read from disk. */
export async function loadConfig(snapshot: Snapshot, presets: Presets): Promise<Config> {
  const { repository } = snapshot;
  const found = snapshot.isWorkingTree && (await (await import('./search.js')).searchConfig(repository.root));
  if (found) return validConfig(found, presets);
  snapshot.preload(CONFIG_FILES);
  return firstConfig(repository.root, presets, async (file) => {
    const judged = await sourceOf(file, snapshot.bytes(file));
    if (judged) return judged;
    const onDisk = await sourceOf(file, readInside(repository.root, file));
    return onDisk && !isTracked(repository, file) ? onDisk : undefined;
  });
}

/** The config on disk at `root`, which need not be a git repository. */
export function loadConfigOnDisk(root: string, presets: Presets): Promise<Config> {
  return firstConfig(root, presets, (file) => sourceOf(file, readInside(root, file)));
}

/** cosmiconfig cannot read git's index, and takes too long to load in a hook. */
async function firstConfig(
  root: string,
  presets: Presets,
  read: (file: string) => Promise<ConfigSource | undefined>,
): Promise<Config> {
  refuseOversized(root);
  for (const file of CONFIG_FILES) {
    const source = await read(file);
    if (source) return validConfig(source, presets);
  }
  return resolveConfig({}, undefined, presets);
}

async function sourceOf(file: string, bytes: Buffer | undefined): Promise<ConfigSource | undefined> {
  return bytes && loadSource(file, bytes);
}
