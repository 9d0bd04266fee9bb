import type { Runner } from './runner.js';

// Not built yet.
export const npm: Runner = {
  program: 'npm',
  noun: 'script',
  manifest: 'package.json',
  manifests: (snapshot) => snapshot.named('package.json'),
  requests: () => [],
  tasksAt: () => undefined,
};
