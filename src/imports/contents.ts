// The content of source files, and the blob ids under which what they import is cached.
import fs from 'node:fs';
import { readBlobs } from '../repo/git/objects.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';

/** For an edited file, the id that git will give it, so that it is not parsed again once it is staged. */
export function contentId(snapshot: Snapshot, path: string): string {
  const id = snapshot.blobId(path);
  if (id !== undefined) return id;
  const bytes = snapshot.bytes(path);
  return bytes ? blobIdOf(bytes) : 'unreadable';
}

/** What `contentId` stands for in each file. Undefined where that cannot be read, as in a partial clone. */
export function contentsOf(snapshot: Snapshot, paths: readonly string[]): (Buffer | undefined)[] {
  const files = paths.map((path) => {
    const id = snapshot.blobId(path);
    return { id, bytes: id === undefined ? snapshot.bytes(path) : checkedOut(snapshot, path, id) };
  });
  const wanted = files.flatMap(({ id, bytes }) => (id !== undefined && !bytes ? [id] : []));
  const blobs = new Map(readBlobs(snapshot.repository, wanted).map((blob, index) => [wanted[index], blob]));
  return files.map(({ id, bytes }) => bytes ?? blobs.get(id));
}

/** The disk is quicker than git's packs. The id is checked: a file saved meanwhile must not be cached under its old one. */
function checkedOut({ isWorkingTree, repository }: Snapshot, path: string, id: string): Buffer | undefined {
  if (!isWorkingTree) return undefined;
  try {
    const bytes = fs.readFileSync(`${repository.root}/${path}`);
    return blobIdOf(bytes) === id ? bytes : undefined;
  } catch {
    return undefined;
  }
}

function blobIdOf(bytes: Buffer): string {
  // Loaded here, because a repeated `read` of a clean tree hashes nothing.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
