import fs from 'node:fs';
import { errorCode } from './errors.js';

/**
 * The standard input, up to its end or to a little past `mostBytes`. It does without `process.stdin`, whose
 * first use costs a hook several milliseconds.
 */
export function readStdin(mostBytes = Infinity): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total < mostBytes;) {
    const chunk = readChunk();
    if (chunk.length === 0) break;
    chunks.push(chunk);
    total += chunk.length;
  }
  return Buffer.concat(chunks);
}

/** Empty at the end, which Windows reports as an error. */
function readChunk(): Buffer {
  const chunk = Buffer.allocUnsafe(65_536);
  for (;;) {
    try {
      return chunk.subarray(0, fs.readSync(0, chunk));
    } catch (error) {
      // An agent may hand over a pipe that does not block.
      if (errorCode(error) !== 'EAGAIN') return Buffer.alloc(0);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
