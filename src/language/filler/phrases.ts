// The phrases of a user's config, which match whatever the letter case, the spacing and the emphasis.
import { replaceCode } from '../../markdown/code-spans.js';

/** Chinese has no spaces, so each character counts as a word. */
function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\u4E00-\u9FFF]|[^\s\u4E00-\u9FFF!-/:-@[-`{-~’，。、；：！？（）—–]+/g);
  return words ? ` ${words.join(' ')} ` : '';
}

/** Returns a search for the first of `phrases` that a text holds. */
export function phraseFinder(phrases: readonly string[]): (text: string) => string | undefined {
  const wanted = phrases.map((phrase) => ({ phrase, words: wordsOf(phrase) })).filter(({ words }) => words !== '');
  return (text) => {
    const all = wanted.length > 0 ? wordsOf(text) : '';
    return wanted.find(({ words }) => all.includes(words))?.phrase;
  };
}

export function isWholly(text: string, phrase: string): boolean {
  return wordsOf(text) === wordsOf(phrase);
}

/** A phrase in code or in quotation marks is mentioned, not said. */
export function unquoted(text: string): string {
  return replaceCode(text, ' \uFFFC ').replace(/"[^"]*"|“[^“”]*”|«[^«»]*»|「[^「」]*」/g, ' \uFFFC ');
}
