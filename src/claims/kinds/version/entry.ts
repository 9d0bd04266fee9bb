import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { holdsPins } from '../../../manifests/pins/files.js';
import type { KindEntry } from '../../claim.js';
import { affectedBySettings } from './replaced-settings.js';

/** A package's own version, which every release changes. */
const OWN_VERSION = /^(?: {1,4}|\t)"version": *"[^"]*",?$/;

export const versionEntry: KindEntry = {
  async affectedBy(change) {
    const files = filesChangingVersions(change);
    const byPins =
      files.length > 0 ? await (await import('./changed-pins.js')).affectedByPins(change, files) : undefined;
    const bySettings = affectedBySettings(change);
    return byPins && bySettings ? (words) => byPins(words) || bySettings(words) : (byPins ?? bySettings);
  },
  dependsOn: holdsPins,
};

/** Only these are parsed. A file with no hunks is one that git could not compare. */
function filesChangingVersions(change: Change): string[] {
  const hunks = changedLines(change, [...change.paths.keys()].filter(holdsPins));
  return [...hunks.keys()].filter((file) => {
    const lines = (hunks.get(file) ?? []).flatMap(({ removed, added }) => [...removed, ...added]);
    const isOwnVersion = (line: string): boolean => file.endsWith('package.json') && OWN_VERSION.test(line);
    return lines.length === 0 || lines.some((line) => /\d/.test(line) && !isOwnVersion(line));
  });
}
