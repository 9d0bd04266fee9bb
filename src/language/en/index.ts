import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { areRelated, stem } from './endings.js';
import { filler } from './filler.js';
import { lesson } from './lesson.js';
import { paraphrase } from './paraphrase.js';
import { reminders } from './reminders.js';
import { signposts } from './signposts.js';
import { stance } from './stance.js';

export const en: Lexicon = {
  code: 'en',
  letters: 'a-z',
  rulesTitle: 'Rules',
  stem,
  areRelated,
  stance,
  cues,
  lesson,
  reminders,
  paraphrase,
  filler,
  signposts,
};
