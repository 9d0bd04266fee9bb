// A list may name every member of a folder, and not mean to.
import { says } from '../../language/cues.js';
import { lineAround } from '../../text/lines.js';
import type { Inventory } from '../kinds/list/find.js';
import { type Doubt, wordingOf } from './doubt.js';
import { isInGeneratedBlock } from './texts.js';

/** "Key files" that are so many, and all that there are, are no choice. */
const LONG = 5;
const GOES_ON = /^[^\p{L}\n]*(?:\.\.\.|…|etc\b)/mu;

/** `after` is what follows the last member of a list in a sentence. */
function isLeftOpen(after: string): boolean {
  const rest = after.replace(/^[^\p{L}.…]+/u, '');
  return /^(?:\.\.\.|…)/.test(rest) || says(rest, '^<andMore>');
}

export const OF_LISTS: readonly Doubt<Inventory>[] = [
  {
    id: 'open-list',
    reason: 'The list says that it is a choice.',
    effect: 'silence',
    only: ['list'],
    example: 'Key packages:\n\nX',
    applies({ claim }) {
      const { whole, passage } = wordingOf(claim);
      const { leads = [], headings = [] } = passage ?? {};
      const source = claim.file.text.slice(claim.target.block.start, claim.target.block.end);
      const { before, after } = lineAround(claim.file.text, claim.span);
      const isInSentence = /(?:, |and |、)\W*$/.test(before);
      const titles = isInSentence ? [whole] : [...leads, ...headings.slice(0, 1)].map(({ prose }) => prose.slice(-200));
      const cue = claim.target.size < LONG ? '<aChoice>|<principal>' : '<aChoice>';
      return (isInSentence ? isLeftOpen(after) : GOES_ON.test(source)) || titles.some((title) => says(title, cue));
    },
  },
  {
    id: 'generated-list',
    reason: 'A tool writes the list, and chooses what belongs in it.',
    effect: 'silence',
    only: ['list'],
    example: '<!-- index start -->\n\nX\n\n<!-- index end -->',
    applies: isInGeneratedBlock,
  },
];
