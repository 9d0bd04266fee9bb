import fs from 'node:fs';
import path from 'node:path';
import { GuardError } from '../../text/errors.js';
import { lineEnd, splitLines } from '../../text/lines.js';
import type { Diagnosis } from '../doctor/diagnosis.js';
import { FORMER_PLACEHOLDER, withMergeQueue } from '../migrations.js';
import { NPX_COMMAND } from '../origin.js';
import { editFile, NOTHING, noticeOf, type Plan } from '../plan.js';
import { type Site, textOf } from '../site.js';

const FOLDER = '.github/workflows';
const FILE = `${FOLDER}/agents-guard.yml`;
const PURPOSE = 'the gate and the notes on pull requests';

const EXAMPLE_ACTION = 'OWNER/REPO@COMMIT';
const ACTION_NAME = /^\w[\w-]*(?:\/[\w.-]+)+@\w[\w./+-]*$/;

/** All but the step that runs us. */
const OPENING = `name: agents-guard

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
`;

const pinnedStep = (pin: string): string => `      - run: ${pin} action
        env:
          GITHUB_TOKEN: \${{ github.token }}`;
const actionStep = (
  action: string,
): string => `      # The repository that holds your copy of agents-guard, and a commit or tag of it.
      - uses: ${action}`;
/** Either of the two, at the end of the file. */
const LAST_STEP =
  /(?: {6}# The repository that.*\r?\n {6}- uses: .*| {6}- run: npx .* action\s+env:\s+GITHUB_TOKEN: .*)(?=\s*$)/;
const PIN = new RegExp(`${NPX_COMMAND.source}(?= action\\b)`);

export const RUNS_US = /^[^#\n]*(?:uses:.*agents-guard|agents-guard(?:[@#.-]\S+)? check\b)/m;

/** With no `action`, the workflow runs the pinned command; one that names an action already keeps it. */
export function planWorkflow(site: Site, pin: string, action?: string): Plan {
  if (action !== undefined && (!ACTION_NAME.test(action) || [EXAMPLE_ACTION, FORMER_PLACEHOLDER].includes(action))) {
    throw new GuardError(`"${action}" does not name an action.`, {
      hint: `Give github, gitlab, or a copy of agents-guard on GitHub in place of ${EXAMPLE_ACTION}.`,
    });
  }
  const step = action ? actionStep(action) : pinnedStep(pin);
  const { file = FILE, text: present } = guardingWorkflow(site) ?? {};
  const workflow = `${OPENING}${step}\n`;
  const edit = (text = ''): string => {
    if (present === undefined) {
      if (text.trim()) throw new GuardError(`${FILE} holds another workflow, so it is left alone.`);
      return workflow;
    }
    const current = isOurs(text) ? withMergeQueue(text) : text;
    const isDue = text.includes(FORMER_PLACEHOLDER) || (action !== undefined && !text.split(/[\s'"]/).includes(action));
    if (!isDue) return current.replace(PIN, pin);
    if (LAST_STEP.test(current)) return current.replace(LAST_STEP, step.replaceAll('\n', lineEnd(text)));
    if (action && text.includes(FORMER_PLACEHOLDER)) return text.replace(FORMER_PLACEHOLDER, action);
    throw new GuardError(`${file} runs agents-guard already. It holds work of yours, so it is left alone.`);
  };
  return editFile(site, { file, purpose: PURPOSE, edit, byHand: splitLines(present ? step : workflow.trimEnd()) });
}

export function planWorkflowRemoval(site: Site): Plan {
  if (isOurs(textOf(site, FILE) ?? '')) return editFile(site, { file: FILE, purpose: PURPOSE, edit: () => undefined });
  const guarding = guardingWorkflow(site);
  return guarding
    ? noticeOf(`${guarding.file} still runs agents-guard. It holds work of yours, so it is left alone.`)
    : NOTHING;
}

/** Undefined when no workflow runs us. */
export function diagnoseWorkflow(site: Site): Diagnosis | undefined {
  const { file, text } = guardingWorkflow(site) ?? {};
  if (!text) return undefined;
  const [subject, mend] = ['ci', { command: 'install --ci' }];
  if (text.includes(FORMER_PLACEHOLDER))
    return { subject, status: 'problem', message: `${file} names a placeholder, so it fails`, mend };
  if (isOurs(text) && withMergeQueue(text) !== text)
    return { subject, status: 'note', message: `${file} runs it, but not in a merge queue`, mend };
  return { subject, status: 'ok', message: `${file} runs it` };
}

export function workflowFiles({ repository }: Site): string[] {
  const folder = path.join(repository.root, FOLDER);
  const names = fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder).sort() : [];
  return names.filter((name) => /\.ya?ml$/.test(name)).map((name) => `${FOLDER}/${name}`);
}

/** Our own workflow counts even when the copy of the action goes by another name. */
function guardingWorkflow(site: Site): { file: string; text: string } | undefined {
  return workflowFiles(site)
    .map((file) => ({ file, text: textOf(site, file) ?? '' }))
    .find(({ text }) => RUNS_US.test(text) || (PIN.test(text) && text.includes('agents-guard')) || isOurs(text));
}

function isOurs(text: string): boolean {
  return LAST_STEP.test(text) && outline(withMergeQueue(text).replace(LAST_STEP, '')) === outline(OPENING);
}

/** What is left of a workflow without the actions' versions, which the team is expected to change. */
function outline(text: string): string {
  return splitLines(text.trim())
    .map((line) => line.replace(/(- uses:).*/, '$1'))
    .join('\n');
}
