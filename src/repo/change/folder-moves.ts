import { posix } from 'node:path';
import { isWithin } from '../../text/paths.js';
import { type Change, pathsWith } from './change.js';

/**
 * Where `files`, which lay in `folder`, went, if that is one place: at least half of them stand there as they stood in
 * `folder`, and none went elsewhere.
 */
export function movedFolder(change: Change, folder: string, files: readonly string[]): string | undefined {
  const moves = change.moves();
  const places = files.flatMap((from) => {
    const [to, tail] = [moves.get(from), from.slice(folder.length)];
    return to?.endsWith(tail) ? [to.slice(0, -tail.length)] : [];
  });
  const [place] = places;
  if (folder === '' || place === undefined) return undefined;
  if (2 * places.filter((each) => each === place).length < files.length) return undefined;
  if (files.some((from) => !isWithin(moves.get(from) ?? place, place))) return undefined;

  // A file that was rewritten as it moved looks deleted, and a new file of its kind may be what became of it.
  const lostKinds = new Set(files.filter((from) => !moves.has(from)).map((from) => posix.extname(from)));
  if (lostKinds.size === 0) return place;
  const targets = new Set(moves.values());
  const isHeir = (path: string): boolean => !targets.has(path) && lostKinds.has(posix.extname(path));
  return pathsWith(change, 'added').some((path) => !isWithin(path, place) && isHeir(path)) ? undefined : place;
}
