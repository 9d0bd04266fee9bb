import fs from 'node:fs';
import path from 'node:path';
import { GuardError } from '../text/errors.js';
import type { Hint } from '../text/hint.js';
import { splitLines } from '../text/lines.js';
import type { Diagnosis } from './doctor/diagnosis.js';
import { combined, editFile, NOTHING, noticeOf, type Plan } from './plan.js';
import { type Site, textOf } from './site.js';

const FOLDER = '.github/workflows';
const FILE = `${FOLDER}/agents-guard.yml`;
const PURPOSE = 'the gate and the notes on pull requests';

/** The action has no public home to name. No public account has an underscore, so this can run nobody's code. */
const PLACEHOLDER = 'YOUR_ORG/agents-guard@YOUR_COMMIT';
const EXAMPLE_ACTION = 'OWNER/REPO@COMMIT';
const NAME_THE_ACTION = { command: `install --ci ${EXAMPLE_ACTION}` };
const ACTION_NAME = /^\w[\w-]*(?:\/[\w.-]+)+@\w[\w./+-]*$/;
/** In our workflow, the line that runs the action is the last. */
const LAST_ACTION = /(?<=- uses: )\S+(?=.*\s*$)/;

const WORKFLOW = `name: agents-guard

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each start a comment.
concurrency:
  group: agents-guard-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  agents-guard:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      # The repository that holds your copy of agents-guard, and a commit or tag of it.
      - uses: ${PLACEHOLDER}
`;

/** As earlier releases wrote it. A merge queue that requires its check waits for a run that never starts. */
const WITHOUT_MERGE_QUEUE = WORKFLOW.replace('  merge_group:\n', '');

const RUNS_US = /^[^#\n]*(?:uses:.*agents-guard|agents-guard(?:[@#.]\S+)? check\b)/m;

/** `install --ci [action]`. The action is named as `uses:` names it. */
export function planCi(site: Site, action?: string): Plan {
  if (action !== undefined && (!ACTION_NAME.test(action) || action === EXAMPLE_ACTION || action === PLACEHOLDER)) {
    throw new GuardError(`"${action}" does not name an action.`, {
      hint: 'Give the GitHub repository that holds a copy of agents-guard, and a commit or tag of it, in place of OWNER/REPO@COMMIT.',
    });
  }
  const guarding = guardingWorkflow(site);
  if (guarding) return planUpdate(site, guarding, action);
  const workflow = WORKFLOW.replace(PLACEHOLDER, action ?? PLACEHOLDER);
  const plan = editFile(site, {
    file: FILE,
    purpose: PURPOSE,
    byHand: workflow.trimEnd().split('\n'),
    edit(text) {
      if (text?.trim()) throw new GuardError(`${FILE} holds another workflow, so it is left alone.`);
      return workflow;
    },
  });
  return action ? plan : combined([plan, noticeOf(unfinished(FILE))]);
}

/** Brings our workflow up to date, and names the action in it. */
function planUpdate(site: Site, { file, text }: Workflow, action: string | undefined): Plan {
  const isUnnamed = text.includes(PLACEHOLDER);
  if (!isUnnamed && !isOurs(text)) {
    return !action || text.split(/[\s'"]/).includes(action)
      ? NOTHING
      : noticeOf(`${file} runs agents-guard already. It holds work of yours, so it is left alone.`);
  }
  const plan = editFile(site, {
    file,
    purpose: PURPOSE,
    edit(old = '') {
      const current = lacksMergeQueue(old) ? old.replace(/ {2}pull_request:(\r?\n)/, '$&  merge_group:$1') : old;
      return action ? current.replace(isUnnamed ? PLACEHOLDER : LAST_ACTION, action) : current;
    },
  });
  return isUnnamed && !action ? combined([plan, noticeOf(unfinished(file))]) : plan;
}

function unfinished(file: string): Hint {
  const text = `${file} will fail until it says where the action is, which has no public home.\nBefore you commit it, push a copy of agents-guard to GitHub and name that: `;
  return { text, ...NAME_THE_ACTION, rest: '.' };
}

/** Every `uninstall` calls it, whether or not the workflow was written. */
export function planCiRemoval(site: Site): Plan {
  const ours = workflows(site).find(({ file }) => file === FILE);
  if (ours && isOurs(ours.text)) return editFile(site, { file: FILE, purpose: PURPOSE, edit: () => undefined });
  const guarding = guardingWorkflow(site);
  return guarding
    ? noticeOf(`${guarding.file} still runs agents-guard. It holds work of yours, so it is left alone.`)
    : NOTHING;
}

/** For `doctor`: whether pull requests are guarded. */
export function diagnoseCi(site: Site): Diagnosis[] {
  const { file, text } = guardingWorkflow(site) ?? {};
  if (!text)
    return [{ subject: 'ci', status: 'note', message: 'no workflow runs it', mend: { command: 'install --ci' } }];
  if (text.includes(PLACEHOLDER)) {
    const message = `${file} cannot run until it names your copy of agents-guard on GitHub`;
    return [{ subject: 'ci', status: 'problem', message, mend: NAME_THE_ACTION }];
  }
  if (lacksMergeQueue(text)) {
    const message = `${file} runs it, but not in a merge queue`;
    return [{ subject: 'ci', status: 'note', message, mend: { command: 'install --ci' } }];
  }
  return [{ subject: 'ci', status: 'ok', message: `${file} runs it` }];
}

/** The workflow that would fail every pull request if it were committed now. */
export function unnamedWorkflow(site: Site): string | undefined {
  const guarding = guardingWorkflow(site);
  return guarding?.text.includes(PLACEHOLDER) ? guarding.file : undefined;
}

export function hasWorkflow(site: Site): boolean {
  return guardingWorkflow(site) !== undefined;
}

interface Workflow {
  file: string;
  text: string;
}

function workflows(site: Site): Workflow[] {
  const folder = path.join(site.repository.root, FOLDER);
  const names = fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder).sort() : [];
  return names
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${FOLDER}/${name}`)
    .map((file) => ({ file, text: textOf(site, file) ?? '' }));
}

/** Our own workflow counts even when the copy of the action goes by another name. */
function guardingWorkflow(site: Site): Workflow | undefined {
  return workflows(site).find(({ text }) => RUNS_US.test(text) || isOurs(text));
}

function isOurs(text: string): boolean {
  return outline(text) === outline(WORKFLOW) || lacksMergeQueue(text);
}

function lacksMergeQueue(text: string): boolean {
  return outline(text) === outline(WITHOUT_MERGE_QUEUE);
}

/** What is left of a workflow without the actions' homes and versions, which the team is expected to change. */
function outline(text: string): string {
  return splitLines(text.trim())
    .map((line) => line.replace(/(- uses:).*/, '$1'))
    .join('\n');
}
