import type { Command } from 'commander';
import { errorsIn } from '../check/finding.js';
import { type CheckRequest, runCheck } from '../check/request.js';
import { checkResult } from '../report/json.js';
import { findingText, standingLines, tally, unknownLines } from '../report/text.js';
import { openRepository } from '../repo/repository.js';
import { withPasteableHints } from './invocation.js';
import { formatOption, repositoryPaths } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';

interface Options extends CheckRequest {
  format: string;
  verbose?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[files...]', 'report on these instruction files alone')
    .option('--staged', "the gate's verdict on what is staged")
    .option('--base <revision>', "the gate's verdict on the commits since the merge base with this")
    .option('--rev <revision>', 'judge this commit, with no checkout')
    .option('--verbose', 'also list the claims that could not be settled, with the reason')
    .addOption(formatOption())
    .action(async (files: string[], options: Options) => {
      const repository = openRepository(process.cwd());
      const report = withPasteableHints(
        await runCheck(repository, { ...options, files: repositoryPaths(repository, files) }),
      );
      const style = terminalStyle();
      if (options.format === 'json') printJson(checkResult(report, options.verbose));
      else {
        printBlocks([
          ...report.findings.map((finding) => findingText(finding, style)),
          options.verbose ? unknownLines(report, style) : [],
          standingLines(report, style),
          `agents-guard: ${tally(report.findings)}.`,
        ]);
      }
      if (errorsIn(report.findings).length > 0) process.exitCode = 1;
    });
}
