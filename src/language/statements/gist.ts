// What a statement says, apart from its wording: letter case, emphasis, word endings, politeness, common synonyms.
import { CODE_SPAN } from '../../markdown/code-spans.js';
import { isUnspaced, lexiconsOfWord, UNSPACED_LETTER } from '../alphabets.js';
import { startsWithCross } from '../marks.js';
import { normalize, NOT } from './paraphrase.js';
import { remembered } from '../../cache/remembered.js';

export interface Gist {
  /** Stems, code spans with their backticks, runs of Chinese, and `NOT`, in order. */
  terms: string[];
  /** Equal for two statements that say the same. */
  key: string;
  /** Equal for a statement and its negation. */
  topic: string;
  negations: number;
}

/** A word, with the marks that a path, a flag or a version holds. */
const WORD =
  /(?:(?<!\S)[-.@/]{1,2})?[\p{Script=Latin}\p{Script=Cyrillic}\d][\w\p{Script=Latin}\p{Script=Cyrillic}./:@#+'-]*/u;
const TERM = new RegExp(
  [CODE_SPAN, `${UNSPACED_LETTER}+`, WORD.source, '\\p{L}+', `[${NOT}<>=≤≥%?？]`].join('|'),
  'gu',
);

/** `forbidden` is for an item under a heading such as "Never". */
export function gistOf(markdown: string, forbidden = false): Gist {
  return readGist(forbidden, markdown);
}

const readGist = remembered('gist', (forbidden: boolean, markdown: string): Gist => {
  const found = (normalize(markdown).match(TERM) ?? [])
    .map(stemOf)
    .filter((term, index, all) => term !== NOT || all[index - 1] !== NOT);
  const terms = (forbidden || startsWithCross(markdown)) && found[0] !== NOT ? [NOT, ...found] : found;
  return {
    terms,
    key: joined(terms),
    topic: joined(terms.filter((term) => term !== NOT)),
    negations: terms.filter((term) => term === NOT).length,
  };
});

export function stemOf(term: string): string {
  const word = term.replace(/(?<![.:'_-])[.:'_-]+$/, '');
  if (word.includes("'")) return word;
  return lexiconsOfWord(word).reduce((rest, { stem }) => stem?.(rest) ?? rest, word);
}

/** Chinese is joined without spaces, so that a run which lost a word of padding equals one that never had it. */
function joined(terms: readonly string[]): string {
  return terms.map((term) => (isUnspaced(term) ? term : ` ${term} `)).join('');
}
