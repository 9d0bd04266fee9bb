// Tells a project's own code from its tests, examples and vendored code, by the path.
import { isForeign } from './names.js';

const ASIDE =
  /(?:^|\/)(?:\.[^/]+|(?:[\w-]{1,30}[-_])?(?:examples?|samples?|demos?|playgrounds?)|deps|extern|contrib|packaging|_*(?:tests?|specs?|e2e|mocks?|workbench|archived?|deprecated)_*)\//i;
const TEST_FILE =
  /(?:[._-](?:test|spec)s?\.\w+|(?:^|\/)test_[^/]+\.py|[a-z]Tests?\.(?:php|java|kt|cs|swift|scala)|\.bats)$|(?:^|\/)(?:tests?|__tests__|specs?)\//;
const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|go|rs|php|java|kts?|scala|rb|cs|fs|swift|dart|exs?|c|h|cc|[ch]pp|zig|lua|sql)$/;

/** Whether the file is no part of what the repository builds: an example, a test's input, vendored code. */
export function isAside(path: string): boolean {
  return ASIDE.test(path) || isForeign(path);
}

export function isTest(path: string): boolean {
  return TEST_FILE.test(path);
}

export function isSource(path: string): boolean {
  return SOURCE.test(path);
}
