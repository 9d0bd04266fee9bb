// Work kept in the git directory. It only saves time: losing it loses nothing.
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { readCache, writeCache } from './file.js';
import { BUILD_ID } from '../text/version.js';

export interface Cache<T> {
  /** Undefined when it is absent, damaged, or made from other inputs or by another build. */
  read(): T | undefined;
  /** Of two runs at once, the later replaces it whole. In a read-only clone, nothing is kept. */
  write(value: T): void;
}

/** `inputs` is all that the value was made from. */
export function openCache<T>(stateFolder: string, name: string, inputs = ''): Cache<T> {
  const file = join(stateFolder, 'cache', name);
  const label = `${BUILD_ID} ${inputs.length} ${crc32(inputs)}`;
  return {
    read() {
      const saved = readCache(file);
      return saved?.label === label ? (JSON.parse(saved.content.toString()) as T) : undefined;
    },
    write: (value) => writeCache(file, label, Buffer.from(JSON.stringify(value))),
  };
}
