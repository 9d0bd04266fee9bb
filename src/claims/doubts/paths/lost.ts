// What the doubts about a path that a change took away have to go on.
import type { Change } from '../../../repo/change/change.js';
import { onceForEach } from '../../../text/once.js';
import type { PathMention } from '../../kinds/path/mentions.js';
import { type Removal, removalOf } from '../../kinds/path/removals.js';
import type { Case, Doubt } from '../doubt.js';

export interface Lost extends Case<PathMention>, Removal, Pick<PathMention, 'form' | 'path'> {
  change: Change;
  /** The words name a folder on the way to the path, as `src/cart.ts` does and `cart.ts` does not. */
  hasFolders: boolean;
}

const lostIn = onceForEach((each: Case<PathMention>): Lost[] => {
  const { claim, loss, change } = each;
  const removal = loss && change && removalOf(change, claim.file, claim.target);
  const { form, path, under = [] } = claim.target;
  const hasFolders = /[^./]\/[^/]/.test(path) || under.length > 0;
  return removal ? [{ ...each, ...removal, change, form, path, hasFolders }] : [];
});

type Test = (lost: Lost) => boolean;
export const ofLoss = (test: Test): Pick<Doubt<PathMention>, 'only' | 'applies'> => ({
  only: ['path', 'script'],
  applies: (each) => lostIn(each).some(test),
});
/** A link, an import and a script that a line runs can mean nothing but a path. */
export const ofMeaning = (test: Test): Pick<Doubt<PathMention>, 'only' | 'applies'> => ({
  ...ofLoss((lost) => !lost.claim.isLink && lost.form !== 'script' && test(lost)),
  only: ['path'],
});
