import { en } from './en/index.js';
import { ja } from './ja/index.js';
import type { Lexicon } from './lexicon.js';
import { others } from './others.js';
import { ru } from './ru/index.js';
import { zh } from './zh/index.js';

/** To add a language, write its `Lexicon` and list it here. Every text is read with all of them. */
export const LEXICONS: readonly Lexicon[] = [en, zh, ja, ru, others];
