// Rules come upon the files that they need one after another, and each time that costs a call to git. An edit of the
// instructions needs much the same blobs as the last one did, so those are asked for with its first call.
import { join } from 'node:path';
import { readCache, writeCache } from './cache-file.js';
import { blobsAskedFor, expectBlobs } from './objects.js';
import { type Repository, stateFolder } from './repository.js';

const MOST_BYTES = 2 * 1024 * 1024;

/** Returns a function to call at the end, which saves the list for the next time. */
export function readAhead(repository: Repository): () => void {
  const file = join(stateFolder(repository), 'cache', 'blobs');
  const saved = readCache(file)?.label ?? '';
  expectBlobs(repository, saved.match(/[0-9a-f]{40,}/g) ?? []);
  return () => {
    let bytes = 0;
    const ids = [...blobsAskedFor(repository)].flatMap(([id, size]) => ((bytes += size) <= MOST_BYTES ? id : []));
    if (ids.join(' ') !== saved) writeCache(file, ids.join(' '), Buffer.alloc(0));
  };
}
