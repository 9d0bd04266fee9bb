import type { Command } from 'commander';
import type { Verdict } from '../author/init/audit.js';
import { init, type InitResult } from '../author/init/index.js';
import { publicFinding, renderedReport } from '../check/finding.js';
import { type Style, widthOf } from '../report/style.js';
import { tallyByCause } from '../report/text.js';
import { openRepository } from '../repo/repository.js';
import { printable } from '../text/wording.js';
import { invocation } from './invocation.js';
import { formatOption } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';
import { isInteractive, withTerminal } from './terminal.js';

export function define(command: Command): void {
  command
    .option('-y, --yes', 'ask nothing')
    .addOption(formatOption())
    .action(async ({ yes, format }: { yes?: boolean; format: string }) => {
      const repository = openRepository(process.cwd());
      const asks = !yes && format === 'text' && isInteractive();
      const result = asks
        ? await withTerminal('Press Enter to skip a question.', (ask) =>
            init(repository, async (question) => (await ask(question)) ?? ''),
          )
        : await init(repository);
      if (format === 'json') printJson(asJson(result));
      else printBlocks(asText(result, terminalStyle()));
    });
}

function asJson({ outcomes, suggestion, verdicts, report }: InitResult): object {
  return {
    version: 1,
    files: outcomes,
    suggestion,
    audit: verdicts.map(({ name, passed }) => ({ name, passed })),
    findings: renderedReport(report, invocation).findings.map(publicFinding),
  };
}

function asText(
  { outcomes, suggestion, needsInstall, verdicts, report }: InitResult,
  style: Style,
): (string | string[])[] {
  const width = Math.max(...outcomes.map(({ path }) => widthOf(path)));
  const made = outcomes.filter(({ action }) => action === 'created');
  const next = [
    report.findings.length > 0 && `\`${invocation()} check\` shows ${tallyByCause(report.findings)}.`,
    made.length > 0 && 'Read what was written, cut what an agent would get right anyway, and commit the rest.',
    needsInstall &&
      `\`${invocation()} install\` adds the hooks, and the git alias that the read line uses. Each clone needs it once.`,
    verdicts.some(({ name, passed }) => name === 'prohibitions' && !passed) &&
      `Add what must never be done here, which no scan can tell; \`${invocation()} learn --help\` shows how.`,
    made.some(({ path }) => path.endsWith('.json')) &&
      `\`${invocation()} prompt\` prints a brief with which your agent fills the map.`,
  ];
  return [
    outcomes.map(({ action, path, detail }) =>
      printable(`${action.padEnd(7)}  ${path}${' '.repeat(width - widthOf(path))}  ${detail}`),
    ),
    suggestion
      ? [
          `To send agents to the map, add this line to ${printable(suggestion.file)}:`,
          `  ${suggestion.line}`,
          ...(suggestion.isFull
            ? [`The file is full, so run \`${invocation()} trim\` after that, which makes room.`]
            : []),
        ]
      : [],
    verdicts.map((verdict) => verdictLine(verdict, style)),
    next.filter((line) => line !== false),
  ];
}

function verdictLine({ name, findings: [first, ...more] }: Verdict, style: Style): string {
  if (!first) return `${style.green('pass')}  ${name}`;
  const others = more.length > 0 ? ` (and ${more.length} more)` : '';
  return `${style.red('fail')}  ${name.padEnd(13)}  ${printable(`${first.file}:${first.line}  ${first.message}`)}${others}`;
}
