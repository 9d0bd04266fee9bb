// The commits that lead to one commit, along first parents, with the paths that each changed. Hooks never read it.
import { type Change, changeOf } from '../change/change.js';
import { type Status, statusOf } from '../change/difference.js';
import { records as recordsIn, tryGit } from '../git/git.js';
import { noteAbsentObjects } from '../git/objects.js';
import { type Entry, entryOf } from '../snapshot/listing.js';
import type { Repository } from '../repository.js';
import { Snapshot } from '../snapshot/snapshot.js';

export interface Commit {
  id: string;
  /** When it was committed, as YYYY-MM-DD. */
  date: string;
  /** How many commits before the tip it is. */
  age: number;
  /** Undefined for the first commit, and for the oldest of a shallow clone. */
  parent?: string;
  paths: Paths;
  /** Git's record of each of `paths`: its modes and ids before and after. */
  records: ReadonlyMap<string, string>;
}

type Paths = ReadonlyMap<string, Status>;
export type Side = 'before' | 'after';

/** Most runs come within so many commits of the last. */
const FEW_SINCE = 2;
const FIRST_PAGE = 250;
/** A line that is older is taken as written at the oldest commit that is read. */
const MOST_COMMITS = 8000;

/** A search narrows from all commits down to runs of so many, and so passes over most of them. */
const RUNS = [MOST_COMMITS, 256, 16];

const LOG = [
  ...['-c', 'log.showRoot=false', 'log', '-z', '--first-parent', '--diff-merges=first-parent', '--raw', '--no-abbrev'],
  ...['--no-renames', '--no-relative', '--ignore-submodules=dirty', '--no-show-signature', '--no-color'],
  '--format=@%H %cs %P',
];

/** Undefined on the side where the path is absent. */
function entryIn(record: string, side: Side): Entry | undefined {
  const fields = record.slice(1).split(' ');
  const [mode = '', , id = ''] = side === 'before' ? fields : fields.slice(1);
  return mode === '000000' ? undefined : entryOf(mode, id);
}

/** A name for `readBlobs`. Git finds a blob quickest by its id, but follows a link only by its path. */
export function blobOf({ id, parent, records }: Commit, path: string, side: Side): string {
  const record = records.get(path);
  const entry = record === undefined ? undefined : entryIn(record, side);
  return (entry?.kind === 'file' && entry.id) || `${side === 'before' ? parent : id}:${path}`;
}

/** Read page by page, no further back than it is asked about. */
export class Log {
  readonly repository: Repository;
  readonly #commits: Commit[] = [];
  readonly tip: string;
  readonly #snapshots = new Map<number, Snapshot>();
  readonly #changes = new Map<Commit, Change>();
  readonly #sums = new Map<string, Paths[]>();
  #next: string | undefined;

  /** `tip` is a commit's id. */
  constructor(repository: Repository, tip: string) {
    this.repository = repository;
    this.tip = this.#next = tip;
  }

  /** The commits after the newest of `ids`, newest first, if that is among the last `most`. To be asked before anything else. */
  sinceAnyOf(ids: readonly string[], most: number): { start: string; commits: Commit[] } | undefined {
    if (ids.includes(this.tip)) return { start: this.tip, commits: [] };
    for (const count of ids.length > 0 ? [FEW_SINCE, most - FEW_SINCE] : []) {
      if (this.#next !== undefined) this.#readPage(this.#next, count);
      const oldest = this.#commits.find(({ parent = '' }) => ids.includes(parent));
      if (oldest?.parent) return { start: oldest.parent, commits: this.#commits.slice(0, oldest.age + 1) };
    }
    return undefined;
  }

  /** Undefined past the oldest commit. */
  at(age: number): Commit | undefined {
    while (age >= this.#commits.length && this.#next !== undefined) this.#readPage(this.#next);
    return this.#commits[age];
  }

  get isAllRead(): boolean {
    return this.#next === undefined;
  }

  /** The commits after `older`, newest first. */
  since(older: Commit): Commit[] {
    return this.#commits.slice(0, older.age);
  }

  /**
   * Those of the commits read so far whose paths pass `test`, newest first. Only deleted and added paths may count, each
   * on its own, since it is first asked about those of many commits together.
   */
  *commitsThat(test: (paths: Paths) => boolean, from = 0, level = 0): Generator<Commit> {
    const end = Math.min(from + (RUNS[level] ?? 0), this.#commits.length);
    if (!this.#sumOf(from, end).some(test)) return;
    const step = RUNS[level + 1];
    if (step === undefined) yield* this.#commits.slice(from, end).filter(({ paths }) => test(paths));
    else for (let age = from; age < end; age += step) yield* this.commitsThat(test, age, level + 1);
  }

  snapshotOf({ age }: Pick<Commit, 'age'>): Snapshot {
    return this.#snapshotAt(age);
  }

  /** What the commit did, compared with its first parent. */
  changeOf(commit: Commit): Change {
    const { id, parent = id, age, paths } = commit;
    let change = this.#changes.get(commit);
    if (!change) {
      const [snapshot, before] = [this.#snapshotAt(age), this.#snapshotAt(age + 1)];
      change = changeOf([parent, id], { kind: 'range', snapshot, parents: [before], paths });
      this.#changes.set(commit, change);
    }
    return change;
  }

  /**
   * Git lists only the tip. An older snapshot is a layer on a newer one, which undoes the commits between them. As in a
   * Fenwick tree, age 13 builds on 12, that on 8, and that on the tip, so layers are shared and a dozen deep at most.
   */
  #snapshotAt(age: number): Snapshot {
    const known = this.#snapshots.get(age);
    if (known) return known;
    const newer = age & (age - 1);
    const oldest = new Map<string, string>();
    for (const { records } of this.#commits.slice(newer, age))
      records.forEach((record, path) => oldest.set(path, record));
    const undone = new Map(Array.from(oldest, ([path, record]) => [path, entryIn(record, 'before')]));
    const snapshot =
      age === 0 ? Snapshot.ofCommit(this.repository, this.tip) : this.#snapshotAt(newer).with(undone, new Set());
    // Once it is listed, it reads files by their ids, so that a version which many commits share is read once.
    snapshot.kind('');
    this.#snapshots.set(age, snapshot);
    return snapshot;
  }

  /** All that a run of commits deleted, and all that it added, each as if one commit had. */
  #sumOf(from: number, end: number): Paths[] {
    const known = this.#sums.get(`${from} ${end}`);
    if (known) return known;
    const all = { deleted: new Map<string, Status>(), added: new Map<string, Status>() };
    for (const { paths } of this.#commits.slice(from, end))
      paths.forEach((status, path) => status !== 'modified' && all[status].set(path, status));
    this.#sums.set(`${from} ${end}`, [all.deleted, all.added]);
    return [all.deleted, all.added];
  }

  #readPage(start: string, count = Math.max(FIRST_PAGE, this.#commits.length >> 1)): void {
    const known = this.#commits.length;
    const most = Math.min(count, MOST_COMMITS - known);
    // A partial clone may lack the trees of older commits. What git printed until then is still right.
    const { ok, stdout } = tryGit(this.repository.root, [...LOG, `--max-count=${most}`, start, '--']);
    if (!ok) noteAbsentObjects(this.repository);
    this.#takeIn(stdout);
    const hasMore = ok && this.#commits.length > known && this.#commits.length < MOST_COMMITS;
    this.#next = hasMore ? this.#commits.at(-1)?.parent : undefined;
  }

  #takeIn(output: Buffer): void {
    const fields = recordsIn(output.toString());
    let changed = { paths: new Map<string, Status>(), records: new Map<string, string>() };
    for (let at = 0; at < fields.length; at++) {
      const field = (fields[at] ?? '').trim();
      if (field.startsWith('@')) {
        const [id = '', date = '', parent] = field.slice(1).split(' ');
        changed = { paths: new Map(), records: new Map() };
        this.#commits.push({ id, date, parent, age: this.#commits.length, ...changed });
      } else {
        const path = fields[++at] ?? '';
        changed.paths.set(path, statusOf(field.slice(-1)));
        changed.records.set(path, field);
      }
    }
  }
}
