import type { Command } from 'commander';
import { runAction } from '../action/run.js';
import { fetchingCommand } from './invocation.js';
import { print } from './output.js';

export function define(command: Command): void {
  command.action(async () => {
    const { lines, exitCode } = await runAction(process.cwd(), process.env, fetchingCommand(process.cwd()));
    print(lines.join('\n'));
    process.exitCode = exitCode;
  });
}
