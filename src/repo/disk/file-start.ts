import fs from 'node:fs';
import path from 'node:path';
import { decode } from '../../text/encoding.js';
import { realPathInside } from './disk.js';

/** Room for a licence, and then a comment that says that the file is generated. */
export const HEADER_BYTES = 1500;

/** The text in the first `most` bytes of a file on disk; empty when it is absent or outside the repository. */
export function readStart(root: string, file: string, most: number): string {
  const target = path.join(root, file);
  let descriptor: number | undefined;
  try {
    if (!fs.lstatSync(target).isFile() || realPathInside(root, file) === undefined) return '';
    const bytes = Buffer.alloc(most);
    descriptor = fs.openSync(target, 'r');
    return decode(bytes.subarray(0, fs.readSync(descriptor, bytes))).text;
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
