import type { Command } from 'commander';
import { runRead } from '../knowledge/read.js';
import type { Selector } from '../knowledge/selection.js';
import { openRepository } from '../repo/repository.js';
import { readMarkdown } from '../report/read-markdown.js';
import { readText } from '../report/read.js';
import { GuardError } from '../text/errors.js';
import { invocation } from './invocation.js';
import { warnOfIgnoredMap } from './map-notice.js';
import { formatOption, repositoryPaths } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';
import { withProgress } from './progress.js';

export function define(command: Command): void {
  command
    .argument('[paths...]', 'files or folders; a file need not exist yet')
    .option('--staged', 'the files that are staged')
    .option('--base <revision>', 'the files changed since the merge base with this, committed or not')
    .option('--rev <revision>', 'with --base: this commit in place of the working tree')
    .addOption(formatOption('markdown'))
    .action(async (typed: string[], { format, ...selector }: Selector & { format: string }) => {
      if (typed.length === 0 && !selector.staged && selector.base === undefined) {
        throw new GuardError('Name the files to read about, or give --staged or --base.', {
          hint: { text: 'For all that is not committed yet, run ', command: 'read --base HEAD', rest: '.' },
        });
      }
      const repository = openRepository(process.cwd());
      const paths = repositoryPaths(repository, typed);
      const reading = await withProgress('Reading imports', (onProgress) =>
        runRead(repository, { ...selector, paths, onProgress }),
      );
      warnOfIgnoredMap(repository, reading.result.map);
      if (format === 'json') printJson(reading.result);
      else
        printBlocks(
          format === 'markdown'
            ? readMarkdown(reading)
            : readText(reading, terminalStyle(), () => invocation(repository)),
        );
    });
}
