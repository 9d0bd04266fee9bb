// The commits that lead to one commit, along first parents, with the paths that each changed. Hooks never read it.
import { startGit } from './background.js';
import { type Change, changeOfCommits } from './change.js';
import { type Status, statusOf } from './difference.js';
import { records, tryGit } from './git.js';
import type { Repository } from './repository.js';
import { Snapshot } from './snapshot.js';

export interface Commit {
  id: string;
  /** When it was committed, as YYYY-MM-DD. */
  date: string;
  /** How many commits before the tip it is. */
  age: number;
  /** Undefined for the first commit, and for the oldest of a shallow clone. */
  parent?: string;
  paths: ReadonlyMap<string, Status>;
}

const FIRST_PAGE = 250;
const MOST_AHEAD = 2000;
/** A line that is older is taken as written at the oldest commit that is read. */
const MOST_COMMITS = 8000;

const LOG = [
  ...['-c', 'log.showRoot=false', 'log', '-z', '--first-parent', '--diff-merges=first-parent', '--name-status'],
  ...['--no-renames', '--no-relative', '--no-show-signature', '--no-color', '--format=:%H %cs %P'],
];

/** Read page by page, no further back than it is asked about. */
export class Log {
  readonly repository: Repository;
  readonly #commits: Commit[] = [];
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #changes = new Map<string, Change>();
  #next: string | undefined;
  #stopAhead: (() => Buffer) | undefined;
  #overview: { commits: number; paths: ReadonlyMap<string, Status>[] } | undefined;

  /** `tip` is a commit's id. */
  constructor(repository: Repository, tip: string) {
    this.repository = repository;
    this.#next = tip;
  }

  /** Lets git list commits on another core while `work` runs, until the first one is asked for. */
  async readAheadDuring<T>(work: () => Promise<T>): Promise<T> {
    this.#stopAhead = startGit(this.repository.root, [...LOG, `--max-count=${MOST_AHEAD}`, this.#next ?? '', '--']);
    try {
      return await work();
    } finally {
      this.#stopAhead?.();
      this.#stopAhead = undefined;
    }
  }

  /** Undefined past the oldest commit. */
  at(age: number): Commit | undefined {
    if (this.#stopAhead) {
      this.#takeIn(this.#stopAhead());
      this.#stopAhead = undefined;
      // Git may have been stopped in the middle of the last one.
      this.#next = this.#commits.pop()?.id ?? this.#next;
    }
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

  /** All that the commits read so far deleted, and all that they added, each as if one commit had. */
  overview(): readonly ReadonlyMap<string, Status>[] {
    if (this.#overview?.commits !== this.#commits.length) {
      const all = { deleted: new Map<string, Status>(), added: new Map<string, Status>() };
      for (const { paths } of this.#commits)
        paths.forEach((status, path) => status !== 'modified' && all[status].set(path, status));
      this.#overview = { commits: this.#commits.length, paths: [all.deleted, all.added] };
    }
    return this.#overview.paths;
  }

  snapshotOf({ id }: Commit): Snapshot {
    let snapshot = this.#snapshots.get(id);
    if (!snapshot) this.#snapshots.set(id, (snapshot = Snapshot.ofCommit(this.repository, id)));
    return snapshot;
  }

  /** What the commit did, compared with its first parent. */
  changeOf({ id, parent = id }: Commit): Change {
    let change = this.#changes.get(id);
    if (!change) this.#changes.set(id, (change = changeOfCommits(this.repository, [parent, id])));
    return change;
  }

  #readPage(start: string): void {
    const known = this.#commits.length;
    const most = Math.min(Math.max(FIRST_PAGE, known >> 1), MOST_COMMITS - known);
    // A partial clone may lack the trees of older commits. What git printed until then is still right.
    const { ok, stdout } = tryGit(this.repository.root, [...LOG, `--max-count=${most}`, start, '--']);
    this.#takeIn(stdout);
    const hasMore = ok && this.#commits.length > known && this.#commits.length < MOST_COMMITS;
    this.#next = hasMore ? this.#commits.at(-1)?.parent : undefined;
  }

  #takeIn(output: Buffer): void {
    const fields = records(output.toString());
    let paths = new Map<string, Status>();
    for (let at = 0; at < fields.length; at++) {
      const field = (fields[at] ?? '').trim();
      if (field.startsWith(':')) {
        const [id = '', date = '', parent] = field.slice(1).split(' ');
        this.#commits.push({ id, date, parent, age: this.#commits.length, paths: (paths = new Map()) });
      } else paths.set(fields[++at] ?? '', statusOf(field));
    }
  }
}
