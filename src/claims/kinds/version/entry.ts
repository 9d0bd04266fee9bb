import { holdsPins } from '../../../manifests/pins/files.js';
import type { KindEntry } from '../../claim.js';
import { replacedValues } from './values.js';

export const versionEntry: KindEntry = {
  async affectedBy(change) {
    if (replacedValues(change).size === 0) return undefined;
    const [{ isValue, mentionsIn }, { replacedBy }] = await Promise.all([
      import('./mentions.js'),
      import('./match.js'),
    ]);
    const olds = [...replacedValues(change).values()].flat();
    // Code often counts in milliseconds what a text gives in seconds.
    const starts = new Set(olds.flatMap(({ release: [first = 0] }) => [first, first / 1000]));
    return (words) => mentionsIn(words, starts).some((each) => isValue(words) || replacedBy(change, each).length > 0);
  },
  dependsOn: holdsPins,
};
