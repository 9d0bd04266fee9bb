// What each source file of a language imports, from the cache or else from its parser.
import { createHash } from 'node:crypto';
import { readBlobs } from '../repo/objects.js';
import type { Snapshot } from '../repo/snapshot.js';
import { decode } from '../text/encoding.js';
import { readCache, writeCache } from './cache.js';
import type { Language } from './language.js';

export type OnProgress = (done: number, total: number) => void;

export interface Scanned {
  imports: Map<string, readonly string[]>;
  /** Files that do not parse, are too large, or are not in a partial clone. */
  skipped: string[];
}

/** A larger source file is a bundle or data, and its syntax tree would take hundreds of megabytes. */
const MOST_BYTES = 2 * 1024 * 1024;
const FILES_PER_BATCH = 500;
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|\.yarn)\//;

/** A string says why the language cannot be read here. */
export async function scanSources(
  snapshot: Snapshot,
  language: Language,
  onProgress?: OnProgress,
): Promise<Scanned | string> {
  const sources = snapshot
    .files()
    .filter((path) => language.sources.test(path) && !INSTALLED.test(path) && snapshot.kind(path) === 'file')
    .map((path) => ({ path, key: cacheKey(snapshot, path) }));
  const scans = readCache(snapshot.repository, language.id);
  const fresh = sources.filter(({ key }) => !scans.has(key));

  if (fresh.length > 0) {
    const scan = await language.loadScanner(snapshot);
    if (typeof scan === 'string') return scan;
    const known = scans.size;
    for (let start = 0; start < fresh.length; start += FILES_PER_BATCH) {
      const batch = fresh.slice(start, start + FILES_PER_BATCH);
      const contents = contentsOf(snapshot, batch);
      batch.forEach(({ path, key }, index) => {
        onProgress?.(start + index, fresh.length);
        const bytes = contents[index];
        if (!bytes || scans.has(key)) return;
        scans.set(key, bytes.length > MOST_BYTES ? null : (scan(decode(bytes).text, path) ?? null));
      });
    }
    if (scans.size > known) writeCache(snapshot.repository, language.id, scans, new Set(sources.map(({ key }) => key)));
  }

  const scanned: Scanned = { imports: new Map(), skipped: [] };
  for (const { path, key } of sources) {
    const imports = scans.get(key);
    if (imports) scanned.imports.set(path, imports);
    else scanned.skipped.push(path);
  }
  return scanned;
}

/** The extension counts, since the same text parses differently as .ts and as .tsx. */
function cacheKey(snapshot: Snapshot, path: string): string {
  return (snapshot.blobId(path) ?? futureBlobId(snapshot.bytes(path))) + path.slice(path.lastIndexOf('.'));
}

/** The id that git will give the file, so that it is not parsed again once it is staged. */
function futureBlobId(bytes: Buffer | undefined): string {
  return bytes ? createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') : 'unreadable';
}

/** A file with an id is read by that id: one saved meanwhile must not be cached under the id of its old text. */
function contentsOf(snapshot: Snapshot, files: readonly { path: string }[]): (Buffer | undefined)[] {
  const ids = files.map(({ path }) => snapshot.blobId(path));
  const known = ids.filter((id) => id !== undefined);
  const blobs = new Map(readBlobs(snapshot.repository, known).map((blob, index) => [known[index], blob]));
  return files.map(({ path }, index) => (ids[index] ? blobs.get(ids[index]) : snapshot.bytes(path)));
}
