import { join } from 'node:path';
import { GuardError } from '../../text/errors.js';
import { readCache, writeCache } from '../../cache/file.js';
import { difference } from '../change/difference.js';
import { gitBytes, tryGit } from '../git/git.js';
import { EMPTY_LISTING, entryOf, type Listing, listingOf, overlay } from './listing.js';
import { findCommit, type Repository, stateFolder } from '../repository.js';

/** About 700 files. Below that, git lists a commit as quickly as it compares two. */
const WORTH_KEEPING_BYTES = 60_000;
/** Past this many differences, a kept listing is made anew. */
const MOST_DIFFERENCES = 2000;

const LIST = ['ls-tree', '-r', '-z', '--full-tree'];

const parse = (output: Buffer): Listing =>
  listingOf(output, (head) => entryOf(head.slice(0, 6), head.slice(head.lastIndexOf(' ') + 1)));

/** `commit` is an id, or HEAD, which is empty before the first commit. */
export function listCommit(repository: Repository, commit: string): Listing {
  if (commit !== 'HEAD') return parse(filesOf(repository, commit));
  const cache = join(stateFolder(repository), 'cache', 'listing');
  const kept = fromKept(repository, cache);
  if (kept) return kept;
  const small = tryGit(repository.root, [...LIST, commit], { maxBytes: WORTH_KEEPING_BYTES });
  if (small.ok) return parse(small.stdout);
  const id = findCommit(repository, commit);
  if (id === undefined) return EMPTY_LISTING;
  const output = filesOf(repository, id);
  writeCache(cache, id, output);
  return parse(output);
}

function filesOf({ root }: Repository, id: string): Buffer {
  return gitBytes(root, [...LIST, id]);
}

/** A commit never changes, so an earlier one's listing and git's differences from it give HEAD's exactly. */
function fromKept(repository: Repository, cache: string): Listing | undefined {
  const kept = readCache(cache);
  if (!kept || !/^[0-9a-f]+$/.test(kept.label)) return undefined;
  try {
    const { entries } = difference(repository, [kept.label, 'HEAD']);
    return entries.size > MOST_DIFFERENCES ? undefined : overlay(parse(kept.content), entries);
  } catch (error) {
    // The commit was pruned.
    if (error instanceof GuardError) return undefined;
    throw error;
  }
}
