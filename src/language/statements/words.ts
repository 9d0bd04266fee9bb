// The words of a rule, and when two words, or two runs of them, mean the same.
import { isUnspaced, lexiconsOfWord } from '../alphabets.js';
import type { Lexicon } from '../lexicon.js';
import { LEXICONS } from '../lexicons.js';
import type { WordClass } from '../lists/paraphrase.js';
import { type Gist, gistOf, stemOf } from './gist.js';
import { NOT } from './paraphrase.js';

/** How many words a Chinese verb may have, with its adverb. */
const LONGEST_VERB = 2;

const segmenters = new Map<Lexicon | undefined, Intl.Segmenter>();
const classes = new Map<WordClass, Set<string>>();
let alternatives: Set<string>[] | undefined;
let numbers: string[][] | undefined;

const stemsOf = (words = ''): string[] => words.split(/\s+/).filter(Boolean).map(stemOf);

/** `word` is one of `wordsOf` a gist. */
export function isOfClass(word: string, name: WordClass): boolean {
  if (!classes.has(name))
    classes.set(name, new Set(LEXICONS.flatMap(({ paraphrase }) => stemsOf(paraphrase?.words?.[name]))));
  return classes.get(name)?.has(word) ?? false;
}

/** Code keeps its backticks. */
export function wordsOf({ terms }: Gist): string[] {
  return terms.flatMap((term) => {
    if (isUnspaced(term)) return segment(term);
    return /^\p{Ll}+-\p{Ll}+$/u.test(term) ? term.split('-').map(stemOf) : inOneSpelling(term);
  });
}

function segment(run: string): string[] {
  const [lexicon] = lexiconsOfWord(run);
  const segmenter = segmenters.get(lexicon) ?? new Intl.Segmenter(lexicon?.code, { granularity: 'word' });
  segmenters.set(lexicon, segmenter);
  return Array.from(segmenter.segment(run), (each) => each.segment);
}

/** "Three" becomes 3, and `pnpm run lint` becomes `pnpm lint`. */
function inOneSpelling(term: string): string {
  numbers ??= LEXICONS.map(({ paraphrase }) => stemsOf(paraphrase?.numbers));
  const number = Math.max(...numbers.map((words) => words.indexOf(term)));
  if (number >= 0) return String(number + 2);
  return /^`(\d+)`$/.exec(term)?.[1] ?? term.replace(/^`(npm(?= run (?:test|start)[ `])|pnpm|yarn) run /, '`$1 ');
}

/** The words that carry a gist's meaning. A path counts as the same with or without backticks. */
export function contentWords(gist: Gist): Set<string> {
  const words = wordsOf(gist).filter((word) => word !== NOT && !isOfClass(word, 'function'));
  return new Set(words.map((word) => word.replaceAll('`', '')));
}

/** Whether two stems are likely of one word: "indent" and "indentation". */
export function areRelated(a: string, b: string): boolean {
  if (a.length > b.length) return areRelated(b, a);
  return a === b || lexiconsOfWord(a).some((lexicon) => lexicon.areRelated?.(a, b));
}

/** Whether a project would settle on one of the two: "tabs" and "spaces". */
export function areAlternatives(a: string, b: string): boolean {
  if (!alternatives) {
    const lines = new Map<string, string>();
    for (const [key, words] of LEXICONS.flatMap(({ paraphrase }) => Object.entries(paraphrase?.alternatives ?? {})))
      lines.set(key, `${lines.get(key) ?? ''} ${words}`);
    alternatives = [...lines.values()].map((line) => contentWords(gistOf(line)));
  }
  return alternatives.some((words) => words.has(a) && words.has(b));
}

/** Sure enough to drop one of the two: the same words, with the verb before its object or after it. */
export function saySame(a: Gist, b: Gist): boolean {
  if (a.key === b.key) return true;
  if (a.negations !== b.negations) return false;
  const [ours, theirs] = [essentialsOf(a), essentialsOf(b)];
  if (ours.length !== theirs.length) return false;
  return wordOrders(ours).includes(theirs.join(' ')) || wordOrders(theirs).includes(ours.join(' '));
}

function essentialsOf(gist: Gist): string[] {
  const words = wordsOf(gist);
  const addsNothing = (word: string, index: number): boolean =>
    isOfClass(word, 'any') ||
    (isOfClass(word, 'use') && words[index - 1] === NOT) ||
    (gist.negations === 0 && (isOfClass(word, 'every') || (index === 0 && isOfClass(word, 'all'))));
  return words.filter((word, index) => !addsNothing(word, index));
}

/** For "¬ edit generated files": itself, "generated files ¬ edit" and "¬ generated files edit". */
function wordOrders(words: readonly string[]): string[] {
  const start = words[0] === NOT ? 1 : 0;
  const orders = [words];
  // "Review tests" and "test reviews": only the order tells which is the verb.
  if (words.length - start === 2 && /^[a-z]/.test(words[start] ?? '')) return [words.join(' ')];
  const longest = isUnspaced(words[start] ?? '') ? LONGEST_VERB : 1;
  for (let end = start + 1; end <= start + longest; end++) {
    const [negation, verb] = [words.slice(0, start), words.slice(start, end)];
    // An object ends at the first function word, so "lint before build" never becomes "before build lint".
    for (let at = end; at < words.length && isOfAnObject(words[at] ?? ''); at++) {
      const [object, rest] = [words.slice(end, at + 1), words.slice(at + 1)];
      orders.push([...object, ...negation, ...verb, ...rest], [...negation, ...object, ...verb, ...rest]);
    }
  }
  return orders.map((order) => order.join(' '));
}

function isOfAnObject(word: string): boolean {
  return word !== NOT && (!isOfClass(word, 'function') || isOfClass(word, 'file'));
}
