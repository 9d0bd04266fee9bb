import fs from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../text/encoding.js';
import { LIMITS } from '../../text/limits.js';
import { folderOf, joinPath, nameOf, upFrom } from '../../text/paths.js';
import { readInside } from '../disk/disk.js';
import { listCommit } from './list-commit.js';
import { listWorkingTree } from './list-working-tree.js';
import { EMPTY_LISTING, endingPattern, type Entries, type Entry, type Listing, overlay } from './listing.js';
import { blobSize, idOfBlob, readBlobs } from '../git/objects.js';
import type { Repository } from '../repository.js';
import { searchTree } from '../git/search.js';

interface Store {
  list(): Listing;
  /** A name by which git finds the file without a listing; null when it is known to be absent. */
  objectName?(path: string): string | null | undefined;
  /** Git follows links in such a name. When it leads to one of these blobs, a link's target may have changed since. */
  replaced?: ReadonlySet<string>;
  /** What git can search, and the files that differ from it. Without it, every file may hold anything. */
  searchable?(snapshot: Snapshot): { tree: string; others: readonly string[] } | undefined;
}

/** Git walks the tree anew for each file that is asked for by its path. For more than this, a listing is quicker. */
const MOST_BY_NAME = 300;

const prefixOf = (folder: string): string => (folder === '' ? '' : `${folder}/`);

/** A repository at one moment. Nothing is listed or read until it is asked for, and nothing twice. */
export class Snapshot {
  readonly repository: Repository;
  readonly isWorkingTree: boolean;
  readonly #source: Store;
  readonly #bytes = new Map<string, Buffer | undefined>();
  readonly #memos = new Map<unknown, unknown>();
  #listed: Listing | undefined;

  private constructor(repository: Repository, source: Store, isWorkingTree = false) {
    this.repository = repository;
    this.#source = source;
    this.isWorkingTree = isWorkingTree;
  }

  /** `also` names files to take in even when git ignores them. */
  static ofWorkingTree(repository: Repository, also: readonly string[] = []): Snapshot {
    const searchable: Store['searchable'] = (snapshot) => ({
      tree: '--cached',
      others: snapshot.#listing.unstaged ?? [],
    });
    return new Snapshot(repository, { list: () => listWorkingTree(repository, also), searchable }, true);
  }

  /** `commit` is an id, or HEAD, which is empty before the first commit. */
  static ofCommit(repository: Repository, commit: string): Snapshot {
    return new Snapshot(repository, {
      list: () => listCommit(repository, commit),
      objectName: (path) => `${commit}:${path}`,
      searchable: () => ({ tree: commit, others: [] }),
    });
  }

  static empty(repository: Repository): Snapshot {
    return new Snapshot(repository, { list: () => EMPTY_LISTING });
  }

  /** This snapshot with entries added, replaced, or (where undefined) removed. The two share one listing. */
  with(changes: Entries, replaced: ReadonlySet<string>): Snapshot {
    const changesLinks = [...changes.values()].some((entry) => entry?.kind === 'link');
    return new Snapshot(this.repository, {
      list: () => overlay(this.#listing, changes),
      replaced,
      searchable: () => this.#searchableWith(changes.keys()),
      objectName: (path) => {
        if (changesLinks) return undefined;
        if (!changes.has(path)) return this.#source.objectName?.(path);
        const entry = changes.get(path);
        if (!entry) return null;
        return entry.kind === 'file' ? entry.id : undefined;
      },
    });
  }

  /** This snapshot with some files written, in memory. They may be new. */
  edited(contents: ReadonlyMap<string, Buffer>): Snapshot {
    const added = [...contents.keys()].filter((path) => !this.#listing.entry(path));
    const entries: Entries = new Map(added.map((path) => [path, { kind: 'file' }]));
    const source = {
      list: () => overlay(this.#listing, entries),
      searchable: () => this.#searchableWith(contents.keys()),
    };
    const next = new Snapshot(this.repository, source, this.isWorkingTree);
    for (const [path, bytes] of [...this.#bytes, ...contents]) next.#bytes.set(path, bytes);
    return next;
  }

  #searchableWith(paths: Iterable<string>): ReturnType<NonNullable<Store['searchable']>> {
    const base = this.#source.searchable?.(this);
    return base && { tree: base.tree, others: [...base.others, ...paths] };
  }

  get #listing(): Listing {
    return (this.#listed ??= this.#source.list());
  }

  /** Files and links, sorted; with `folder`, those under it. A hook avoids asking for all: the next four are quick. */
  files(folder = ''): readonly string[] {
    return this.memo(`files ${folder}`, () => this.#listing.under(prefixOf(folder)));
  }

  /** The files whose paths end with a match of `ending`, which is ASCII and has no anchor. */
  endingIn(ending: RegExp): readonly string[] {
    return this.memo(`ending ${ending}`, () => this.#listing.endingIn(ending));
  }

  /** The files with one of these names, in any folder. */
  named(...names: string[]): readonly string[] {
    return this.memo(`named ${names.join('/')}`, () =>
      this.endingIn(new RegExp(names.map(endingPattern).join('|'))).filter((path) => names.includes(nameOf(path))),
    );
  }

  /** The folders with this name, below the top level. */
  foldersNamed(name: string): readonly string[] {
    return this.memo(`folders named ${name}`, () => this.#listing.foldersNamed(name));
  }

  /** Every file that holds one of `words`, and maybe others. The arguments and `undefined` are as for `searchTree`. */
  mayHold(words: readonly string[], skipped: readonly string[]): readonly string[] | undefined {
    const source = this.#searchableWith([]);
    if (!source) return this.files();
    const found = searchTree(this.repository, source.tree, words, skipped);
    return found && [...new Set([...found, ...source.others])];
  }

  /** The paths at which a working tree may differ from the index. */
  unstaged(): readonly string[] {
    return this.#searchableWith([])?.others ?? [];
  }

  /** Whether a file or a submodule under `folder` passes `test`. */
  some(folder: string, test: (path: string) => boolean = () => true): boolean {
    return this.#listing.some(prefixOf(folder), test);
  }

  /** What stands at `path` itself; a link is not followed. */
  kind(path: string): Entry['kind'] | 'folder' | undefined {
    return this.#listing.entry(path)?.kind ?? (path === '' || this.#isFolder(path) ? 'folder' : undefined);
  }

  /** Kept, since each path in a folder asks about the folder, and one that a change empties takes a search to tell. */
  #isFolder(path: string): boolean {
    return this.memo(`folder ${path}`, () => this.some(path));
  }

  /** Whether `path` is a file, or a link to one in the repository. */
  isFile(path: string): boolean {
    return this.#fileAt(path) !== undefined;
  }

  /** Whether `path` is a submodule or lies in one, where nothing is known. */
  inSubmodule(path: string): boolean {
    return upFrom(path).some((each) => this.#listing.entry(each)?.kind === 'submodule');
  }

  /** `path` with each link in it followed; undefined when one leaves the repository or loops. It may not exist. */
  realPath(path: string): string | undefined {
    let real: string | undefined = path;
    for (let depth = 0; real !== undefined && depth <= LIMITS.linkDepth; depth++) {
      const link: string | undefined = upFrom(real).find((each) => this.#listing.entry(each)?.kind === 'link');
      if (link === undefined) return real;
      const target = this.#linkTarget(link);
      real = target === undefined ? undefined : joinPath(folderOf(link), target + real.slice(link.length));
    }
    return undefined;
  }

  /** The id of the file's blob; undefined for one that differs from the index. */
  blobId(path: string): string | undefined {
    return this.#fileAt(path)?.entry.id;
  }

  /** Undefined when the file is absent, or is there (`isFile`) but cannot be read: too large, or not in a partial clone. */
  bytes(path: string): Buffer | undefined {
    this.preload([path]);
    return this.#bytes.get(path);
  }

  /** The file's text, however it was saved. Line ends are kept. */
  text(path: string): string | undefined {
    return this.memo(`text ${path}`, () => {
      const bytes = this.bytes(path);
      return bytes && decode(bytes).text;
    });
  }

  /** In bytes, also for a file that is too large to read. */
  size(path: string): number | undefined {
    const file = this.#fileAt(path);
    if (file?.entry.onDisk) return fs.statSync(join(this.repository.root, file.path), { throwIfNoEntry: false })?.size;
    return file?.entry.id ? blobSize(this.repository, file.entry.id) : undefined;
  }

  /** Reads many files with one call to git. Each `bytes` or `text` of another file costs a call of its own. */
  preload(paths: readonly string[]): void {
    Snapshot.preloadAll([this], paths);
  }

  /** The same for several snapshots of one repository, still with one call. */
  static preloadAll(snapshots: readonly Snapshot[], paths: readonly string[]): void {
    const wanted: { snapshot: Snapshot; path: string; name: string }[] = [];
    for (const snapshot of snapshots) {
      if (paths.length > MOST_BY_NAME) snapshot.#listed ??= snapshot.#source.list();
      for (const path of paths.filter((each) => !snapshot.#bytes.has(each))) {
        const content = snapshot.#locate(path);
        if (typeof content === 'string') wanted.push({ snapshot, path, name: content });
        else snapshot.#bytes.set(path, content);
      }
    }
    const [first] = wanted;
    if (!first) return;
    const blobs = readBlobs(
      first.snapshot.repository,
      wanted.map(({ name }) => name),
    );
    for (const [index, { snapshot, path, name }] of wanted.entries()) {
      if (name.includes(':') && snapshot.#source.replaced?.has(idOfBlob(blobs[index]))) {
        snapshot.#listed ??= snapshot.#source.list();
        snapshot.preload([path]);
      } else snapshot.#bytes.set(path, blobs[index]);
    }
  }

  /** Keeps what is derived from this snapshot, so that it is computed once. */
  memo<T>(key: unknown, compute: () => T): T {
    if (!this.#memos.has(key)) this.#memos.set(key, compute());
    return this.#memos.get(key) as T;
  }

  /** The file's bytes, or the name of the object that holds them. */
  #locate(path: string): Buffer | string | undefined {
    const name = this.#listed || /[\r\n]/.test(path) ? undefined : this.#source.objectName?.(path);
    if (name !== undefined) return name ?? undefined;
    const file = this.#fileAt(path);
    return file?.entry.onDisk ? readInside(this.repository.root, file.path) : file?.entry.id;
  }

  #fileAt(path: string): { path: string; entry: Entry } | undefined {
    const direct = this.#listing.entry(path);
    if (direct?.kind === 'file') return { path, entry: direct };
    const real = this.realPath(path);
    const entry = real === undefined ? undefined : this.#listing.entry(real);
    return real !== undefined && entry?.kind === 'file' ? { path: real, entry } : undefined;
  }

  #linkTarget(link: string): string | undefined {
    const id = this.#listing.entry(link)?.id;
    return id ? readBlobs(this.repository, [id])[0]?.toString() : fs.readlinkSync(join(this.repository.root, link));
  }
}
