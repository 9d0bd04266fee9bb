import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, inFolder, nameOf, upFrom } from '../text/paths.js';
import type { Language } from './language.js';

export const python: Language = {
  id: 'python',
  sources: /\.pyi?$/,
  manifests: /(?:pyproject\.toml|setup\.cfg)$/,
  loadScanner: async () => (await import('./python/scanner.js')).scanPython,
  resolver: async (snapshot, exists) => (await import('./python/resolver.js')).pythonResolver(snapshot, exists),
  isTest,
  // pytest loads each conftest.py above a test.
  implicitIn: (test) => upFrom(folderOf(test)).map((folder) => inFolder(folder, 'conftest.py')),
};

/** Django keeps an app's tests in tests.py, where a library may keep helpers for its users' tests. */
function isTest(path: string, snapshot: Snapshot): boolean {
  if (nameOf(path) !== 'tests.py') return /^test_.*\.py$|_test\.py$/.test(nameOf(path));
  snapshot.preload(snapshot.named('tests.py'));
  return /\bdef test/.test(snapshot.text(path) ?? '');
}
