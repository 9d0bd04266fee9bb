// Picks the moves that bring a file under its cap: what is needed least first, and no more than it takes.
import type { Move } from './moves.js';
import { NEED } from './need.js';
import { firstOf, lastOf } from './source.js';

/**
 * The share of the cap to leave free, so that the next few lines need no second trim: `usual`, or `least` where rules
 * for everyday work would have to move for it.
 */
const ROOM = { least: 0.025, usual: 0.1, tooMuch: 0.3 };
/** A document that saves fewer lines is made only when the cap cannot be reached without it. */
const WORTHWHILE = 5;
const LEAST_SAVED = 2;
/** Added to a move's need, so that it comes after all others. */
const [PETTY, LAST_RESORT] = [NEED.always + 2, 2 * (NEED.always + 2)];

export function overlaps(a: Move, b: Move): boolean {
  if (lastOf(a.lines) < firstOf(b.lines) || lastOf(b.lines) < firstOf(a.lines)) return false;
  const lines = new Set(a.lines);
  return b.lines.some((line) => lines.has(line));
}

function costOf({ need, saved, kept, isLastResort }: Move): number {
  const isPetty = saved < WORTHWHILE || saved < kept.size / 2;
  return need + (isPetty ? PETTY : 0) + (isLastResort ? LAST_RESORT : 0);
}

const savedBy = (moves: readonly Move[]): number => moves.reduce((sum, { saved }) => sum + saved, 0);

/** In the order of the text. `settled` are among them whatever they cost. */
export function chooseMoves(
  possible: readonly Move[],
  { lines, cap, settled = [] }: { lines: number; cap: number; settled?: readonly Move[] },
): Move[] {
  const goalFor = (move: Move): number =>
    move.isLastResort ? cap : cap - Math.ceil(cap * (costOf(move) < NEED.everyday ? ROOM.usual : ROOM.least));
  const open = possible
    .filter((move) => move.saved >= LEAST_SAVED && !settled.some((each) => overlaps(each, move)))
    .sort((a, b) => costOf(a) - costOf(b) || b.saved - a.saved || b.lines.length - a.lines.length);

  let chosen: Move[] = [];
  const left = (): number => lines - savedBy(settled) - savedBy(chosen);
  for (const move of open) {
    if (left() <= goalFor(move)) break;
    const covered = chosen.filter((each) => overlaps(each, move));
    if (covered.every((each) => each.lines.length <= move.lines.length) && move.saved > savedBy(covered))
      chosen = [...chosen.filter((each) => !covered.includes(each)), move];
  }
  // A large move late in the list may have made smaller ones needless.
  for (const move of chosen.toReversed())
    if (left() + move.saved <= goalFor(move)) chosen = chosen.filter((each) => each !== move);
  // The last may be larger than it has to be.
  const last = chosen.at(-1);
  if (last && (last.need >= NEED.everyday || left() < cap * (1 - ROOM.tooMuch))) {
    chosen.pop();
    const fits = (move: Move): boolean =>
      costOf(move) === costOf(last) &&
      left() - move.saved <= goalFor(move) &&
      !chosen.some((each) => overlaps(each, move));
    chosen.push(open.findLast(fits) ?? last);
  }
  return [...settled, ...chosen].sort((a, b) => firstOf(a.lines) - firstOf(b.lines));
}
