import type { Command } from 'commander';
import { runHook } from './hooks.js';

export function define(command: Command): void {
  command
    .argument('<name>', 'pre-commit, post-merge, post-rewrite or agent')
    .argument('[args...]', "git's arguments to the hook, or the agent's host")
    .action(async (name: string, args: string[]) => void (await runHook([name, ...args])));
}
