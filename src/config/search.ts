import fs from 'node:fs';
import path from 'node:path';
import type { CosmiconfigResult, OptionsSync } from 'cosmiconfig';
import * as internals from 'cosmiconfig/dist/ExplorerSync.js';
import { PACKAGE_KEY } from './parse.js';

/** cosmiconfig marks its explorer as internal, and ships no types for it. */
const { ExplorerSync } = internals as unknown as {
  ExplorerSync: new (options: Partial<OptionsSync> & { moduleName: string }) => {
    search(from: string): CosmiconfigResult;
  };
};

/**
 * The first of `places` that cosmiconfig finds at `root`. Its public constructor executes `.config/config.cjs` from
 * the current folder, and its loaders follow `$import` into JavaScript. So this builds the explorer directly, with a
 * loader that reads nothing, and package.json pins the version.
 */
export function searchConfig(root: string, places: string[]): { file: string; bytes: Buffer } | undefined {
  const found = new ExplorerSync({
    moduleName: PACKAGE_KEY,
    searchPlaces: places,
    searchStrategy: 'none',
    ignoreEmptySearchPlaces: false,
    transform: (result) => result,
    loaders: { default: () => ({ [PACKAGE_KEY]: {} }) },
  }).search(root);
  return found ? { file: path.basename(found.filepath), bytes: fs.readFileSync(found.filepath) } : undefined;
}
