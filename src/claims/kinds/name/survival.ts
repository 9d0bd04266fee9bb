// Whether any file still uses a name. Any doubt says that one does.
import { FRONT_MATTER } from '../../../instructions/rule-files.js';
import { isMarkdown } from '../../../text/file-kinds.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { folderOf } from '../../../text/paths.js';
import { DOCUMENTS, isOwnFile, keepsNamesAlive } from './files.js';
import { isDroppedLater } from './migrations.js';
import { keyOf, type Name, spellingsOf } from './name.js';
import { finderOf } from './uses.js';

/** Files are read so many at a time. Each name that is seen makes the search for the others quicker. */
const BATCH = 200;
/** What a first look reads at most. The rest of a large repository is left to git's search. */
const MOST_FILES = 3000;
const MOST_CHARACTERS = 20_000_000;

const verdictsIn = (snapshot: Snapshot): Map<string, boolean> => snapshot.memo(verdictsIn, () => new Map());

/** Of a document, only the keys of its front matter are uses: they are the fields of its data. */
function usesIn(path: string, text = ''): string | undefined {
  return isMarkdown(path)
    ? FRONT_MATTER.exec(text)?.[1]
        ?.match(/^[ -]*[\w-]+:/gm)
        ?.join('\n')
    : text;
}

/** Those of `names`, once each, that neither `files` nor an earlier search has shown in use. */
function unseenIn(snapshot: Snapshot, names: readonly Name[], files: readonly string[], most = Infinity): Name[] {
  const isUsed = verdictsIn(snapshot);
  const once = new Map(names.map((name) => [keyOf(name), name]));
  let unseen = [...once.values()].filter((name) => !isUsed.has(keyOf(name)));
  for (let at = 0, read = 0; at < files.length && unseen.length > 0 && read < most; at += BATCH) {
    const batch = files.slice(at, at + BATCH);
    const find = finderOf(unseen, 'use');
    snapshot.preload(batch);
    for (const path of batch) {
      read += snapshot.text(path)?.length ?? 0;
      for (const name of find(path, usesIn(path, snapshot.text(path))).keys())
        if (!isDroppedLater(snapshot, path, name)) isUsed.set(keyOf(name), true);
    }
    unseen = unseen.filter((name) => !isUsed.has(keyOf(name)));
  }
  return unseen;
}

/** Settles all of `names` with one search of the tree, or with none if the files `near`, or those beside them, use them. */
export function searchFor(snapshot: Snapshot, names: readonly Name[], near: readonly string[] = []): void {
  let unseen = unseenIn(snapshot, names, near.filter(keepsNamesAlive));
  if (unseen.length === 0) return;
  const beside = [...new Set(near.map(folderOf))].flatMap((folder) => snapshot.files(folder).slice(0, BATCH / 2));
  unseen = unseenIn(snapshot, unseen, beside.filter(isOwnFile).slice(0, BATCH));
  if (unseen.length === 0) return;
  const holders = snapshot
    .mayHold([...new Set(unseen.flatMap(spellingsOf))], DOCUMENTS)
    ?.filter((path) => keepsNamesAlive(path) || isMarkdown(path));
  for (const name of unseenIn(snapshot, unseen, holders ?? []))
    verdictsIn(snapshot).set(keyOf(name), !holders || isFileName(snapshot, name));
}

export function survives(snapshot: Snapshot, name: Name): boolean {
  searchFor(snapshot, [name]);
  return verdictsIn(snapshot).get(keyOf(name)) === true;
}

/** A first look, for `check`, which has thousands of names that are plainly in use. Of those that it returns nothing is proven. */
export function withoutPlainlyUsed<T extends { target: Name }>(snapshot: Snapshot, claims: readonly T[]): T[] {
  const names = claims.map(({ target }) => target);
  const files = names.length > 0 ? snapshot.files().filter(isOwnFile) : [];
  // Each batch is spread over the repository, so that the first already holds the common names.
  const stride = Math.ceil(files.length / BATCH);
  const spread = [...files.entries()].sort(([a], [b]) => (a % stride) - (b % stride)).map(([, path]) => path);
  unseenIn(snapshot, names, spread.slice(0, MOST_FILES), MOST_CHARACTERS);
  return claims.filter(({ target }) => verdictsIn(snapshot).get(keyOf(target)) !== true);
}

/** Components, routes and commands are often declared by a file's name alone. */
function isFileName(snapshot: Snapshot, name: Name): boolean {
  const paths = snapshot.memo(isFileName, () => `/${snapshot.files().join('\n/')}`);
  if (['dependency', 'service', 'crate'].includes(name.sort)) return false;
  const folder = name.sort === 'subcommand' ? '/(?:cmd|commands?)' : '';
  return new RegExp(`${folder}/(?:${spellingsOf(name).join('|').replaceAll('.', '\\.')})(?![\\w-])`).test(paths);
}
