// Preloaded, this sends a program down its branches for Windows. `node:path` has made its choice by then, and stays POSIX.
import fs from 'node:fs';

Object.defineProperty(process, 'platform', { value: 'win32' });

// There a file that a program holds open cannot be deleted, and so nor can a folder above it.
const { rmSync } = fs;
fs.rmSync = (place, options) => {
  if (`${process.env.OPEN_FILE}/`.startsWith(`${place}/`)) throw Object.assign(new Error('EBUSY'), { code: 'EBUSY' });
  rmSync(place, options);
};
