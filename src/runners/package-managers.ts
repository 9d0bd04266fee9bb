// The package managers of Python, beside those of Node.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { inFolder, upFrom } from '../text/paths.js';
import { packageManagersAt, type PackageManager as NodeManager } from './node/package-manager.js';

export type PackageManager = Omit<NodeManager, 'name'> & { name: string };

const LOCKFILES = { uv: 'uv.lock', poetry: 'poetry.lock', pdm: 'pdm.lock', pipenv: 'Pipfile' };

export const isPythonManager = (name: string): boolean => Object.hasOwn(LOCKFILES, name);

/** Those for the same language as `used`, by the nearest folder that has a lockfile. */
export function managersLike(used: string, snapshot: Snapshot, start: string): PackageManager[] {
  if (!isPythonManager(used)) return packageManagersAt(snapshot, start);
  const lockedIn = (folder: string): PackageManager[] =>
    Object.entries(LOCKFILES)
      .map(([name, lockfile]) => ({ name, file: inFolder(folder, lockfile), isDeclared: false }))
      .filter(({ file }) => snapshot.isFile(file));
  const folder = upFrom(start).find((each) => lockedIn(each).length > 0);
  if (folder === undefined) return [];
  // A library may keep its lockfile out of git, and still has the tool's settings.
  const file = inFolder(folder, 'pyproject.toml');
  const isConfigured = new RegExp(`^\\[+tool\\.${used}\\b`, 'm').test(snapshot.text(file) ?? '');
  return [...lockedIn(folder), ...(isConfigured ? [{ name: used, file, isDeclared: true }] : [])];
}
