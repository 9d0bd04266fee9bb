// hooks/launch makes the two calls to git that every commit needs while node is still starting, and pipes their output
// here: the staged differences, two NULs, `cat-file --batch` of the names in the variable, and a last line.
import fs from 'node:fs';
import { rememberBatch } from './objects.js';
import type { Repository } from './repository.js';

/** A launcher of another release may start this one, so another layout needs another name. */
const VARIABLE = 'AGENTS_GUARD_HEAD_START';
const LAST_LINE = 'complete\n';
const MOST_BYTES = 64 * 1024 * 1024;

/** Git's raw diff of the index. Undefined when there was no head start or git failed, so that it must be asked again. */
export function takeHeadStart(repository: Repository): string | undefined {
  const names = process.env[VARIABLE]?.split('\n');
  const output = names && readInput();
  if (!output || output.toString('latin1', output.length - LAST_LINE.length) !== LAST_LINE) return undefined;
  // The diff is empty or ends with a NUL of its own, and never has two in a row.
  const end = output[0] === 0 ? 0 : output.indexOf('\0\0') + 1;
  rememberBatch(repository, names, output.subarray(end + 2, -LAST_LINE.length));
  return output.toString('utf8', 0, end);
}

function readInput(): Buffer | undefined {
  const chunks: Buffer[] = [];
  try {
    for (let total = 0; total < MOST_BYTES;) {
      const chunk = Buffer.allocUnsafe(65_536);
      const length = fs.readSync(0, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } catch {
    // Asking git again is always right.
  }
  return undefined;
}
