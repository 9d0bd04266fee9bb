// Divides the files among areas, each of which becomes a group of the map. No file is in two.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { inFolder, nameOf, relativeTo, upFrom } from '../../text/paths.js';
import { patternFor } from '../../text/patterns.js';
import { MOST_PROJECTS, type Project } from './projects.js';

export interface Area {
  folder: string;
  /** False when it has only the files directly in its folder, whose subfolders are areas of their own. */
  isWhole: boolean;
  files: string[];
}

/** Folders that hold the parts of a program and mean nothing themselves. */
const CONTAINERS = /^(?:src|lib|app|internal|pkg|packages|apps|libs|crates|services|modules|plugins)$/;
const MOST_PARTS = 60;

/** The root's own files and its dot folders are left to the caller. */
export function findAreas(snapshot: Snapshot, projects: readonly Project[]): Area[] {
  const homes = new Set(projects.map(({ folder }) => folder));
  const aboveHomes = new Set(projects.flatMap(({ folder }) => upFrom(folder).slice(1)));
  const isOnlyProject = projects.filter(({ toolchains }) => toolchains.length > 0).length <= 1;

  const divide = (folder: string, inContainer: boolean): Area[] => {
    const { subfolders, hasFiles } = contentsOf(snapshot, folder);
    // A lone folder in `src`, as Python and Java have, is the container itself.
    const isContainer =
      inContainer ||
      (CONTAINERS.test(nameOf(folder)) &&
        (!folder.includes('/') || (isOnlyProject && homes.has(upFrom(folder)[1] ?? '')))) ||
      (isOnlyProject && homes.has(folder));
    const most = aboveHomes.has(folder) ? MOST_PROJECTS : isContainer ? MOST_PARTS : 0;
    if (subfolders.length === 0 || subfolders.length > most)
      return [{ folder, isWhole: true, files: [`${patternFor(folder)}/**`] }];
    const parts = subfolders.flatMap((each) => divide(each, isContainer && subfolders.length === 1 && !hasFiles));
    return hasFiles ? [{ folder, isWhole: false, files: [`${patternFor(folder)}/*`] }, ...parts] : parts;
  };
  return contentsOf(snapshot, '')
    .subfolders.filter((folder) => !folder.startsWith('.'))
    .flatMap((folder) => divide(folder, false));
}

export function contentsOf(snapshot: Snapshot, folder: string): { subfolders: string[]; hasFiles: boolean } {
  const subfolders = new Set<string>();
  let hasFiles = false;
  for (const file of snapshot.files(folder)) {
    const rest = relativeTo(folder, file);
    if (rest.includes('/')) subfolders.add(inFolder(folder, rest.slice(0, rest.indexOf('/'))));
    else hasFiles = true;
  }
  return { subfolders: [...subfolders], hasFiles };
}
