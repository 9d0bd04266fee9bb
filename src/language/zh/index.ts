import type { Lexicon } from '../lexicon.js';
import { cues } from './cues.js';
import { stance } from './stance.js';

export const zh: Lexicon = { code: 'zh', letters: '\u4E00-\u9FFF', unspaced: true, stance, cues };
