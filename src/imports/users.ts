// The callers and tests of files.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { graphOf, nearestFirst, reachOf } from './graph.js';
import { LANGUAGES } from './index.js';
import type { Language } from './language.js';
import { linkSources } from './links.js';
import type { OnProgress } from './scan.js';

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
  const skipped: string[] = [];
  for (const language of LANGUAGES) {
    const isImportable = (path: string): boolean => language.sources.test(path) || !!language.assets?.test(path);
    const concerned = found.filter(({ files }) => files.some(isImportable));
    if (concerned.length === 0) continue;
    const files = concerned.flatMap((target) => target.files).filter(isImportable);
    const absent = files.filter((path) => snapshot.kind(path) === undefined);
    const links = await linkSources(snapshot, language, absent, onProgress);
    if (typeof links === 'string') {
      for (const target of concerned) if (hasSources(target, language)) target.obstacle = links;
      continue;
    }
    links.forEach((modules, path) => modules ?? skipped.push(path));
    const graph = graphOf(snapshot, language, links);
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
