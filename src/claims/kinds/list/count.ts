// The claim that there are so many of a thing: "4 plugins". Only a count that was right is one.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { lineAround } from '../../../text/lines.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { FEWEST } from './members.js';
import { COUNT, talliesOf } from './tallies.js';

/** The plural that follows the number. */
type Noun = string;

const talliesFor = ({ file, target }: Claim<Noun>, snapshot: Snapshot): Map<string, number> =>
  snapshot.memo(`tallies of ${file.folder}\0${target}`, () => talliesOf(snapshot, file.folder, target.toLowerCase()));

/** The places that have as many as the text says. */
const placesOf = (claim: Claim<Noun>, snapshot: Snapshot): string[] =>
  [...talliesFor(claim, snapshot)].flatMap(([place, count]) => (count === Number(claim.subject) ? place : []));

export const countClaims: ClaimKind<Noun> = {
  id: 'count',

  find: (file, snapshot) =>
    Array.from(file.embedded ? [] : file.text.matchAll(COUNT)).flatMap(
      ({ 0: words, 1: subject = '', 2: target = '', index: start }) => {
        const span = { start, end: start + subject.length };
        const context = { start, end: start + words.length };
        const claim: Claim<Noun> = { file, span, context, subject, identity: words, words, target, clarity: 'faint' };
        // `targets/  # 10 components` counts what is in that folder.
        const [, named = target] = /(\w+)\/\W*$/.exec(lineAround(file.text, span).before) ?? [];
        const isCount = Number(subject) > FEWEST.listed && named === target && talliesFor(claim, snapshot).size > 0;
        return isCount ? [claim] : [];
      },
    ),

  resolve(claim, snapshot) {
    const [file] = placesOf(claim, snapshot);
    return file === undefined ? { status: 'missing' } : { status: 'found', file };
  },

  loss(claim, { snapshot, parents }) {
    const [place] = placesOf(claim, parents[0]);
    const count = talliesFor(claim, snapshot).get(place ?? '') ?? 0;
    // Where most members go at once, they were sorted into subfolders, and the count may still be right.
    if (count * 2 < Number(claim.subject) || placesOf(claim, snapshot).length > 0) return undefined;
    if (parents.some((parent) => placesOf(claim, parent).length === 0)) return undefined;
    return {
      successor: String(count),
      explain: ({ did }) => ({
        message: `${capitalised(did('change'))} the number of ${claim.target} in ${place} from ${claim.subject} to ${count}.`,
        hint: 'Count again, or leave the number out.',
      }),
    };
  },

  explain: ({ words }) => ({ message: `There are not ${words}.`, hint: 'Count again.' }),
};
