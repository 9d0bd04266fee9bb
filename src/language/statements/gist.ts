// What a statement says, apart from its wording: letter case, emphasis, word endings, politeness, common synonyms.
import { ENDS_FORBIDDING, NEGATIONS, PADDING, SYNONYMS, URGING } from './words.js';

/** Stands among the terms for "never", "不要", "нельзя" and the like. */
export const NOT = '¬';

export interface Gist {
  /** Stems, code spans with their backticks, runs of Chinese, and `NOT`, in order. */
  terms: string[];
  /** Equal for two statements that say the same. */
  key: string;
  /** Equal for a statement and its negation. */
  topic: string;
  negations: number;
}

const TERM =
  /`[^`]+`|[\u4E00-\u9FFF]+|(?:(?<!\S)[-.@/]{1,2})?[\p{Script=Latin}\p{Script=Cyrillic}\d][\w\p{Script=Latin}\p{Script=Cyrillic}./:@#+'-]*|\p{L}+|[¬<>=≤≥%?？]/gu;
/** "After a change, run X" is "run X after a change". */
const FRONTED =
  /^((?:after|before|when|unless|for|in|on|после|перед|если|когда|при) [^,]+(?=,)|(?:после|перед|при|для) \S+ \S+(?= \S+(?:[аяу]й|ь|те) )|(?:после|перед) \S+),? (.+)$/;
const MARKED_WRONG = /^(?:❌|🚫|⛔|✗)/u;
const RUSSIAN_ENDING = /(?:[аеиоуыяю]?(?:йте|ите|ьте|ть|ми|го|му|[ймхвь])|[аеиоуыяю]{1,2})(?:ся|сь)?$|[еиуюая]тся$/;

/** `forbidden` is for an item under a heading such as "Never". */
export function gistOf(markdown: string, forbidden = false): Gist {
  const sentence = withoutWording(markdown.replace(ENDS_FORBIDDING, 'never $1')).replace(FRONTED, '$2 $1');
  const found = (sentence.match(TERM) ?? [])
    .map(stemOf)
    .filter((term, index, all) => term !== NOT || all[index - 1] !== NOT);
  const terms = (forbidden || MARKED_WRONG.test(markdown)) && found[0] !== NOT ? [NOT, ...found] : found;
  return {
    terms,
    key: joined(terms),
    topic: joined(terms.filter((term) => term !== NOT)),
    negations: terms.filter((term) => term === NOT).length,
  };
}

export function isChinese(term: string): boolean {
  return /^[\u4E00-\u9FFF]/.test(term);
}

/** Code is left as it is. */
function withoutWording(markdown: string): string {
  const parts = markdown.split(/(`[^`]+`)/).map((part, index) => {
    if (index % 2 === 1) return part;
    const plain = part.toLowerCase().replaceAll('’', "'").replaceAll('ё', 'е').replaceAll('*', '');
    return SYNONYMS.reduce(
      (text, [others, word]) => text.replace(others, word),
      plain.replace(URGING, ' ').replace(NEGATIONS, ` ${NOT} `).replace(PADDING, ' '),
    );
  });
  return parts
    .join('')
    .replace(/^[\s:!,：]+/, '')
    .trim();
}

export function stemOf(term: string): string {
  const word = term.replace(/(?<![.:'_-])[.:'_-]+$/, '');
  if (/^[а-я]{4,}$/.test(word)) return word.replace(RUSSIAN_ENDING, '').replace(/(?<=...)ов$/, '') || word;
  if (!/^[a-z]{3,}$/.test(word)) return word;
  const bare = word.replace(/ie[sd]$/, 'y').replace(/(?<=...)(?<!s)s$|(?<=..)(?:ing|ed)$/, '');
  return bare.replace(/(?<=..)e$/, '').replace(/([^aeiou])\1$/, '$1');
}

/** Where padding was taken out of Chinese, no gap is left. */
function joined(terms: readonly string[]): string {
  return terms.map((term) => (isChinese(term) ? term : ` ${term} `)).join('');
}
