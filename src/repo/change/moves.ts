import { groupedBy } from '../../text/groups.js';
import { onceForEach } from '../../text/once.js';
import { nameOf } from '../../text/paths.js';
import type { Status } from './difference.js';
import { records, tryGit } from '../git/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';

/** What is needed of a Change. */
interface Sides {
  kind: string;
  snapshot: Snapshot;
  parents: readonly [Snapshot, ...Snapshot[]];
  paths: ReadonlyMap<string, Status>;
}

/** Git's own rename detection, given the arguments of the change's diff. */
export function findMoves(change: Sides, diff: readonly string[]): Map<string, string> {
  const statuses = new Set(change.paths.values());
  if (!statuses.has('deleted') || !statuses.has('added')) return new Map();
  const detect = (likeness: string): ReturnType<typeof tryGit> =>
    tryGit(change.snapshot.repository.root, [...diff, `--find-renames=${likeness}`, '--diff-filter=R', '--']);
  // Comparing content fails where a partial clone lacks the blobs; identical files are paired by their ids alone.
  const similar = detect('50%');
  const fields = records((similar.ok ? similar : detect('100%')).stdout.toString());
  const moves = new Map<string, string>();
  for (let at = 0; at < fields.length; at += 3) {
    const [from = '', to = ''] = fields.slice(at + 1, at + 3);
    // Any empty file is identical to any other.
    const proves = nameOf(from) === nameOf(to) || !isEmptyBlob(fields[at] ?? '');
    if (change.paths.get(from) === 'deleted' && proves) moves.set(from, to);
  }
  if (change.kind === 'working') addUntrackedMoves(change, moves);
  return moves;
}

const reversed = onceForEach(
  (moves: ReadonlyMap<string, string>) => new Map(Array.from(moves, ([from, to]) => [to, from] as const).reverse()),
);

/** Where the file that is now at `path` was before these moves, if it is among them. */
export function formerPath(moves: ReadonlyMap<string, string>, path: string): string | undefined {
  return reversed(moves).get(path);
}

/** The empty blob's id starts so under SHA-1 and under SHA-256. */
function isEmptyBlob(rawRecord: string): boolean {
  return / (e69de29bb2d1d643|473a0f4c3be8a936)/.test(rawRecord);
}

/** Git does not look at untracked files, so a plain `mv` is recognised by its content. */
function addUntrackedMoves({ paths, snapshot, parents: [parent] }: Sides, moves: Map<string, string>): void {
  const taken = new Set(moves.values());
  const deleted = [...paths.keys()].filter((path) => paths.get(path) === 'deleted' && !moves.has(path));
  if (deleted.length === 0) return;
  const added = [...paths.keys()].filter((path) => paths.get(path) === 'added' && !taken.has(path));
  const byText = groupedBy(added, (path) => snapshot.text(path)?.replaceAll('\r\n', '\n'));
  parent.preload(deleted);
  for (const from of deleted) {
    const text = parent.text(from)?.replaceAll('\r\n', '\n');
    const twins = text === undefined ? [] : (byText.get(text) ?? []);
    const namesakes = twins.filter((path) => nameOf(path) === nameOf(from));
    const [only, another] = namesakes.length > 0 || text === '' ? namesakes : twins;
    if (only !== undefined && another === undefined) moves.set(from, only);
  }
}
