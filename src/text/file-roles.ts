// The one place that says, by its path, what a file is to the project: vendored, a test, an example, output or a record.

/** The name of a folder of code that was copied from another project. */
export const VENDORED = '(?:_?vendor(?:ed)?|third[-_]?party|3rd[-_]?party)';

/** Folders whose files describe another project: vendored code, test fixtures, templates. */
const FOREIGN = new RegExp(
  String.raw`(?:^|/)(?:node_modules|bower_components|${VENDORED}|\.?venv|site-packages|_*(?:[\w.-]+[-_])?fixtures?_*|__snapshots__|[._]*(?:[\w.]+[-_])?templates?_*|template-[\w.-]+|scaffolds?|skeletons?|boilerplates?|[^/]*\{\{[^/]*)/`,
);

/** A folder of tests: `tests`, `__tests__`, `spec`, Gradle's `integrationTest`, .NET's `Shop.Tests`, Perl's `t`. */
const TESTS = String.raw`(?:_*(?:[\w.-]+[-_.]|unit|integration|functional|android|common|jvm)?(?:tests?|testing|testsuite)_*|spec|e2e|evals?|bench(?:marks?)?|cypress|t)`;
/** Folders of inputs and expected outputs. They count only under a folder of tests: `src/data` is the project's own. */
const TEST_INPUTS =
  '(?:data|resources?|assets|files|samples?|examples|cases|inputs?|outputs?|expected|baselines?|snapshots?|corpus|projects?|repos?|workspaces?|scenarios|stubs|mocks|dummy|runs|sandbox)';
const TEST_DATA = new RegExp(
  `(?:^|/)(?:${[
    `${TESTS}/(?:[^/]+/)?_*${TEST_INPUTS}_*`,
    // What a run of the tests left, however deep: a project with an agent's own folder.
    String.raw`${TESTS}/(?:[^/]+/){2,20}\.[^/]+`,
    `[._]*tests?[-_.]?${TEST_INPUTS}_*`,
    String.raw`(?:[\w.-]+[-_.])?(?:test|sample|mock)[-_]?data|_*testfixtures_*|goldens?(?:[-_]files)?|__mocks__|src/it`,
  ].join('|')})/`,
);

export function isForeign(path: string): boolean {
  // Patterns that ignore case take far longer to compile.
  const lower = path.toLowerCase();
  return path.includes('/') && (FOREIGN.test(lower) || TEST_DATA.test(lower));
}

const EXAMPLE = /(?:^|\/)(?:[\w-]{0,30}[-_])?(?:examples?|samples?|demos?|playgrounds?)\//i;
const ARCHIVE = /(?:^|\/)[._]*(?:archived?|archives|attic|backups?|deprecated|retired|legacy-\w+)_*\//i;
const ASIDE = /(?:^|\/)(?:\.[^/]+|deps|extern|contrib|packaging|_*(?:tests?|specs?|e2e|mocks?|workbench)_*)\//;
const TEST_FILE =
  /(?:[._-](?:test|spec)s?\.\w+|(?:^|\/)test_[^/]+\.py|[a-z]Tests?\.(?:php|java|kt|cs|swift|scala)|\.bats)$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|specs?)\//;

/** Whether the file is no part of what the repository builds: an example, a test's input, vendored code. */
export function isAside(path: string): boolean {
  return ASIDE.test(path.toLowerCase()) || isExample(path) || isArchived(path) || isForeign(path);
}

const SET_ASIDE =
  /archiv|attic|backup|(?<![a-z])(?:bak|old|orig)(?![a-z])|legacy|deprecated|obsolete|disabled|unused|trash|example|sample|template|fixture|baseline|\d{4}/gi;

/** Whether a file that moves from one path to the other is kept only as a record or a sample. */
export function isPutAside(from: string, to: string): boolean {
  const signsIn = (path: string): number => path.match(SET_ASIDE)?.length ?? 0;
  return signsIn(to) > signsIn(from);
}

export function isExample(path: string): boolean {
  return EXAMPLE.test(path);
}

/** Whether the path lies in a folder of agents' skills. */
export function isInSkill(path: string): boolean {
  return /(?:^|\/)skills\/[^/]+\//.test(path);
}

/** In a host's folder. An AGENTS.md there is the skill's own material, often long and written by others. */
export function isInInstalledSkill(path: string): boolean {
  return /(?:^|\/)\.[^/]+\/skills\/[^/]+\//.test(path);
}

export function isArchived(path: string): boolean {
  return ARCHIVE.test(path);
}

const OUTPUT =
  /(?:^|\/)(?:\.git|node_modules|dist|coverage|test-results|logs|\.scratch|\.?te?mp|\.?venv|__pycache__|\.next|\.nuxt|\.turbo)(?:\/|$)/i;
/** As often a folder of sources, or of code that is committed. */
const OUTPUT_OR_SOURCE = /(?:^|\/)(?:build|out|output|target|log|\.?cache|vendor|gen|generated)(?:\/|$)/i;

/** Whether the path is, or lies in, a folder that tools make, whether or not a .gitignore says so. */
export function isOutput(path: string): boolean {
  return OUTPUT.test(path);
}

export function mayBeOutput(path: string): boolean {
  return OUTPUT.test(path) || OUTPUT_OR_SOURCE.test(path);
}

/** How the name of a file ends from which another is made, for `Snapshot.endingIn`: `justfile.jinja`. */
export const TEMPLATE = /\.(?:example|sample|template|tmpl|jinja2?|j2|dist|in)/;

/** Whether each user writes their own, as with `settings.local.json`. */
export function isPersonal(name: string): boolean {
  return /[._-](?:local|personal|private)(?:\.|$)/i.test(name);
}

/** A test, or a helper that lies among tests. */
export function isTest(path: string): boolean {
  return isTestFile(path) || TEST_FOLDER.test(path);
}

const AMONG_TESTS = new RegExp(`(?:^|/)${TESTS}/`);

/** Wider than `isTest`: also evals and end-to-end suites. */
export function isAmongTests(path: string): boolean {
  return AMONG_TESTS.test(path.toLowerCase());
}

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

/** Whether the path lies in a top-level folder of documentation. */
export function isDocs(path: string): boolean {
  return /^(?:(?:\w+-)?docs?|documentation|website)(?:\/|$)/.test(path);
}

/** Such a document tells what was done, decided or planned at one time, and stays true when the code moves on; or nobody
 * writes it by hand. */
const RECORD = new RegExp(
  [
    String.raw`(?<![a-z])(?:change[-_]?logs?|changes(?:ets?)?|history|news|release[-_]?notes|migrat(?:ion|ing)s?|upgrad(?:e|ing)`,
    String.raw`archived?|archives|adrs?|decisions?|rfcs?|rfds?|proposals?|plans?|planning|roadmap|post-?mortems?|incidents?`,
    String.raw`retros?|retrospectives?|hand[-_]?offs?|journal|(?:work|dev)[-_]?logs?|log(?=\.md)|progress|lessons|memory(?=\.md)|learnings|reports?|audits?|analysis`,
    String.raw`research|[pt]rds?|todos?|(?:(?<![-_])(?:(?:completed[-_])?tasks|done)|session[-_]?notes)(?=\.md)|backlog|blog|legacy|deprecated|generated|licen[sc]es?|notices?)(?![a-z])|(?:^|/)specs?/|20\d\d-?[01]\d-?[0-3]\d`,
  ].join('|'),
  'i',
);

export function isRecordOfWork(path: string): boolean {
  return RECORD.test(path);
}

/** By its whole name, or the end of one in capitals: `query-plan.md` is a guide. */
const WORKING_NOTE = [
  /(?:^|\/)(?:plan|proposal|todo|tasks|progress|hand-?off|scratch(?:pad)?)\.md$/i,
  /[-_](?:PLAN|TODO|PROGRESS|HANDOFF)\.md$/,
  /(?:^|\/)(?:working|wip|in[-_]progress)\/[^/]+(?:\/|\.md)$/,
];

/** Such a document, or folder with its closing slash, is for one piece of work, and is put away when that is done. */
export function isWorkingNote(path: string): boolean {
  return WORKING_NOTE.some((pattern) => pattern.test(path));
}

/** Each folder of `changes/` has documents of the same names, and there may be no such folder today. */
export function isNoteOfChange(path: string): boolean {
  return /(?:^|\/)changes\/[^/]+\/[^/]+(?:\/|\.md)$/.test(path);
}

const PROPOSAL =
  /(?:^|\/)(?:adrs?|decisions|designs?|plans?|proposals?|rfcs?|(?:\w+[-_])?specs?)\/|(?:[-_]|re)(?:design|plan)\.md$|20\d\d-\d\d|migrat|upgrad/i;

/** Such a document may name code that is gone, or is yet to be written. */
export function isProposal(path: string): boolean {
  return PROPOSAL.test(path);
}

const CHANGELOG = /(?:^|\/)(?:change(?:log|s)|history|news|release[-_]?notes)(?:\.txt)?$/i;
const CHANGELOG_ENTRY = /(?:^|\/)(?:\.change(?:s|set|log)|changelog(?:s|\.d)|newsfragments|releasenotes)\//;

/** One in plain text, or an entry for one. Unlike `isRecordOfWork`, it takes no source file such as `history.ts`. */
export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path) || CHANGELOG_ENTRY.test(path);
}

const ABOUT_CODE = [
  /\.(?:mdx?|mdc|markdown|rst|adoc|lockb?|sum|snap|svg|map|jsonl|log|patch|diff|pot?|old|bak|orig)$/i,
  /(?:^|\/)(?:readme|notice|licen[cs]e|llms[\w-]*)(?:\.txt)?$/i,
  /(?:^|\/)(?:progress|notes|todo)\.txt$/i,
  /(?:^|\/)docs?\/.*\.(?:txt|html|json)$/,
  /(?:^|\/)\.(?:\w+ignore|\w+rules|gitattributes|git-blame-ignore-revs)$/,
  /(?:^|\/)\.\w+\/(?:map|settings(?:\.local)?|extensions|launch|.*\/20\d\d-\d\d.*)\.json$/,
];

/** Whether the file tells of the code, or once did. A name or a number that is left only in such files is gone. */
export function isAboutCode(path: string): boolean {
  return isChangelog(path) || ABOUT_CODE.some((pattern) => pattern.test(path));
}
