// The part of the quick path that needs the list of files: for a commit that deletes one, or edits a document.
import type { Config } from '../config/config.js';
import { findInstructions } from '../instructions/discover.js';
import { goneIn, naming } from '../claims/path/gone.js';
import { isTouched } from '../instructions/touched.js';
import { filesCitedBy } from '../map/citations.js';
import { deadOwners } from '../map/coverage.js';
import { loadMap } from '../map/load.js';
import type { Change } from '../repo/change.js';
import { nameOf } from '../text/paths.js';

/** False when the change edits the target of a linked instruction file, or takes away what the texts or the map name. */
export function sparesWhatIsNamed(change: Change, config: Config): boolean {
  const instructions = findInstructions(change.snapshot, config);
  if (instructions.some((file) => isTouched(change, file) || file.copies.some((copy) => change.paths.has(copy))))
    return false;
  const { names } = goneIn(change);
  if (names.size === 0) return true;
  if (naming(instructions, names).length > 0) return false;
  const map = loadMap(change.snapshot, config);
  if (!map?.data) return true;
  return (
    ![...filesCitedBy(map)].some((path) => names.has(nameOf(path))) && deadOwners(map, change.snapshot).length === 0
  );
}
