// The commits that may have broken a claim. Whether one did is for the claim's kind to say.
import { blobOf, type Commit } from '../../repo/history/log.js';
import { readBlobs } from '../../repo/git/objects.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { type Claim, type ClaimKind, type Past, type Verdict } from '../claim.js';
import { needsProof } from '../doubts/texts.js';

const MOST_SUSPECTS = 4;
/** Reading so many versions of a file at once costs less than a call to git for each step of bisecting. */
const FEW_VERSIONS = 16;

const locate = <T>(kind: ClaimKind<T>, claim: Claim<T>, snapshot: Snapshot): Verdict =>
  (kind.locate ?? kind.resolve)(claim, snapshot);

export function isFoundIn<T>(kind: ClaimKind<T>, claim: Claim<T>, snapshot: Snapshot): boolean {
  return locate(kind, claim, snapshot).status === 'found';
}

/** A claim that its absence alone would report is excused when the commit that wrote it also took the thing away. */
const mayTellOfLoss = (claim: Claim<unknown>): boolean => !needsProof(claim);

/** Newest first, and none before the claim was written. None for a claim that is found today. */
export function suspectsOf<T>(kind: ClaimKind<T>, claim: Claim<T>, past: Past<T>): Iterable<Commit> {
  return kind.mayBreak ? byPaths(kind, claim, past) : byBisecting(kind, claim, past);
}

/** Asks the cheapest question first: most claims are found, but most that need proof are words which no commit touched. */
function* byPaths<T>(kind: ClaimKind<T>, claim: Claim<T>, past: Past<T>): Generator<Commit> {
  if (!needsProof(claim) && isFoundIn(kind, claim, past.now)) return;
  past.readBackTo(claim);
  let count = 0;
  for (const commit of past.log.commitsThat((paths) => kind.mayBreak?.(claim, paths) === true)) {
    if (count === 0 && isFoundIn(kind, claim, past.now)) return;
    if (!past.isOlderThan(claim, commit)) {
      if (mayTellOfLoss(claim) && past.originOf(claim)?.id === commit.id) yield commit;
      return;
    }
    yield commit;
    if (++count === MOST_SUSPECTS) return;
  }
}

/** The commit that ended a claim which held when it was written. Those that edit the file it rested on are tried first. */
function byBisecting<T>(kind: ClaimKind<T>, claim: Claim<T>, { log, now, originOf }: Past<T>): Commit[] {
  const today = locate(kind, claim, now);
  const origin = today.status === 'found' ? undefined : originOf(claim);
  const commits = origin ? log.since(origin) : [];
  const [tip] = commits;
  if (!origin || !tip) return origin && mayTellOfLoss(claim) ? [origin] : [];
  const first = locate(kind, claim, log.snapshotOf(origin));
  const holds = ({ status, file }: Verdict): boolean => status === first.status && file !== undefined;
  if (holds(today)) return [];
  if (!holds(first)) return mayTellOfLoss(claim) ? [origin] : [];
  let [good, bad, file] = [origin, tip, first.file ?? ''];
  while (good.age - bad.age > 1) {
    const between = commits.slice(bad.age + 1, good.age);
    const edits = between.filter(({ paths }) => paths.has(file));
    if (edits.length <= FEW_VERSIONS)
      readBlobs(
        log.repository,
        edits.map((edit) => blobOf(edit, file, 'after')),
      );
    const choices: Commit[] = edits.length > 0 ? edits : bad.paths.has(file) ? between.slice(0, 1) : between;
    const probe: Commit = choices[choices.length >> 1] ?? good;
    const verdict = locate(kind, claim, log.snapshotOf(probe));
    if (holds(verdict)) [good, file] = [probe, verdict.file ?? ''];
    else bad = probe;
  }
  return [bad];
}
