import * as v from 'valibot';
import { learnLines } from '../author/learn/report.js';
import { isAdmitted } from '../author/learn/result.js';
import { learn as admit } from '../author/learn/index.js';
import { trim as trimFiles } from '../author/trim/index.js';
import { trimBlocks } from '../author/trim/report.js';
import { isStillOver } from '../author/trim/result.js';
import { renderedReport } from '../check/finding.js';
import { namedFiles } from '../check/named.js';
import { runCheck } from '../check/request.js';
import { loadProjectContext, remarksOn } from '../knowledge/context.js';
import { CONTEXT_HOSTS } from '../knowledge/host-chain.js';
import { runRead } from '../knowledge/read.js';
import { readText } from '../report/read.js';
import { PLAIN } from '../report/style.js';
import { byCause } from '../report/causes.js';
import { findingText, standingLines, tallyByCause, withFullFiles } from '../report/text.js';
import { realPathInside, toRepositoryPath } from '../repo/disk/disk.js';
import type { Repository } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import type { Invocation } from '../text/hint.js';
import { printable } from '../text/wording.js';

interface Tool<Input> {
  name: string;
  description: string;
  input: v.GenericSchema<Input>;
  writes?: boolean;
  run(
    args: Input,
    context: { repository: Repository; invocation: Invocation },
  ): Promise<{ blocks: readonly (string | readonly string[])[]; refused?: boolean }>;
}

/** Lets each tool's arguments take their type from its schema. */
const tool = <Input>(definition: Tool<Input>): Tool<unknown> => definition as Tool<unknown>;

const optional = <T>(
  schema: v.GenericSchema<T>,
  description: string,
): v.OptionalSchema<v.GenericSchema<T>, undefined> => v.optional(v.pipe(schema, v.description(description)));

const read = tool({
  name: 'read',
  description:
    'The rules, risks, checks, tests and callers of files. Call it before you edit them. With no arguments: of all that is not committed yet.',
  input: v.strictObject({
    paths: optional(v.array(v.string()), "Files or folders, from the repository's root. A file need not exist yet."),
    staged: optional(v.boolean(), 'The files that are staged.'),
    base: optional(v.string(), 'The files changed since the merge base with this revision.'),
  }),
  async run({ paths = [], staged, base }, { repository, invocation }) {
    const reading = await runRead(repository, { paths: paths.map((path) => confined(repository, path)), staged, base });
    return {
      blocks: reading.result.files.length > 0 ? readText(reading, PLAIN, invocation) : ['No file has changed.'],
    };
  },
});

const check = tool({
  name: 'check',
  description:
    'What is wrong in AGENTS.md, the other instruction files and the map: dead commands and paths, filler, size. With no arguments: the whole working tree.',
  input: v.strictObject({
    files: optional(v.array(v.string()), "Report on these instruction files alone, from the repository's root."),
    staged: optional(v.boolean(), 'Whether a commit of what is staged would be blocked.'),
    base: optional(v.string(), 'The verdict on the commits since the merge base with this revision.'),
  }),
  async run({ files = [], staged, base }, { repository, invocation }) {
    const paths = files.map((file) => confined(repository, file));
    const report = await runCheck(repository, { files: await namedFiles(repository, paths), staged, base });
    const { findings } = renderedReport(report, invocation);
    return {
      blocks: [
        ...byCause(findings).map((finding) => findingText(finding, PLAIN)),
        standingLines(withFullFiles(report), PLAIN),
        printable(report.notice ?? ''),
        `agents-guard: ${tallyByCause(findings)}.`,
      ],
    };
  },
});

const context = tool({
  name: 'context',
  description:
    "The instructions that apply to a folder or a file, from the root down. For a file, also the map's notes.",
  input: v.strictObject({
    path: optional(v.string(), "From the repository's root, which is the default."),
    host: optional(v.picklist(CONTEXT_HOSTS), 'Only what this agent loads by itself, and what it leaves out.'),
  }),
  async run({ path = '.', host }, { repository }) {
    confined(repository, path);
    const found = await loadProjectContext(path, { cwd: repository.root, host });
    return { blocks: [found.text.trimEnd() || 'No instructions apply there.', remarksOn(found).map(printable)] };
  },
});

const SETTLING =
  'To keep one rule, call again with wording that covers both, `replace` set to its line, and `folder` to that of its file. To keep both, call again with `add`.';

const learn = tool({
  name: 'learn',
  description:
    'Records one lesson that will recur, in AGENTS.md or in the map. It refuses filler, dead commands and a full file, and stops at a rule that overlaps.',
  writes: true,
  input: v.strictObject({
    rule: v.pipe(v.string(), v.description('One line: the trigger, the action and the way to verify.')),
    folder: optional(v.string(), 'It goes to the nearest instruction file from this folder up. By default the root.'),
    section: optional(v.string(), 'The heading to put it under.'),
    files: optional(v.array(v.string()), "Patterns from the repository's root. It goes to the map, as their risk."),
    also: optional(v.array(v.string()), 'With `files`: patterns for what must change together with them.'),
    replace: optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 'The line of the rule that it replaces.'),
    add: optional(v.boolean(), 'Add it even though it overlaps a rule.'),
    dryRun: optional(v.boolean(), 'Report, and write nothing.'),
  }),
  async run({ rule, folder = '.', files = [], also = [], ...options }, { repository, invocation }) {
    const [place, ...patterns] = [folder, ...files].map((path) => confined(repository, path));
    const paired = also.map((path) => confined(repository, path));
    const result = await admit(repository, { ...options, lesson: rule, folder: place, files: patterns, also: paired });
    return {
      blocks: [learnLines(result, invocation), result.outcome === 'unsettled' ? SETTLING : ''],
      refused: !isAdmitted(result),
    };
  },
});

const trim = tool({
  name: 'trim',
  description:
    'Shortens an instruction file toward its line cap: deletes filler, and moves sections to documents, each behind a line that says when to read it. General rules stay, so the file may remain over the cap. It rewords nothing and stages nothing. Read the diff afterwards.',
  writes: true,
  input: v.strictObject({
    files: optional(v.array(v.string()), "From the repository's root. By default, each file that is over its cap."),
    dryRun: optional(v.boolean(), 'Report the plan, and write nothing.'),
  }),
  async run({ files = [], dryRun = false }, { repository, invocation }) {
    const paths = files.map((file) => confined(repository, file));
    const result = await trimFiles(repository, { files: await namedFiles(repository, paths), dryRun });
    return { blocks: trimBlocks(result, dryRun, invocation), refused: result.files.some(isStillOver) };
  },
});

export const TOOLS: readonly Tool<unknown>[] = [read, check, context, learn, trim];

/** The repository path for what a model typed. Throws when it leads outside, by a link too, or into .git. */
function confined({ root }: Repository, typed: string): string {
  const path = toRepositoryPath(root, root, typed);
  if (realPathInside(root, path) === undefined) throw new GuardError(`${typed} is outside the repository's files.`);
  return path;
}
