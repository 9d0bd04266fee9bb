import fs from 'node:fs';
import { join } from 'node:path';
import { GuardError } from '../../text/errors.js';
import { listed } from '../../text/wording.js';
import { DIFF, difference, parseDifference, type Status } from './difference.js';
import { findMoves } from './moves.js';
import { git } from '../git/git.js';
import { findCommit, mergeBase, type Repository, resolveCommit } from '../repository.js';
import { Snapshot } from '../snapshot/snapshot.js';

export type { Status };

const MOST_EARLIER = 100;

export interface Change {
  /** `commit`: the index. `range`: commits, as in a pull request. `working`: the working tree. */
  kind: 'commit' | 'range' | 'working';
  snapshot: Snapshot;
  /** Several while a merge is being concluded. Before the first commit, one that is empty. */
  parents: readonly [Snapshot, ...Snapshot[]];
  /** The paths that differ from every parent. A move is a deletion and an addition. */
  paths: ReadonlyMap<string, Status>;
  /** What `git diff` takes to show it. */
  sides: readonly string[];
  /** Git's patch, where the hook's launcher has fetched it. Read it through `changedLines`. */
  patch?: string;
  /** The change that this one takes back. */
  undoes?: Change;
  /** From old path to new, for the deleted files that were moved. Costs a call to git the first time. */
  moves(): ReadonlyMap<string, string>;
}

/** `sides` are as `git diff` takes them. */
export function changeOf(sides: readonly string[], change: Omit<Change, 'sides' | 'moves'>): Change {
  let moves: ReadonlyMap<string, string> | undefined;
  return { ...change, sides, moves: () => (moves ??= findMoves(change, [...DIFF, ...sides])) };
}

/**
 * What `git commit` would record. The snapshot is HEAD with the staged differences on top, which leaves out the
 * files of `git add -N` as the commit does, and never expands a sparse index. With `sinceHead`, a merge being
 * concluded is compared with HEAD alone, so that the change holds everything that it brings in. `diff` and
 * `patch` are git's output, where the caller already has it.
 */
export function stagedChange(
  repository: Repository,
  { sinceHead, diff, patch }: { sinceHead?: boolean; diff?: string; patch?: string } = {},
): Change {
  const { paths, entries, replaced, unmerged } =
    diff === undefined ? difference(repository, ['--cached']) : parseDifference(diff);
  if (unmerged.length > 0) {
    throw new GuardError(`The index has conflicts in ${listed(unmerged)}.`, { hint: 'Resolve and stage them first.' });
  }
  const merged = sinceHead ? [] : mergeHeads(repository);
  for (const commit of merged) {
    const theirs = difference(repository, ['--cached', commit]).paths;
    for (const path of paths.keys()) if (!theirs.has(path)) paths.delete(path);
  }
  const head = Snapshot.ofCommit(repository, 'HEAD');
  const others = merged.map((commit) => Snapshot.ofCommit(repository, commit));
  return changeOf(['--cached'], {
    kind: 'commit',
    snapshot: head.with(entries, replaced),
    parents: [head, ...others],
    paths,
    patch,
  });
}

export function hasConflicts(repository: Repository): boolean {
  return difference(repository, ['--cached']).unmerged.length > 0;
}

function mergeHeads({ gitDir }: Repository): string[] {
  const file = join(gitDir, 'MERGE_HEAD');
  return fs.existsSync(file) ? (fs.readFileSync(file, 'utf8').match(/^[0-9a-f]+$/gm) ?? []) : [];
}

/** From one commit to another, directly. */
export function changeBetween(repository: Repository, from: string, to: string): Change {
  const sides = [resolveCommit(repository, from), resolveCommit(repository, to)] as const;
  const { paths, entries, replaced } = difference(repository, sides);
  const parent = Snapshot.ofCommit(repository, sides[0]);
  return changeOf(sides, { kind: 'range', snapshot: parent.with(entries, replaced), parents: [parent], paths });
}

/** From `commit` to where `change`, which is staged or a range, ends. */
export function changeFrom(commit: string, { kind, snapshot: { repository }, sides }: Change): Change {
  const wider = kind === 'commit' ? ['--cached', commit] : [commit, ...sides.slice(1)];
  const { paths, entries, replaced } = difference(repository, wider);
  const parent = Snapshot.ofCommit(repository, commit);
  return changeOf(wider, { kind: 'range', snapshot: parent.with(entries, replaced), parents: [parent], paths });
}

/**
 * The commits between a range's ends, newest first. For what is staged it is HEAD's parent: git does not tell a hook
 * whether the commit is an amend, and so follows that one.
 */
export function earlierCommits({ kind, snapshot, parents, sides }: Change): Map<string, Snapshot> {
  const { repository } = snapshot;
  const inRange = (): string[] =>
    git(repository.root, ['rev-list', '--skip=1', `--max-count=${MOST_EARLIER}`, sides.join('..'), '--']).match(
      /\w+/g,
    ) ?? [];
  return snapshot.memo(earlierCommits, () => {
    const commits = kind === 'range' ? inRange() : kind === 'commit' && parents.length === 1 ? ['HEAD^'] : [];
    return new Map(commits.map((commit) => [commit, Snapshot.ofCommit(repository, commit)]));
  });
}

/** What `revision` adds since it left `base`, as a pull request shows it. */
export function changeSince(repository: Repository, base: string, revision = 'HEAD'): Change {
  return changeBetween(repository, mergeBase(repository, base, revision), revision);
}

/** The working tree, untracked files included, against HEAD or against where HEAD left `base`. */
export function workingChange(
  repository: Repository,
  base?: string,
  snapshot = Snapshot.ofWorkingTree(repository),
): Change {
  const commit = base === undefined ? findCommit(repository, 'HEAD') : mergeBase(repository, base, 'HEAD');
  if (!commit) return withUntracked(snapshot, [], Snapshot.empty(repository), new Map());
  return withUntracked(
    snapshot,
    [commit],
    Snapshot.ofCommit(repository, commit),
    difference(repository, [commit]).paths,
  );
}

/** The same against `commit`, whose snapshot is `parent`; undefined when nothing differs from it. */
export function changeOnTop(snapshot: Snapshot, commit: string, parent: () => Snapshot): Change | undefined {
  // The listing has already compared the disk with the index, which is the slow half.
  const { paths } = difference(snapshot.repository, ['--cached', commit]);
  if (paths.size + snapshot.unstaged().length === 0) return undefined;
  const before = parent();
  for (const path of snapshot.unstaged()) {
    const [was, is] = [before, snapshot].map((each) => ['file', 'link'].includes(each.kind(path) ?? ''));
    if (was || is) paths.set(path, was && is ? 'modified' : is ? 'added' : 'deleted');
    else paths.delete(path);
  }
  return changeOf([commit], { kind: 'working', snapshot, parents: [before], paths });
}

const OPPOSITES = { added: 'deleted', deleted: 'added', modified: 'modified' } as const;

/** The change that would take a range or a working change back. Its snapshots are copies, since each keeps what it learns of one change. */
export function undoing(change: Change): Change {
  const {
    kind,
    snapshot,
    parents: [parent],
    paths,
    sides,
  } = change;
  return changeOf(['-R', ...sides], {
    kind,
    undoes: change,
    snapshot: parent.with(new Map(), new Set()),
    parents: [snapshot.edited(new Map())],
    paths: new Map(Array.from(paths, ([path, status]) => [path, OPPOSITES[status]])),
  });
}

function withUntracked(snapshot: Snapshot, sides: string[], parent: Snapshot, paths: Map<string, Status>): Change {
  const before = new Set(parent.files());
  for (const path of snapshot.files()) {
    if (!before.has(path)) paths.set(path, 'added');
    else if (paths.get(path) === 'deleted') paths.set(path, 'modified');
  }
  return changeOf(sides, { kind: 'working', snapshot, parents: [parent], paths });
}

export function pathsWith({ paths }: Pick<Change, 'paths'>, status: Status): string[] {
  return [...paths.keys()].filter((path) => paths.get(path) === status);
}
