import type { Command } from 'commander';
import { planUninstall } from '../install/install.js';
import { carryOut, siteHere } from './setup.js';

export function define(command: Command): void {
  command
    .option('--dry-run', 'show what would change, and write nothing')
    .action(async ({ dryRun }: { dryRun?: boolean }) => carryOut(planUninstall(await siteHere()), dryRun));
}
