// What `install`, `uninstall` and `doctor` share.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plan } from '../install/plan.js';
import { openSite, type Site } from '../install/site.js';
import { openRepository } from '../repo/repository.js';
import { printable } from '../text/wording.js';
import { printBlocks } from './output.js';

export function siteHere(): Promise<Site> {
  // Every chunk of the bundle is at the top of dist/.
  return openSite(openRepository(process.cwd()), path.resolve(fileURLToPath(import.meta.url), '../..'));
}

export async function carryOut({ steps, notices }: Plan, dryRun = false): Promise<void> {
  if (!dryRun) for (const step of steps) await step.apply();
  printBlocks([
    steps.map(({ action, target, purpose }) => printable(`${action} ${target}  ${purpose}`)),
    ...notices.map(({ message, lines = [] }) => [message, ...lines].map(printable)),
  ]);
}
