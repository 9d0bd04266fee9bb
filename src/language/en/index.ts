import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { stance } from './stance.js';

export const en: Lexicon = { code: 'en', letters: 'a-z', stance, cues };
