// Which language a word or a text is in, as far as its letters tell.
import { en } from './en/index.js';
import type { Lexicon } from './lexicon.js';
import { LEXICONS } from './lexicons.js';

const lettersOf = (lexicons: readonly Lexicon[]): string => lexicons.map(({ letters }) => letters).join('');

/** Character classes: the letters of the languages without spaces between words, and those of the others. */
export const UNSPACED_LETTER = `[${lettersOf(LEXICONS.filter(({ unspaced }) => unspaced))}]`;
export const SPACED_LETTER = `[${lettersOf(LEXICONS.filter(({ unspaced }) => !unspaced))}]`;

const STARTS_UNSPACED = new RegExp(`^${UNSPACED_LETTER}`);
const ALPHABETS = LEXICONS.map((lexicon) => ({
  lexicon,
  letter: new RegExp(`[${lexicon.letters}]`),
  word: new RegExp(`^[${lexicon.letters}]+(?:'[${lexicon.letters}]+)?$`),
}));

export function isUnspaced(term: string): boolean {
  return STARTS_UNSPACED.test(term);
}

/** The languages that have every letter of a lower-case word. */
export function lexiconsOfWord(word: string): Lexicon[] {
  return ALPHABETS.filter((each) => each.word.test(word)).map(({ lexicon }) => lexicon);
}

/** The languages that have some letter of a lower-case text. */
export function lexiconsInText(text: string): Lexicon[] {
  return ALPHABETS.filter(({ letter }) => letter.test(text)).map(({ lexicon }) => lexicon);
}

export function respell(text: string): string {
  return LEXICONS.reduce((result, lexicon) => lexicon.respell?.(result) ?? result, text);
}

/** The language that most of `text` is in, among those that have the part; undefined when it is in none of them. */
export function mainLanguageOf(text: string, part: keyof Lexicon): Lexicon | undefined {
  // Japanese shares its characters with Chinese.
  if (/[\u3041-\u3096\u30A1-\u30FA]{2}/.test(text)) return undefined;
  const amountOf = ({ letters, unspaced }: Lexicon): number => {
    const words = text.match(new RegExp(`[${letters}]${unspaced ? '{1,2}' : '{2,}'}`, 'gi')) ?? [];
    // A text in any language holds code and names in Latin letters, so those count half.
    return words.reduce((sum, word) => sum + (/^[a-z]+$/i.test(word) ? 0.5 : 1), 0);
  };
  const counted = LEXICONS.filter((each) => each[part]).map((lexicon) => ({ lexicon, amount: amountOf(lexicon) }));
  return counted.sort((a, b) => b.amount - a.amount).find(({ amount }) => amount > 0)?.lexicon;
}

/** "Rules", in the language of `text`, or else in English. */
export function rulesTitleFor(text: string): string {
  return (mainLanguageOf(text, 'rulesTitle') ?? en).rulesTitle ?? '';
}

const OTHER_LETTERS = new RegExp(`(?:(?![${lettersOf(LEXICONS)}])\\p{L}){2}`, 'iu');

/** Whether the text has a word in a script that no lexicon covers, such as Korean or Arabic. */
export function hasUnreadScript(text: string): boolean {
  return /[^\0-\x7F]/.test(text) && OTHER_LETTERS.test(text);
}
