// The parts of tsconfig.json that decide what an import means. get-tsconfig would read the disk, not the snapshot.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings, parseJson } from '../../text/json.js';
import { LIMITS } from '../../text/limits.js';
import { folderOf, inFolder, joinPath, upFrom } from '../../text/paths.js';
import { wildcardIn } from './specifier.js';

/** A path as written, and the folder of the file that wrote it. */
interface Written<T> {
  value: T;
  folder: string;
}

interface Options {
  paths?: Written<Record<string, unknown>>;
  baseUrl?: Written<unknown>;
  outDir?: Written<unknown>;
  rootDir?: Written<unknown>;
}

export interface Tsconfig {
  /** Where `paths` and `baseUrl` say that a specifier may be, in order. */
  placesOf(specifier: string): (string | undefined)[];
  outDir: string | undefined;
  rootDir: string | undefined;
}

export const TSCONFIG_NAMES = ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'];
const KEYS = ['paths', 'baseUrl', 'outDir', 'rootDir'] as const;
const CONFIG_DIR = '${configDir}';

/** `inPackage` finds a path that starts with the name of a workspace package, as `extends` may. */
export function tsconfigReader(
  snapshot: Snapshot,
  inPackage: (specifier: string, folder: string) => string | undefined,
): (folder: string) => Tsconfig[] {
  const files = new Set(snapshot.files().filter((path) => path.endsWith('.json')));
  snapshot.preload([...files].filter((path) => /[jt]sconfig[^/]*$/.test(path)));
  const contentOf = (path: string): Record<string, unknown> =>
    snapshot.memo(`tsconfig ${path}`, () => asRecord(parseJson(snapshot.text(path) ?? '').value));
  const fileAt = (path: string | undefined): string[] =>
    path === undefined ? [] : [path, `${path}.json`, inFolder(path, 'tsconfig.json')].filter((each) => files.has(each));

  const inherited = new Map<string, Options>();
  const optionsOf = (path: string, depth: number): Options => {
    const known = inherited.get(path);
    if (known || depth > LIMITS.includeDepth) return known ?? {};
    const options: Options = {};
    inherited.set(path, options);
    const folder = folderOf(path);
    for (const base of asStrings(contentOf(path).extends)) {
      const [file] = fileAt(base.startsWith('.') ? joinPath(folder, base) : inPackage(base, folder));
      if (file !== undefined) Object.assign(options, optionsOf(file, depth + 1));
    }
    const own = asRecord(contentOf(path).compilerOptions);
    for (const key of KEYS.filter((each) => each in own)) {
      Object.assign(options, { [key]: { value: key === 'paths' ? asRecord(own[key]) : own[key], folder } });
    }
    return options;
  };

  /** A config often holds nothing but references to those beside it, which hold the aliases. */
  const withReferences = (path: string): string[] => [
    path,
    ...[contentOf(path).references]
      .flat()
      .flatMap((reference) => asStrings(asRecord(reference).path))
      .flatMap((reference) => fileAt(joinPath(folderOf(path), reference)).slice(0, 1))
      .filter((file) => folderOf(file) === folderOf(path)),
  ];

  return (folder) => {
    const nearest = upFrom(folder)
      .flatMap((each) => TSCONFIG_NAMES.map((name) => inFolder(each, name)))
      .find((path) => files.has(path));
    if (nearest === undefined) return [];
    return snapshot.memo(`tsconfigs ${nearest}`, () =>
      withReferences(nearest).map((path) => tsconfigOf(optionsOf(path, 0), folderOf(path))),
    );
  };
}

function tsconfigOf({ paths, baseUrl, outDir, rootDir }: Options, ownFolder: string): Tsconfig {
  const locate = (written: Written<unknown> | undefined): string | undefined => {
    if (typeof written?.value !== 'string') return undefined;
    const { value, folder } = written;
    return value.startsWith(CONFIG_DIR) ? joinPath(ownFolder, value.replace(CONFIG_DIR, '.')) : joinPath(folder, value);
  };
  const base = locate(baseUrl);
  // An exact key outranks every wildcard, and a longer prefix a shorter one.
  const rank = (key: string): number => (key.includes('*') ? key.indexOf('*') : Number.MAX_SAFE_INTEGER);
  const keys = Object.keys(paths?.value ?? {}).sort((a, b) => rank(b) - rank(a));
  const aliased = (specifier: string): (string | undefined)[] => {
    const key = keys.find((each) => wildcardIn(each, specifier) !== undefined);
    if (key === undefined || !paths) return [];
    return asStrings(paths.value[key]).map((target) =>
      locate({ value: target.replace('*', () => wildcardIn(key, specifier) ?? ''), folder: base ?? paths.folder }),
    );
  };
  return {
    placesOf: (specifier) => [...aliased(specifier), base === undefined ? undefined : joinPath(base, specifier)],
    outDir: locate(outDir),
    rootDir: locate(rootDir),
  };
}
