// What a package's manifest says a specifier means, and which source a file that is not built yet comes from.
import { type PathConditions, type PathConditionsMap, resolveExports, resolveImports } from 'resolve-pkg-maps';
import { asStrings, isRecord } from '../../text/json.js';
import { LIMITS } from '../../text/limits.js';
import { inFolder, isWithin, joinPath, relativeTo } from '../../text/paths.js';
import type { Tsconfig } from './tsconfig.js';
import type { Package } from '../../runners/node/packages.js';

export type Mode = 'import' | 'require';

const ENTRY_FIELDS = ['source', 'main', 'module', 'svelte', 'types', 'typings'];
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|esm?|cjs|umd|types)(?:[-_.]\w+)?\/){1,3}/;
const OUTPUT_EXTENSION = /(?:\.(?:esm?|cjs|umd|min))?(?:\.d\.[cm]?ts|\.[cm]?js)$/;

/** The files, as the manifest writes them, that `subpath` ("" for the package itself) may mean. */
export function exportedAs({ data: manifest }: Package, subpath: string, mode: Mode): string[] {
  const { exports } = manifest;
  if (exports === undefined || exports === null)
    return subpath === '' ? ENTRY_FIELDS.flatMap((field) => asStrings(manifest[field])) : [subpath];
  return underEachCondition(exports, mode, (met) => resolveExports(exports as PathConditions, subpath, met));
}

/** The same for `#name`. A target may be the name of another package. */
export function importedAs({ data: { imports } }: Package, specifier: string, mode: Mode): string[] {
  return underEachCondition(imports, mode, (met) => resolveImports(imports as PathConditionsMap, specifier, met));
}

/** Whether the code will run under `node`, `browser` or a condition of the team's own is unknown, so each counts. */
function underEachCondition(map: unknown, mode: Mode, resolve: (conditions: string[]) => string[]): string[] {
  const others = [...new Set(conditionsIn(map))].filter((name) => name !== 'import' && name !== 'require');
  const targets = [mode, ...others].flatMap((condition) => {
    try {
      return resolve([mode, condition]);
    } catch {
      // It throws for what the package does not export under these conditions.
      return [];
    }
  });
  return [...new Set(targets)];
}

function conditionsIn(map: unknown, depth = 0): string[] {
  if (depth > LIMITS.nesting || typeof map !== 'object' || map === null) return [];
  const own = isRecord(map) ? Object.keys(map).filter((key) => !/^[.#]/.test(key)) : [];
  return [...own, ...Object.values(map).flatMap((value) => conditionsIn(value, depth + 1))];
}

/** Where the source of `built` may be, without its extension: by `outDir` and `rootDir`, then by convention. */
export function sourcesOf(built: string, { folder }: Package, configs: readonly Tsconfig[]): (string | undefined)[] {
  const stem = built.replace(OUTPUT_EXTENSION, '');
  const configured = configs.map(({ outDir, rootDir = inFolder(folder, 'src') }) =>
    outDir && isWithin(stem, outDir) ? joinPath(rootDir, `.${stem.slice(outDir.length)}`) : undefined,
  );
  const within = relativeTo(folder, stem);
  const tails = [within.slice(within.indexOf('/') + 1), within.replace(OUTPUT_FOLDERS, '')];
  const usual = OUTPUT_FOLDERS.test(within)
    ? ['src/', 'src/lib/', 'source/', ''].flatMap((sources) => tails.map((tail) => sources + tail))
    : [];
  return [...configured, ...usual.map((path) => joinPath(folder, path))];
}
