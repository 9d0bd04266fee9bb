import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import type { KindEntry } from '../../claim.js';
import { namingTest } from '../path/gone.js';
import { droppedFromCode } from './code.js';
import { isManifest, isOwnFile } from './files.js';
import { packageName } from './name.js';

export const nameEntry: KindEntry = {
  async affectedBy(change) {
    const dropped = [...droppedFromCode(change).values()];
    if (manifestLosesWord(change))
      dropped.push(...(await import('./manifests.js')).droppedFromManifests(change).values());
    if (dropped.length === 0) return undefined;
    const holdsSymbol = namingTest(dropped.filter(({ sort }) => sort === 'symbol').map(({ name }) => name));
    const holdsOther = namingTest(dropped.filter(({ sort }) => sort !== 'symbol').map(({ name }) => packageName(name)));
    return (words) => holdsSymbol(words) || holdsOther(packageName(words));
  },
  // Checking after each edit of code would slow the agent, and a rename is half done then. The commit tells of it.
  dependsOn: (path) => isManifest(path) && isOwnFile(path),
};

/** Most edits of a manifest only add to it or raise a version, and need no parser. */
function manifestLosesWord(change: Change): boolean {
  const manifests = [...change.paths.keys()].filter((path) => isManifest(path) && isOwnFile(path));
  const wordsOf = (lines: string[]): string[] => lines.join('\n').match(/(?<![\w.-])[A-Za-z][\w./-]*/g) ?? [];
  return [...changedLines(change, manifests).values()].flat().some(({ removed, added }) => {
    const kept = new Set(wordsOf(added));
    return wordsOf(removed).some((word) => !kept.has(word));
  });
}
