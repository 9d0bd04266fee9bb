// Which paths are instruction files, and to which folder each applies.
import type { Config } from '../config/config.js';
import { folderOf, nameOf } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { INSTRUCTION_LOCATIONS, placementOf } from './locations.js';

/** How every instruction file's name ends. */
export const ENDING = /\.[Mm][Dd]|\.mdc|rules/;
const ENDS_SO = new RegExp(`(?:${ENDING.source})$`);
/** At the root any case is taken, as macOS and Windows do, and so is the older `AGENT.md`. */
const AT_ROOT = new Set([
  'agent.md',
  ...INSTRUCTION_LOCATIONS.map(({ path }) => path.toLowerCase()).filter((path) => !path.startsWith('.')),
]);

/** Folders whose files describe another project: vendored code, test fixtures, templates. */
const FOREIGN =
  /(?:^|\/)(?:node_modules|bower_components|_?vendor(?:ed)?|third[-_]?party|3rd[-_]?party|\.?venv|site-packages|_*(?:[\w.]+[-_])?fixtures?_*|__snapshots__|[._]*(?:[\w.]+[-_])?templates?_*|template-[\w.-]+|scaffolds?|skeletons?|boilerplates?|[^/]*\{\{[^/]*)\//;

/** A folder of tests: `tests`, `__tests__`, `spec`, Gradle's `integrationTest`, .NET's `Shop.Tests`, Perl's `t`. */
const TESTS = String.raw`(?:_*(?:[\w.-]+[-_.]|unit|integration|functional|android|common|jvm)?(?:tests?|testing|testsuite)_*|spec|e2e|evals?|cypress|t)`;
/** What tests keep their inputs and expected outputs in. Elsewhere these names are the project's own. */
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

/** The hosts' own folders that hold instruction files, such as `.claude`. */
export const HOST_FOLDERS = [...new Set(INSTRUCTION_LOCATIONS.flatMap(({ path }) => path.split('/').slice(0, -1)))];

/** Whether a host would look for instruction files in a folder at `path`. */
export function mayHoldRules(path: string): boolean {
  return (
    HOST_FOLDERS.includes(nameOf(path)) ||
    INSTRUCTION_LOCATIONS.some((location) => location.rule && `/${path}/`.includes(`/${location.path}/`))
  );
}

/** Returns a test for "is an instruction file". `files` in the config outranks the folders skipped by default. */
export function instructionTest({ files, ignore }: Pick<Config, 'files' | 'ignore'>): (path: string) => boolean {
  const [listed, ignored] = [matcher(files), matcher(ignore)];
  return (path) => (listed(path) || (hasInstructionName(path) && !isForeign(path))) && !ignored(path);
}

function hasInstructionName(path: string): boolean {
  return ENDS_SO.test(path) && (AT_ROOT.has(path.toLowerCase()) || !!placementOf(path, INSTRUCTION_LOCATIONS));
}

/** The folder whose work the file governs: `web` for `web/AGENTS.md` and for `web/.cursor/rules/ui.mdc`. */
export function scopeOf(path: string): string {
  return placementOf(path, INSTRUCTION_LOCATIONS)?.scope ?? folderOf(path);
}

/** One of a host's many files, which may apply to some paths only. */
export function isRuleFile(path: string): boolean {
  return placementOf(path, INSTRUCTION_LOCATIONS)?.location.kind === 'rule';
}
