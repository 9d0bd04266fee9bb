import type { Command } from 'commander';
import { planUninstall } from '../install/install.js';
import { listed, printable } from '../text/wording.js';
import { formatOption } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';
import { apply, DRY_RUN, planBlocks, planResult, type SetupOptions, siteHere } from './setup.js';

export function define(command: Command): void {
  command
    .option(...DRY_RUN)
    .addOption(formatOption())
    .action(async ({ dryRun = false, format }: SetupOptions) => {
      const plan = planUninstall(await siteHere());
      if (!dryRun) await apply(plan);
      if (format === 'json') return printJson(planResult(plan, dryRun));
      const done = dryRun ? 'uninstall would make these changes:' : 'agents-guard is uninstalled.';
      const heading = plan.steps.length > 0 ? done : 'There is nothing to uninstall.';
      const shared = plan.steps.filter((step) => step.shared).map(({ target }) => target);
      printBlocks([
        ...planBlocks(plan, { heading, dryRun, undoing: true }, terminalStyle()),
        shared.length > 0 && !dryRun ? printable(`The working tree has changed: ${listed(shared, 6)}.`) : '',
      ]);
    });
}
