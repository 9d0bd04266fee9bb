// JavaScript and TypeScript, also inside Vue, Svelte and Astro components.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, inFolder, nameOf } from '../text/paths.js';
import type { Language } from './language.js';

const TEST_NAME = /(?:\.(?:test|spec|test-d|spec-d|e2e-spec|cy|e2e)|_test)\.[cm]?[jt]sx?$/;
/** Outside a test folder, such a name is as often the code of a feature, as in `commands/test.ts`. */
const LOOSE_TEST_NAME = /(?:^|[/_-])(?:test|spec)\.[cm]?[jt]sx?$/;
const TEST_FOLDER = /^(?:.*\/)?(?:tests?|specs?|e2e|__tests__)(?=\/)/;
const SUPPORT = /(?:^|[/._-])(?:helpers?|utils?|fixtures?|mocks?|setup|support|config|d)(?=[/._])/i;

export const javascript: Language = {
  id: 'javascript',
  sources: /\.(?:[cm]?[jt]s|[jt]sx|vue|svelte|astro)$/,
  assets: /\.(?:json|css|s[ac]ss|less|svg|graphql|gql|wasm)$/,
  // A tsconfig may extend a file of any name.
  manifests: /\.json$|pnpm-workspace\.yaml$/,
  loadScanner: async (snapshot) => (await import('./node/scanner.js')).loadScanner(snapshot.repository),
  resolver: async (snapshot, exists) => (await import('./node/resolver.js')).nodeResolver(snapshot, exists),
  isTest,
};

/** Where the files of a test folder are named as tests, the others there serve them. Where none is, all are tests. */
function isTest(path: string, snapshot: Snapshot): boolean {
  if (TEST_NAME.test(path)) return true;
  const folder = TEST_FOLDER.exec(path)?.[0];
  if (LOOSE_TEST_NAME.test(path))
    return folder !== undefined || snapshot.isFile(inFolder(folderOf(path), 'package.json'));
  if (folder === undefined || !javascript.sources.test(path) || SUPPORT.test(path.slice(folder.length))) return false;
  return (
    nameOf(folder) === '__tests__' ||
    !snapshot.memo(`named tests in ${folder}`, () => snapshot.files(folder).some((file) => TEST_NAME.test(file)))
  );
}
