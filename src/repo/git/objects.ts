import { LIMITS } from '../../text/limits.js';
import { tryGit } from './git.js';
import type { Repository } from '../repository.js';
import { recall } from '../../cache/remembered.js';

const BATCH = ['cat-file', '--batch', '--follow-symlinks'];
const BATCH_BYTES = 8 * LIMITS.fileBytes;
const ID = /^[0-9a-f]+$/;
const caches = new WeakMap<Repository, Map<string, Buffer | undefined>>();
const ids = new WeakMap<Buffer, string>();
const incomplete = new WeakSet<Repository>();
const forecasts = new WeakMap<Repository, Forecast>();

interface Forecast {
  expected(): string[];
  /** The size of each blob that has been asked for since, by id. */
  asked: Map<string, number>;
  /** How many calls to git those took. */
  calls: number;
}

/** Has the next call to git, if there is one, read the `expected` ids too. */
export function expectBlobs(repository: Repository, expected: Forecast['expected']): Readonly<Forecast> {
  const forecast = { expected, asked: new Map<string, number>(), calls: 0 };
  forecasts.set(repository, forecast);
  return forecast;
}

/** The id of a blob that `readBlobs` returned. */
export function idOfBlob(blob: Buffer | undefined): string {
  return (blob && ids.get(blob)) ?? '';
}

/** `recall` for a result that depends on a file's content and on `detail` alone. Only what git holds has an id to go by. */
export function recallByBlob<T>(name: string, blob: Buffer | undefined, detail: string, compute: () => T): T {
  const id = idOfBlob(blob);
  return id ? recall(name, `${id} ${detail}`, compute) : compute();
}

/**
 * The blobs that `names` stand for (ids, or `commit:path`), read with one call to git. One that is absent, as in a
 * partial clone, or past the size limit is undefined.
 */
export function readBlobs(repository: Repository, names: readonly string[]): (Buffer | undefined)[] {
  const cache = cacheOf(repository);
  const read = new Map<string, Buffer | undefined>();
  const forecast = forecasts.get(repository);
  const needsGit = names.some((name) => !cache.has(name));
  if (forecast && needsGit) forecast.calls += 1;
  const expected = needsGit && forecast?.calls === 1 ? forecast.expected() : [];
  for (let wanted = [...new Set([...names, ...expected])].filter((name) => !cache.has(name)); wanted.length > 0;) {
    const input = `${wanted.join('\n')}\n`;
    const { ok, stdout } = tryGit(repository.root, BATCH, { input, maxBytes: BATCH_BYTES });
    const { blobs } = parseBatch(stdout, cache, wanted.length);
    // Git stops at an object that it cannot fetch, and we stop it at too much output: pass over that one and go on.
    const done = Math.min(Math.max(blobs.length, 1), wanted.length);
    if (!ok && stdout.length < BATCH_BYTES) {
      noteAbsentObjects(repository);
      for (const id of absentAmong(repository, wanted.slice(done))) cache.set(id, undefined);
    }
    for (const [index, name] of wanted.slice(0, done).entries()) {
      if (ID.test(name) && !cache.has(name)) noteAbsentObjects(repository);
      (name.startsWith('HEAD') ? read : cache).set(name, blobs[index]);
    }
    wanted = wanted.slice(done).filter((name) => !cache.has(name));
  }
  const blobs = names.map((name) => cache.get(name) ?? read.get(name));
  for (const blob of blobs) if (blob) forecast?.asked.set(idOfBlob(blob), blob.length);
  return blobs;
}

/** Before 2.45, `cat-file` dies at each blob that a partial clone lacks. This tells all of them with one call. */
function absentAmong({ root }: Repository, names: readonly string[]): string[] {
  const wanted = names.filter((name) => ID.test(name));
  if (wanted.length === 0) return [];
  const list = ['rev-list', '--objects', '--missing=allow-any', '--ignore-missing', '--stdin'];
  const { ok, stdout } = tryGit(root, list, { input: `${wanted.join('\n')}\n` });
  const present = new Set(stdout.toString().match(/^\w+/gm));
  return ok ? wanted.filter((id) => !present.has(id)) : [];
}

export function noteAbsentObjects(repository: Repository): void {
  incomplete.add(repository);
}

/** Whether something that was asked for is not in this clone, so that a result may be incomplete. */
export function hasMissedObjects(repository: Repository): boolean {
  return incomplete.has(repository);
}

/**
 * Takes in what git has already answered for `names`, and returns what follows; undefined when answers are missing. Only
 * for a hook, during which HEAD does not move.
 */
export function rememberBatch(repository: Repository, names: readonly string[], stdout: Buffer): Buffer | undefined {
  const cache = cacheOf(repository);
  const { blobs, length } = parseBatch(stdout, cache, names.length);
  if (blobs.length < names.length) return undefined;
  names.forEach((name, index) => cache.set(name, blobs[index]));
  return stdout.subarray(length);
}

function cacheOf(repository: Repository): Map<string, Buffer | undefined> {
  const cache = caches.get(repository) ?? new Map<string, Buffer | undefined>();
  caches.set(repository, cache);
  return cache;
}

/** As many answers as git gave in full. Each blob also goes into `byId`, so that its other names cost no call. */
function parseBatch(
  stdout: Buffer,
  byId: Map<string, Buffer | undefined>,
  most: number,
): { blobs: (Buffer | undefined)[]; length: number } {
  const blobs: (Buffer | undefined)[] = [];
  let at = 0;
  for (let headerEnd; blobs.length < most && (headerEnd = stdout.indexOf('\n', at)) >= 0;) {
    const [, id, type, size] = /^(?:(\w+) )?(\w+) (\d+)$/.exec(stdout.toString('utf8', at, headerEnd)) ?? [];
    const end = size === undefined ? headerEnd : headerEnd + 1 + Number(size);
    if (end >= stdout.length) break;
    const blob = type === 'blob' && Number(size) <= LIMITS.fileBytes ? stdout.subarray(headerEnd + 1, end) : undefined;
    blobs.push(blob);
    if (id) byId.set(id, blob);
    if (id && blob) ids.set(blob, id);
    at = end + 1;
  }
  return { blobs, length: at };
}

export function blobSize({ root }: Repository, id: string): number | undefined {
  const { ok, stdout } = tryGit(root, ['cat-file', '-s', id]);
  return ok ? Number(stdout) : undefined;
}
