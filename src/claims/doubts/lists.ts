// A list may name every member of a folder, and not mean to.
import { says } from '../../language/cues.js';
import { lineAround } from '../../text/lines.js';
import type { Inventory } from '../kinds/list/index.js';
import { type Doubt, wordingOf } from './doubt.js';

export const OF_LISTS: readonly Doubt<Inventory>[] = [
  {
    id: 'open-list',
    reason: 'The list says that it is a choice.',
    effect: 'silence',
    only: ['list'],
    example: 'Key packages:\n\nX',
    applies({ claim }) {
      const { leads = [], headings = [] } = wordingOf(claim).passage ?? {};
      const source = claim.file.text.slice(claim.target.block.start, claim.target.block.end);
      const goesOn = /^[^\p{L}\n]*(?:\.\.\.|…|etc\b)/mu.test(source);
      const isInSentence = /, \W*$|and \W*$/.test(lineAround(claim.file.text, claim.span).before);
      if (isInSentence) return says(wordingOf(claim).whole, '<aChoice>');
      return goesOn || [...leads, ...headings.slice(0, 1)].some(({ prose }) => says(prose.slice(-200), '<aChoice>'));
    },
  },
];
