import fs from 'node:fs';
import path from 'node:path';
import type { Report } from '../check/finding.js';
import { findRepository, gitSetting } from '../repo/repository.js';
import { shellWord } from '../text/wording.js';

let form: string | undefined;

/** A way to start agents-guard that works here: after `npx … install`, nothing is on the PATH. */
export function invocation(): string {
  return (form ??= findInvocation());
}

function findInvocation(): string {
  const repository = findRepository(process.cwd());
  if (repository && gitSetting(repository, 'alias.agents-guard')) return 'git agents-guard';
  if (repository && fs.existsSync(path.join(repository.root, 'node_modules/.bin/agents-guard')))
    return 'npx agents-guard';
  // npx and npm scripts put such folders on the PATH for one run only.
  const lasting = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  if (lasting.some((folder) => fs.existsSync(path.join(folder, 'agents-guard')))) return 'agents-guard';
  return `node ${shellWord(process.argv[1] ?? 'agents-guard')}`;
}

/** Turns each command of ours in backticks into the form that works here. */
export function pasteable(text: string): string {
  return text.replace(/`agents-guard(?= )/g, () => `\`${invocation()}`);
}

export function withPasteableHints(report: Report): Report {
  return {
    ...report,
    findings: report.findings.map((finding) => ({ ...finding, hint: finding.hint && pasteable(finding.hint) })),
  };
}
