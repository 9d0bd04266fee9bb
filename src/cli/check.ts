import type { Command } from 'commander';
import { errorsIn, renderedReport, type RenderedReport } from '../check/finding.js';
import { namedFiles } from '../check/named.js';
import { type CheckRequest, runCheck } from '../check/request.js';
import { byCause } from '../report/causes.js';
import { cutLines } from '../report/cuts.js';
import { githubLines } from '../report/github.js';
import { codeQualityReport } from '../report/gitlab.js';
import { checkResult } from '../report/json.js';
import { checkMarkdown } from '../report/markdown.js';
import { sarifLog } from '../report/sarif.js';
import { findingText, standingLines, tallyByCause, unknownLines, withFullFiles } from '../report/text.js';
import { openForCommits, openRepository } from '../repo/repository.js';
import { printable } from '../text/wording.js';
import { invocation } from './invocation.js';
import { formatOption, repositoryPaths } from './options.js';
import { print, printBlocks, printJson, terminalStyle } from './output.js';
import { withProgress } from './progress.js';

interface Detail {
  staged?: boolean;
  verbose?: boolean;
}

interface Options extends CheckRequest, Detail {
  format: keyof typeof PRINTERS;
}

const PRINTERS = {
  text: printText,
  json: (report, { verbose }) => printJson(checkResult(report, verbose)),
  github: (report, { verbose }) => print(githubLines(report, verbose).join('\n')),
  gitlab: (report) => printJson(codeQualityReport(report)),
  markdown: (report, { verbose }) => printBlocks(checkMarkdown(report, verbose)),
  sarif: (report) => printJson(sarifLog(report)),
} satisfies Record<string, (report: RenderedReport, options: Detail) => void>;

export function define(command: Command): void {
  command
    .argument('[files...]', 'report on these instruction files, or those in these folders, alone')
    .option('--staged', "the gate's verdict on what is staged")
    .option('--base <revision>', "the gate's verdict on the commits since the merge base with this")
    .option('--rev <revision>', 'judge this commit, with no checkout')
    .option('--no-history', 'judge the files as they stand, with no search of the log')
    .option('--verbose', 'also list the claims that could not be settled, and each line to cut from a full file')
    .addOption(formatOption('github', 'gitlab', 'markdown', 'sarif'))
    .action(async (typed: string[], options: Options) => {
      const repository = (options.rev === undefined ? openRepository : openForCommits)(process.cwd());
      // lint-staged appends the staged files, whatever they are; the gate finds them by itself.
      const files = options.staged ? [] : await namedFiles(repository, repositoryPaths(repository, typed), options.rev);
      const found = await withProgress('Searching history for claims', (onProgress) =>
        runCheck(repository, { ...options, files, onProgress }),
      );
      const report = renderedReport(found, () => invocation(repository));
      PRINTERS[options.format](report, options);
      if (errorsIn(report.findings).length > 0) process.exitCode = 1;
    });
}

function printText(report: RenderedReport, { staged, verbose }: Detail): void {
  const style = terminalStyle();
  const isQuiet = staged && report.findings.length === 0;
  printBlocks([
    ...byCause(report.findings).map((finding) => findingText(finding, style, { verbose })),
    ...(verbose ? report.findings.map((finding) => cutLines(finding, style)) : []),
    verbose ? unknownLines(report, style) : [],
    staged ? [] : standingLines(withFullFiles(report, verbose), style),
    printable(report.notice ?? ''),
    isQuiet ? [] : `agents-guard: ${tallyByCause(report.findings)}.`,
  ]);
}
