import path from 'node:path';
import type { Command } from 'commander';
import { diagnoseHooks } from '../install/doctor/hooks.js';
import { planInstall } from '../install/install.js';
import { findRepository, isTracked } from '../repo/repository.js';
import { printError } from './output.js';
import { apply, siteHere } from './setup.js';

/** A package manager runs this, so it changes no file that the team shares, and prints only what is wrong. */
export function define(command: Command): void {
  command.action(async () => {
    const repository = findRepository(process.cwd());
    // An untracked package.json is a dependency's or an unpacked copy's, which lies in someone else's repository.
    if (!repository || !isTracked(repository, path.resolve('package.json')) || process.env.HUSKY === '0') return;
    const { steps } = planInstall(await siteHere());
    await apply({ steps: steps.filter((step) => !step.shared), notices: [] });
    const gate = diagnoseHooks(await siteHere()).find(({ subject }) => subject === 'pre-commit');
    if (gate?.status === 'problem')
      printError('agents-guard: commits are not checked in this clone. `git agents-guard doctor` says why.');
  });
}
