// Which package manager a folder's dependencies are installed with.
import { isAside } from '../../text/file-roles.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord } from '../../text/json.js';
import { folderOf, inFolder } from '../../text/paths.js';
import { cached } from '../catalog.js';
import { packageFiles, packageIn } from './packages.js';
import { workspaceAround } from './workspaces.js';

const SIGNS = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock', '.yarnrc.yml'],
  bun: ['bun.lock', 'bun.lockb'],
};

export type ManagerName = keyof typeof SIGNS;

export interface PackageManager {
  name: ManagerName;
  /** What shows it: a lockfile, or the package.json that declares it. */
  file: string;
  isDeclared: boolean;
}

export function isManagerName(name: string): name is ManagerName {
  return Object.hasOwn(SIGNS, name);
}

/** By the nearest folder that shows any. Several where it has several lockfiles and declares none; none where nothing shows. */
export const packageManagersAt = cached((snapshot, folder): PackageManager[] => {
  const { data, file = '' } = packageIn(snapshot, folder) ?? {};
  const declared = data?.packageManager ?? asRecord(asRecord(data?.devEngines).packageManager).name;
  const [name = ''] = typeof declared === 'string' ? declared.split('@') : [];
  if (isManagerName(name)) return [{ name, file, isDeclared: true }];
  const shown = Object.entries(SIGNS).flatMap(([each, signs]) => {
    const sign = signs.map((lockfile) => inFolder(folder, lockfile)).find((path) => snapshot.isFile(path));
    return sign !== undefined && isManagerName(each) ? [{ name: each, file: sign, isDeclared: false }] : [];
  });
  return shown.length > 0 || folder === '' ? shown : packageManagersAt(snapshot, folderOf(folder));
});

/** A package.json that is in no workspace, and shows no package manager of its own. Any may be used for it. */
export function packageWithoutManager(snapshot: Snapshot): string | undefined {
  const isWithout = (path: string): boolean => {
    const folder = folderOf(path);
    const hasOwn = packageManagersAt(snapshot, folder).some(({ file }) => folderOf(file) === folder);
    return folder !== '' && !hasOwn && !isAside(path) && !workspaceAround(snapshot, folder);
  };
  return snapshot.memo(packageWithoutManager, () => packageFiles(snapshot).find(isWithout));
}
