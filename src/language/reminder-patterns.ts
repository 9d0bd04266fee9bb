// The words that make a line of the instructions worth a reminder. Most commits use these, so the hook's bundle holds
// the finished patterns and no lexicon (scripts/bundle-hooks.js). Export nothing but regular expressions.
import { UNSPACED_LETTER } from './alphabets.js';
import { cuePattern } from './cues.js';

export const PROHIBITION = new RegExp(cuePattern('<ban>|<banOrder>|<doNotForget>'), 'i');
/** After such a verb, any program will do, and a common one needs no backticks. */
export const TOLD_TO_RUN = new RegExp(cuePattern('<runOrder>:? ?(?:`|(?:make|npm|pnpm|yarn|just) )'), 'i');
/** Such a language sets no space around a path. */
export const UNSPACED_WORDS = new RegExp(`${UNSPACED_LETTER}+`);
