// Word endings, for two jobs. `formsOf` lists every entry of a vocabulary that a word could be a form of, and the lookup
// picks one. `stem` has no vocabulary to ask: it gives the one key by which any two words are compared.
import type { Form } from '../lists/filler.js';

const INFLECTIONS: [RegExp, string][] = [
  [/'s$|s$|ed$|ing$/, ''],
  [/es$/, ''],
  [/ed$|ing$/, 'e'],
  [/ies$|ied$/, 'y'],
  [/(.)\1(?:ed|ing)$/, '$1'],
];
const ADVERBS: [RegExp, string][] = [
  [/ly$/, ''],
  [/ly$/, 'le'],
  [/ily$/, 'y'],
  [/ally$/, ''],
];

export function formsOf(word: string): Form[] {
  const without = (endings: [RegExp, string][], ending: Form['ending']): Form[] =>
    endings.filter(([end]) => end.test(word)).map(([end, rest]) => ({ base: word.replace(end, rest), ending }));
  return [{ base: word }, ...without(INFLECTIONS, 'inflection'), ...without(ADVERBS, 'adverb')];
}

export function stem(word: string): string {
  if (word.length < 3) return word;
  const bare = word.replace(/ie[sd]$/, 'y').replace(/(?<=...)(?<!s)s$|(?<=..)(?:ing|ed)$/, '');
  return bare.replace(/(?<=..)e$/, '').replace(/([^aeiou])\1$/, '$1');
}

/** A verb and its noun. */
export function areRelated(shorter: string, longer: string): boolean {
  return (
    shorter.length >= 5 && longer.startsWith(shorter) && /^(?:(?:at)?ion|ment|ur)$/.test(longer.slice(shorter.length))
  );
}
