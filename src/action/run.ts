// The GitHub Action. It reads commits through git, and runs nothing that the repository holds.
import { PRESETS } from '../../rules/index.js';
import { errorsIn, renderedReport, type Report } from '../check/finding.js';
import { judge } from '../check/gate.js';
import { runCheck } from '../check/request.js';
import { loadConfig } from '../config/load.js';
import { loadMap } from '../map/load.js';
import { notesOnChange, type Section } from '../map/notes.js';
import { linesForChange, type Reminder, withoutNoted } from '../reminders/index.js';
import { githubLines, workflowCommand } from '../report/github.js';
import { changeBetween } from '../repo/change/change.js';
import { fetchMergeBase, mergedInto } from '../repo/git/fetch.js';
import { openRepository, type Repository } from '../repo/repository.js';
import { errorMessage, GuardError } from '../text/errors.js';
import { commentBody, failureBody } from './body.js';
import { deliver } from './deliver.js';
import { type Proposal, proposalIn } from './event.js';

type Environment = NodeJS.ProcessEnv;

interface Review {
  report: Report;
  sections: Section[];
  lines: Reminder[];
  /** The merge base, abbreviated. */
  base?: string;
}

interface JobResult {
  /** For the job's log. */
  lines: string[];
  /** 1 when there is an error in the repository, 2 when it could not be judged. */
  exitCode: 0 | 1 | 2;
}

/** `starter` starts agents-guard in the clone of whoever reads a hint. */
export async function runAction(cwd: string, env: Environment, starter = 'git agents-guard'): Promise<JobResult> {
  let proposal: Proposal | undefined;
  try {
    proposal = proposalIn(env.GITHUB_EVENT_PATH);
    return await judgeAndReport(openCheckout(cwd), proposal, env, starter);
  } catch (error) {
    // The comment of an earlier push must not go on saying that all is well.
    const remarks = await deliver(failureBody(errorMessage(error)), true, proposal, env);
    const next = error instanceof GuardError ? error.hint : error instanceof Error && error.stack;
    const cause = [errorMessage(error), next].filter(Boolean).join('\n');
    return { lines: [...remarks, workflowCommand('error', cause, { title: 'agents-guard' })], exitCode: 2 };
  }
}

/** Keeps git's own message, which in a container job names the `safe.directory` setting that is missing. */
function openCheckout(cwd: string): Repository {
  try {
    return openRepository(cwd);
  } catch (error) {
    throw new GuardError(errorMessage(error), {
      hint: 'This step needs a checkout that git can open, such as actions/checkout makes.',
    });
  }
}

async function judgeAndReport(
  repository: Repository,
  proposal: Proposal | undefined,
  env: Environment,
  starter: string,
): Promise<JobResult> {
  const {
    report: verdict,
    sections,
    lines,
    base,
  }: Review = proposal
    ? await review(repository, proposal, env)
    : { report: await runCheck(repository, { rev: 'HEAD' }), sections: [], lines: [] };
  // A hint is pasted in the reader's clone, where the change is committed.
  const report = renderedReport({ ...verdict, fixBase: base }, () => starter);
  const isEmpty = report.findings.length === 0 && sections.length === 0 && lines.length === 0;
  const remarks = await deliver(commentBody(report.findings, { sections, lines }, base), isEmpty, proposal, env);
  return { lines: [...remarks, ...githubLines(report)], exitCode: errorsIn(report.findings).length > 0 ? 1 : 0 };
}

/** Judges the pull request's own last commit, not GitHub's trial merge, since annotations go on that commit's lines. */
async function review(repository: Repository, { base, head }: Proposal, env: Environment): Promise<Review> {
  const access = { server: env.GITHUB_SERVER_URL ?? 'https://github.com', token: env.GITHUB_TOKEN };
  // The event's base can be older than what the author has since merged in, which would then count as their work.
  const start = fetchMergeBase(repository, mergedInto(repository, head) ?? base, head, access);
  const change = changeBetween(repository, start, head);
  const config = await loadConfig(change.snapshot, PRESETS);
  const report = await judge(change, config);
  const map = loadMap(change.snapshot, config);
  const sections = map?.data ? notesOnChange(map, change) : [];
  const lines = withoutNoted(await linesForChange(change, config), sections);
  return { report, sections, lines, base: start.slice(0, 12) };
}
