import { readInside } from '../repo/disk.js';
import { isTracked } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot.js';
import { decode } from '../text/encoding.js';
import { asRecord, parseJson } from '../text/json.js';
import { type Config, type Presets, resolveConfig } from './config.js';
import { PACKAGE_KEY, parseConfig } from './parse.js';

/** In the order of their precedence. */
export const CONFIG_FILES = ['.agentsrc', '.agentsrc.json', '.agentsrc.yaml', '.agentsrc.yml', 'package.json'];

/** The version that is being judged, so that the hook and CI agree. One that git does not track is read from disk. */
export async function loadConfig(snapshot: Snapshot, presets: Presets): Promise<Config> {
  const { repository } = snapshot;
  if (snapshot.isWorkingTree) {
    const onDisk = await loadConfigOnDisk(repository.root, presets);
    if (onDisk.source) return onDisk;
  }
  snapshot.preload(CONFIG_FILES);
  for (const file of CONFIG_FILES) {
    const bytes = snapshot.bytes(file);
    if (bytes && holdsConfig(file, bytes)) return parseConfig(file, bytes, presets);
  }
  return loadConfigOnDisk(repository.root, presets, (file) => !isTracked(repository, file));
}

/** The config as it stands in the working tree at `root`, which need not be a git repository. */
export async function loadConfigOnDisk(
  root: string,
  presets: Presets,
  counts: (file: string) => boolean = () => true,
): Promise<Config> {
  const places = CONFIG_FILES.filter((file) => {
    const bytes = readInside(root, file);
    return bytes && holdsConfig(file, bytes) && counts(file);
  });
  if (places.length === 0) return resolveConfig({}, undefined, presets);
  const { searchConfig } = await import('./search.js');
  const found = searchConfig(root, places);
  return found ? parseConfig(found.file, found.bytes, presets) : resolveConfig({}, undefined, presets);
}

/** A package.json that does not parse is `skipped-file`'s to report. */
function holdsConfig(file: string, bytes: Buffer): boolean {
  return file !== 'package.json' || asRecord(parseJson(decode(bytes).text).value)[PACKAGE_KEY] !== undefined;
}
