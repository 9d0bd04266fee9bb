// What each blob imports, kept in the git directory. It only saves time: losing it loses nothing.
import fs from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeAtomically } from '../repo/disk.js';
import { type Repository, stateFolder } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { VERSION } from '../text/version.js';

/** Null for a blob that does not parse. */
export type Scans = Map<string, string[] | null>;

/** Blobs of other branches and worktrees are kept too, up to this many. */
const SPARE_ENTRIES = 2000;

function cacheFile(repository: Repository, language: string): string {
  return join(stateFolder(repository), 'cache', `imports-${language}`);
}

/** The first line. Another release may scan differently, so its cache counts as damaged. */
function sealOf(body: string | Buffer): string {
  return `${VERSION} ${crc32(body)}`;
}

export function readCache(repository: Repository, language: string): Scans {
  try {
    const bytes = fs.readFileSync(cacheFile(repository, language));
    const sealEnd = bytes.indexOf('\n');
    const body = bytes.subarray(sealEnd + 1);
    return new Map(bytes.toString('utf8', 0, sealEnd) === sealOf(body) ? JSON.parse(body.toString()) : []);
  } catch {
    return new Map();
  }
}

/** Of two runs at once, the later replaces the file whole. In a read-only clone, nothing is kept. */
export function writeCache(repository: Repository, language: string, scans: Scans, inUse: ReadonlySet<string>): void {
  const spare = [...scans].filter(([key]) => !inUse.has(key)).slice(-SPARE_ENTRIES);
  const body = JSON.stringify([...spare, ...[...scans].filter(([key]) => inUse.has(key))]);
  try {
    writeAtomically(cacheFile(repository, language), `${sealOf(body)}\n${body}`);
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
  }
}
