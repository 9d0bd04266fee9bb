// Picks the moves that bring a file under its cap: few, large ones, and what is needed least first.
import type { Move } from './moves.js';
import { NEED } from './occasions.js';

/** The share of the cap to leave free, so that the next few lines need no second trim. No rule moves for its sake. */
const ROOM = 0.05;
/** The lines that a move must save: for its own sake, for that of the cap, as a last resort, and to outweigh a doubt. */
const SAVING = { worthwhile: 10, small: 6, least: 4, large: 20 };
/** Where the cap is out of reach, the share of the file that makes a change worth reading. */
const PROGRESS = 0.1;

export function overlaps(a: Move, b: Move): boolean {
  const lines = new Set(a.lines);
  return b.lines.some((line) => lines.has(line));
}

/** It goes first, since an agent can list the folder. */
const isListing = ({ occasion }: Move): boolean => occasion.name === 'structure';

interface Goal {
  cap: number;
  sizeAfter(moves: readonly Move[]): number;
  /** They are chosen whatever they cost. */
  settled: readonly Move[];
}

export function chooseMoves(possible: readonly Move[], { cap, sizeAfter, settled }: Goal): Move[] {
  const size = (moves: readonly Move[]): number => sizeAfter([...settled, ...moves]);
  const before = size([]);
  const distinct = possible.filter(
    (move, index) => ![...settled, ...possible.slice(0, index)].some((each) => overlaps(each, move)),
  );
  // A few rules for tests, commits or style are not worth a document that most tasks must open.
  const isWorthIt = ({ occasion }: Move): boolean =>
    occasion.kind !== 'routine' ||
    before - size(distinct.filter((each) => each.occasion.document === occasion.document)) >=
      (occasion.need === NEED.style ? SAVING.large : SAVING.worthwhile);
  const open = distinct
    .filter(isWorthIt)
    .map((move) => ({ move, saved: before - size([move]) }))
    .filter(({ saved }) => saved >= SAVING.least)
    .map(({ move, saved }) => ({ move, saved, rank: move.need + (saved < SAVING.small ? NEED.part : 0) }))
    .sort((a, b) => a.rank - b.rank || Number(isListing(b.move)) - Number(isListing(a.move)) || b.saved - a.saved);

  // The team will rewrite such a file anyway, so only what is beyond doubt moves.
  if (size(open.map(({ move }) => move)) > cap) {
    const plain = open
      .filter(({ move, rank }) => rank <= (move.rulesMoved > 0 ? NEED.part : NEED.subject))
      .filter(({ rank, saved }) => saved >= (rank > NEED.part ? SAVING.large : SAVING.worthwhile))
      .map(({ move }) => move);
    return before - size(plain) >= before * PROGRESS ? [...settled, ...plain] : [...settled];
  }
  const goalFor = ({ rank, saved }: (typeof open)[number]): number =>
    rank === NEED.lookup && saved >= SAVING.worthwhile ? cap * (1 - ROOM) : cap;
  let chosen: Move[] = [];
  for (const each of open) if (size(chosen) > goalFor(each)) chosen.push(each.move);
  // A large move late in the list may have made smaller ones needless.
  for (const each of open.toReversed()) {
    const rest = chosen.filter((move) => move !== each.move);
    if (goalFor(each) === cap && size(rest) <= cap) chosen = rest;
  }
  // Of a row of sections on one folder each, none is left behind.
  const rows = chosen.filter(({ occasion }) => occasion.kind === 'folder').map(({ section }) => section.parent);
  const isInRow = ({ occasion, section }: Move): boolean => occasion.kind === 'folder' && rows.includes(section.parent);
  return [...settled, ...open.map(({ move }) => move).filter((move) => chosen.includes(move) || isInRow(move))];
}
