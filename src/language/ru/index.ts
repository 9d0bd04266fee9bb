import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { areRelated, stem } from './endings.js';
import { filler } from './filler.js';
import { lesson } from './lesson.js';
import { paraphrase } from './paraphrase.js';
import { reminders } from './reminders.js';
import { signposts } from './signposts.js';
import { stance } from './stance.js';

export const ru: Lexicon = {
  code: 'ru',
  letters: 'а-яё',
  rulesTitle: 'Правила',
  respell: (text) => text.replace(/ё/gi, 'е'),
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
