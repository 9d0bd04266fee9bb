// What a file declares, whether it is code or a manifest.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { declaredInCode, isCode } from './code.js';
import { isManifest } from './files.js';
import { declaredInManifest } from './manifests.js';
import { type Declaration, keyOf, type Name, type Sort, spellingsOf, wordsPattern } from './name.js';

const IN_MANIFESTS: readonly Sort[] = ['dependency', 'crate', 'program', 'service'];

export const isInManifests = ({ sort }: Name): boolean => IN_MANIFESTS.includes(sort);

/** Whether `path` is a kind of file that can declare the name. */
export const canDeclare = (path: string, name: Name): boolean => (isInManifests(name) ? isManifest : isCode)(path);

/** Returns a function that gives those of `names` that a file declares. */
export function declarationFinder(names: readonly Name[]): (snapshot: Snapshot, path: string) => Declaration[] {
  const keys = new Set(names.map(keyOf));
  const inCode = names.filter((name) => !isInManifests(name));
  const wanted = wordsPattern(inCode.flatMap(spellingsOf), inCode.every(({ sort }) => sort === 'symbol') ? 'g' : 'gi');
  return (snapshot, path) =>
    [
      ...((inCode.length < names.length && isManifest(path) && declaredInManifest(snapshot, path)) || []),
      ...(inCode.length > 0 ? declaredInCode(path, snapshot.text(path) ?? '', wanted) : []),
    ].filter((declaration) => keys.has(keyOf(declaration)));
}

/** Those of `files` that declare the name. */
export function filesDeclaring(snapshot: Snapshot, name: Name, files: readonly string[]): string[] {
  const find = declarationFinder([name]);
  const able = files.filter((path) => canDeclare(path, name));
  snapshot.preload(able);
  return able.filter((path) => find(snapshot, path).length > 0);
}
