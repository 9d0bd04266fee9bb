import fs from 'node:fs';
import os from 'node:os';
import { defineConfig } from 'vitest/config';

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const shared = { setupFiles: ['test/support/environment.ts'], testTimeout: 120_000, hookTimeout: 300_000 };
// Vitest empties the `define` that it is given, so each project needs its own.
const project = (test) => ({
  define: { PACKAGE_VERSION: JSON.stringify(version), SOURCE_HASH: '"tests"' },
  test: { ...shared, ...test },
});

export default defineConfig({
  test: {
    // Most tests wait for git, so no core is kept free.
    maxWorkers: os.availableParallelism(),
    projects: [
      project({ name: 'product', include: ['test/**/*.test.ts'], exclude: ['test/tools/**'] }),
      project({ name: 'tools', include: ['test/tools/*.test.ts'] }),
    ],
  },
});
