// Puts the report where the author will see it: in the pull request's comment, or else in the job's summary.
import fs from 'node:fs';
import { workflowCommand } from '../report/github.js';
import { keepComment } from './comment.js';
import type { Proposal } from './event.js';

const STALE = 'The comment on the pull request could not be updated, so any verdict there is about an earlier run.';

/** With `onlyUpdate`, no comment is started. Returns what the job's log should say of the delivery. */
export async function deliver(
  body: string,
  onlyUpdate: boolean,
  proposal: Proposal | undefined,
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  const { GITHUB_API_URL: url, GITHUB_REPOSITORY: repository, GITHUB_TOKEN: token } = env;
  if (!url || !repository || !token || proposal?.number === undefined || env.INPUT_COMMENT === 'false') {
    summarize(body, env);
    return [];
  }
  // A job that is cancelled, or fails before this step, leaves the comment as it is. So it names its commit.
  const text = `${body}\n\nThis is about commit ${proposal.head.slice(0, 12)}.`;
  const failure = await keepComment({ api: { url, token }, repository, number: proposal.number }, text, onlyUpdate);
  if (!failure) return [];
  const { error, mayBeStale } = failure;
  summarize(mayBeStale ? `> ${STALE}\n\n${body}` : body, env);
  const lines = [mayBeStale && STALE, `The report is in the job summary. ${error.message}`, error.hint];
  return [workflowCommand(mayBeStale ? 'warning' : 'notice', lines.filter(Boolean).join('\n'))];
}

function summarize(text: string, env: NodeJS.ProcessEnv): void {
  if (env.GITHUB_STEP_SUMMARY) fs.appendFileSync(env.GITHUB_STEP_SUMMARY, `${text}\n`);
}
