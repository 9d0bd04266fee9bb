// Finds the manifests that do not parse, without reading every manifest of a large repository.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { parseJson } from '../text/json.js';
import { folderOf, nameOf, upFrom } from '../text/paths.js';
import { parseYaml } from '../text/yaml.js';
import { Catalog } from './catalog.js';
import { RUNNERS } from './index.js';
import type { Fault } from './runner.js';

const PNPM_WORKSPACE = 'pnpm-workspace.yaml';

/** These include no other file, so parsing one says all. Asking its runner could read a whole workspace. */
const standsAlone = (path: string): boolean => /\.jsonc?$/.test(path) || nameOf(path) === PNPM_WORKSPACE;

/** The manifests of all runners that are used from a folder which passes `isWanted`. */
export function manifestsOf(snapshot: Snapshot, isWanted: (folder: string) => boolean): string[] {
  const ofRunners = RUNNERS.flatMap(({ manifests, homeOf = folderOf }) =>
    manifests(snapshot).filter((path) => isWanted(homeOf(path))),
  );
  const others = snapshot.named(PNPM_WORKSPACE, 'project.json').filter((path) => isWanted(folderOf(path)));
  return [...new Set([...ofRunners, ...others])];
}

/** The faults in `files`, and in what is read along with them; one a file. A file may be one that a manifest includes. */
export function faultsAround(snapshot: Snapshot, files: readonly string[]): Fault[] {
  snapshot.preload(files);
  const parsed = files.filter(standsAlone).flatMap((file) => {
    const catalog = new Catalog(snapshot, file);
    catalog.data(file, file.endsWith('.yaml') ? parseYaml : parseJson);
    return catalog.faults;
  });
  const folders = new Set(files.filter((file) => !standsAlone(file)).flatMap((file) => upFrom(folderOf(file))));
  const includers = folders.size === 0 ? [] : RUNNERS.filter(({ manifest }) => !standsAlone(manifest));
  const lists = includers.flatMap(({ manifests, homeOf = folderOf, tasksAt }) => {
    const homes = new Set(manifests(snapshot).map(homeOf));
    return [...homes].filter((home) => folders.has(home)).map((home) => tasksAt(snapshot, home));
  });
  const faults = [...lists.flatMap((list) => list?.faults ?? []).toReversed(), ...parsed];
  return [...new Map(faults.map((fault) => [fault.file, fault])).values()];
}
