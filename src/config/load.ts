import { isTooLarge, readInside } from '../repo/disk.js';
import { isTracked } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot.js';
import { decode } from '../text/encoding.js';
import { GuardError } from '../text/errors.js';
import { asRecord, parseJson } from '../text/json.js';
import { LIMITS } from '../text/limits.js';
import { grouped } from '../text/wording.js';
import { type Config, type Presets, resolveConfig } from './config.js';
import { PACKAGE_KEY, parseConfig } from './parse.js';

/** In the order of their precedence. */
export const CONFIG_FILES = ['.agentsrc', '.agentsrc.json', '.agentsrc.yaml', '.agentsrc.yml', 'package.json'];

/** The version that is being judged, so that the hook and CI agree. One that git does not track is read from disk. */
export async function loadConfig(snapshot: Snapshot, presets: Presets): Promise<Config> {
  const { repository } = snapshot;
  const places = snapshot.isWorkingTree ? placesOnDisk(repository.root) : [];
  const found = places.length > 0 && (await import('./search.js')).searchConfig(repository.root, places);
  if (found) return parseConfig(found.file, found.bytes, presets);
  snapshot.preload(CONFIG_FILES);
  const judged = CONFIG_FILES.findIndex((file) => holdsConfig(file, snapshot.bytes(file)));
  const ahead = judged < 0 ? CONFIG_FILES : CONFIG_FILES.slice(0, judged);
  const untracked = await loadConfigOnDisk(
    repository.root,
    presets,
    (file) => ahead.includes(file) && !isTracked(repository, file),
  );
  const file = CONFIG_FILES[judged];
  const bytes = file && snapshot.bytes(file);
  return bytes && !untracked.source ? parseConfig(file, bytes, presets) : untracked;
}

/** The config on disk at `root`, which need not be a git repository. Hooks call this, so it does without cosmiconfig. */
export async function loadConfigOnDisk(
  root: string,
  presets: Presets,
  counts: (file: string) => boolean = () => true,
): Promise<Config> {
  const file = placesOnDisk(root).find(counts);
  const bytes = file && readInside(root, file);
  return bytes ? parseConfig(file, bytes, presets) : resolveConfig({}, undefined, presets);
}

function placesOnDisk(root: string): string[] {
  return CONFIG_FILES.filter((file) => {
    const bytes = readInside(root, file);
    if (!bytes && file !== 'package.json' && isTooLarge(root, file))
      throw new GuardError(`${file} is past the limit of ${grouped(LIMITS.fileBytes)} bytes.`);
    return holdsConfig(file, bytes);
  });
}

/** A package.json that does not parse is `skipped-file`'s to report, unless the defaults would then stand in for a config. */
function holdsConfig(file: string, bytes: Buffer | undefined): boolean {
  if (!bytes || file !== 'package.json') return bytes !== undefined;
  const { text } = decode(bytes);
  if (!text.includes(PACKAGE_KEY)) return false;
  const { value, error } = parseJson(text);
  return error ? /"agents-guard"\s*:\s*\{/.test(text) : asRecord(value)[PACKAGE_KEY] !== undefined;
}
