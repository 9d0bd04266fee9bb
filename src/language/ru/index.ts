import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { stance } from './stance.js';

export const ru: Lexicon = { code: 'ru', letters: 'а-яё', stance, cues };
