// Teams keep the same instructions under several names. This tells whether one more file would say anything new.
import { splitLines } from '../text/lines.js';
import { AGENTS_FILE, CLAUDE_FILE, INIT_OPENING } from './hosts.js';
import { FRONT_MATTER } from './rule-files.js';

/** A heading, a fence, or the opening line that `/init` writes. Copies may differ in those. */
const SAYS_NOTHING = new RegExp(`^#|^\`{3}|${INIT_OPENING}`, 'i');

/** In a copy that is kept for another host, this share of the wording may differ. */
const REWORDED = 0.2;

/** Returns a test for "each line of this text is in one of `known`, or only points at another instruction file". */
export function addsNothingTo(known: readonly string[]): (text: string) => boolean {
  const linesOf = (text: string): string[] => splitLines(text.replace(FRONT_MATTER, '')).map((line) => line.trim());
  const held = new Set(known.flatMap(linesOf));
  const isPointer = (line: string): boolean =>
    [AGENTS_FILE, CLAUDE_FILE].some((name) => line.toUpperCase().includes(name.toUpperCase()));
  return (text) => linesOf(text).every((line) => !line || SAYS_NOTHING.test(line) || isPointer(line) || held.has(line));
}

/** It compares pairs of neighbouring words, so that other punctuation and line breaks make no difference. */
export function isRewordingOf(known: readonly string[], text: string): boolean {
  const pairsOf = (each: string): string[] =>
    (each.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word, at, words) => `${word} ${words[at + 1]}`);
  const [held, pairs] = [new Set(known.flatMap(pairsOf)), pairsOf(text)];
  return pairs.filter((pair) => !held.has(pair)).length <= pairs.length * REWORDED;
}
