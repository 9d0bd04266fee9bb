// The GitHub Action. It reads commits through git, and runs nothing that the repository holds.
import fs from 'node:fs';
import { PRESETS } from '../../rules/index.js';
import { errorsIn, type FullFinding, type Report, withFixBase } from '../check/finding.js';
import { judge } from '../check/gate.js';
import { runCheck } from '../check/request.js';
import { loadConfig } from '../config/load.js';
import { loadMap } from '../map/load.js';
import { notesFor, type Section } from '../map/notes.js';
import { githubLines, workflowCommand } from '../report/github.js';
import { changeBetween } from '../repo/change.js';
import { fetchMergeBase, mergedInto } from '../repo/fetch.js';
import { findRepository, type Repository } from '../repo/repository.js';
import { errorMessage, GuardError } from '../text/errors.js';
import { commentBody, failureBody } from './body.js';
import { keepComment } from './comment.js';
import { type Proposal, proposalIn } from './event.js';

type Environment = NodeJS.ProcessEnv;

interface Review {
  report: Report;
  sections: Section[];
  /** The merge base, abbreviated. */
  base?: string;
}

/** Returns the lines for the job's log, and whether the job is to fail. */
export async function runAction(cwd: string, env: Environment): Promise<{ lines: string[]; failed: boolean }> {
  const repository = findRepository(cwd);
  if (!repository)
    throw new GuardError(`There is no git checkout in ${cwd}.`, { hint: 'Run actions/checkout before this step.' });
  const proposal = proposalIn(env.GITHUB_EVENT_PATH);
  const {
    report: verdict,
    sections,
    base,
  } = proposal
    ? await review(repository, proposal, env).catch((error: unknown) => retract(error, proposal, env))
    : { report: await runCheck(repository, { rev: 'HEAD' }), sections: [] };
  const report = { ...verdict, findings: verdict.findings.map((finding) => forTheReader(finding, base)) };
  const body = commentBody(report.findings, sections, base);
  const isEmpty = report.findings.length === 0 && sections.length === 0;
  const remarks = await deliver(body, isEmpty, proposal?.number, env);
  return { lines: [...remarks, ...githubLines(report)], failed: errorsIn(report.findings).length > 0 };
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
  const sections = map?.data ? notesFor(map, [...change.paths.keys()]) : [];
  return { report, sections: sections.filter(({ notes }) => notes.length > 0), base: start.slice(0, 12) };
}

/** The comment of an earlier push must not go on saying that all is well. */
async function retract(error: unknown, { number }: Proposal, env: Environment): Promise<never> {
  await deliver(failureBody(errorMessage(error)), true, number, env);
  throw error;
}

/** A hint is pasted in the reader's clone, where the change is committed and `install` has set the alias. */
function forTheReader(finding: FullFinding, base: string | undefined): FullFinding {
  const { hint } = base ? withFixBase(finding, base) : finding;
  return { ...finding, hint: hint?.replaceAll('`agents-guard ', '`git agents-guard ') };
}

/** To the comment, or else to the job's summary. Returns what the log should say of that. */
async function deliver(
  body: string,
  isEmpty: boolean,
  number: number | undefined,
  env: Environment,
): Promise<string[]> {
  const { GITHUB_API_URL: api, GITHUB_REPOSITORY: repository, GITHUB_TOKEN: token } = env;
  const remarks = [];
  if (api && repository && token && number !== undefined && env.INPUT_COMMENT !== 'false') {
    try {
      await keepComment({ api, repository, number, token }, body, isEmpty);
      return [];
    } catch (error) {
      if (!(error instanceof GuardError)) throw error;
      remarks.push(
        workflowCommand(
          'notice',
          [`The report is in the job summary. ${error.message}`, error.hint].filter(Boolean).join('\n'),
        ),
      );
    }
  }
  if (env.GITHUB_STEP_SUMMARY) fs.appendFileSync(env.GITHUB_STEP_SUMMARY, `${body}\n`);
  return remarks;
}
