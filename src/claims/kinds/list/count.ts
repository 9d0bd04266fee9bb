// The claim that there are so many of a thing: "4 plugins". Only a count that was right is one.
import { says } from '../../../language/cues.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { lineAround } from '../../../text/lines.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { type Count, countsIn, talliesOf, type Tally } from './tallies.js';

/** "4 spaces" or "at most 4 retries" may equal the size of the line's folder by chance. */
const MEASURE = '<limit>|(?:<characters>|<lines>|<spaces>|<seconds>|<minutes>|<hours>|<days>)$';

const talliesFor = ({ file, target }: Claim<Count>, snapshot: Snapshot): Tally[] =>
  snapshot.memo(target, () => talliesOf(snapshot, file.folder, target));

const rightTally = (claim: Claim<Count>, snapshot: Snapshot): Tally | undefined =>
  talliesFor(claim, snapshot).find(({ size }) => size === claim.target.number);

export const countClaims: ClaimKind<Count> = {
  id: 'count',

  find: (file, snapshot) =>
    countsIn(file.embedded ? '' : file.text).flatMap((count) => {
      const { start, subject, words } = count;
      const [span, context] = [
        { start, end: start + subject.length },
        { start, end: start + words.length },
      ];
      const isMeasure = says(lineAround(file.text, context, 20).before + words, MEASURE);
      const target = isMeasure ? { ...count, folder: undefined } : count;
      const claim: Claim<Count> = { file, span, context, subject, identity: words, words, target, clarity: 'faint' };
      return talliesFor(claim, snapshot).length > 0 ? [claim] : [];
    }),

  resolve(claim, snapshot) {
    const file = rightTally(claim, snapshot)?.place;
    return file === undefined ? { status: 'missing' } : { status: 'found', file };
  },

  loss(claim, { snapshot, parents }) {
    const { number, noun } = claim.target;
    const { place, sort } = rightTally(claim, parents[0]) ?? {};
    const { size = 0 } = talliesFor(claim, snapshot).find((each) => each.place === place && each.sort === sort) ?? {};
    // Where most members go at once, they were sorted into subfolders, and the count may still be right.
    if (size * 2 < number || rightTally(claim, snapshot)) return undefined;
    if (!parents.every((parent) => rightTally(claim, parent))) return undefined;
    return {
      successor: String(size),
      explain: ({ did }) => ({
        message: `${capitalised(did('change'))} the number of ${noun} in ${place} from ${number} to ${size}.`,
        hint: 'Count again, or leave the number out.',
      }),
    };
  },

  explain: ({ words }) => ({ message: `There are not ${words}.`, hint: 'Count again.' }),
};
