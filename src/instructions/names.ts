// Which paths are instruction files, and to which folder each applies.
import type { Config } from '../config/config.js';
import { folderOf } from '../text/paths.js';
import { matcher } from '../text/patterns.js';

/** How every name below ends. */
export const ENDING = /\.[Mm][Dd]|\.mdc|rules/;
const ANYWHERE = /(?:^|\/)(?:AGENTS|AGENTS\.override|CLAUDE|GEMINI)\.md$/;
const AT_ROOT = /^(?:agents?|agents\.override|claude|gemini)\.md$/i;
/** The first group is the folder that the host's own folder stands in. */
const OF_A_HOST =
  /^(?:(.*?)\/)??(?:\.claude\/(?:CLAUDE\.md|rules\/.+\.md)|\.gemini\/GEMINI\.md|\.cursor\/rules\/.+\.mdc|\.cursorrules|\.windsurfrules|\.github\/(?:copilot-instructions\.md|instructions\/.+\.instructions\.md))$/;

/** Folders whose files describe another project: vendored code, test fixtures, templates. */
const FOREIGN =
  /(?:^|\/)(?:node_modules|bower_components|_?vendor(?:ed)?|third[-_]?party|3rd[-_]?party|\.?venv|site-packages|_*(?:[\w.]+[-_])?fixtures?_*|__snapshots__|[._]*(?:[\w.]+[-_])?templates?_*|template-[\w.-]+|scaffolds?|skeletons?|boilerplates?|[^/]*\{\{[^/]*)\//i;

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
  'i',
);

export function isForeign(path: string): boolean {
  return FOREIGN.test(path) || TEST_DATA.test(path);
}

export const HOST_FOLDERS = ['.claude', '.cursor', '.gemini', '.github'];
const RULES_FOLDER =
  /(?:^|\/)(?:\.(?:claude|cursor|gemini|github)|(?:\.(?:claude|cursor)\/rules|\.github\/instructions)(?:\/.+)?)$/;

/** Whether a host would look for instruction files in a folder at `path`. */
export function mayHoldRules(path: string): boolean {
  return RULES_FOLDER.test(path);
}

/** Returns a test for "is an instruction file". `files` in the config outranks the folders skipped by default. */
export function instructionTest({ files, ignore }: Pick<Config, 'files' | 'ignore'>): (path: string) => boolean {
  const [listed, ignored] = [matcher(files), matcher(ignore)];
  return (path) => (listed(path) || (hasInstructionName(path) && !isForeign(path))) && !ignored(path);
}

function hasInstructionName(path: string): boolean {
  return ANYWHERE.test(path) || AT_ROOT.test(path) || (/(?:^|\/)\./.test(path) && OF_A_HOST.test(path));
}

/** The folder whose work the file governs: `web` for `web/AGENTS.md` and for `web/.cursor/rules/ui.mdc`. */
export function scopeOf(path: string): string {
  const host = OF_A_HOST.exec(path);
  return host ? (host[1] ?? '') : folderOf(path);
}
