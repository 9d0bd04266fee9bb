import type { Command } from 'commander';
import { type Accept, fix, type FixEdit, type FixResult } from '../author/fix/index.js';
import { errorsIn, publicFinding } from '../check/finding.js';
import { byCause } from '../report/causes.js';
import { diffLines, diffOf } from '../report/diff.js';
import type { Style } from '../report/style.js';
import { tallyByCause } from '../report/text.js';
import { openRepository } from '../repo/repository.js';
import { hintText, rendered } from '../text/hint.js';
import { count, listed, printable, shortened } from '../text/wording.js';
import { invocation } from './invocation.js';
import { formatOption } from './options.js';
import { print, printBlocks, printJson, terminalStyle } from './output.js';
import { type AskTerminal, isInteractive, withTerminal } from './terminal.js';

interface Options {
  dryRun?: boolean;
  suggested?: boolean;
  base?: string;
  format: string;
}

const MOST_LEFT = 10;
const SUGGESTED = {
  text: 'Suggested, and not made, since the meaning may change. ',
  command: 'fix --suggested',
  rest: ' makes these:',
};
const HELP = 'A suggestion may change what the line means. Answer y to take it, or press Enter to leave it.';

export function define(command: Command): void {
  command
    .option('--dry-run', 'show the edits as a diff, and write nothing')
    .option('--suggested', 'also make the repairs that may change what a line means')
    .option('--base <revision>', 'follow what was renamed since the merge base with this, not since HEAD')
    .addOption(formatOption())
    .action(async ({ format, base, dryRun = false, suggested = false }: Options) => {
      const run = (accept: Accept): Promise<FixResult> => fix(openRepository(process.cwd()), { base, dryRun, accept });
      const asks = isInteractive() && format !== 'json' && !dryRun && !suggested;
      const result = await (asks ? withTerminal(HELP, (ask) => run(asking(ask))) : run(() => suggested));
      if (format === 'json') printJson(jsonOf(result, dryRun));
      else printBlocks(textOf(result, { base, dryRun }, terminalStyle()));
      if (errorsIn(result.left).length > 0) process.exitCode = 1;
    });
}

function asking(ask: AskTerminal): Accept {
  return async (edits) => {
    print(...edits.map((edit) => editLines(edit, terminalStyle())));
    return /^y(?:es)?$/i.test(
      (await ask(`Make ${edits.length > 1 ? 'these edits' : 'this edit'}? [y/N]`))?.trim() ?? '',
    );
  };
}

function jsonOf({ files, edits, suggestions, notices, left }: FixResult, dryRun: boolean): unknown {
  return {
    version: 1,
    dryRun,
    files: files.map((file) => ({ path: file.path, copies: file.copies, diff: diffOf(file) })),
    edits,
    suggestions,
    notices,
    findings: left.map((finding) => publicFinding(rendered(finding, invocation))),
  };
}

function textOf(result: FixResult, { base, dryRun }: Omit<Options, 'format'>, style: Style): (string | string[])[] {
  const { files, edits, suggestions, notices, left } = result;
  const fileBlocks = files.flatMap((file) => [
    [
      ...edits.filter((edit) => edit.file === file.path).map((edit) => editLines(edit, style)),
      ...(file.copies.length > 0
        ? [`The same goes for ${printable(listed(file.copies, Infinity))}, with the same text.`]
        : []),
    ],
    dryRun ? diffLines(file, style) : [],
  ]);
  const causes = byCause([...errorsIn(left), ...left.filter(({ severity }) => severity === 'warn')]);
  const leftLines = causes
    .slice(0, MOST_LEFT)
    .map(({ file, line, severity, rule, message }) =>
      [`  ${printable(file)}:${line}`, severity, style.dim(rule), printable(message)].join('  '),
    );
  if (causes.length > MOST_LEFT) leftLines.push(`  and ${causes.length - MOST_LEFT} more`);

  const paths = files.flatMap(({ path, copies }) => [path, ...copies]);
  const done = `${dryRun ? 'would make' : 'made'} ${count(edits.length, 'edit')} in ${printable(listed(paths))}`;
  const next = dryRun ? '' : `; stage ${paths.length > 1 ? 'them' : 'it'} to commit the repair`;
  return [
    ...fileBlocks,
    suggestions.length > 0
      ? [hintText(SUGGESTED, invocation, base), ...suggestions.map((edit) => editLines(edit, style))]
      : [],
    notices.map(
      ({ file, message }) => `${style.bold(printable(file))}  ${style.yellow('note')}  ${printable(message)}`,
    ),
    left.length > 0 ? [`Left for you: ${tallyByCause(left)}. \`${invocation()} check\` says more.`, ...leftLines] : [],
    `agents-guard: ${edits.length > 0 ? done + next : 'nothing that can be repaired with certainty'}.`,
  ];
}

function editLines({ file, line, before, after, reason }: FixEdit, style: Style): string {
  const [old, now] = [before, after].map((text) => printable(shortened(text.trim(), 100)));
  const what = old && now ? `${old} → ${now}` : now ? `add ${now}` : `remove ${old}`;
  return `${style.bold(`${printable(file)}:${line}`)}  ${what}\n  ${style.dim(printable(reason))}`;
}
