import type { Command } from 'commander';
import { trim } from '../author/trim/index.js';
import { deletionLine, moveLine, standing, trimBlocks } from '../author/trim/report.js';
import { isStillOver, type MovedText, type Review, type TrimResult } from '../author/trim/result.js';
import { publicFinding } from '../check/finding.js';
import { namedFiles } from '../check/named.js';
import { diffLines, diffOf } from '../report/diff.js';
import { openRepository } from '../repo/repository.js';
import { rendered } from '../text/hint.js';
import { count, printable } from '../text/wording.js';
import { invocation } from './invocation.js';
import { formatOption, repositoryPaths } from './options.js';
import { print, printBlocks, printJson, terminalStyle } from './output.js';
import { type AskTerminal, isInteractive, stopped, withTerminal } from './terminal.js';

interface Options {
  yes?: boolean;
  dryRun?: boolean;
  format: string;
}

const HELP = 'Enter or y accepts, n skips, a accepts all the rest, q quits. Nothing is written until the last answer.';

export function define(command: Command): void {
  command
    .argument('[files...]', 'trim these alone; by default, each instruction file that is over its cap')
    .option('-y, --yes', 'ask nothing')
    .option('--dry-run', 'show the edits as a diff, and write nothing')
    .addOption(formatOption())
    .action(async (typed: string[], { yes, dryRun = false, format }: Options) => {
      const repository = openRepository(process.cwd());
      const files = await namedFiles(repository, repositoryPaths(repository, typed));
      const result =
        !yes && !dryRun && format === 'text' && isInteractive()
          ? await withTerminal(HELP, (ask) => trim(repository, { files, review: reviewWith(ask) }))
          : await trim(repository, { files, dryRun });
      if (format === 'json') printJson(jsonOf(result, dryRun));
      else {
        const diffs = dryRun ? result.changes.map((change) => diffLines(change, terminalStyle())) : [];
        printBlocks([...diffs, ...trimBlocks(result, dryRun, invocation)]);
      }
      if (result.files.some(isStillOver)) process.exitCode = 1;
    });
}

function jsonOf({ files, changes, findings }: TrimResult, dryRun: boolean): unknown {
  return {
    version: 1,
    dryRun,
    files,
    changes: changes.map((change) => ({ path: change.path, diff: diffOf(change) })),
    findings: findings.map((finding) => publicFinding(rendered(finding, invocation))),
  };
}

function reviewWith(ask: AskTerminal): Review {
  let acceptsAll = false;
  let shown: readonly MovedText[] = [];
  const confirm = async (question: string): Promise<boolean> => {
    while (!acceptsAll) {
      const answer = (await ask(`${question} [Y/n/a/q]`))?.trim().toLowerCase() ?? 'q';
      if (/^(?:y|yes)?$/.test(answer)) return true;
      if (/^(?:n|no)$/.test(answer)) return false;
      if (/^(?:q|quit)$/.test(answer)) throw stopped();
      acceptsAll = /^(?:a|all)$/.test(answer);
    }
    return true;
  };
  return {
    deletions(path, deleted) {
      if (!acceptsAll) print(`Filler and repeats in ${printable(path)}:`, ...deleted.map(deletionLine), '');
      return confirm(`Delete ${count(deleted.length, 'line')}?`);
    },
    move(plan, move) {
      if (acceptsAll) return Promise.resolve(true);
      if (plan.moved !== shown) print('The plan:', ...plan.moved.map(moveLine), standing(plan), '');
      shown = plan.moved;
      const what = `"${move.title}" would save ${count(move.saved, 'line')}, and be found by:`;
      return confirm([what, `  ${move.pointer}`, 'Move it?'].map(printable).join('\n'));
    },
  };
}
