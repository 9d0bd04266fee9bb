// Proof from the past, for `check`: a claim that held after it was written, and does not hold now, is stale. This finds
// the commit that broke it, and asks the kind about that commit just as the gate would have.
import { type Change, workingChange } from '../repo/change.js';
import { difference, type Status } from '../repo/difference.js';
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

export class History {
  readonly #now: Snapshot;
  readonly #log: Log;
  readonly #origins: Origins;
  readonly #recentOrigins: Origins;
  readonly #tracedOrigins: Origins;
  readonly #written = new Map<Claim<unknown>['text'], Map<string, Commit | undefined>>();
  #recent: Commit[] | undefined;

  private constructor(now: Snapshot, tip: string) {
    this.#now = now;
    this.#log = new Log(now.repository, tip);
    this.#origins = new Origins(this.#log);
    this.#recentOrigins = new Origins(this.#log, RECENT);
    this.#tracedOrigins = new Origins(this.#log, RECENT_TRACED);
  }

  /** `now` is the commit `revision`, or the working tree on top of it. Undefined before the first commit. */
  static of(now: Snapshot, revision = 'HEAD'): History | undefined {
    const tip = findCommit(now.repository, revision);
    return tip === undefined ? undefined : new History(now, tip);
  }

  /** The losses of those of `claims` that are stale. */
  lossesOf<T>(kind: ClaimKind<T>, claims: readonly Claim<T>[]): Map<Claim<T>, PastLoss<T>> {
    const texts = [...new Set(claims.map(({ text }) => text))];
    for (const origins of [this.#origins, this.#recentOrigins]) origins.expect(texts);
    if (kind.trace) return this.#traced(kind, claims);
    // For words that need proof, asking the log is cheaper than searching the tree.
    const suspected = claims.filter((claim) => !needsProof(claim) || this.#isSuspected(kind, claim));
    const doubted = suspected.filter(
      (claim) => locate(kind, claim, this.#now).status !== 'found' && kind.firmness(claim).level !== 'none',
    );
    const losses = new Map<Claim<T>, PastLoss<T>>();
    for (const [origin, written] of groupedBy(doubted, (claim) => this.#originOf(claim))) {
      if (origin) kind.prepare?.(written, this.#log.snapshotOf(origin));
      for (const claim of written) {
        const loss = this.#lossAfter(kind, claim, origin);
        if (loss) losses.set(claim, { ...loss, replacement: this.#replacementToday(kind, loss) });
      }
    }
    return losses;
  }

  #traced<T>(kind: ClaimKind<T>, claims: readonly Claim<T>[]): Map<Claim<T>, PastLoss<T>> {
    const originOf = (claim: Claim<T>): Commit | undefined =>
      claim.text.role ? this.#tracedOrigins.of(claim.text, claim.words ?? claim.subject) : this.#originOf(claim);
    const committed = kind.trace?.(claims, originOf, this.#log, this.#now);
    const losses = new Map<Claim<T>, PastLoss<T>>();
    for (const claim of claims) {
      const loss = this.#lossAfter(kind, claim, undefined) ?? committed?.get(claim);
      if (loss) losses.set(claim, { ...loss, replacement: this.#replacementToday(kind, loss) });
    }
    return losses;
  }

  #originOf({ text, words, subject }: Claim<unknown>): Commit | undefined {
    const known = this.#written.get(text) ?? new Map<string, Commit | undefined>();
    this.#written.set(text, known);
    const written = words ?? subject;
    if (!known.has(written)) known.set(written, (text.role ? this.#recentOrigins : this.#origins).of(text, written));
    return known.get(written);
  }

  #isSuspected<T>(kind: ClaimKind<T>, claim: Claim<T>): boolean {
    const { mayBreak } = kind;
    if (!mayBreak || mayBreak(claim, this.#uncommittedChange()?.paths ?? NO_PATHS)) return true;
    if (claim.text.role) return this.#recentCommits().some(({ paths }) => mayBreak(claim, paths));
    const origin = this.#originOf(claim);
    return origin !== undefined && this.#log.since(origin).some(({ paths }) => mayBreak(claim, paths));
  }

  #recentCommits(): readonly Commit[] {
    return (this.#recent ??= Array.from({ length: RECENT }, (_, age) => this.#log.at(age) ?? []).flat());
  }

  #lossAfter<T>(kind: ClaimKind<T>, claim: Claim<T>, origin: Commit | undefined): PastLoss<T> | undefined {
    const uncommitted = this.#uncommittedChange();
    const recent = uncommitted && kind.loss(claim, uncommitted);
    if (recent || !origin) return recent && { ...recent, since: 'uncommitted' };
    if (kind.trace) return kind.trace([claim], () => origin, this.#log, this.#now).get(claim);
    const { mayBreak } = kind;
    const suspects = mayBreak
      ? this.#log.since(origin).filter(({ paths }) => mayBreak(claim, paths))
      : this.#bisect(kind, claim, origin);
    for (const commit of suspects.slice(0, MOST_TRIES)) {
      const loss = kind.loss(claim, this.#log.changeOf(commit));
      if (loss) return { ...loss, since: commit };
    }
    return undefined;
  }

  /** The commit that broke a claim which held at `origin`, or none. Those that edit the file it rested on are tried first. */
  #bisect<T>(kind: ClaimKind<T>, claim: Claim<T>, origin: Commit): Commit[] {
    const verdictAt = (commit: Commit): Verdict => locate(kind, claim, this.#log.snapshotOf(commit));
    const first = verdictAt(origin);
    const holds = ({ status, file }: Verdict): boolean => status === first.status && file !== undefined;
    const commits = this.#log.since(origin);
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
      loss = loss.since === 'uncommitted' ? undefined : this.#lossAfter(kind, claim, loss.since);
    }
    return undefined;
  }

  #uncommittedChange(): Change | undefined {
    const now = this.#now;
    return now.memo(History, () =>
      now.isWorkingTree && difference(now.repository, ['HEAD']).paths.size > 0
        ? workingChange(now.repository, undefined, now)
        : undefined,
    );
  }
}
