// What a change takes from a claim about a name.
import type { Change } from '../../../repo/change/change.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, Loss } from '../../claim.js';
import { type Dropped, droppedFromCode } from './code.js';
import { filesDeclaring, isInManifests } from './declarations.js';
import { keepsNamesAlive } from './files.js';
import { droppedFromManifests } from './manifests.js';
import { keyOf, type Mention } from './name.js';
import { renameOf } from './rename.js';
import { isForOwnProgram, searchFor, survives, survivesIn } from './survival.js';

/** One read of the files that had the names, and one search of the tree, serve all of `claims`. */
export function prepareLosses(claims: readonly Claim<Mention>[], change: Change): void {
  const mentions = claims.map(({ target }) => target);
  const files = mentions.flatMap((mention) => mayBeDropped(change, mention)?.files ?? []);
  Snapshot.preloadAll([change.parents[0], change.snapshot], [...new Set(files)]);
  const dropped = mentions.filter((mention) => droppedBy(change, mention));
  searchFor(change.snapshot, dropped);
}

export function lossOf(claim: Claim<Mention>, change: Change): Loss<Mention> | undefined {
  const dropped = droppedBy(change, claim.target);
  return !dropped || survives(change.snapshot, claim.target) ? undefined : lossFrom(claim, change, dropped);
}

function mayBeDropped(change: Change, mention: Mention): Dropped | undefined {
  return (isInManifests(mention) ? droppedFromManifests : droppedFromCode)(change).get(keyOf(mention));
}

/** The declaration that the change removes, unless the files that had it still use the name. */
function droppedBy(change: Change, mention: Mention): Dropped | undefined {
  const { snapshot, parents } = change;
  const dropped = mayBeDropped(change, mention);
  if (!dropped || !isForOwnProgram(snapshot, mention)) return undefined;
  return snapshot.memo(dropped, () => {
    const files = filesDeclaring(parents[0], mention, dropped.files);
    const isKept = survivesIn(snapshot, { ...mention, isPlainWord: false }, files.filter(keepsNamesAlive));
    return files.length === 0 || isKept ? undefined : { ...dropped, files };
  });
}

/** The loss of a name that is known to be gone, and whose declaration `change` removed. */
export function lossFrom(claim: Claim<Mention>, change: Change, dropped: Dropped): Loss<Mention> {
  const { subject, target } = claim;
  const { noun, files } = dropped;
  const name = change.snapshot.memo(`rename of ${keyOf(target)}`, () => renameOf(change, dropped));
  const written = target.sort === 'flag' ? `--${name}` : name;
  return {
    isInherited: change.parents.slice(1).some((parent) => filesDeclaring(parent, target, files).length === 0),
    explain: ({ did }) => ({
      message: `${capitalised(did('remove'))} the ${noun} ${subject} from ${files[0]}, and this line still names it.`,
      hint: 'Correct the line or remove it.',
    }),
    // ENABLE_CACHE gives way to DISABLE_CACHE in just the same manner as to a better name.
    replacement:
      name === undefined || written === undefined
        ? undefined
        : {
            text: written,
            reason: `${written} stands where ${subject} stood in ${files[0]}`,
            isCertain: false,
            claim: { ...claim, subject: written, target: { ...target, name, homes: files } },
          },
  };
}
