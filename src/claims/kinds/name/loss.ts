// What a change takes from a claim about a name.
import { isOwnProgram } from '../../../manifests/programs.js';
import type { Change } from '../../../repo/change/change.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, Loss } from '../../claim.js';
import { departures, type Homes, homesIn } from './departures.js';
import { type Dropped, droppedFromCode } from './dropped.js';
import { keyOf, type Mention } from './name.js';
import { droppedPackages } from './packages.js';
import { renameOf } from './rename.js';

export interface NameLoss extends Loss<Mention> {
  homes: Homes;
}

/** False for a flag or subcommand that is given to someone else's program. */
export const mayBeOurs = (snapshot: Snapshot, { program }: Mention): boolean =>
  program === undefined || isOwnProgram(snapshot, program);

function droppedBy(change: Change, mention: Mention): Dropped[] {
  const dropped = (mention.sort === 'dependency' ? droppedPackages : droppedFromCode)(change).get(keyOf(mention));
  return dropped && mayBeOurs(change.snapshot, mention) ? [dropped] : [];
}

export function prepareLosses(claims: readonly Claim<Mention>[], change: Change): void {
  const dropped = claims.flatMap(({ target }) => droppedBy(change, target));
  departures(change, dropped);
}

export function lossOf(claim: Claim<Mention>, change: Change): NameLoss | undefined {
  const homesOf = (mention?: Mention): Homes | undefined => {
    const [dropped] = mention ? droppedBy(change, mention) : [];
    return dropped && departures(change, [dropped]).get(keyOf(dropped));
  };
  const homes = homesOf(claim.target);
  return homes && !homesOf(claim.target.whole) ? lossFrom(claim, change, homes) : undefined;
}

/** The loss of a name that is known to be gone, and that `change` took out of `homes`. */
export function lossFrom(claim: Claim<Mention>, change: Change, homes: Homes): NameLoss {
  const { subject, target } = claim;
  const files = [...homes.keys()];
  const name = change.snapshot.memo(`rename of ${keyOf(target)}`, () => renameOf(change, target, homes));
  const written = target.sort === 'flag' ? `--${name}` : name;
  const what = target.sort === 'dependency' ? `the dependency ${subject} from` : `the last use of ${subject}, in`;
  return {
    homes,
    isInherited: change.parents.slice(1).some((parent) => homesIn(parent, [target], files).size === 0),
    // A move of its file does not explain the loss of a name.
    path: files.find((file) => change.paths.get(file) === 'deleted' && !change.moves().has(file)),
    explain: ({ did }) => ({
      message: `${capitalised(did('remove'))} ${what} ${files[0]}, and this line still names it.`,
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
            claim: { ...claim, subject: written, target: { ...target, name, whole: undefined } },
          },
  };
}
