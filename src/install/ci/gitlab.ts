// Our job in .gitlab-ci.yml.
import { isDeepStrictEqual } from 'node:util';
import { asList, asRecord, asStrings } from '../../text/json.js';
import { addYaml, removeYaml, replaceInYaml } from '../../text/yaml-edits.js';
import type { Diagnosis } from '../doctor/diagnosis.js';
import { editConfig, readConfig } from '../managers/config-file.js';
import { editFile, NOTHING, noticeOf, type Plan } from '../plan.js';
import { type Site, textOf } from '../site.js';
import { RUNS_US } from './github.js';

type Pipeline = Record<string, unknown>;

export const GITLAB_FILE = '.gitlab-ci.yml';
const JOB = 'agents-guard';
const PURPOSE = 'the gate on merge requests';
const REPORT = 'gl-code-quality-report.json';

/** GitLab checks out the last 20 commits of one ref. The target's commit is given only where HEAD is a trial merge. */
const SCRIPT = [
  'git fetch --quiet $(test -f .git/shallow && echo --unshallow) origin "+refs/heads/$CI_DEFAULT_BRANCH:refs/remotes/origin/$CI_DEFAULT_BRANCH"',
  'base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}',
  'base=${base:-origin/$CI_DEFAULT_BRANCH}',
  `$GUARD check --base "$base" --format gitlab >${REPORT} || true`,
  '$GUARD check --base "$base"',
];

function jobFor(pipeline: Pipeline, pin: string): object {
  return {
    stage: stageIn(pipeline),
    image: 'node:22',
    needs: [],
    inherit: { default: ['tags'] },
    ...whenToRun(pipeline),
    variables: { GUARD: pin },
    script: SCRIPT,
    artifacts: { when: 'always', reports: { codequality: REPORT } },
  };
}

/** A stage that does not exist would stop the whole pipeline. An included file may list them, but `.post` is always there. */
function stageIn({ stages, include }: Pipeline): string {
  if (stages === undefined) return include === undefined ? 'test' : '.post';
  const listed = asStrings(stages).filter((stage) => stage !== '.pre');
  return listed.includes('test') ? 'test' : (listed[0] ?? '.post');
}

/**
 * The job joins the pipelines that the project has. Were it alone in a merge request's pipeline, that one would decide
 * "Pipelines must succeed", and the team's own jobs would block nothing. The default branch gives the report its baseline.
 */
function whenToRun(pipeline: Pipeline): object {
  const isForMergeRequests = (job: unknown): boolean => {
    const { only, rules } = asRecord(job);
    const conditions = asList(rules)
      .map(asRecord)
      .filter(({ when }) => when !== 'never');
    return (
      asStrings(asRecord(only).refs ?? only).includes('merge_requests') ||
      conditions.some((rule) => /== *.merge_request_event|^\$CI_MERGE_REQUEST_I?ID\b(?! *==)/.test(String(rule.if)))
    );
  };
  const jobs = Object.values(pipeline);
  if (asRecord(pipeline.workflow).rules || (jobs.length > 0 && !jobs.some(isForMergeRequests)))
    return { except: ['tags'] };
  return {
    rules: [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }, { if: '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH' }],
  };
}

/** A job that is there keeps its settings, and only gets the new pin. */
export function planJob(site: Site, pin: string): Plan {
  const pipeline = readConfig(site, GITLAB_FILE);
  const { GUARD: pinned } = asRecord(asRecord(pipeline[JOB]).variables);
  if (typeof pinned !== 'string' && diagnoseJob(site)) return NOTHING;
  const withJob = (text: string): string => {
    const edited = addYaml(text, [], { [JOB]: jobFor(pipeline, pin) });
    return text.trim() ? edited.replace(/\r?\n(?=agents-guard:)/, '$&$&') : `${edited.trim()}\n`;
  };
  return editConfig(site, {
    file: GITLAB_FILE,
    purpose: PURPOSE,
    byHand: withJob('').trimEnd().split('\n'),
    edit: (text) =>
      typeof pinned === 'string' ? replaceInYaml(text, (value) => value.replace(pinned, pin)) : withJob(text),
  });
}

export function planJobRemoval(site: Site): Plan {
  if (!diagnoseJob(site)) return NOTHING;
  if (!isDeepStrictEqual(asRecord(readConfig(site, GITLAB_FILE)[JOB]).script, SCRIPT))
    return noticeOf(`${GITLAB_FILE} still runs agents-guard. It holds work of yours, so it is left alone.`);
  const edit = (text = ''): string | undefined => {
    const rest = removeYaml(text.replace(/\r?\n(?=\r?\nagents-guard:)/, ''), [JOB]);
    return rest.trim() ? rest : undefined;
  };
  return editFile(site, { file: GITLAB_FILE, purpose: PURPOSE, edit });
}

/** Undefined when no job runs us. */
export function diagnoseJob(site: Site): Diagnosis | undefined {
  const text = textOf(site, GITLAB_FILE) ?? '';
  const runsUs = /^agents-guard:/m.test(text) || RUNS_US.test(text);
  return runsUs ? { subject: 'ci', status: 'ok', message: `${GITLAB_FILE} runs it` } : undefined;
}
