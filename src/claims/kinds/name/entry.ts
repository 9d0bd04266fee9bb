import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import type { KindEntry } from '../../claim.js';
import { namingTest } from '../path/gone.js';
import { droppedFromCode } from './dropped.js';
import { isManifest, isOwnFile } from './files.js';
import { packageName } from './name.js';

export const nameEntry: KindEntry = {
  async affectedBy(change, texts) {
    const dropped = [...droppedFromCode(change).values()];
    if (manifestLosesWord(change)) dropped.push(...(await import('./packages.js')).droppedPackages(change).values());
    if (dropped.length === 0) return undefined;
    // Most commits drop some use of a name that a text has. Seeing that it lives on here spares parsing the text.
    const gone = (await import('./departures.js')).goneAmongWritten(change, dropped, texts());
    if (gone.length === 0) return undefined;
    const holds = namingTest(gone.map(({ name }) => packageName(name)));
    return (words) => holds(packageName(words));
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
