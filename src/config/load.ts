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
  const found = snapshot.isWorkingTree ? await search(repository.root) : undefined;
  if (found) return validConfig(found, presets);
  refuseOversized(repository.root);
  snapshot.preload(CONFIG_FILES);
  for (const file of CONFIG_FILES) {
    const judged = await sourceOf(file, snapshot.bytes(file));
    if (judged) return validConfig(judged, presets);
    const onDisk = await sourceOf(file, readInside(repository.root, file));
    if (onDisk && !isTracked(repository, file)) return validConfig(onDisk, presets);
  }
  return configFrom(undefined, presets);
}

/** The config on disk at `root`, which need not be a git repository. */
export async function loadConfigOnDisk(root: string, presets: Presets): Promise<Config> {
  return configFrom(await search(root), presets);
}

/** The same for a hook. cosmiconfig is in the hooks' second, larger script, which an ordinary call must not load. */
export async function loadConfigInHook(root: string, presets: Presets): Promise<Config> {
  refuseOversized(root);
  for (const file of CONFIG_FILES) {
    const source = await sourceOf(file, readInside(root, file));
    if (source) return validConfig(source, presets);
  }
  return configFrom(undefined, presets);
}

async function search(root: string): Promise<ConfigSource | undefined> {
  return (await import('./search.js')).searchConfig(root);
}

async function sourceOf(file: string, bytes: Buffer | undefined): Promise<ConfigSource | undefined> {
  return bytes && loadSource(file, bytes);
}

function configFrom(source: ConfigSource | undefined, presets: Presets): Config {
  return source ? validConfig(source, presets) : resolveConfig({}, undefined, presets);
}
