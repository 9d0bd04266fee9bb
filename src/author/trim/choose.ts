// Picks the moves that bring a file under its cap: few, large ones, and what is needed least first.
import type { Move } from './moves.js';
import { byDestination } from './naming.js';
import { NEED } from './occasions.js';

/** The share of the cap to leave free, so that the next few lines need no second trim. Only a long lookup moves for it. */
const ROOM = 0.05;
/** The lines that a move must save: for its own sake, for that of the cap, and as a last resort. */
const SAVING = { worthwhile: 10, small: 6, least: 3 };
/** Where the cap is out of reach, the share of the file that makes a change worth reading. */
const PROGRESS = 0.1;

export const overlaps = (a: Move, b: Move): boolean => a.parts.some((part) => b.parts.includes(part));
const rankOf = ({ need, saved }: Move): number => need + (saved < SAVING.small ? NEED.part : 0);
const savedBy = (moves: readonly Move[]): number => moves.reduce((sum, move) => sum + move.saved, 0);

interface Goal {
  cap: number;
  sizeAfter(moves: readonly Move[]): number;
  /** They are chosen whatever they cost. */
  settled: readonly Move[];
}

export function chooseMoves(possible: readonly Move[], { cap, sizeAfter, settled }: Goal): Move[] {
  const size = (moves: readonly Move[]): number => sizeAfter([...settled, ...moves]);
  const open = possible
    .filter((move, index) => ![...settled, ...possible.slice(0, index)].some((each) => overlaps(each, move)))
    .filter(({ saved }) => saved >= SAVING.least)
    .sort((a, b) => rankOf(a) - rankOf(b) || b.saved - a.saved);

  // The team will rewrite such a file anyway, so only what is beyond doubt moves.
  if (size(open) > cap) {
    const plain = open.filter(
      ({ need, kept, saved }) => need <= NEED.lookup && kept.length <= 1 && saved >= SAVING.worthwhile,
    );
    return size(plain) <= size([]) * (1 - PROGRESS) ? [...settled, ...plain] : [...settled];
  }
  const goalFor = ({ need, saved }: Move): number =>
    cap * (need <= NEED.lookup && saved >= SAVING.worthwhile ? 1 - ROOM : 1);
  let chosen: Move[] = [];
  for (const move of open) if (size(chosen) > goalFor(move)) chosen.push(move);
  // A large move late in the list may have made smaller ones needless.
  for (const move of chosen.toReversed()) {
    const rest = chosen.filter((each) => each !== move);
    if (size(rest) <= goalFor(move)) chosen = rest;
  }
  // A document of a few lines is written only if nothing else reaches the cap.
  const slight = byDestination([...settled, ...chosen]).find((moves) => savedBy(moves) < SAVING.worthwhile);
  const others = open.filter((move) => !slight?.includes(move));
  if (others.length < open.length && size(others) <= cap) return chooseMoves(others, { cap, sizeAfter, settled });
  // Of a row of sections on one folder each, or on style, none is left behind.
  const isInRow = ({ occasion: { row }, section }: Move): boolean =>
    !!row && chosen.some((move) => move.occasion.row === row && move.section.parent === section.parent);
  return [...settled, ...open.filter((move) => chosen.includes(move) || isInRow(move))];
}
