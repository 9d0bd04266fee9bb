import fs from 'node:fs';
import { defineConfig } from 'vitest/config';

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const define = { PACKAGE_VERSION: JSON.stringify(version) };
const shared = { setupFiles: ['test/support/environment.ts'], testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      { define, test: { ...shared, name: 'product', include: ['test/**/*.test.ts'], exclude: ['test/tools/**'] } },
      { define, test: { ...shared, name: 'tools', include: ['test/tools/*.test.ts'] } },
    ],
  },
});
