// Which release of its package manager a project asks for.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { pinsIn } from '../../manifests/pins/index.js';
import { NEWEST_KNOWN } from './commands.js';
import type { Fallback } from './scripts.js';
import type { ManagerName } from './package-manager.js';
import { type Package, packagesAbove } from './packages.js';

/** The major and minor version that the nearest package.json pins, or the first that its range names. */
export function declaredVersion(
  snapshot: Snapshot,
  packages: readonly Package[],
  manager: ManagerName,
): [number, number] | undefined {
  for (const { file } of packagesAbove(snapshot, packages[0]?.folder ?? '')) {
    const { version } =
      pinsIn(snapshot, file).find(({ name, role }) => name === manager && role !== 'dependency') ?? {};
    const [, major, minor = '0'] = /^[\s>=^~v]*(\d+)(?:\.(\d+))?/.exec(version ?? '') ?? [];
    if (major) return [Number(major), Number(minor)];
  }
  return undefined;
}

/** A release that is newer than our lists may have a command of any name. A colon marks a script. */
export function newerRelease(manager: ManagerName): Fallback {
  return (snapshot, packages, name, onlySupplied) => {
    if (onlySupplied) return undefined;
    const [major, minor] = declaredVersion(snapshot, packages, manager) ?? [0, 0];
    const [knownMajor, knownMinor] = NEWEST_KNOWN[manager];
    const isNewer = major > knownMajor || (major === knownMajor && minor > knownMinor);
    return isNewer && !name.includes(':')
      ? {
          kind: 'open',
          reason: `It may be a command that ${manager} gained after version ${knownMajor}.${knownMinor}.`,
        }
      : undefined;
  };
}
