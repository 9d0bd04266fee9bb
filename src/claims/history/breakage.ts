// Proof from the past, for `check`: a claim that held after it was written, and does not hold now, is stale. This finds
// the commit that broke it, and asks the kind about that commit just as the gate would have.
import { type Change, changeOnTop } from '../../repo/change/change.js';
import { type Commit, Log } from '../../repo/history/log.js';
import { findCommit } from '../../repo/repository.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import type { Claim, ClaimKind, Loss, Losses, Past } from '../claim.js';
import { Origins } from './origin.js';
import { isFoundIn, suspectsOf } from './suspects.js';

export interface PastLoss<T> extends Loss<T> {
  /** What broke the claim: a commit, or an edit of the working tree. */
  since: Commit | 'uncommitted';
}

/** How many renames in a row are followed. */
const MOST_RENAMES = 4;
/** Skills and linked documents are too many and too old to date each word, so only so many commits are searched for proof. */
const RECENT = 1000;
/** The same for a kind that reads each file which changed in them. */
const RECENT_TRACED = 250;
/** A text's versions are read for so many commits at a time. */
const STRIDE = 250;

/** Lets a caller that remembers earlier searches leave claims out of this one. */
export interface Guide {
  /** The only changes that may have broken the claim; undefined when any commit may have. */
  suspectsOf(claim: Claim<unknown>): readonly Change[] | undefined;
  onLost(claim: Claim<unknown>): void;
  /** Told how far the search for one kind of claim has come. */
  onProgress?(done: number, total: number): void;
}

export class History {
  readonly log: Log;
  readonly #now: Snapshot;
  readonly #origins: Origins;
  readonly #guide: Guide | undefined;

  private constructor(now: Snapshot, log: Log, origins = new Origins(log), guide?: Guide) {
    this.#now = now;
    this.log = log;
    this.#origins = origins;
    this.#guide = guide;
  }

  /** `now` is the commit `revision`, or the working tree on top of it. Undefined before the first commit. */
  static of(now: Snapshot, revision = 'HEAD'): History | undefined {
    const tip = findCommit(now.repository, revision);
    return tip === undefined ? undefined : new History(now, new Log(now.repository, tip));
  }

  guidedBy(guide: Guide): History {
    return new History(this.#now, this.log, this.#origins, guide);
  }

  /** The losses of those of `all` that are stale. */
  lossesOf<T>(kind: ClaimKind<T>, all: readonly Claim<T>[]): Map<Claim<T>, PastLoss<T>> {
    const suspects = new Map(all.map((claim) => [claim, this.#guide?.suspectsOf(claim)]));
    for (const change of kind.prepareLosses ? new Set([...suspects.values()].flatMap((each) => each ?? [])) : [])
      kind.prepareLosses?.(
        all.filter((claim) => suspects.get(claim)?.includes(change)),
        change,
      );
    const claims = all.filter((claim) => suspects.get(claim)?.some((change) => kind.loss(claim, change)) ?? true);
    this.#origins.expect([...new Set(claims.map(({ file }) => file))]);
    const losses = this.#search(kind, claims, this.#counting(this.#pastFor(kind), claims));
    for (const claim of losses.keys()) this.#guide?.onLost(claim);
    for (const [claim, loss] of losses) losses.set(claim, { ...loss, replacement: this.#replacementToday(kind, loss) });
    return losses;
  }

  /** What the commit or the edit that a loss is blamed on did. */
  changeOf({ since }: PastLoss<unknown>): Change | undefined {
    return since === 'uncommitted' ? this.uncommittedChange() : this.log.changeOf(since);
  }

  /** Claims are taken in order, and each that needs work asks one of these. */
  #counting<T>(past: Past<T>, claims: readonly Claim<T>[]): Past<T> {
    const places = new Map(claims.map((claim, at) => [claim, at]));
    const counted = (claim: Claim<T>): Claim<T> => (
      this.#guide?.onProgress?.(places.get(claim) ?? 0, claims.length),
      claim
    );
    return {
      ...past,
      originOf: (claim) => past.originOf(counted(claim)),
      readBackTo: (claim) => past.readBackTo(counted(claim)),
    };
  }

  /** With `origin`, every claim is taken as written by that commit. */
  #pastFor<T>(kind: ClaimKind<T>, origin?: Commit): Past<T> {
    const { log } = this;
    const reachOf = ({ file }: Claim<T>): number => (!file.role ? Infinity : kind.trace ? RECENT_TRACED : RECENT);
    const originOf = (claim: Claim<T>, reach = reachOf(claim)): Commit | undefined =>
      origin ?? this.#origins.of(claim.file, claim.words ?? claim.subject, reach);
    return {
      log,
      now: this.#now,
      originOf: (claim) => originOf(claim),
      isOlderThan(claim, { age }) {
        const reach = Math.min(reachOf(claim), STRIDE * Math.ceil((age + 2) / STRIDE));
        return age < reach && age < (originOf(claim, reach)?.age ?? 0);
      },
      // Dating a claim reads the log that far, but takes longer than reading it.
      readBackTo: (claim) => void (log.isAllRead || (claim.file.role ? log.at(reachOf(claim) - 1) : originOf(claim))),
    };
  }

  #search<T>(kind: ClaimKind<T>, claims: readonly Claim<T>[], past: Past<T>): Map<Claim<T>, PastLoss<T>> {
    const losses = new Map<Claim<T>, PastLoss<T>>();
    const change = claims.length > 0 ? this.uncommittedChange() : undefined;
    if (change) kind.prepareLosses?.(claims, change);
    for (const claim of claims) {
      const loss = change && kind.loss(claim, change);
      if (loss && !isFoundIn(kind, claim, this.#now)) losses.set(claim, { ...loss, since: 'uncommitted' });
    }
    const rest = claims.filter((claim) => !losses.has(claim));
    return new Map([...losses, ...(kind.trace?.(rest, past) ?? traceEach(kind, rest, past))]);
  }

  /** What took the claim's place may have been renamed in its turn, or be gone too. */
  #replacementToday<T>(kind: ClaimKind<T>, first: PastLoss<T>): Loss<T>['replacement'] {
    let loss = first as PastLoss<T> | undefined;
    let isCertain = true;
    for (let tries = 0; tries < MOST_RENAMES && loss?.replacement; tries++) {
      const { claim, text } = loss.replacement;
      isCertain &&= loss.replacement.isCertain;
      if (kind.resolve(claim, this.#now).status === 'found' || isFoundIn(kind, claim, this.#now))
        return loss === first
          ? loss.replacement
          : { claim, text, isCertain, reason: `${first.replacement?.reason}, and then ${loss.replacement.reason}` };
      const { since } = loss;
      if (since === 'uncommitted') break;
      loss = this.#search(kind, [claim], this.#pastFor(kind, since)).get(claim);
    }
    return undefined;
  }

  uncommittedChange(): Change | undefined {
    const now = this.#now;
    return now.memo(History, () =>
      now.isWorkingTree ? changeOnTop(now, this.log.tip, () => this.log.snapshotOf({ age: 0 })) : undefined,
    );
  }
}

function traceEach<T>(kind: ClaimKind<T>, claims: readonly Claim<T>[], past: Past<T>): Losses<T> {
  const losses: Losses<T> = new Map();
  for (const claim of claims) {
    for (const commit of suspectsOf(kind, claim, past)) {
      const loss = kind.loss(claim, past.log.changeOf(commit));
      if (!loss) continue;
      losses.set(claim, { ...loss, since: commit });
      break;
    }
  }
  return losses;
}
