import fs from 'node:fs';
import path from 'node:path';
import { readInside } from '../repo/disk.js';
import { decode } from '../text/encoding.js';
import { GuardError } from '../text/errors.js';
import { splitLines } from '../text/lines.js';
import type { Diagnosis } from './diagnosis.js';
import { combined, editFile, NOTHING, noting, type Plan } from './plan.js';
import type { Site } from './site.js';

const FOLDER = '.github/workflows';
const FILE = `${FOLDER}/agents-guard.yml`;
const PURPOSE = 'the gate and the notes on pull requests';

/** The action has no public home to name. No public account has an underscore, so this can run nobody's code. */
const PLACEHOLDER = 'YOUR_ORG/agents-guard@YOUR_COMMIT';
const FILL_IN = `Replace ${PLACEHOLDER} with a GitHub repository that holds a copy of agents-guard, and a commit or tag of it.`;

const WORKFLOW = `name: agents-guard

on:
  pull_request:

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
      - uses: actions/checkout@v5
      # The repository that holds your copy of agents-guard, and a commit or tag of it.
      - uses: ${PLACEHOLDER}
`;

const RUNS_US = /^[^#\n]*(?:uses:.*agents-guard|agents-guard(?:@\S+)? check\b)/m;

/** `install --ci`. */
export function planCi(site: Site): Plan {
  const guarding = guardingWorkflow(site);
  const reminder = (file: string): Plan => noting(`One step is left, in ${file}. ${FILL_IN}`);
  if (guarding) return guarding.text.includes(PLACEHOLDER) ? reminder(guarding.file) : NOTHING;
  const plan = editFile(site, {
    file: FILE,
    purpose: PURPOSE,
    byHand: WORKFLOW.trimEnd().split('\n'),
    edit(text) {
      if (text?.trim()) throw new GuardError(`${FILE} holds another workflow, so it is left alone.`);
      return WORKFLOW;
    },
  });
  return combined([plan, reminder(FILE)]);
}

/** Every `uninstall` calls it, whether or not the workflow was written. */
export function planCiRemoval(site: Site): Plan {
  const ours = workflows(site).find(({ file }) => file === FILE);
  if (ours && outline(ours.text) === outline(WORKFLOW))
    return editFile(site, { file: FILE, purpose: PURPOSE, edit: () => undefined });
  const guarding = guardingWorkflow(site);
  return guarding
    ? noting(`${guarding.file} still runs agents-guard. It holds work of yours, so it is left alone.`)
    : NOTHING;
}

/** For `doctor`: whether pull requests are guarded. */
export function diagnoseCi(site: Site): Diagnosis[] {
  const { file, text } = guardingWorkflow(site) ?? {};
  if (!text)
    return [{ subject: 'ci', status: 'note', message: 'no workflow runs it', mend: 'agents-guard install --ci' }];
  return text.includes(PLACEHOLDER)
    ? [{ subject: 'ci', status: 'problem', message: `${file} cannot run yet. ${FILL_IN}` }]
    : [{ subject: 'ci', status: 'ok', message: `${file} runs it` }];
}

interface Workflow {
  file: string;
  text: string;
}

function workflows({ repository: { root } }: Site): Workflow[] {
  const folder = path.join(root, FOLDER);
  const names = fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder).sort() : [];
  return names
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${FOLDER}/${name}`)
    .map((file) => ({ file, text: decode(readInside(root, file) ?? Buffer.alloc(0)).text }));
}

/** Our own workflow counts even when the copy of the action goes by another name. */
function guardingWorkflow(site: Site): Workflow | undefined {
  return workflows(site).find(({ text }) => RUNS_US.test(text) || outline(text) === outline(WORKFLOW));
}

/** What is left of a workflow without the actions' homes and versions, which the team is expected to change. */
function outline(text: string): string {
  return splitLines(text.trim())
    .map((line) => line.replace(/(- uses:).*/, '$1'))
    .join('\n');
}
