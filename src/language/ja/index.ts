import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { reminders } from './reminders.js';
import { stance } from './stance.js';

/** Only how a sentence speaks of a command, a path, a name or a version. Filler in Japanese is not recognised. */
export const ja: Lexicon = {
  code: 'ja',
  letters: '\u3041-\u3096\u30A1-\u30FC\u4E00-\u9FFF',
  unspaced: true,
  stance,
  cues,
  reminders,
};
