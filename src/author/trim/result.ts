// What `trim` reports, and what it asks.
import type { FullFinding } from '../../check/finding.js';
import { bareTitle, chaptersOf, hasHeading, ownLines } from './chapters.js';
import type { Deletion } from './deletions.js';
import type { Move } from './moves.js';
import { NEED } from './occasions.js';
import { firstOf, type Source } from './source.js';

export interface PlacedMove {
  move: Move;
  to: string;
  pointer: string;
  saved: number;
}

export interface MovedText {
  title: string;
  /** In the file as it was, from 1. */
  line: number;
  lastLine: number;
  to: string;
  /** The line that sends a reader to `to`. */
  pointer: string;
  saved: number;
  /** How many of its lines also stay in the file: general rules and everyday commands. */
  kept: number;
  /** How many prohibitions and warnings about its own subject leave the file with it. */
  rulesMoved: number;
  /** Many tasks may need it. It moves because the cap cannot be reached otherwise. */
  everyday: boolean;
}

export interface TrimmedFile {
  path: string;
  /** They are changed with it. */
  copies: readonly string[];
  maxLines: number;
  linesBefore: number;
  lines: number;
  deleted: Deletion[];
  moved: MovedText[];
  /** The links that lead nowhere, by their line in the file as it was. No document gets them. */
  deadLinks: { line: number; target: string }[];
  /** When it is still over the cap, the sections that hold most of it. */
  largest: { title: string; line: number; lines: number }[];
}

export interface TrimResult {
  /** Those that were over their cap. */
  files: TrimmedFile[];
  /** Each file that is written, with its whole text. A new one has no `before`. */
  changes: { path: string; before?: string; after: string }[];
  /** What `check` finds afterwards. */
  findings: FullFinding[];
}

/** Each resolves to whether the user takes the step. */
export interface Review {
  deletions(path: string, deleted: readonly Deletion[]): Promise<boolean>;
  /** `plan` is how the file turns out if all that is still open is accepted. */
  move(plan: TrimmedFile, move: MovedText): Promise<boolean>;
}

const LARGEST_SHOWN = 5;

export function isStillOver({ lines, maxLines }: TrimmedFile): boolean {
  return lines > maxLines;
}

/** `origins` has, for each line of `source`, its index in the file as it was. */
export function describeMove(
  { move, to, pointer, saved }: PlacedMove,
  source: Source,
  origins: readonly number[],
): MovedText {
  const { chapter, lines, kept, rulesMoved, occasion } = move;
  const [line = 1, lastLine = 1] = [lines[0], lines.at(-1)].map((each = 0) => (origins[each] ?? 0) + 1);
  const [title, everyday] = [bareTitle(chapter), occasion.need >= NEED.convention];
  return { title, line, lastLine, to, pointer, saved, kept: source.sizeOf(kept), rulesMoved, everyday };
}

export function largestSections(source: Source): TrimmedFile['largest'] {
  return chaptersOf(source)
    .filter((chapter) => hasHeading(chapter) || chapter.isTop)
    .map((chapter) => {
      const lines = [...chapter.heading, ...ownLines(chapter)];
      return { title: chapter.title, line: firstOf(lines) + 1, lines: source.sizeOf(lines) };
    })
    .filter(({ lines }) => lines > 0)
    .sort((a, b) => b.lines - a.lines)
    .slice(0, LARGEST_SHOWN);
}
