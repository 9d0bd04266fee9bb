// Tells a project's own code from its tests, examples and vendored code, by the path.

/** The name of a folder of code that was copied from another project. */
export const VENDORED = '(?:_?vendor(?:ed)?|third[-_]?party|3rd[-_]?party)';

/** Folders whose files describe another project: vendored code, test fixtures, templates. */
const FOREIGN = new RegExp(
  String.raw`(?:^|/)(?:node_modules|bower_components|${VENDORED}|\.?venv|site-packages|_*(?:[\w.]+[-_])?fixtures?_*|__snapshots__|[._]*(?:[\w.]+[-_])?templates?_*|template-[\w.-]+|scaffolds?|skeletons?|boilerplates?|[^/]*\{\{[^/]*)/`,
);

/** A folder of tests: `tests`, `__tests__`, `spec`, Gradle's `integrationTest`, .NET's `Shop.Tests`, Perl's `t`. */
const TESTS = String.raw`(?:_*(?:[\w.-]+[-_.]|unit|integration|functional|android|common|jvm)?(?:tests?|testing|testsuite)_*|spec|e2e|evals?|cypress|t)`;
/** Folders of inputs and expected outputs. They count only under a folder of tests: `src/data` is the project's own. */
const TEST_INPUTS =
  '(?:data|resources?|assets|files|samples?|examples|cases|inputs?|outputs?|expected|baselines?|snapshots?|corpus|projects?|repos?|workspaces?|scenarios|stubs|mocks|dummy)';
const TEST_DATA = new RegExp(
  `(?:^|/)(?:${[
    `${TESTS}/(?:[^/]+/)?_*${TEST_INPUTS}_*`,
    `[._]*tests?[-_.]?${TEST_INPUTS}_*`,
    String.raw`(?:[\w.-]+[-_.])?(?:test|sample|mock)[-_]?data|_*testfixtures_*|goldens?(?:[-_]files)?|__mocks__|src/it`,
  ].join('|')})/`,
);

export function isForeign(path: string): boolean {
  // Patterns that ignore case take far longer to compile.
  const lower = path.toLowerCase();
  return path.includes('/') && (FOREIGN.test(lower) || TEST_DATA.test(lower));
}

const ASIDE =
  /(?:^|\/)(?:\.[^/]+|(?:[\w-]{1,30}[-_])?(?:examples?|samples?|demos?|playgrounds?)|deps|extern|contrib|packaging|_*(?:tests?|specs?|e2e|mocks?|workbench|archived?|deprecated)_*)\//;
const TEST_FILE =
  /(?:[._-](?:test|spec)s?\.\w+|(?:^|\/)test_[^/]+\.py|[a-z]Tests?\.(?:php|java|kt|cs|swift|scala)|\.bats)$|(?:^|\/)(?:tests?|__tests__|specs?)\//;

/** Whether the file is no part of what the repository builds: an example, a test's input, vendored code. */
export function isAside(path: string): boolean {
  return ASIDE.test(path.toLowerCase()) || isForeign(path);
}

const SET_ASIDE =
  /archiv|attic|backup|(?<![a-z])(?:bak|old|orig)(?![a-z])|legacy|deprecated|obsolete|disabled|unused|trash|example|sample|template|fixture|baseline|\d{4}/gi;

/** Whether a file that moves from one path to the other is kept only as a record or a sample. */
export function isPutAside(from: string, to: string): boolean {
  const signsIn = (path: string): number => path.match(SET_ASIDE)?.length ?? 0;
  return signsIn(to) > signsIn(from);
}

export function isTest(path: string): boolean {
  return TEST_FILE.test(path);
}

/** Whether the path lies in a top-level folder of documentation. */
export function isDocs(path: string): boolean {
  return /^(?:(?:\w+-)?docs?|documentation|website)(?:\/|$)/.test(path);
}
