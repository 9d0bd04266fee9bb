// The entry of the hooks' own bundle. It does without commander, which a commit should not pay for.
import { judgeCommit } from '../check/commit.js';
import { errorsIn } from '../check/finding.js';
import { remindersAtCommit } from '../reminders/index.js';
import { type Change, changeBetween, hasConflicts, stagedChange } from '../repo/change/change.js';
import { takeHeadStart } from '../repo/git/head-start.js';
import { findCommit, type Repository, repositoryOfHook, startOfRebase } from '../repo/repository.js';
import { mergeBlocks, reminderLines, verdictBlocks, type Display } from '../report/hook.js';
import { GuardError, InternalError } from '../text/errors.js';
import { readStdin } from '../text/stdin.js';
import { invocation } from './invocation.js';
import { print, printBlocks, reportFailure, terminalStyle } from './output.js';

export { startRemembering, stopRemembering } from '../cache/remembered.js';

/** The launcher asks for a code by which it can tell a blocked commit from a node that failed, and itself exits with 1. */
const BLOCKED_CODE = 'AGENTS_GUARD_BLOCKED_CODE';

/** Each returns words for the kind of work that it did. */
const HOOKS: Record<string, (args: readonly string[]) => Promise<string>> = {
  'pre-commit': () => preCommit(async (repository) => stagedChange(repository, takeHeadStart(repository))),
  rehearse: () => preCommit(async (repository) => (await import('../check/rehearsal.js')).rehearsedChange(repository)),
  'post-merge': ([squash]) =>
    afterMerge(squash === '1' ? noticeOfSquash : (repository) => noticeSince(repository, 'ORIG_HEAD')),
  'post-rewrite': async ([command]) =>
    command === 'amend' ? 'amend' : afterMerge((repository) => noticeSince(repository, startOfRebase(repository))),
  agent: ([host = '']) => answerAgent(host),
};

/** `args` are the hook's name, then what git gave it. Returns the kind of run, by which the code cache knows what it lacks. */
export async function runHook([name = '', ...args]: readonly string[]): Promise<string> {
  try {
    const hook = Object.hasOwn(HOOKS, name) ? HOOKS[name] : undefined;
    if (!hook)
      throw new GuardError(`There is no hook "${name}".`, { hint: `The hooks are ${Object.keys(HOOKS).join(', ')}.` });
    return `${name} ${await hook(args)}`;
  } catch (error) {
    // bin.ts decides what becomes of our own failures, since this script may be the damaged part.
    if (!(error instanceof GuardError) || error instanceof InternalError) throw error;
    reportFailure(error, invocation);
    return 'failure';
  }
}

const display = (): Display => ({
  style: terminalStyle(),
  invocation: () => invocation(repositoryOfHook(process.cwd())),
});

/** Output that cannot be written, as to a log on a full disk or a terminal that has gone, must not stop a good commit. */
function tell(blocks: Parameters<typeof printBlocks>[0]): void {
  try {
    printBlocks(blocks);
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
  }
}

async function preCommit(changeIn: (repository: Repository) => Promise<Change>): Promise<string> {
  const repository = repositoryOfHook(process.cwd());
  const change = await changeIn(repository);
  const { config, report } = await judgeCommit(change);
  const blocked = errorsIn(report.findings).length > 0;
  // Git runs no post-merge hook after a merge that a commit concludes.
  const merged =
    change.parents.length > 1 && !blocked
      ? await mergeNotice(stagedChange(repository, { sinceHead: true }), undefined, report.findings)
      : [];
  tell([
    reminderLines(await remindersAtCommit(change, config), display()),
    ...merged,
    ...verdictBlocks(report, display()),
  ]);
  if (blocked) process.exitCode = Number(process.env[BLOCKED_CODE] ?? 1);
  const edits = report.files.some(({ path }) => change.paths.has(path));
  return `${edits ? 'edit' : report.files.length > 0 ? 'gate' : 'quick'}${report.findings.length > 0 ? ' findings' : ''}`;
}

async function afterMerge(notice: (repository: Repository) => Promise<string[]>): Promise<string> {
  tell(await notice(repositoryOfHook(process.cwd())));
  return 'review';
}

/** A squash leaves HEAD where it was, and the incoming changes in the index. Git calls the hook after a conflict too. */
async function noticeOfSquash(repository: Repository): Promise<string[]> {
  return hasConflicts(repository) ? [] : mergeNotice(stagedChange(repository));
}

async function noticeSince(repository: Repository, revision: string): Promise<string[]> {
  const before = findCommit(repository, revision);
  if (!before) return [];
  const change = changeBetween(repository, before, 'HEAD');
  // Rewording or squashing one's own commits brings nothing in.
  return change.paths.size > 0 ? mergeNotice(change, before.slice(0, 12)) : [];
}

async function mergeNotice(
  change: Change,
  before?: string,
  told: readonly { message: string }[] = [],
): Promise<string[]> {
  const { reviewMerge } = await import('../check/merge.js');
  const { caused, ...review } = await reviewMerge(change, before);
  return mergeBlocks(
    { ...review, caused: caused.filter(({ message }) => !told.some((each) => each.message === message)) },
    display(),
  );
}

/** Always prints valid JSON and exits 0: a hook that fails would get in the agent's way. */
async function answerAgent(host: string): Promise<string> {
  const { respond } = await import('../agents/respond.js');
  const answer = await respond(host, readStdin().toString(), process.cwd(), invocation);
  print(answer);
  return answer === '{}' ? 'silent' : 'answered';
}
