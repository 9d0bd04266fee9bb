// Work kept in the git directory. It only saves time: losing it loses nothing.
import fs from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeAtomically } from '../repo/disk.js';
import { type Repository, stateFolder } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { VERSION } from '../text/version.js';

export interface Cache<T> {
  /** Undefined when it is absent, damaged, or made from other inputs or by another release. */
  read(): T | undefined;
  /** Of two runs at once, the later replaces it whole. In a read-only clone, nothing is kept. */
  write(value: T): void;
}

/** The first line of the file seals the rest: it names the release, and sums up `inputs` and the content. */
export function openCache<T>(repository: Repository, name: string, inputs = ''): Cache<T> {
  const file = join(stateFolder(repository), 'cache', name);
  const sealOf = (body: string | Buffer): string => `${VERSION} ${inputs.length} ${crc32(inputs)} ${crc32(body)}`;
  return {
    read() {
      try {
        const bytes = fs.readFileSync(file);
        const sealEnd = bytes.indexOf('\n');
        const body = bytes.subarray(sealEnd + 1);
        return bytes.toString('utf8', 0, sealEnd) === sealOf(body) ? (JSON.parse(body.toString()) as T) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      const body = JSON.stringify(value);
      try {
        writeAtomically(file, `${sealOf(body)}\n${body}`);
      } catch (error) {
        if (!(error instanceof GuardError)) throw error;
      }
    },
  };
}
