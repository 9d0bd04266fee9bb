// Which language a word or a text is in, as far as its letters tell.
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

/** "Rules", in the language that most of `text` is in. */
export function rulesTitleFor(text: string): string {
  const amountOf = ({ letters, unspaced }: Lexicon): number => {
    const words = text.match(new RegExp(`[${letters}]${unspaced ? '{1,2}' : '{2,}'}`, 'gi')) ?? [];
    // A text in any language holds code and names in Latin letters, so those count half.
    return words.reduce((sum, word) => sum + (/^[a-z]+$/i.test(word) ? 0.5 : 1), 0);
  };
  const titled = LEXICONS.filter(({ rulesTitle }) => rulesTitle).map((each) => ({ ...each, amount: amountOf(each) }));
  return titled.sort((a, b) => b.amount - a.amount)[0]?.rulesTitle ?? '';
}
