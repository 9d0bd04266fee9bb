// The callers and tests of files.
import type { Snapshot } from '../repo/snapshot.js';
import { buildGraph, nearestFirst, reachOf } from './graph.js';
import { LANGUAGES } from './index.js';
import type { Language } from './language.js';
import { type OnProgress, scanSources } from './scan.js';

/** A path that was asked about, and the files that it stands for. */
export interface Target {
  path: string;
  files: readonly string[];
}

export interface Users {
  callers: string[];
  tests: string[];
  /** Why they are unknown. */
  unknown?: string;
}

const OTHER_LANGUAGE = 'only JavaScript, TypeScript, Python and Go imports are read';

/** Reads only the languages that `targets` are written in. */
export async function findUsers(
  snapshot: Snapshot,
  targets: readonly Target[],
  onProgress?: OnProgress,
): Promise<{ users: Users[]; skipped: string[] }> {
  const found = targets.map((target) => ({
    ...target,
    callers: [] as string[],
    tests: [] as [string, number][],
    obstacle: undefined as string | undefined,
  }));
  let skipped: string[] = [];
  for (const language of LANGUAGES) {
    const isImportable = (path: string): boolean => language.sources.test(path) || !!language.assets?.test(path);
    const concerned = found.filter(({ files }) => files.some(isImportable));
    if (concerned.length === 0) continue;
    const scanned = await scanSources(snapshot, language, onProgress);
    if (typeof scanned === 'string') {
      for (const target of concerned) if (hasSources(target, language)) target.obstacle = scanned;
      continue;
    }
    skipped = skipped.concat(scanned.skipped);
    const absent = concerned.flatMap(({ files }) => files).filter((path) => snapshot.kind(path) === undefined);
    const graph = await buildGraph(snapshot, language, scanned, absent);
    for (const target of concerned) {
      const { callers, tests } = reachOf(graph, target.files.filter(isImportable));
      target.callers = target.callers.concat(callers);
      target.tests = target.tests.concat([...tests]);
    }
  }

  const users = found.map(({ callers, tests, obstacle, ...target }) => {
    const isRead = callers.length + tests.length > 0 || LANGUAGES.some((language) => hasSources(target, language));
    const unknown = snapshot.inSubmodule(target.path) ? 'submodules are not read' : isRead ? obstacle : OTHER_LANGUAGE;
    return { callers: callers.sort(), tests: nearestFirst(tests, target.path), ...(unknown && { unknown }) };
  });
  return { users, skipped: skipped.sort() };
}

function hasSources({ files }: Target, { sources }: Language): boolean {
  return files.some((path) => sources.test(path));
}
