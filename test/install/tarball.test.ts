import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tarballOf } from '../../src/install/team/tarball.js';
import { Project } from '../support/project.js';

const BLOCK = 512;

// With two headers and package.json, 17 blocks fill a record of 20 exactly, and 16 leave room for half an end marker.
test.each([1, 16, 17])('a tarball whose licence takes %i blocks ends with two empty ones', (blocks) => {
  const folder = Project.committed({ 'package.json': { name: 'agents-guard' }, LICENSE: 'x'.repeat(blocks * BLOCK) });
  const archive = gunzipSync(tarballOf(folder.path('.')));
  expect(archive.subarray(-2 * BLOCK).every((byte) => byte === 0)).toBe(true);
});
