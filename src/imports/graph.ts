// Who imports what, within one language.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { nameOf } from '../text/paths.js';
import type { Language } from './language.js';
import type { Links } from './links.js';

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

export function graphOf(snapshot: Snapshot, language: Language, links: Links): Graph {
  const isTest = (path: string): boolean => language.isTest(path, snapshot);
  const importers = new Map<string, string[]>();
  links.forEach((imported, importer) => {
    const implicit = language.implicitIn && isTest(importer) ? language.implicitIn(importer) : [];
    const link = (module: string): unknown =>
      importers.get(module)?.push(importer) ?? importers.set(module, [importer]);
    imported?.forEach(link);
    implicit.forEach(link);
  });
  return {
    moduleOf: (path) => language.moduleOf?.(path) ?? path,
    importersOf: (module) => importers.get(module) ?? [],
    isTest,
  };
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
