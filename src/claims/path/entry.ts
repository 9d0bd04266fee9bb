import type { KindEntry } from '../claim.js';
import { goneIn, namingTest } from './gone.js';

export const pathEntry: KindEntry = {
  async affectedBy(change) {
    const { names } = goneIn(change);
    // An import names a file without its extension.
    const stems = [...names].map((name) => name.replace(/(?<=.)(?:\.d)?\.\w+$/, ''));
    return names.size > 0 ? namingTest([...names, ...stems.map((stem) => `/${stem}`)]) : undefined;
  },
  // Editing a file takes no path away.
  dependsOn: () => false,
};
