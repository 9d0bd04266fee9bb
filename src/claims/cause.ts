// What many false claims may have in common: one file or folder that went.
import type { Change } from '../repo/change/change.js';
import { doubtAboutFolderMove, doubtAboutMove } from '../repo/change/move-doubts.js';
import { upFrom } from '../text/paths.js';
import { capitalised } from '../text/wording.js';
import type { Culprit } from './claim.js';
import { goneIn } from './kinds/path/gone.js';
import { renamedFolder } from './kinds/path/removals.js';

export interface Cause {
  path: string;
  /** "This commit deletes guides/", with no full stop. */
  message: string;
}

/** The outermost folder that `change` takes away along with `path`, or else `path` itself. Undefined when that stays. */
export function causeOf(change: Change, path: string, { did }: Culprit): Cause | undefined {
  const gone = upFrom(path).findLast((each) => goneIn(change).paths.has(each));
  if (gone === undefined) return undefined;
  const isFolder = !change.paths.has(gone);
  const shown = (each: string): string => (isFolder ? `${each}/` : each);
  const to = isFolder ? renamedFolder(change, gone) : change.moves().get(gone);
  const isMoved =
    to !== undefined && !(isFolder ? doubtAboutFolderMove(change, gone, to) : doubtAboutMove(change, gone));
  const action = isMoved ? `${did('move')} ${shown(gone)} to ${shown(to)}` : `${did('delete')} ${shown(gone)}`;
  return { path: gone, message: capitalised(action) };
}
