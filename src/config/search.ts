// Finds and loads the working tree's config with cosmiconfig.
import fs from 'node:fs';
import type { CosmiconfigResult, Loader, Options } from 'cosmiconfig';
import * as internals from 'cosmiconfig/dist/Explorer.js';
import { isReadableInside, toRepositoryPath } from '../repo/disk/disk.js';
import { CONFIG_FILES, type ConfigSource, loadSource, PACKAGE_KEY, refuseOversized } from './loaders.js';

/**
 * `cosmiconfig()` executes `.config/config.cjs` from the current folder whatever its options say, and the explorer
 * that it returns does not. The class is marked internal and has no types, so package.json pins the version.
 */
const { Explorer } = internals as unknown as {
  Explorer: new (options: Partial<Options> & { moduleName: string }) => {
    search(from: string): Promise<CosmiconfigResult>;
  };
};

export async function searchConfig(root: string, places = CONFIG_FILES): Promise<ConfigSource | undefined> {
  refuseOversized(root);
  const found = await new Explorer({
    moduleName: PACKAGE_KEY,
    // cosmiconfig would follow a link out of the repository, and read a device or a pipe without end.
    searchPlaces: places.filter((file) => isReadableInside(root, file)),
    searchStrategy: 'none',
    ignoreEmptySearchPlaces: false,
    transform: (result) => result,
    loaders: { default: loaderAt(root) },
  }).search(root);
  if (!found?.isEmpty) return found?.config;
  // cosmiconfig calls no loader for a blank file. A blank .agentsrc means the defaults; a blank package.json, nothing.
  const file = toRepositoryPath(root, root, found.filepath);
  return (await loadSource(file, Buffer.alloc(0))) ?? searchConfig(root, places.slice(places.indexOf(file) + 1));
}

/** It returns the data inside a `ConfigSource`, where cosmiconfig does not see an `$import` and so follows none. */
function loaderAt(root: string): Loader {
  return async (filepath, content) => {
    const file = toRepositoryPath(root, root, filepath);
    // cosmiconfig decodes every file as UTF-8, which loses bytes of any other encoding.
    const bytes = content.includes('\uFFFD') ? fs.readFileSync(filepath) : Buffer.from(content);
    const source = await loadSource(file, bytes);
    // From a package.json, cosmiconfig takes the module's key, and searches on when there is none.
    return file === 'package.json' ? { [PACKAGE_KEY]: source } : source;
  };
}
