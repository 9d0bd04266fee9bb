// Reminders from files that say that they are generated. Every commit loads this, and few need the lexicons.
import { MAY_SAY_GENERATED } from '../language/generated-stem.js';
import { type Change, pathsWith } from '../repo/change/change.js';
import { HEADER_BYTES, readStart } from '../repo/disk/file-start.js';
import type { Repository } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isAnyLockfile } from '../text/file-kinds.js';
import { groupedBy } from '../text/groups.js';
import type { Reminder } from './binding.js';
import { editedByHand } from './on-change.js';

/** The files on disk, or those of a commit. */
export type FileSource = Repository | Snapshot;

/** Among more files than this, none is looked at. */
const MOST_READ = 50;
/** Its header is for the file that is made from it. */
const TEMPLATE = /\.(?:tmpl|tpl|template|j2|jinja|erb|hbs|in)$/;

/** One for each wording among the headers of `paths`. */
export async function headersAmong(source: FileSource, paths: readonly string[]): Promise<Reminder[]> {
  const likely = likelyAmong(source, paths);
  if (likely.length === 0) return [];
  const { headerOf } = await import('./header.js');
  const found = likely.flatMap((file) => {
    const header = headerOf(file, startOf(source, file));
    return header ? { file, line: header.line, text: header.text } : [];
  });
  return [...groupedBy(found, ({ text }) => text).values()].map((alike) => ({
    ...alike[0],
    kind: 'hands-off',
    evidence: 'files',
    about: alike.map(({ file }) => `hands-off ${file}`),
    paths: alike.map(({ file }) => file),
  }));
}

/** The edited files that look generated, and the headers of those that changed without a possible source. */
export async function generatedIn(
  source: FileSource,
  change: Change,
): Promise<{ likely: string[]; alone: Reminder[] }> {
  const likely = likelyAmong(source, pathsWith(change, 'modified'));
  if (likely.length === 0 || editedByHand(likely, change).length === 0) return { likely, alone: [] };
  // A generator speaks of generated files too, and is a source.
  const sure = (await headersAmong(source, likely)).flatMap(({ paths }) => paths);
  return { likely: sure, alone: await headersAmong(source, editedByHand(sure, change)) };
}

function likelyAmong(source: FileSource, paths: readonly string[]): string[] {
  if (paths.length > MOST_READ) return [];
  if (!('root' in source)) source.preload(paths);
  return paths.filter(
    (path) => !isAnyLockfile(path) && !TEMPLATE.test(path) && MAY_SAY_GENERATED.test(startOf(source, path)),
  );
}

function startOf(source: FileSource, path: string): string {
  if ('root' in source) return readStart(source.root, path, HEADER_BYTES);
  return source.text(path)?.slice(0, HEADER_BYTES) ?? '';
}
