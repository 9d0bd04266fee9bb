// Where sentences end. `Intl.Segmenter` ends one after "e.g." before a capital, and at a question mark within code.
import { CODE_SPAN } from '../markdown/code-spans.js';
import type { Span } from '../text/edits.js';
import { says } from './cues.js';

export interface Sentence extends Span {
  /** Without the white space before it. */
  text: string;
  /** The punctuation at the end of `text`; empty when the text ran out first. */
  closing: string;
}

interface Options {
  /** Splits only where it is sure: not within quotation marks or brackets, and not before a lower-case letter. */
  cautious?: boolean;
  /** Whether a semicolon ends a sentence too. */
  semicolons?: boolean;
}

const ENCLOSED = String.raw`"[^"]*"|“[^“”]*”|«[^«»]*»|「[^「」]*」|\([^()]*\)|\[[^[\]]*\]`;
const CLOSING = String.raw`((?<![.!?])[.!?]+[)"'*_]{0,4}(?=\s)|[。！？][*_]{0,3}|;(?=\s)|；)`;
/** Each matches a stretch that is passed over, or else closing punctuation, which is its group. */
const [ANY_END, SURE_END] = [
  new RegExp(`${CODE_SPAN}|${CLOSING}`, 'g'),
  new RegExp(`${CODE_SPAN}|${ENCLOSED}|${CLOSING}`, 'g'),
];
const LONGEST_ABBREVIATION = 12;

/** The last is what follows the last closing punctuation, and may be empty. */
export function splitSentences(text: string, options: Options = {}): Sentence[] {
  const sentences: Sentence[] = [];
  const add = (end: number, closing: string): void => {
    const own = text.slice(sentences.at(-1)?.end ?? 0, end).trimStart();
    sentences.push({ text: own, start: end - own.length, end, closing });
  };
  for (const { 1: closing, index } of text.matchAll(options.cautious ? SURE_END : ANY_END))
    if (closing && endsSentence(text, index, closing, options)) add(index + closing.length, closing);
  add(text.length, '');
  return sentences;
}

/** The text of each sentence, without its closing punctuation. The first keeps the white space before it. */
export function bareSentences(text: string, options?: Options): string[] {
  return splitSentences(text, options).map(({ start, end, closing }, index) =>
    text.slice(index === 0 ? 0 : start, end - closing.length),
  );
}

function endsSentence(text: string, at: number, closing: string, { cautious, semicolons = false }: Options): boolean {
  if (/^[;；]/.test(closing)) return semicolons;
  if (/^[。！？]/.test(closing)) return true;
  const next = text.slice(at + closing.length, at + closing.length + 80).trimStart();
  if (cautious && /^\p{Ll}/u.test(next)) return false;
  const before = text.slice(Math.max(0, at - LONGEST_ABBREVIATION), at);
  return !says(before, /^\p{Lu}/u.test(next) ? '<abbreviation>$' : '(?:<abbreviation>|<closingAbbreviation>)$');
}
