// What source files import, as written: from the cache by blob id, or else from the language's parser.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { decode } from '../text/encoding.js';
import { openCache } from '../cache/keyed.js';
import { stateFolder } from '../repo/repository.js';
import { contentsOf } from './contents.js';
import type { Language } from './language.js';

export type OnProgress = (done: number, total: number) => void;

export interface SourceFile {
  path: string;
  /** Stands for its content and its extension. */
  key: string;
}

/** By key. Null for a file that does not parse; one that cannot be read, as in a partial clone, has no entry. */
export type Scans = ReadonlyMap<string, readonly string[] | null>;

/** A larger source file is a bundle or data, and its syntax tree would take hundreds of megabytes. */
const MOST_BYTES = 2 * 1024 * 1024;
const FILES_PER_BATCH = 1000;
/** Blobs of other branches and worktrees are kept too, up to this many. */
const SPARE_ENTRIES = 2000;

/** A string says why the language cannot be parsed here. */
export async function scanSources(
  snapshot: Snapshot,
  language: Language,
  sources: readonly SourceFile[],
  onProgress?: OnProgress,
): Promise<Scans | string> {
  const cache = openCache<[string, string[] | null][]>(stateFolder(snapshot.repository), `imports-${language.id}`);
  const scans = new Map(cache.read());
  const fresh = sources.filter(({ key }) => !scans.has(key));
  if (fresh.length === 0) return scans;
  const scan = await language.loadScanner(snapshot);
  if (typeof scan === 'string') return scan;

  for (let start = 0; start < fresh.length; start += FILES_PER_BATCH) {
    const batch = fresh.slice(start, start + FILES_PER_BATCH);
    const contents = contentsOf(
      snapshot,
      batch.map(({ path }) => path),
    );
    batch.forEach(({ path, key }, index) => {
      onProgress?.(start + index, fresh.length);
      const bytes = contents[index];
      if (!bytes || scans.has(key)) return;
      scans.set(key, bytes.length > MOST_BYTES ? null : (scan(decode(bytes).text, path) ?? null));
    });
  }
  const inUse = new Set(sources.map(({ key }) => key));
  const spare = [...scans].filter(([key]) => !inUse.has(key)).slice(-SPARE_ENTRIES);
  cache.write([...spare, ...[...scans].filter(([key]) => inUse.has(key))]);
  return scans;
}
