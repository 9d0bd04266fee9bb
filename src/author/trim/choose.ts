// Picks the moves that bring a file under its cap: what is needed least first, and only as many as it takes.
import type { Move } from './moves.js';
import { byDestination } from './naming.js';
import { NEED, topicAt } from './occasions.js';

/** The share of the cap to leave free, so that the next few lines need no second trim. Only a lookup moves for it. */
const ROOM = 0.05;
/** The lines that a move must save to go in its turn, and to go at all. */
const SAVING = { small: 6, least: 2 };
/** A document that saves fewer lines is not worth a file, or only if the alternative is to move rules. */
const DOCUMENT = { slight: 8, short: 16 };
/** Where the cap is out of reach, the share of the file that makes a change worth reading. */
const PROGRESS = 0.1;
/** Up to this multiple of the cap, a file has nearly reached it. */
const NEAR = 1.1;

export const overlaps = (a: Move, b: Move): boolean => a.parts.some((part) => b.parts.includes(part));
const rankOf = ({ occasion, saved }: Move): number => occasion.need + (saved < SAVING.small ? 2.25 : 0);
const without = (moves: readonly Move[], some: readonly Move[]): Move[] => moves.filter((move) => !some.includes(move));
const savedBy = (moves: readonly Move[]): number => moves.reduce((sum, move) => sum + move.saved, 0);

interface Goal {
  cap: number;
  sizeAfter(moves: readonly Move[]): number;
  /** They are chosen whatever they cost. */
  settled: readonly Move[];
}

export function chooseMoves(possible: readonly Move[], goal: Goal): Move[] {
  const { cap, sizeAfter, settled } = goal;
  const size = (moves: readonly Move[]): number => sizeAfter([...settled, ...moves]);
  const open = possible
    .filter((move, index) => ![...settled, ...possible.slice(0, index)].some((each) => overlaps(each, move)))
    .filter(({ saved }) => saved >= SAVING.least)
    .sort((a, b) => rankOf(a) - rankOf(b) || b.saved - a.saved);
  const inDocumentsUnder = (lines: number, moves: readonly Move[]): Move[] =>
    byDestination([...settled, ...moves]).flatMap((some) => (savedBy(some) < lines ? some : []));

  // The team must go through such a file anyway, so its rules are left for them to judge, unless little is left to do.
  if (size(open) > cap) {
    const limit = size(open) <= cap * NEAR ? NEED.rule : NEED.convention;
    const plain = open.filter((move) => rankOf(move) < limit && move.saved >= SAVING.small);
    const worthwhile = without(plain, inDocumentsUnder(DOCUMENT.slight, plain));
    return size(worthwhile) <= size([]) * (1 - PROGRESS) ? [...settled, ...worthwhile] : [...settled];
  }
  let chosen = enough(open, goal);
  const highest = Math.max(NEED.description, ...chosen.map(rankOf));
  for (const [lines, rank] of [
    [DOCUMENT.short, highest],
    [DOCUMENT.slight, Infinity],
  ] as const) {
    const others = without(open, inDocumentsUnder(lines, chosen)).filter((move) => rankOf(move) <= rank);
    const instead = size(others) <= cap ? enough(others, goal) : chosen;
    if (inDocumentsUnder(lines, instead).length < inDocumentsUnder(lines, chosen).length) chosen = instead;
  }
  return [...settled, ...open.filter((move) => chosen.some((each) => each === move || goesAlong(move, each)))];
}

/** Of a row of like sections, such as one for each package, none is left behind. Nor is "Architecture" itself. */
function goesAlong(move: Move, other: Move): boolean {
  const { chapter, occasion, folder } = move;
  if (occasion.family !== other.occasion.family || occasion.need > NEED.piece) return false;
  if (topicAt(chapter) === 'architecture' && rankOf(move) <= NEED.convention && !other.folder) return true;
  if (chapter.parent !== other.chapter.parent) return chapter.title !== '' && chapter.title === other.chapter.title;
  return (!chapter.parent?.isTop && other.occasion.need > NEED.description) || (!!folder && !!other.folder);
}

/** The first of the moves that together reach the cap. */
function enough(moves: readonly Move[], { cap, sizeAfter, settled }: Goal): Move[] {
  const size = (some: readonly Move[]): number => sizeAfter([...settled, ...some]);
  const isPlain = (move: Move): boolean => rankOf(move) === NEED.lookup && move.saved >= DOCUMENT.slight;
  let chosen: Move[] = [];
  for (const move of moves) if (size(chosen) > cap * (isPlain(move) ? 1 - ROOM : 1)) chosen.push(move);
  // A large move late in the list may have made earlier ones needless. What its title calls a description goes anyway.
  for (const move of chosen.toReversed())
    if (rankOf(move) > NEED.description && size(without(chosen, [move])) <= cap) chosen = without(chosen, [move]);
  return chosen;
}
