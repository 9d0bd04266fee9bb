// All that we know of what earlier releases stored. `install` brings it up to date, and `uninstall` takes it for ours.
// test/released holds what each of them wrote.
import { createHash } from 'node:crypto';
import type { Host } from '../agents/host.js';
import { sayMissing, searchScript, THROUGH_GIT } from './launch-line.js';
import { firstStep, withoutStep } from './team/setup-script.js';

/** What 066abca began a hook script with. */
export const FORMER_SHEBANG = '#!/bin/sh\n';

/** The script in the commands of 066abca, as YAML, TOML or JSON holds it. */
const FORMER_SCRIPT =
  /(?<=')(cd [^';]*--show-cdup[^';]*;\s+)?f=node_modules\/agents-guard\/hooks\/launch;[^']*(?:>&2|\{\})(?=')/g;

/** Brings the commands in a config's text up to date, and keeps whatever the team has set around them. */
export function withCurrentCommands(text: string, setup?: string): string {
  return text
    .replace(FORMER_SCRIPT, (_, goesToRoot?: string) => searchScript({ forAgent: Boolean(goesToRoot) }))
    .replace(/echo \$0 is not installed here[^']*/g, () => sayMissing(setup));
}

/** The same for the pre-commit framework and prek, whose entries started with `sh` until f85dc65. */
export function withCurrentEntries(text: string, setup?: string): string {
  return withCurrentCommands(text, setup).replace(/(?<=^|")(?=sh -c '[^']*' agents-guard hook )/g, `${THROUGH_GIT} `);
}

/** 066abca put a bare `husky` at the start of "prepare", which fails an install without dev dependencies. */
export function withoutBareHusky(manifest: string, { keepScripts = false } = {}): string {
  return firstStep(manifest) === 'husky' ? withoutStep(manifest, 'husky', { keepScripts }) : manifest;
}

const FORMER_MATCHERS: Partial<Record<Host['name'], string>> = {
  claude: 'Read|Edit|Write|MultiEdit|NotebookEdit',
  gemini: 'read_file|write_file|replace',
  cursor: 'Read|Write|Delete',
  copilot: 'view|edit|create|apply_patch',
};

/** Whether we wrote this value into an agent's hook, and now write another. Any other value is the team's choice. */
export function isFormerAgentSetting({ name }: Host, key: string, value: unknown): boolean {
  const call = `git agents-guard hook agent ${name}`;
  // 066abca wrote no command for Windows, and that of f85dc65 was not silent in a clone without us.
  if (key === 'commandWindows' || key === 'powershell')
    return [undefined, call, `${call}; exit 0`].some((each) => each === value);
  return key === 'matcher' && value !== undefined && value === FORMER_MATCHERS[name];
}

/** The SHA-256 of the skill in 066abca and in f85dc65. */
const FORMER_SKILLS = [
  '4a9006bd6047f46490a9ba3458e0dd9da133ce81d5e19b4cfed069d3a9addf6e',
  'a921e4f3b9a45dc4af1bfadbd81b30f45bf3603c38fd05d3b68d9c83c73fe2d2',
];

/** Such a copy is ours to renew or remove; an edited one is not. */
export function isFormerSkill(text: string): boolean {
  return FORMER_SKILLS.includes(createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex'));
}

/** What both earlier releases put in the workflow when no action was named. No public account has an underscore. */
export const FORMER_PLACEHOLDER = 'YOUR_ORG/agents-guard@YOUR_COMMIT';

/** A merge queue that requires the check of 066abca's workflow waits for a run that never starts. */
export function withMergeQueue(workflow: string): string {
  return workflow.replace(/ {2}pull_request:(\r?\n)(?! {2}merge_group:)/, '$&  merge_group:$1');
}
