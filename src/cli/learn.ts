import { createInterface } from 'node:readline';
import { type Command, InvalidArgumentError } from 'commander';
import { learnLines, onlySharesWords, settlingLines } from '../author/learn/report.js';
import { isAdmitted, type LearnRequest, type LearnResult } from '../author/learn/result.js';
import { learn } from '../author/learn/index.js';
import { STATUSES } from '../map/schema.js';
import { openRepository } from '../repo/repository.js';
import { rendered } from '../text/hint.js';
import { invocation } from './invocation.js';
import { formatOption, repositoryPaths } from './options.js';
import { print, printJson } from './output.js';

interface Options extends Pick<
  LearnRequest,
  'section' | 'replace' | 'add' | 'files' | 'also' | 'on' | 'matching' | 'check' | 'quiet' | 'dryRun'
> {
  format: string;
}

export function define(command: Command): void {
  takeDashedRule(command);
  command
    .argument('<rule>', 'one line; use single quotes, or the shell will run what is in backticks')
    .option('--section <title>', 'put it under this heading, which is added if need be')
    .option('--replace <line>', 'put it in place of the rule on this line', lineNumber)
    .option('--add', 'add it even though it overlaps a rule')
    .option('--files <glob>', 'put it in the map, as a risk for these paths; may be repeated', repeated)
    .option('--also <glob>', 'with --files: show it when those change and these do not; may be repeated', repeated)
    .option(
      '--on <change>',
      'with --files: show it only for files that are added, modified or deleted; may be repeated',
      statuses,
    )
    .option(
      '--matching <text>',
      'with --files: show it only when a changed line holds this text; may be repeated',
      repeated,
    )
    .option('--check <command>', 'with --files: add this command as a check, with the rule as its reason')
    .option('--quiet', 'with --check: leave it to read and verify, and show it at no commit')
    .option('--dry-run', 'report, and write nothing')
    .addOption(formatOption())
    .action(async (lesson: string, { format, files = [], also, ...options }: Options) => {
      const repository = openRepository(process.cwd());
      const [folder, ...patterns] = repositoryPaths(repository, ['.', ...files]);
      const request = { ...options, lesson, folder, files: patterns, also: also && repositoryPaths(repository, also) };
      let result = await learn(repository, request);
      if (format === 'json') printJson(asJson(result));
      else print(...learnLines(result, invocation));
      const mayAsk = format === 'text' && !options.dryRun && process.stdin.isTTY && process.stdout.isTTY;
      const settled = mayAsk && result.outcome === 'unsettled' ? await askToSettle(result, request) : undefined;
      if (settled) print(...learnLines((result = await learn(repository, settled)), invocation));
      if (format === 'text') print(...settlingLines(result, request, invocation()));
      if (!isAdmitted(result)) process.exitCode = 1;
    });
}

/** A pasted "- Never …", or a rule about a flag, starts like an option. No option's name holds a space. */
function takeDashedRule(command: Command): void {
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => {
    const { operands, unknown } = parseOptions(args);
    const [rule = '', ...rest] = unknown;
    return /^[^=]*\s/.test(rule) ? { operands: [...operands, rule], unknown: rest } : { operands, unknown };
  };
}

function repeated(typed: string, earlier: string[] = []): string[] {
  return [...earlier, typed];
}

function statuses(typed: string, earlier: LearnRequest['on'] = []): LearnRequest['on'] {
  const given = [...earlier, ...typed.split(',').map((word) => word.trim())];
  if (!given.every((word) => STATUSES.some((status) => status === word)))
    throw new InvalidArgumentError('It takes added, modified or deleted.');
  return STATUSES.filter((status) => given.includes(status));
}

function lineNumber(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError('It takes a line number.');
  return Number(typed);
}

function asJson(result: LearnResult): object {
  return { ...result, objections: result.objections.map((each) => rendered(each, invocation)) };
}

/** Undefined when the user leaves things as they are. No lock is held while they think. */
async function askToSettle(
  { lesson, file, related }: LearnResult,
  request: LearnRequest,
): Promise<LearnRequest | undefined> {
  const own = related.filter((rule) => rule.file === file && !rule.only && !rule.listed);
  const choices = own.map(({ line }) => `[${own.length > 1 ? line : 'r'}] replace line ${line}`);
  choices.splice(onlySharesWords(own) ? 0 : own.length, 0, '[a] add as well');
  choices.push('[Enter] leave');
  const answer = (await ask(`\n${choices.join('  ')}: `))?.toLowerCase();
  if (answer === 'a' || answer === 'add') return { ...request, add: true };
  const old = answer === 'r' || answer === 'replace' ? own[0] : own.find(({ line }) => String(line) === answer);
  const merged = old && (await ask('Wording that covers both: ', lesson));
  return old && merged
    ? { ...request, lesson: merged, section: undefined, replace: old.line, expected: old.text }
    : undefined;
}

/** Undefined after Ctrl-C or Ctrl-D. */
function ask(question: string, draft = ''): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise((resolve) => {
    let answer: string | undefined;
    terminal.on('close', () => {
      if (answer === undefined) print('');
      resolve(answer);
    });
    terminal.question(question, (typed) => {
      answer = typed.trim();
      terminal.close();
    });
    terminal.write(draft);
  });
}
