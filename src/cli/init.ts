import readline from 'node:readline';
import type { Command } from 'commander';
import type { Verdict } from '../author/init/audit.js';
import { init, type InitResult } from '../author/init/index.js';
import type { Ask } from '../author/init/questions.js';
import { publicFinding, renderedReport } from '../check/finding.js';
import { type Style, widthOf } from '../report/style.js';
import { tally } from '../report/text.js';
import { openRepository } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { printable, printableLines } from '../text/wording.js';
import { invocation } from './invocation.js';
import { formatOption } from './options.js';
import { print, printBlocks, printJson, terminalStyle } from './output.js';

export function define(command: Command): void {
  command
    .option('-y, --yes', 'ask nothing')
    .addOption(formatOption())
    .action(async ({ yes, format }: { yes?: boolean; format: string }) => {
      const repository = openRepository(process.cwd());
      const asks = !yes && format === 'text' && process.stdin.isTTY && process.stdout.isTTY;
      const result = asks ? await withTerminal((ask) => init(repository, ask)) : await init(repository);
      if (format === 'json') printJson(asJson(result));
      else printBlocks(asText(result, terminalStyle()));
    });
}

/** Ctrl-D skips the questions that are left, and Ctrl-C gives up. */
async function withTerminal<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
  let terminal: readline.Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  let [isInterrupted, hasEnded] = [false, false];
  const ask: Ask = async (question) => {
    if (hasEnded) return '';
    if (!terminal || !lines) {
      terminal = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
      terminal.on('SIGINT', () => {
        isInterrupted = true;
        terminal?.close();
      });
      // One iterator for all the questions keeps the lines that are typed or pasted ahead.
      lines = terminal[Symbol.asyncIterator]();
      print(terminalStyle().dim('Press Enter to skip a question.'), '');
    }
    print(terminalStyle().bold(printableLines(question)));
    terminal.prompt();
    const { value, done = false } = await lines.next();
    hasEnded = done;
    print('');
    if (isInterrupted) throw new GuardError('Stopped; nothing was written.', { exitCode: 1 });
    return done ? '' : value;
  };
  try {
    return await work(ask);
  } finally {
    terminal?.close();
  }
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
    report.findings.length > 0 && `\`${invocation()} check\` shows ${tally(report.findings)}.`,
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
      ? [`To send agents to the map, add this line to ${printable(suggestion.file)}:`, `  ${suggestion.line}`]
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
