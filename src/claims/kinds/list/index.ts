// The claim that a list, a table or a drawn tree names every member of a folder. Most lists are a choice, so only one that
// was complete, or nearly so, counts.
import { type Change, pathsWith } from '../../../repo/change/change.js';
import type { Commit } from '../../../repo/history/log.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { lineAround } from '../../../text/lines.js';
import { inFolder, isWithin, nameOf } from '../../../text/paths.js';
import { capitalised, listed } from '../../../text/wording.js';
import type { Claim, ClaimKind, Loss, Losses, Past } from '../../claim.js';
import { type Inventory, listsIn } from './find.js';
import { FEWEST, isMostOf, memberAt, memberKey, membersOf } from './members.js';

const SHOWN = 8;
/** How many of the commits that added a lacking member are tried, oldest first. */
const MOST_TRIED = 4;

export const listClaims: ClaimKind<Inventory> = {
  id: 'list',
  find: listsIn,
  resolve: (claim, snapshot) =>
    lackingIn(claim, snapshot).length > 0 ? { status: 'missing' } : { status: 'found', file: claim.target.folder },
  loss: (claim, change) => lossOf(claim, change, new Set(lackingIn(claim, change.snapshot))),
  trace,
  explain: ({ subject }) => ({ message: `This list lacks a member of ${subject}.`, hint: 'Add it.' }),
};

/** Their names. A member that the text names anywhere else is not kept from its reader. */
function lackingIn({ file, span, target: { folder, sort, entries } }: Claim<Inventory>, snapshot: Snapshot): string[] {
  const isNamed = (path: string): boolean => file.text.split(path).some((rest, at) => at > 0 && !/^[\w-]/.test(rest));
  // A series may go on past an entry of a form that we do not read.
  const further = lineAround(file.text, span).after.split(/, /).map(memberKey);
  const isElsewhere = (name: string): boolean =>
    file.text.includes(`\`${name}\``) || isNamed(inFolder(nameOf(folder), name.replace(/\/$/, '')));
  return membersOf(snapshot, folder, sort).flatMap(({ key, name }) =>
    entries.has(key) || further.includes(key) || isElsewhere(name) ? [] : name,
  );
}

/** `lacking` is what the list lacks today, which may be long after the change. */
function lossOf(
  claim: Claim<Inventory>,
  { snapshot, parents }: Change,
  lacking: ReadonlySet<string>,
): Loss<Inventory> | undefined {
  const { folder, sort, entries, fewest, isInPassing } = claim.target;
  const wasOfAll = (parent: Snapshot): boolean => {
    const members = membersOf(parent, folder, sort);
    const held = members.filter(({ key }) => entries.has(key)).length;
    // Only a long list that stands by itself may have left a few out.
    const mayOmit = held >= FEWEST.inPassing && !isInPassing;
    const omits = lackingIn(claim, parent).some((name) => lacking.has(name));
    return held >= fewest && isMostOf(held, members.length) && (mayOmit || !omits);
  };
  const before = new Set(parents.flatMap((parent) => lackingIn(claim, parent)));
  const added = lackingIn(claim, snapshot).filter((name) => lacking.has(name) && !before.has(name));
  if (added.length === 0 || !parents.every(wasOfAll)) return undefined;
  const [paths, later] = [
    added.map((name) => inFolder(folder, name)),
    [...lacking].filter((name) => !added.includes(name)),
  ];
  const also = later.length > 0 ? ` It also lacks ${listed(later, SHOWN)}.` : '';
  return {
    explain: ({ did }) => ({
      message: `${capitalised(did('introduce'))} ${listed(paths, SHOWN)}, which this list of ${claim.subject} lacks.${also}`,
      hint: 'Add it, or name the folder in place of the list.',
    }),
  };
}

/** A list broke when the first of what it lacks came, provided that it held the members of that time by then. */
function trace(claims: readonly Claim<Inventory>[], past: Past<Inventory>): Losses<Inventory> {
  const { log, now } = past;
  const losses: Losses<Inventory> = new Map();
  for (const claim of claims) {
    const { folder, sort, entries } = claim.target;
    const lacking = new Set(lackingIn(claim, now));
    if (lacking.size === 0) continue;
    past.readBackTo(claim);
    const isLacking = (path: string): boolean =>
      isWithin(path, folder) && lacking.has(memberAt(folder, path)?.name ?? '');
    const additions: Commit[] = [];
    for (const commit of log.commitsThat((paths) => pathsWith({ paths }, 'added').some(isLacking))) {
      if (!past.isOlderThan(claim, commit)) break;
      additions.unshift(commit);
    }
    for (const since of additions.slice(0, MOST_TRIED)) {
      const change = log.changeOf(since);
      const loss = lossOf(claim, change, lacking);
      const names = loss ? membersOf(change.parents[0], folder, sort).flatMap(({ key }) => entries.get(key) ?? []) : [];
      if (!loss || !names.every((words) => past.isOlderThan({ ...claim, words }, since))) continue;
      losses.set(claim, { ...loss, since });
      break;
    }
  }
  return losses;
}
