// The mentions whose files or folders a change takes away.
import type { Change } from '../../repo/change.js';
import { movedFolder } from '../../repo/folder-moves.js';
import { isWithin, nameOf } from '../../text/paths.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { parseMarkdown } from '../../markdown/document.js';
import { type PathMention, pathMentionsIn } from './mentions.js';
import { type Place, placesOf } from './places.js';
import { goneIn } from './gone.js';

export interface Removal {
  mention: PathMention;
  /** What it most likely meant before the change. */
  place: Place;
  /** Whether it could mean nothing else. */
  isOnly: boolean;
  isFolder: boolean;
  movedTo?: string;
  /** The mention is how the new path ends, so that it still leads a reader there. */
  stillFits: boolean;
}

export function removalsIn(change: Change, file: InstructionFile): Removal[] {
  const gone = goneIn(change);
  const removals = pathMentionsIn(parseMarkdown(file.text)).flatMap((mention): Removal[] => {
    if (!gone.names.has(nameOf(mention.path.replace(/\/$/, '')))) return [];
    const before = placesOf(change.parents[0], file, mention);
    const [place] = before;
    if (!place || !before.every(({ path }) => gone.paths.has(path))) return [];
    const isFolder = !change.paths.has(place.path);
    const movedTo = isFolder ? renamedFolder(change, place.path) : change.moves().get(place.path);
    const after = placesOf(change.snapshot, file, mention);
    if (after.some(({ path, isExact }) => isExact || path !== movedTo)) return [];
    return [
      { mention, place, isOnly: place.isExact || before.length === 1, isFolder, movedTo, stillFits: after.length > 0 },
    ];
  });
  // What a tree draws under a folder goes or moves with it.
  const drawn = new Set(removals.filter(({ mention }) => mention.form === 'tree').map(({ place }) => place.path));
  const isUnderDrawn = ({ mention, place }: Removal): boolean =>
    !!mention.under?.length && drawn.has(place.path.slice(0, -mention.path.replace(/\/$/, '').length - 1));
  return removals.filter((removal) => !isUnderDrawn(removal));
}

/** What is said of a folder need not hold for one that it was merged into. */
function renamedFolder(change: Change, folder: string): string | undefined {
  const [parent] = change.parents;
  return change.snapshot.memo(`renamed folder ${folder}`, () => {
    const place = movedFolder(change, folder, parent.files(folder));
    if (place === undefined || parent.files(place).some((path) => !isWithin(path, folder))) return undefined;
    return [...change.moves()].some(([from, to]) => isWithin(to, place) && !isWithin(from, folder)) ? undefined : place;
  });
}
