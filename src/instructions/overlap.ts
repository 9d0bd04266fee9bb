// Teams keep the same instructions under several names. This tells whether one more file would say anything new.
import { splitLines } from '../text/lines.js';
import { AGENTS_FILE, CLAUDE_FILE, INIT_OPENING } from './hosts.js';
import { FRONT_MATTER } from './rule-files.js';

/** A heading, a fence, or the opening line that `/init` writes. Copies may differ in those. */
const SAYS_NOTHING = new RegExp(`^#|^\`{3}|${INIT_OPENING}`, 'i');

/**
 * Returns a test for "each line of this text is in one of `known`, or only points at another instruction file".
 * `leeway` is the share of its lines that may be new all the same.
 */
export function addsNothingTo(known: readonly string[], leeway = 0): (text: string) => boolean {
  const linesOf = (text: string): string[] => splitLines(text.replace(FRONT_MATTER, '')).map((line) => line.trim());
  const held = new Set(known.flatMap(linesOf));
  const isPointer = (line: string): boolean =>
    [AGENTS_FILE, CLAUDE_FILE].some((name) => line.toUpperCase().includes(name.toUpperCase()));
  return (text) => {
    const lines = linesOf(text).filter((line) => line && !SAYS_NOTHING.test(line) && !isPointer(line));
    return lines.filter((line) => !held.has(line)).length <= lines.length * leeway;
  };
}
