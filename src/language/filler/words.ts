// Reads a sentence as generic words. A language's table is built when its script first appears.
import { onceForEach } from '../../text/once.js';
import { isUnspaced, lexiconsOfWord, respell, SPACED_LETTER, UNSPACED_LETTER } from '../alphabets.js';
import { cuePattern } from '../cues.js';
import { TECHNOLOGY } from './technologies.js';
import type { Form, Kind, Vocabulary } from '../lists/filler.js';

export interface Word {
  /** Several for a word such as "test", which is an act and a thing. */
  kinds: readonly Kind[];
  inflected: boolean;
  ordersByPosition: boolean;
}

interface Table {
  entries: Map<string, Kind[]>;
  /** The beginnings of phrases. */
  openings: Set<string>;
}

interface Match {
  vocabulary: Vocabulary;
  kinds: Kind[];
  ending: Form['ending'];
  length: number;
}

/** A Chinese character, a word, or a comma. */
const UNIT = new RegExp(`${UNSPACED_LETTER}|${SPACED_LETTER}+(?:'${SPACED_LETTER}+)?|[^\\s-]`, 'gi');
const COMMA: Word = { kinds: ['joiner'], inflected: false, ordersByPosition: false };
const NAME: Word = { ...COMMA, kinds: ['technology'] };

/** Undefined when a word is in no vocabulary, or is written as a name. */
export function genericWords(sentence: string): Word[] | undefined {
  const written = respell(sentence).replace(cuePattern(',(?= <afterIdleComma> )'), '').match(UNIT) ?? [];
  const units = written.map((unit) => unit.toLowerCase());
  const isTitle = !written.some((unit) => /^\p{Ll}{5}/u.test(unit)) && written.filter(isCapitalised).length > 2;
  const words: Word[] = [];
  for (let at = 0; at < units.length;) {
    const unit = units[at] ?? '';
    if (',，、&'.includes(unit) || unit === TECHNOLOGY) {
      words.push(unit === TECHNOLOGY ? NAME : COMMA);
      at += 1;
      continue;
    }
    const [match] = lexiconsOfWord(unit)
      .flatMap(({ filler }) => (filler && longestMatch(filler, units, at)) ?? [])
      .sort((a, b) => b.length - a.length);
    if (!match || (at > 0 && match.length === 1 && !isTitle && isCapitalised(written[at] ?? ''))) return undefined;
    const kinds: Kind[] = match.ending === 'adverb' ? ['manner'] : match.kinds;
    words.push({
      kinds,
      inflected: match.ending === 'inflection',
      ordersByPosition: match.vocabulary.ordersByPosition ?? false,
    });
    at += match.length;
  }
  return words;
}

function isCapitalised(unit: string): boolean {
  return /^\p{Lu}\p{Ll}/u.test(unit);
}

function longestMatch(vocabulary: Vocabulary, units: readonly string[], at: number, before = ''): Match | undefined {
  const { entries, openings } = tableOf(vocabulary);
  const word = units[at] ?? '';
  let best: Match | undefined;
  for (const { base, ending } of vocabulary.formsOf?.(word) ?? [{ base: word }]) {
    const key = before + base;
    const rest = openings.has(key) && at + 1 < units.length && longestMatch(vocabulary, units, at + 1, `${key} `);
    // Only a virtue has an adverb: "overly" is no form of "over".
    const fits = (kinds: Kind[]): boolean => ending !== 'adverb' || kinds.includes('virtue');
    if (rest && fits(rest.kinds) && rest.length >= (best?.length ?? 0))
      best = { vocabulary, kinds: rest.kinds, ending: ending ?? rest.ending, length: rest.length + 1 };
    const kinds = entries.get(key);
    if (kinds && fits(kinds)) best ??= { vocabulary, kinds, ending, length: 1 };
  }
  return best;
}

const tableOf = onceForEach((vocabulary: Vocabulary): Table => {
  const table: Table = { entries: new Map(), openings: new Set() };
  for (const [kind, list] of Object.entries(vocabulary.words) as [Kind, string][]) {
    for (const entry of list.split(/,\s+/)) {
      const key = isUnspaced(entry) ? entry.split('').join(' ') : entry;
      table.entries.set(key, [...(table.entries.get(key) ?? []), kind]);
      for (let end = key.indexOf(' '); end > 0; end = key.indexOf(' ', end + 1)) table.openings.add(key.slice(0, end));
    }
  }
  return table;
});
