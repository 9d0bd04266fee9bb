// The names that lines of code declare. Every commit that edits code runs this on the lines that it removes.
import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { isOwnFile } from './files.js';
import { type Declaration, isDistinctive, kebabCase, keyOf } from './name.js';
import { isSomeoneElses } from './not-ours.js';
import { LANGUAGES, type Pattern } from './patterns.js';

/** A longer line is generated, and would slow the patterns. */
const LONGEST_LINE = 400;
/** What git takes for the start of a definition. */
const HEADING = /^[A-Za-z_$]/;
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|#|$)|<!--|-- )/;

interface Line {
  text: string;
  /** The nearest line at or above it that is not indented. */
  heading(): string;
  /** Undefined at the start of a hunk, where any line may come before. */
  previous?: string;
}

const patternsFor = (path: string): readonly Pattern[] =>
  LANGUAGES.find(([files]) => files.test(path))?.[1].filter((pattern) => pattern.path?.test(path) ?? true) ?? [];

export const isCode = (path: string): boolean => LANGUAGES.some(([files]) => files.test(path));

/** Whether the character at `column` is in a comment, as far as its own line shows. */
export function isInComment(line: string, column: number): boolean {
  return COMMENT_LINE.test(line) || /\s(?:\/\/|#) [^"'`]*$/.test(line.slice(Math.max(0, column - 200), column));
}

function declaredBy(patterns: readonly Pattern[], { text, heading, previous }: Line): Declaration[] {
  if (text.length > LONGEST_LINE || COMMENT_LINE.test(text)) return [];
  const found: Declaration[] = [];
  for (const { line, noun, sort = 'symbol', within, after, notAfter } of patterns) {
    if (text.search(line) < 0 || within?.test(heading()) === false) continue;
    if (previous !== undefined && (after?.test(previous) === false || notAfter?.test(previous))) continue;
    for (const match of line.global ? text.matchAll(line) : [line.exec(text)]) {
      const written = match?.slice(1).find(Boolean);
      if (!written || (sort === 'symbol' && !isDistinctive(written))) continue;
      const declaration = { sort, noun, name: sort === 'flag' || sort === 'subcommand' ? kebabCase(written) : written };
      if (!isSomeoneElses(declaration)) found.push(declaration);
    }
  }
  return found;
}

/** The line around `offset`, without its end. */
export function lineAt(text: string, offset: number): { start: number; line: string } {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', offset);
  return { start, line: text.slice(start, end < 0 ? undefined : end).trimEnd() };
}

/** What the lines of a file that match `wanted`, a global pattern, declare. */
export function declaredInCode(path: string, text: string, wanted: RegExp): Declaration[] {
  const patterns = patternsFor(path);
  const found: Declaration[] = [];
  let done = 0;
  let last: Heading | undefined;
  for (const { index } of patterns.length > 0 ? text.matchAll(wanted) : []) {
    if (index < done) continue;
    const { start, line } = lineAt(text, index);
    done = start + line.length;
    const previous = start === 0 ? '' : lineAt(text, start - 1).line;
    const heading = (): string => (last = headingAt(text, start, last)).line;
    found.push(...declaredBy(patterns, { text: line, previous, heading }));
  }
  return found;
}

/** The heading of the line that starts at `of`. */
interface Heading {
  of: number;
  line: string;
}

/** `last` is that of an earlier line, above which there is no need to look again. */
function headingAt(text: string, start: number, last?: Heading): Heading {
  let above = lineAt(text, start);
  while (above.start > 0 && above.start !== last?.of && !HEADING.test(above.line))
    above = lineAt(text, above.start - 1);
  return { of: start, line: above.start === last?.of ? last.line : above.line };
}

/** What a run of lines from a hunk may declare. */
function declaredInLines(path: string, lines: readonly string[], above: string): Declaration[] {
  const patterns = patternsFor(path);
  let heading = above;
  return lines.flatMap((text, at) => {
    if (HEADING.test(text)) heading = text;
    return declaredBy(patterns, { text: text.trimEnd(), previous: lines[at - 1], heading: () => heading });
  });
}

/** A name whose declaration a change may remove, with the files that had it. */
export interface Dropped extends Declaration {
  files: string[];
}

/** By key: what the removed lines of code may declare, and the added ones do not. */
export function droppedFromCode(change: Change): ReadonlyMap<string, Dropped> {
  return change.snapshot.memo(droppedFromCode, () => {
    const dropped = new Map<string, Dropped>();
    const paths = [...change.paths.keys()].filter((path) => isCode(path) && isOwnFile(path));
    if (paths.every((path) => change.paths.get(path) === 'added')) return dropped;
    const hunks = [...changedLines(change, paths)].flatMap(([path, all]) => all.map((hunk) => ({ path, ...hunk })));
    for (const { path, removed, heading } of hunks)
      for (const declaration of declaredInLines(path, removed, heading)) addDropped(dropped, declaration, path);
    for (const { path, added, heading } of dropped.size > 0 ? hunks : [])
      for (const declaration of declaredInLines(path, added, heading)) dropped.delete(keyOf(declaration));
    return dropped;
  });
}

export function addDropped(dropped: Map<string, Dropped>, declaration: Declaration, path: string): void {
  const known = dropped.get(keyOf(declaration));
  if (!known) dropped.set(keyOf(declaration), { ...declaration, files: [path] });
  else if (known.files.at(-1) !== path) known.files.push(path);
}
