// Rules come upon the files that they need one after another, and each time that costs a call to git. A commit needs much
// the same blobs as the last one of its kind did, so those are asked for with its first call.
import { join } from 'node:path';
import { readCache, writeCache } from '../../cache/file.js';
import { expectBlobs } from './objects.js';
import { type Repository, stateFolder } from '../repository.js';

const MOST_BYTES = 2 * 1024 * 1024;

/** Returns a function to call at the end, which saves the list for the next commit of that `kind`. */
export function readAhead(repository: Repository, kind: string): () => void {
  const file = join(stateFolder(repository), 'cache', `blobs-${kind}`);
  const forecast = expectBlobs(repository, () => readCache(file)?.label.match(/[0-9a-f]{40,}/g) ?? []);
  return () => {
    if (forecast.calls < 2) return;
    let bytes = 0;
    const ids = [...forecast.asked].flatMap(([id, size]) => ((bytes += size) <= MOST_BYTES ? id : []));
    writeCache(file, ids.join(' '), Buffer.alloc(0));
  };
}
