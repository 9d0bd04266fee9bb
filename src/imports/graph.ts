// Who imports what, within one language.
import type { Snapshot } from '../repo/snapshot.js';
import { nameOf } from '../text/paths.js';
import type { Language } from './language.js';
import type { Scanned } from './scan.js';

export interface Graph {
  moduleOf(path: string): string;
  importersOf(module: string): Iterable<string>;
  isTest(path: string): boolean;
}

export interface Reach {
  callers: string[];
  /** With the number of imports between each and the files. */
  tests: Map<string, number>;
}

/** `absent` files are deleted or not yet written. What would import them, if they were there, counts for them alone. */
export async function buildGraph(
  snapshot: Snapshot,
  language: Language,
  { imports }: Scanned,
  absent: readonly string[],
): Promise<Graph> {
  const moduleOf = (path: string): string => language.moduleOf?.(path) ?? path;
  const isTest = (path: string): boolean => language.isTest(path, snapshot);
  const importers = new Map<string, Set<string>>();
  const link = (module: string, importer: string): unknown =>
    importers.get(module)?.add(importer) ?? importers.set(module, new Set([importer]));
  const linkAll = async (files: ReadonlySet<string>, counts: (module: string) => boolean): Promise<void> => {
    const resolve = await language.resolver(snapshot, (path) => files.has(path));
    for (const [importer, list] of imports) {
      for (const written of list) {
        for (const module of resolve(written, importer)) if (counts(module)) link(module, importer);
      }
    }
  };

  await linkAll(new Set(snapshot.files()), () => true);
  if (absent.length > 0) {
    const modules = new Set(absent.map(moduleOf));
    await linkAll(new Set([...snapshot.files(), ...absent]), (module) => modules.has(module));
  }
  for (const test of language.implicitIn ? [...imports.keys()].filter(isTest) : []) {
    for (const module of language.implicitIn?.(test) ?? []) link(module, test);
  }
  return { moduleOf, isTest, importersOf: (module) => importers.get(module) ?? [] };
}

/** A test among `files` reaches itself. A caller among them is no news, and is left out. */
export function reachOf({ moduleOf, importersOf, isTest }: Graph, files: readonly string[]): Reach {
  const distances = new Map(files.map((file) => [file, 0]));
  const visited = new Set<string>();
  // A Map also visits what is added while it is walked, which makes this breadth first.
  for (const [file, distance] of distances) {
    const module = moduleOf(file);
    if (visited.has(module)) continue;
    visited.add(module);
    for (const importer of importersOf(module)) if (!distances.has(importer)) distances.set(importer, distance + 1);
  }
  const reached = [...distances];
  return {
    callers: reached.filter(([file, distance]) => distance === 1 && !isTest(file)).map(([file]) => file),
    tests: new Map(reached.filter(([file, distance]) => (distance > 0 || files.length > 1) && isTest(file))),
  };
}

/** By the imports between them; then a test named after `path`; then the one that shares most of its folder. */
export function nearestFirst(tests: Iterable<[string, number]>, path: string): string[] {
  const stem = stemOf(path);
  const folders = path.split('/');
  const ranked = [...tests].map(([test, distance]) => ({
    test,
    distance,
    named: Number(stemOf(test) === stem),
    shared: test.split('/').findIndex((folder, index) => folder !== folders[index]),
  }));
  return ranked
    .sort((a, b) => a.distance - b.distance || b.named - a.named || b.shared - a.shared || (a.test < b.test ? -1 : 1))
    .map(({ test }) => test);
}

function stemOf(path: string): string {
  return nameOf(path).replace(/^test_|(?:_test)?\..*/g, '');
}
