import { holdsPins } from '../../runners/pins/files.js';
import type { KindEntry } from '../claim.js';
import { affectedBySettings } from './replaced-settings.js';

export const versionEntry: KindEntry = {
  async affectedBy(change) {
    const files = [...change.paths.keys()].filter(holdsPins);
    const byPins =
      files.length > 0 ? await (await import('./changed-pins.js')).affectedByPins(change, files) : undefined;
    const bySettings = affectedBySettings(change);
    return byPins && bySettings ? (words) => byPins(words) || bySettings(words) : (byPins ?? bySettings);
  },
  dependsOn: holdsPins,
};
