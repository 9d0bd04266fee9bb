// Picks the moves that bring a file under its cap: what is needed least first, to few documents.
import { destinationOf } from './layout.js';
import type { Move } from './moves.js';
import { NEED } from './parts.js';

/** The share of the cap to leave free, so that the next few lines need no second trim. No rule moves for its sake. */
const ROOM = { usual: 0.1, least: 0.025 };
/** What saves fewer lines is made only when it decides whether the cap is reached. */
const WORTHWHILE = 10;

export function overlaps(a: Move, b: Move): boolean {
  const lines = new Set(a.lines);
  return b.lines.some((line) => lines.has(line));
}

interface Goal {
  cap: number;
  sizeAfter(moves: readonly Move[]): number;
  /** They are chosen whatever they cost. */
  settled: readonly Move[];
}

export function chooseMoves(possible: readonly Move[], { cap, sizeAfter, settled }: Goal): Move[] {
  const size = (moves: readonly Move[]): number => sizeAfter([...settled, ...moves]);
  const goalFor = ({ need }: Move): number =>
    need > NEED.broughtBack ? cap : cap - Math.ceil(cap * (need > NEED.lookup ? ROOM.least : ROOM.usual));
  const open = possible
    .filter((move) => !settled.some((each) => overlaps(each, move)))
    .sort((a, b) => a.need - b.need || b.lines.length - a.lines.length);
  /** A whole section takes the place of the blocks that were to leave it. */
  const adding = (moves: readonly Move[], move: Move): Move[] => {
    const own = new Set(move.lines);
    const rest = moves.filter((each) => !each.lines.every((line) => own.has(line)));
    return rest.some((each) => overlaps(each, move)) ? [...moves] : [...rest, move];
  };
  const pick = (candidates: readonly Move[]): Move[] => {
    let chosen: Move[] = [];
    for (const move of candidates) {
      if (size(chosen) <= goalFor(move)) break;
      const more = adding(chosen, move);
      // Each must save more than its heading.
      if (size(more) < size(chosen) - (chosen.some((each) => destinationOf(each) === destinationOf(move)) ? 1 : 0))
        chosen = more;
    }
    return chosen;
  };

  let chosen = pick(open);
  // Where the cap is out of reach, the team will rewrite the file anyway: only what is beyond doubt moves.
  if (size(chosen) > cap)
    chosen = pick(open.filter(({ need, isWhole, rulesMoved }) => need === NEED.lookup && isWhole && rulesMoved === 0));
  const isPetty = (rest: readonly Move[], least: number): boolean =>
    size(rest) - size(chosen) < least && (size(rest) <= cap || size(chosen) > cap);
  // A large move late in the list may have made smaller ones, or a whole document, needless.
  for (const move of chosen.toReversed()) {
    const rest = chosen.filter((each) => each !== move);
    if (size(chosen) > cap ? isPetty(rest, WORTHWHILE) : move.need > NEED.lookup && size(rest) <= goalFor(move))
      chosen = rest;
  }
  for (const destination of new Set(chosen.map(destinationOf).reverse())) {
    const rest = chosen.filter((each) => destinationOf(each) !== destination);
    // No title tells when to read such a document, so only the cap is a reason to write it.
    const isVague = chosen.every((each) => rest.includes(each) || each.occasion.name === 'reference');
    if (isPetty(rest, isVague ? Infinity : WORTHWHILE) || size(rest) <= cap * (1 - ROOM.least)) chosen = rest;
  }
  return [...settled, ...chosen];
}
