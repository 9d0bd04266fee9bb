// Ways in which one call names several tasks.
import { sliceWord, type Word } from '../shell/word.js';

/** The items of a word such as `lint,docs`. */
export function commaSeparated(word: Word): Word[] {
  return [...word.text.matchAll(/[^,\s]+/g)].map(({ 0: item, index }) => sliceWord(word, index, index + item.length));
}

/** The words up to the first flag. */
export function beforeFlags(words: readonly Word[]): Word[] {
  const flag = words.findIndex(({ text }) => text.startsWith('-'));
  return words.slice(0, flag < 0 ? undefined : flag);
}

/** The values of a flag that takes any number of words, as in `-t lint test`. */
export function valuesAfter(words: readonly Word[], flags: readonly string[]): Word[] {
  const values: Word[] = [];
  let isValue = false;
  for (const word of words) {
    if (word.text === '--') break;
    const [flag = ''] = word.text.split('=', 1);
    if (word.text.startsWith('-')) isValue = flags.includes(word.text);
    else if (isValue) values.push(word);
    if (flag !== word.text && flags.includes(flag)) values.push(sliceWord(word, flag.length + 1));
  }
  return values;
}
