import type { Runner } from './runner.js';

// Not built yet.
export const make: Runner = {
  program: 'make',
  noun: 'target',
  manifest: 'Makefile',
  manifests: (snapshot) => snapshot.named('Makefile'),
  requests: () => [],
  tasksAt: () => undefined,
};
