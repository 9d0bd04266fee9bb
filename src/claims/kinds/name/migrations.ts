// A migration is never edited, so it goes on naming a table or a column that a later one drops.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Name } from './name.js';

const MIGRATIONS = /^(?:.*\/)?(?:migrations?|migrate|alembic)(?=\/)/;
/** SQL, or a framework's words for it, up to the name. */
const DROPS = String.raw`(?:drop|remove)[ _]?(?:table|column|view|function)\W+(?:if exists\W+)?(?:\w+\W+)?`;

export const isMigration = (path: string): boolean => MIGRATIONS.test(path);

/** Whether `path` is a migration, and the newest one that holds the name drops it, and does not make it anew. */
export function isDroppedLater(snapshot: Snapshot, path: string, { sort, name }: Name): boolean {
  const folder = sort === 'symbol' ? MIGRATIONS.exec(path)?.[0] : undefined;
  if (folder === undefined) return false;
  return snapshot.memo(`dropped in ${folder}\0${name}`, () => {
    // "V10" follows "V9".
    const all = snapshot.files(folder).toSorted(new Intl.Collator('en', { numeric: true }).compare);
    snapshot.preload(all);
    const word = new RegExp(`\\b${name}\\b`);
    const newest = all.map((each) => snapshot.text(each) ?? '').findLast((text) => word.test(text)) ?? '';
    // One that makes it also says how to undo that.
    const isMade = new RegExp(String.raw`(?:create|add)[ _]?\w+\W+(?:\w+\W+){0,4}${name}\b`, 'i').test(newest);
    return !isMade && new RegExp(`${DROPS}${name}\\b`, 'i').test(newest);
  });
}
