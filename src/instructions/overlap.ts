// Teams keep the same instructions under several names. This tells whether one more file would say anything new.
import { splitLines } from '../text/lines.js';
import { AGENTS_FILE, CLAUDE_FILE, INIT_OPENING } from './hosts.js';
import { FRONT_MATTER } from './rule-files.js';

/** A heading, a fence, or the opening line that `/init` writes. Copies may differ in those. */
const SAYS_NOTHING = new RegExp(`^#|^\`{3}|${INIT_OPENING}`, 'i');

/** In a copy that is kept for another host, this share of the words may be new. */
const REWORDED = 0.25;

/** Returns a test for "each line of this text is in one of `known`, or only points at another instruction file". */
export function addsNothingTo(known: readonly string[]): (text: string) => boolean {
  const linesOf = (text: string): string[] => splitLines(text.replace(FRONT_MATTER, '')).map((line) => line.trim());
  const held = new Set(known.flatMap(linesOf));
  const isPointer = (line: string): boolean =>
    [AGENTS_FILE, CLAUDE_FILE].some((name) => line.toUpperCase().includes(name.toUpperCase()));
  return (text) => linesOf(text).every((line) => !line || SAYS_NOTHING.test(line) || isPointer(line) || held.has(line));
}

/** It compares vocabularies, since a text that is written anew for another host keeps its words but not its sentences. */
export function isRewordingOf(known: readonly string[], text: string): boolean {
  const wordsOf = (each: string): Set<string> => new Set(each.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));
  const [held, words] = [wordsOf(known.join('\n')), [...wordsOf(text)]];
  return words.filter((word) => !held.has(word)).length < words.length * REWORDED;
}
