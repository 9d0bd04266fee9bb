// The mentions whose files or folders a change takes away.
import type { Change } from '../../../repo/change/change.js';
import { movedFolder } from '../../../repo/change/folder-moves.js';
import { formerPath } from '../../../repo/change/moves.js';
import { isWithin, nameOf } from '../../../text/paths.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import type { PathMention } from './mentions.js';
import { type Candidate, eachPlaceOf, placesOf } from './places.js';
import { goneIn } from './gone.js';

export interface Removal {
  mention: PathMention;
  /** What it most likely meant before the change. */
  place: Candidate;
  /** Whether it could mean nothing else. */
  isOnly: boolean;
  isFolder: boolean;
  movedTo?: string;
  /** The mention is how the new path ends, so that it still leads a reader there. */
  stillFits: boolean;
}

export function removalOf(change: Change, file: InstructionFile, mention: PathMention): Removal | undefined {
  const gone = goneIn(change);
  const written = mention.path.replace(/\/$/, '');
  if (!gone.names.has(nameOf(written))) return undefined;
  const [parent] = change.parents;
  const before: Candidate[] = [];
  for (const each of eachPlaceOf(parent, file, mention)) {
    if (!gone.paths.has(each.path) && !gone.paths.has(parent.realPath(each.path) ?? each.path)) return undefined;
    before.push(each);
  }
  const [place] = before;
  if (!place) return undefined;
  // What a tree draws under a folder goes or moves with it.
  if (mention.under?.length && gone.paths.has(place.path.slice(0, -written.length - 1))) return undefined;
  const isFolder = !change.paths.has(place.path);
  const movedTo = isFolder ? renamedFolder(change, place.path) : change.moves().get(place.path);
  const after = placesOf(change.snapshot, file, mention);
  if (after.some(({ path, isExact }) => isExact || path !== movedTo)) return undefined;
  return {
    mention,
    place,
    isOnly: place.isExact || before.length === 1,
    isFolder,
    movedTo,
    stillFits: after.length > 0,
  };
}

/** What is said of a folder need not hold for one that it was merged into. */
function renamedFolder(change: Change, folder: string): string | undefined {
  const [parent] = change.parents;
  return change.snapshot.memo(`renamed folder ${folder}`, () => {
    const place = movedFolder(change, folder, parent.files(folder));
    if (place === undefined || parent.files(place).some((path) => !isWithin(path, folder))) return undefined;
    const sources = change.snapshot.files(place).flatMap((path) => formerPath(change.moves(), path) ?? []);
    return sources.every((from) => isWithin(from, folder)) ? place : undefined;
  });
}
