import { type Command, Option } from 'commander';
import { loadProjectContext, remarksOn } from '../knowledge/context.js';
import { CONTEXT_HOSTS } from '../knowledge/host-chain.js';
import type { ContextHost } from '../knowledge/results.js';
import { printable } from '../text/wording.js';
import { formatOption } from './options.js';
import { printBlocks, printError, printJson } from './output.js';

export function define(command: Command): void {
  command
    .argument('[path]', "a folder, or a file, which adds the map's notes on it", '.')
    .addOption(new Option('--host <name>', 'only what this agent loads there by itself').choices(CONTEXT_HOSTS))
    .addOption(formatOption())
    .action(async (path: string, { format, host }: { format: string; host?: ContextHost }) => {
      const context = await loadProjectContext(path, { cwd: process.cwd(), host });
      if (format === 'json') return printJson(context);
      printError(...remarksOn(context).map((warning) => `agents-guard: ${printable(warning)}`));
      printBlocks([context.text.trimEnd()]);
    });
}
