import type { Command } from 'commander';
import { loadProjectContext } from '../knowledge/context.js';
import { printable } from '../text/wording.js';
import { formatOption } from './options.js';
import { printBlocks, printError, printJson } from './output.js';

export function define(command: Command): void {
  command
    .argument('[path]', "a folder, or a file, which adds the map's notes on it", '.')
    .addOption(formatOption())
    .action(async (path: string, { format }: { format: string }) => {
      const context = await loadProjectContext(path, { cwd: process.cwd() });
      if (format === 'json') return printJson(context);
      printError(...context.warnings.map((warning) => `agents-guard: ${printable(warning)}`));
      printBlocks([context.text.trimEnd()]);
    });
}
