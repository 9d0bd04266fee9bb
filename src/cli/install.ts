import type { Command } from 'commander';
import { type InstallRequest, planInstall } from '../install/install.js';
import { carryOut, siteHere } from './setup.js';

export function define(command: Command): void {
  command
    .option('--agents [hosts]', 'also wire coding agents, by default those in use here', (list) => list.split(','))
    .option('--ci', 'also write the GitHub workflow')
    .option('--dry-run', 'show what would change, and write nothing')
    .action(async (options: InstallRequest & { dryRun?: boolean }) =>
      carryOut(planInstall(await siteHere(), options), options.dryRun),
    );
}
