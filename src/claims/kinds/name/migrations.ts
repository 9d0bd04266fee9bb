// A migration is never edited, so it goes on naming a table that a later one drops.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Name } from './name.js';

/** The folder of a numbered file, or of a numbered folder. */
const MIGRATIONS = /^(?:.*\/)?(?:migrations?|migrate)(?=\/V?\d)/;
const UNDOING = /(?<![a-z])(?:down|rollback|revert|undo)(?![a-z])/i;
/** In SQL or a framework's words, up to the name. A column is left out, since another table may have one so called. */
const DROPS = String.raw`\bdrop[ _]?(?:table|view|function)\W+(?:if exists\W+)?(?:\w+"?\."?)?`;
const MAKES = String.raw`\b(?:create|rename)[^;(]{0,60}(?:\(\W{0,9})?`;
const COMMENT = /^[ \t]*(?:--|#|\/\/).*/gm;

export const isMigration = (path: string): boolean => MIGRATIONS.test(path);

/** Whether `path` is a migration, and the newest one that holds the name drops it, and does not make it anew. */
export function isDroppedLater(snapshot: Snapshot, path: string, { sort, name }: Name): boolean {
  const folder = sort === 'symbol' ? MIGRATIONS.exec(path)?.[0] : undefined;
  if (folder === undefined) return false;
  return snapshot.memo(`dropped in ${folder}\0${name}`, () => {
    const after = (words: string): RegExp => new RegExp(`${words}\\b${name}\\b`, 'i');
    const anywhere = after('');
    const newest = migrationsIn(snapshot, folder).findLast((text) => anywhere.test(text)) ?? '';
    // One that makes it may also say how to undo that.
    return after(DROPS).test(newest) && !after(MAKES).test(newest);
  });
}

/** Their texts, oldest first and without comments. */
function migrationsIn(snapshot: Snapshot, folder: string): string[] {
  return snapshot.memo(`migrations in ${folder}`, () => {
    const all = snapshot.files(folder).filter((each) => isMigration(each) && !UNDOING.test(each.slice(folder.length)));
    // "V10" follows "V9".
    all.sort(new Intl.Collator('en', { numeric: true }).compare);
    snapshot.preload(all);
    return all.map((each) => snapshot.text(each)?.replace(COMMENT, '') ?? '');
  });
}
