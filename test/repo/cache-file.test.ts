import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readCache, writeCache } from '../../src/cache/file.js';
import { scratchFolder } from '../support/project.js';

test.each([false, true])('a cache comes back whole, or not at all (twice: %s)', (twice) => {
  const file = path.join(scratchFolder(), 'cache');
  const content = Buffer.alloc(100, 'content\n');
  writeCache(file, 'label', content, { twice });
  const read = readCache(file);
  expect([read.label, read.content.equals(content)]).toEqual(['label', true]);

  const saved = fs.readFileSync(file);
  const flipped = (at) => Buffer.from(saved).fill(saved.at(at) ^ 1, at, at + 1);
  const cut = [0, 8, saved.length >> 1, saved.length - 2, saved.length - 1].map((end) => saved.subarray(0, end));
  for (const damaged of [...cut, ...[0, 9, 50, saved.length - 1].map(flipped), Buffer.alloc(saved.length)]) {
    fs.writeFileSync(file, damaged);
    expect(readCache(file)).toBeUndefined();
  }
});
