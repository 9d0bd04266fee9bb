import type { Command } from 'commander';
import { briefFor, printBrief } from '../author/prompt.js';
import { openRepository } from '../repo/repository.js';
import { invocation } from './invocation.js';
import { formatOption } from './options.js';
import { print, printJson } from './output.js';

export function define(command: Command): void {
  command.addOption(formatOption()).action(async ({ format }: { format: string }) => {
    const prompt = printBrief(await briefFor(openRepository(process.cwd())), invocation());
    if (format === 'json') printJson({ version: 1, prompt });
    else print(prompt);
  });
}
