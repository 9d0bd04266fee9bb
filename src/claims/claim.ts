// A claim is something that a text says of the repository, and that a snapshot can settle: "this task can be run",
// "this file is here". A `ClaimKind` reports facts about it; doubts/ says why one that does not hold is not reported.
import type { Settings } from '../config/config.js';
import type { Change } from '../repo/change/change.js';
import type { Status } from '../repo/change/difference.js';
import type { Commit, Log } from '../repo/history/log.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import type { Span } from '../text/edits.js';
import type { Text } from '../texts/index.js';

export type Kind =
  | 'task'
  | 'folder'
  | 'option'
  | 'manager'
  | 'path'
  | 'script'
  | 'pattern'
  | 'heading'
  | 'line'
  | 'list'
  | 'count'
  | 'rule-pattern'
  | 'callable'
  | 'home'
  | 'name'
  | 'version'
  | 'setting';

export interface Claim<T> {
  file: Text;
  /** In `file.text`. A repair replaces exactly this. */
  span: Span;
  /** What is claimed, as a finding names it. */
  subject: string;
  /** What makes it the same claim in another commit, where `subject` is not enough. */
  identity?: string;
  /** The words by which history finds when it was written, where `subject` is too short to tell: "Node 18". */
  words?: string;
  /** What the kind needs to settle it. */
  target: T;
  /** The code span, link or command that it stands in, about which its sentence speaks. By default `span`. */
  context?: Span;
  /**
   * Set where the words may be no claim at all, so that only a loss makes one of them. A path in plain prose is
   * `unclear`. An everyday word that may be a dependency's name is `faint`.
   */
  clarity?: 'unclear' | 'faint';
  /** A link or an import, which a reader or a host follows whatever its sentence says. */
  isLink?: boolean;
  /** A file that a skill or a plugin brings along. It must be there, whichever project the text was written for. */
  isShippedFile?: boolean;
}

export type Verdict = {
  /** The file that answers for the claim. History needs it to know that the claim held, and where to look for its end. */
  file?: string;
} & (
  | { status: 'found' | 'missing' }
  /** `suspect` is probably missing, and `unknown` may well be there. `--verbose` lists it with its `reason`, if any. */
  | { status: 'suspect' | 'unknown'; reason?: string }
);

export interface Explanation {
  /** The cause, as one or two sentences. */
  message: string;
  /** The next step, when `fix` cannot take it. */
  hint: string;
}

/** The commit or change that a loss is blamed on, for use in a message. */
export interface Culprit {
  /** "this commit" */
  name: string;
  /** "this commit renames" or "commit 1a2b3c4 (2025-03-01) renamed", for a verb that ends in "e". */
  did(verb: string): string;
}

/** What a change took away that the claim relied on. */
export interface Loss<T> {
  /** In a merge, one parent lacks the thing too, so this proves nothing. */
  isInherited?: boolean;
  /** Why the line may be right without the thing, as one sentence. */
  caveat?: string;
  explain(culprit: Culprit): Explanation;
  /** The file or folder that the thing was, or was in. Where that went too, a report names it once for all its claims. */
  path?: string;
  replacement?: Replacement<T>;
  /** What took the thing's place, where that is known and is not the text of `replacement`. */
  successor?: string;
}

/** What to write in a claim's place. */
export interface Replacement<T> {
  text: string;
  /** What speaks for it, as a clause. Where it is not certain, also what speaks against it. */
  reason: string;
  /** Writing it cannot change what the line means, provided that the line meant the thing that was lost. */
  isCertain: boolean;
  /** The claim as it then reads, by which history follows a second rename. */
  claim: Claim<T>;
}

export interface ClaimKind<T> {
  id: Kind;
  find(file: Text, snapshot: Snapshot, settings: Settings): Iterable<Claim<T>>;
  resolve(claim: Claim<T>, snapshot: Snapshot): Verdict;
  /** A cheaper `resolve` for history, which only asks whether the claim is found, and which file answers for it. */
  locate?(claim: Claim<T>, snapshot: Snapshot): Verdict;
  /** Undefined when the change took nothing from the claim. */
  loss(claim: Claim<T>, change: Change): Loss<T> | undefined;
  /** What to say of a claim that is missing when no loss is known. */
  explain(claim: Claim<T>, snapshot: Snapshot): Explanation;
  /** Called before many claims are resolved in one snapshot, for a kind that can look them up together. */
  prepare?(claims: readonly Claim<T>[], snapshot: Snapshot): void;
  /** The same, before `loss` is asked about many claims and one change. */
  prepareLosses?(claims: readonly Claim<T>[], change: Change): void;
  /**
   * Whether a commit that changed these paths may have broken the claim. With it, history asks `loss` about those
   * commits alone (see `Log.commitsThat`). Without it, history resolves the claim where it was written, and bisects.
   */
  mayBreak?(claim: Claim<T>, paths: ReadonlyMap<string, Status>): boolean;
  /** In place of both, for a kind that can only afford to look for all of its claims at once. */
  trace?(claims: readonly Claim<T>[], past: Past<T>): Losses<T>;
}

/** What a search of history has to go on. */
export interface Past<T> {
  log: Log;
  now: Snapshot;
  /** The commit that wrote the claim. It is costly to find. */
  originOf(claim: Claim<T>): Commit | undefined;
  /** Cheaper, since the claim is followed back little further than `commit`. */
  isOlderThan(claim: Claim<T>, commit: Commit): boolean;
  /** Reads the log at least as far back as the claim's origin. */
  readBackTo(claim: Claim<T>): void;
}

/** The stale claims, each with the commit that broke it. */
export type Losses<T> = Map<Claim<T>, Loss<T> & { since: Commit }>;

/** Whether a text, or one claim's subject, may be false after a change. It errs toward yes. */
export type Affected = (words: string) => boolean;

export const ANYTHING: Affected = () => true;

/** The part of a kind that every commit loads. It imports no Markdown parser, and lists no files if it can help it. */
export interface KindEntry {
  /** Undefined when the change cannot have made any claim of this kind false. Calling `texts` lists the files. */
  affectedBy(change: Change, texts: () => readonly Text[]): Promise<Affected | undefined>;
  /** Whether an agent that has just edited `path` should have its claims checked. */
  dependsOn(path: string): boolean;
}
