// Where lines of one version of a text stand in another.
import { diffArrays } from 'diff';
import { splitLines } from '../../text/lines.js';
import type { LineRange } from '../citations.js';

/** Comparing costs the square of the lines that differ. Past this, only lines that are unique are followed. */
const MOST_EDITS = 1000;

interface LineTracker {
  lengthOf(text: string): number;
  /** The same lines in `after`; undefined when any of them was rewritten. */
  follow(before: string, after: string, range: LineRange): LineRange | undefined;
}

/** Many citations rest on one file, so a tracker splits each text and compares each pair once. */
export function lineTracker(): LineTracker {
  const versions = new Map<string, { lines: string[]; keptIn: Map<string, Map<number, number>> }>();
  const versionOf = (text: string): NonNullable<ReturnType<typeof versions.get>> => {
    const version = versions.get(text) ?? { lines: bareLines(text), keptIn: new Map() };
    versions.set(text, version);
    return version;
  };
  return {
    lengthOf: (text) => versionOf(text).lines.length,
    follow(before, after, { first, last }) {
      if (before === after) return { first, last };
      const [{ lines: old, keptIn }, { lines: current }] = [versionOf(before), versionOf(after)];
      const kept = keptIn.get(after) ?? keptLines(old, current);
      keptIn.set(after, kept);
      const block = old.slice(first - 1, last);
      const aligned = kept.get(first - 1);
      const start =
        aligned !== undefined && standsAt(current, block, aligned) ? aligned : onlyPlaceInBoth(block, old, current);
      return start === undefined ? undefined : { first: start + 1, last: start + 1 + last - first };
    },
  };
}

/** Without their white space, since indenting a line does not rewrite it. */
function bareLines(text: string): string[] {
  const lines = splitLines(text);
  return (lines.at(-1) === '' ? lines.slice(0, -1) : lines).map((line) => line.replace(/\s+/g, ''));
}

/** From the index of each line that stays to its new index. */
function keptLines(old: string[], current: string[]): Map<number, number> {
  const kept = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(old, current, { maxEditLength: MOST_EDITS }) ?? []) {
    for (let line = 0; !added && !removed && line < count; line++) kept.set(from + line, to + line);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return kept;
}

function standsAt(lines: readonly string[], block: readonly string[], start: number): boolean {
  return block.every((line, offset) => lines[start + offset] === line);
}

/** To a diff, code that moved past other code was deleted and written anew. */
function onlyPlaceInBoth(block: string[], old: string[], current: string[]): number | undefined {
  const framed = (lines: string[]): string => `\n${lines.join('\n')}\n`;
  const [wanted, before, after] = [framed(block), framed(old), framed(current)];
  const isOnceIn = (text: string): boolean => text.includes(wanted) && !text.includes(wanted, text.indexOf(wanted) + 1);
  return isOnceIn(before) && isOnceIn(after) ? after.slice(0, after.indexOf(wanted)).split('\n').length - 1 : undefined;
}
