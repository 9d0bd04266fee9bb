import { constants } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import type { Selector } from '../knowledge/selection.js';
import { hasFailed, planVerify, runChecks, type VerifyResult } from '../knowledge/verify.js';
import { openRepository, type Repository } from '../repo/repository.js';
import { checkHeading, outcomeLine, unmetLines, verdictLine } from '../report/verify.js';
import { invocation } from './invocation.js';
import { warnOfIgnoredMap } from './map-notice.js';
import { formatOption, repositoryPaths } from './options.js';
import { print, printBlocks, printError, printJson, terminalStyle } from './output.js';

interface Options extends Pick<Selector, 'staged' | 'base'> {
  timeout: number;
  dryRun?: boolean;
  format: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export function define(command: Command): void {
  command
    .argument('[paths...]', 'files or folders; with none, all that is not committed yet')
    .option('--staged', 'the files that are staged')
    .option('--base <revision>', 'the files changed since the merge base with this, committed or not')
    .option('--timeout <seconds>', 'the time that each check may take', seconds, 600)
    .option('--dry-run', 'list the checks, and run none')
    .addOption(formatOption())
    .action(async (typed: string[], options: Options) => {
      const { staged, base, dryRun = false, format } = options;
      const repository = openRepository(process.cwd());
      const plan = await planVerify(repository, { staged, base, paths: repositoryPaths(repository, typed) });
      warnOfIgnoredMap(repository, plan.map);
      const result = dryRun ? plan : await runInterruptibly(repository, plan, options);
      if (format === 'json') printJson(result);
      else printSummary(result, dryRun);
      if (hasFailed(result)) process.exitCode ??= 1;
    });
}

function seconds(typed: string): number {
  if (!(Number(typed) > 0)) throw new InvalidArgumentError('It must be a number of seconds above 0.');
  return Number(typed);
}

/** The checks run in process groups of their own, which a signal to ours would not reach. */
function runInterruptibly(repository: Repository, plan: VerifyResult, options: Options): Promise<VerifyResult> {
  const controller = new AbortController();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      controller.abort();
    });
  }
  // With JSON, stdout holds nothing else.
  const [output, say] = options.format === 'json' ? [2, printError] : [1, print];
  return runChecks(repository, plan, {
    timeoutSeconds: options.timeout,
    output,
    interruption: controller.signal,
    onStart: (check) => say(...(check === plan.checks[0] ? [] : ['']), checkHeading(check, terminalStyle())),
  });
}

function printSummary(result: VerifyResult, dryRun: boolean): void {
  const style = terminalStyle();
  if (!dryRun && result.checks.length > 0) print('');
  printBlocks([
    [
      ...result.checks.map((check) => (dryRun ? checkHeading : outcomeLine)(check, style)),
      ...unmetLines(result, style),
    ],
    verdictLine(result, dryRun, invocation),
  ]);
}
