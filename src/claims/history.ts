// Proof from the past, for `check`: a claim that held after it was written, and does not hold now, is stale. This finds
// the commit that broke it, and asks the kind about that commit just as the gate would have.
import { type Change, trackedChange } from '../repo/change.js';
import type { Status } from '../repo/difference.js';
import { type Commit, Log } from '../repo/log.js';
import { findCommit } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot.js';
import { groupedBy } from '../text/groups.js';
import { type Claim, type ClaimKind, type Loss, needsProof, type Verdict } from './claim.js';
import { Origins } from './origin.js';

export interface PastLoss<T> extends Loss<T> {
  /** What broke the claim: a commit, or an edit of the working tree. */
  since: Commit | 'uncommitted';
}

/** How many commits are tried for one claim, and how many renames in a row are followed. */
const MOST_TRIES = 4;
/** Skills and linked documents are too many and too old to date each word, so only so many commits are searched for proof. */
const RECENT = 1000;
/** The same for a kind that reads each file which changed in them. */
const RECENT_TRACED = 250;
const NO_PATHS = new Map<string, Status>();

const locate = <T>(kind: ClaimKind<T>, claim: Claim<T>, snapshot: Snapshot): Verdict =>
  (kind.locate ?? kind.resolve)(claim, snapshot);

const isAsserted = <T>(kind: ClaimKind<T>, claim: Claim<T>): boolean => kind.firmness(claim).level !== 'none';

export class History {
  readonly log: Log;
  readonly #now: Snapshot;
  readonly #tip: string;
  readonly #origins: Origins;

  private constructor(now: Snapshot, tip: string) {
    this.#now = now;
    this.#tip = tip;
    this.log = new Log(now.repository, tip);
    this.#origins = new Origins(this.log);
  }

  /** `now` is the commit `revision`, or the working tree on top of it. Undefined before the first commit. */
  static of(now: Snapshot, revision = 'HEAD'): History | undefined {
    const tip = findCommit(now.repository, revision);
    return tip === undefined ? undefined : new History(now, tip);
  }

  /** The losses of those of `claims` that are stale. */
  lossesOf<T>(kind: ClaimKind<T>, claims: readonly Claim<T>[]): Map<Claim<T>, PastLoss<T>> {
    this.#origins.expect([...new Set(claims.map(({ text }) => text))]);
    const doubted = kind.trace ? claims : claims.filter((claim) => this.#isDoubted(kind, claim));
    const committed = this.#committedLosses(kind, doubted, (claim) => this.#originOf(kind, claim));
    const losses = new Map<Claim<T>, PastLoss<T>>();
    for (const claim of doubted) {
      const loss = this.#uncommittedLoss(kind, claim) ?? committed.get(claim);
      if (loss) losses.set(claim, { ...loss, replacement: this.#replacementToday(kind, loss) });
    }
    return losses;
  }

  #originOf<T>(kind: ClaimKind<T>, { text, words, subject }: Claim<T>): Commit | undefined {
    return this.#origins.of(text, words ?? subject, !text.role ? Infinity : kind.trace ? RECENT_TRACED : RECENT);
  }

  /** Asks the cheapest question first. Other claims than those that need proof are mostly found. */
  #isDoubted<T>(kind: ClaimKind<T>, claim: Claim<T>): boolean {
    const isAbsent = (): boolean => locate(kind, claim, this.#now).status !== 'found';
    const isSuspected = (): boolean => this.#isSuspected(kind, claim);
    return needsProof(claim) ? isSuspected() && isAbsent() : isAbsent() && isSuspected();
  }

  #isSuspected<T>(kind: ClaimKind<T>, claim: Claim<T>): boolean {
    const { mayBreak } = kind;
    if (!mayBreak || mayBreak(claim, this.#uncommittedChange()?.paths ?? NO_PATHS)) return true;
    // The overview must reach as far back as the claim. Dating it reads the log that far, and is the dearest way to.
    if (claim.text.role) this.log.at(RECENT - 1);
    else if (!this.log.isAllRead) this.#originOf(kind, claim);
    if (!this.log.overview().some((paths) => mayBreak(claim, paths))) return false;
    const origin = this.#originOf(kind, claim);
    return origin !== undefined && this.log.since(origin).some(({ paths }) => mayBreak(claim, paths));
  }

  #uncommittedLoss<T>(kind: ClaimKind<T>, claim: Claim<T>): PastLoss<T> | undefined {
    const change = this.#uncommittedChange();
    const loss = change && kind.loss(claim, change);
    return loss && (kind.trace || isAsserted(kind, claim)) ? { ...loss, since: 'uncommitted' } : undefined;
  }

  #committedLosses<T>(
    kind: ClaimKind<T>,
    claims: readonly Claim<T>[],
    originOf: (claim: Claim<T>) => Commit | undefined,
  ): Map<Claim<T>, PastLoss<T>> {
    if (kind.trace) return kind.trace(claims, originOf, this.log, this.#now);
    const losses = new Map<Claim<T>, PastLoss<T>>();
    for (const [origin, written] of groupedBy(claims, originOf)) {
      if (!origin) continue;
      kind.prepare?.(written, this.log.snapshotOf(origin));
      for (const claim of written) {
        const loss = this.#lossAfter(kind, claim, origin);
        if (loss) losses.set(claim, loss);
      }
    }
    return losses;
  }

  #lossAfter<T>(kind: ClaimKind<T>, claim: Claim<T>, origin: Commit): PastLoss<T> | undefined {
    const { mayBreak } = kind;
    const suspects = mayBreak
      ? this.log.since(origin).filter(({ paths }) => mayBreak(claim, paths))
      : this.#bisect(kind, claim, origin);
    if (suspects.length === 0 || !isAsserted(kind, claim)) return undefined;
    for (const commit of suspects.slice(0, MOST_TRIES)) {
      const loss = kind.loss(claim, this.log.changeOf(commit));
      if (loss) return { ...loss, since: commit };
    }
    return undefined;
  }

  /** The commit that broke a claim which held at `origin`, or none. Those that edit the file it rested on are tried first. */
  #bisect<T>(kind: ClaimKind<T>, claim: Claim<T>, origin: Commit): Commit[] {
    const verdictAt = (commit: Commit): Verdict => locate(kind, claim, this.log.snapshotOf(commit));
    const first = verdictAt(origin);
    const holds = ({ status, file }: Verdict): boolean => status === first.status && file !== undefined;
    const commits = this.log.since(origin);
    let [good, bad, file] = [origin, commits[0], first.file ?? ''];
    if (!bad || !holds(first) || holds(locate(kind, claim, this.#now))) return [];
    while (good.age - bad.age > 1) {
      const between = commits.slice(bad.age + 1, good.age);
      const edits = between.filter(({ paths }) => paths.has(file));
      const choices: Commit[] = edits.length > 0 ? edits : bad.paths.has(file) ? between.slice(0, 1) : between;
      const probe: Commit = choices[choices.length >> 1] ?? good;
      const verdict = verdictAt(probe);
      if (holds(verdict)) [good, file] = [probe, verdict.file ?? ''];
      else bad = probe;
    }
    return [bad];
  }

  /** What took the claim's place may have been renamed in its turn, or be gone too. */
  #replacementToday<T>(kind: ClaimKind<T>, first: PastLoss<T>): Loss<T>['replacement'] {
    let loss = first as PastLoss<T> | undefined;
    for (let tries = 0; tries < MOST_TRIES && loss?.replacement; tries++) {
      const { claim, text } = loss.replacement;
      if (locate(kind, claim, this.#now).status === 'found')
        return loss === first
          ? loss.replacement
          : { claim, text, reason: `${first.replacement?.reason}, and then ${loss.replacement.reason}` };
      const { since } = loss;
      if (since === 'uncommitted') break;
      loss = this.#uncommittedLoss(kind, claim) ?? this.#committedLosses(kind, [claim], () => since).get(claim);
    }
    return undefined;
  }

  #uncommittedChange(): Change | undefined {
    const now = this.#now;
    return now.memo(History, () => (now.isWorkingTree ? trackedChange(now, this.#tip) : undefined));
  }
}
