// The files and folders that have a name, for callers that may ask about thousands of names.
import { folderOf, nameOf } from '../../text/paths.js';
import type { Snapshot } from './snapshot.js';

/** An index of every name costs about as much as this many searches of the listing. */
const SEARCHES = 24;

export function pathsNamed(snapshot: Snapshot, name: string): readonly string[] {
  const searched = snapshot.memo(pathsNamed, () => new Set<string>());
  if (searched.size >= SEARCHES && !searched.has(name))
    return snapshot.memo(indexNames, () => indexNames(snapshot)).get(name) ?? [];
  searched.add(name);
  const atTop = snapshot.kind(name) === 'folder' ? [name] : [];
  return name === '' ? [] : [...snapshot.named(name), ...atTop, ...snapshot.foldersNamed(name)].sort();
}

function indexNames(snapshot: Snapshot): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  const folders = new Set(['']);
  const add = (path: string): unknown => byName.get(nameOf(path))?.push(path) ?? byName.set(nameOf(path), [path]);
  for (const file of snapshot.files()) {
    add(file);
    for (let folder = folderOf(file); !folders.has(folder); folder = folderOf(folder)) {
      folders.add(folder);
      add(folder);
    }
  }
  return byName;
}
