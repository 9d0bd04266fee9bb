import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { filler } from './filler.js';
import { lesson } from './lesson.js';
import { paraphrase } from './paraphrase.js';
import { reminders } from './reminders.js';
import { signposts } from './signposts.js';
import { stance } from './stance.js';

export const zh: Lexicon = {
  code: 'zh',
  letters: '\u4E00-\u9FFF',
  unspaced: true,
  rulesTitle: '规则',
  stance,
  cues,
  lesson,
  reminders,
  paraphrase,
  filler,
  signposts,
};
