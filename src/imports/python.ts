import { folderOf, inFolder, upFrom } from '../text/paths.js';
import type { Language } from './language.js';

export const python: Language = {
  id: 'python',
  sources: /\.pyi?$/,
  manifests: /(?:pyproject\.toml|setup\.cfg)$/,
  loadScanner: async () => (await import('./python/scanner.js')).scanPython,
  resolver: async (snapshot, exists) => (await import('./python/resolver.js')).pythonResolver(snapshot, exists),
  isTest: (path) => /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/.test(path),
  // pytest loads each conftest.py above a test.
  implicitIn: (test) => upFrom(folderOf(test)).map((folder) => inFolder(folder, 'conftest.py')),
};
