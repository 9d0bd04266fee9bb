// The mentions whose files or folders a change takes away.
import type { Change } from '../../../repo/change/change.js';
import { movedFolder } from '../../../repo/change/folder-moves.js';
import { formerPath } from '../../../repo/change/moves.js';
import { isAside, isInSkill } from '../../../text/file-roles.js';
import { folderOf, isWithin, nameOf } from '../../../text/paths.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import type { PathMention } from './mentions.js';
import { type Candidate, placesOf } from './places.js';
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
  const isGone = ({ path }: Candidate): boolean =>
    gone.paths.has(path) || gone.paths.has(parent.realPath(path) ?? path);
  const all = placesOf(parent, file, mention);
  const before = likeliestOf(all, file);
  const [place] = before;
  if (!place || !before.every(isGone)) return undefined;
  // What a tree draws under a folder moves with it, and needs no edit.
  const above = mention.under?.length ? place.path.slice(0, -written.length - 1) : '';
  if (gone.paths.has(above) && renamedFolder(change, above) !== undefined) return undefined;
  // Its bare name alone does not tie an entry to a file elsewhere: `drafts/` under `.notes/` is not `skills/drafts/`.
  if (!place.isExact && mention.under?.length === 1 && !place.path.endsWith(`${mention.under[0]}/${written}`))
    return undefined;
  const isFolder = !change.paths.has(place.path);
  // `./shop` runs a program, which may be built under the name of some folder.
  if (isFolder && mention.form === 'script' && !place.isExact) return undefined;
  const movedTo = isFolder ? renamedFolder(change, place.path) : change.moves().get(place.path);
  const after = placesOf(change.snapshot, file, mention);
  // A tree gives the whole path. Only at the root may its top be the name of the clone.
  const drawn = mention.under?.length && place.isExact ? [...mention.under, written].join('/') : undefined;
  const isWhole = drawn !== undefined && (file.folder === '' || place.path.endsWith(drawn));
  const stillFits = after.some(({ path }) => isWhole || path === movedTo) || nameOf(movedTo ?? '') === mention.path;
  // Otherwise a namesake elsewhere may be what the words meant, unless git shows where the likelier one went.
  const namesakes = after.filter((each) => each.isExact || (!isWhole && each.path !== movedTo));
  const isOutranked = (each: Candidate): boolean =>
    rankOf(each, file) > rankOf(place, file) && all.some(({ path }) => path === each.path);
  if (namesakes.some((each) => !isOutranked(each) || (movedTo === undefined && rankOf(each, file) < FAR)))
    return undefined;
  return {
    mention,
    place,
    isOnly: place.isExact || before.length === 1,
    isFolder,
    movedTo,
    stillFits,
  };
}

export const EXACT = 0;
/** The rank of a place in another package, or in a mirror such as `tests/`. */
export const FAR = 2;

export function rankOf({ path, base, isExact }: Candidate, { folder, path: text }: InstructionFile): number {
  // A skill means its own file first.
  if (isExact || (isInSkill(text) && isWithin(path, folderOf(text)))) return EXACT;
  return isWithin(path, folder) && !isAside(`${base.slice(folder.length)}/`) ? 1 : FAR;
}

function likeliestOf(places: readonly Candidate[], file: InstructionFile): Candidate[] {
  const best = places.reduce((least, each) => Math.min(least, rankOf(each, file)), FAR);
  return places.filter((each) => rankOf(each, file) === best);
}

/** What is said of a folder need not hold for one that it was merged into. */
export function renamedFolder(change: Change, folder: string): string | undefined {
  const [parent] = change.parents;
  return change.snapshot.memo(`renamed folder ${folder}`, () => {
    const place = movedFolder(change, folder, parent.files(folder));
    if (place === undefined || parent.files(place).some((path) => !isWithin(path, folder))) return undefined;
    const sources = change.snapshot.files(place).flatMap((path) => formerPath(change.moves(), path) ?? []);
    return sources.every((from) => isWithin(from, folder)) ? place : undefined;
  });
}
