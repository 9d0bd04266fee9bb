// Tells the map's edits that are certain from those that rest on a move which git only guesses.
import type { ValidMap } from '../../map/load.js';
import type { Change } from '../../repo/change/change.js';
import { doubtAboutMove } from '../../repo/change/move-doubts.js';
import { followMoves, type MapFix } from './map.js';

/** Two versions of the map, of which one is written: `guessed` also follows the guesses. */
export function fixMap(map: ValidMap, changes: readonly [Change, ...Change[]]): { certain: MapFix; guessed: MapFix } {
  const guessed = followMoves(map, changes);
  if (guessed.edits.length === 0) return { certain: guessed, guessed };
  const doubted: string[] = [];
  const withoutGuesses = (change: Change): Change => {
    const moves = new Map(change.moves());
    change.parents[0].preload([...moves.keys()]);
    for (const from of moves.keys()) if (doubtAboutMove(change, from) && moves.delete(from)) doubted.push(from);
    return { ...change, moves: () => moves };
  };
  const [first, ...others] = changes;
  const certain = followMoves(map, [withoutGuesses(first), ...others.map(withoutGuesses)], doubted);
  const keyOf = ({ at, after }: MapFix['edits'][number]): string => JSON.stringify([at, after]);
  const sure = new Set(certain.edits.map(keyOf));
  const edits = guessed.edits.map((edit) =>
    sure.has(keyOf(edit))
      ? edit
      : { ...edit, class: 'suggested' as const, reason: edit.reason.replace(/\bmoved\b/, 'may have moved') },
  );
  return { certain, guessed: { ...guessed, edits } };
}
