import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import { binaryDoubt } from './binaries.js';
import { EXCUSES, PNPM_12_COMMANDS, PNPM_COMMANDS, PNPM_NEWER_COMMANDS, RUN_COMMANDS } from './commands.js';
import { type Fallback, mayBeFlagValue, NODE_RUNNER, scriptRequest, serverFile } from './scripts.js';
import { declaredVersion, newerRelease } from './versions.js';
import type { Request, Runner } from '../runner.js';

const FILTERS = ['--filter', '-F', '--filter-prod'];
const VALUED = [
  ...FILTERS,
  '--dir',
  '-C',
  '--prefix',
  '--env-file',
  '--reporter',
  '--loglevel',
  '--workspace-concurrency',
  '--resume-from',
];
const RECURSIVE_COMMANDS = ['recursive', 'multi', 'm'];

const SOMETIMES_COMMANDS = [...PNPM_NEWER_COMMANDS, ...PNPM_12_COMMANDS];

const newerCommand: Fallback = (snapshot, packages, name) => {
  if (!SOMETIMES_COMMANDS.includes(name)) return undefined;
  const [major = 0] = declaredVersion(snapshot, packages, 'pnpm') ?? [];
  const kind = major >= 12 && PNPM_12_COMMANDS.includes(name) ? 'supplied' : 'open';
  return { kind, reason: `Some versions of pnpm have a command "${name}".` };
};

const AFTER_RUN = [serverFile];
const WITHOUT_RUN = [serverFile, binaryDoubt, newerCommand, newerRelease('pnpm')];

function requests(args: readonly Word[]): Request[] {
  const [first, second] = readArguments(args, { valued: VALUED, stopAfter: 2 }).operands;
  if (!first || mayBeFlagValue(args, first)) return [];
  if (RECURSIVE_COMMANDS.includes(first.text))
    return requests(args.map((word) => (word === first ? { ...word, text: '-r' } : word)));
  const isLong = RUN_COMMANDS.includes(first.text);
  const task = isLong ? second : first;
  // The flags after the script's name go to the script.
  const read = readArguments(args, { valued: VALUED, stopAfter: isLong ? 2 : 1 });
  if (!task || read.has(...EXCUSES) || mayBeFlagValue(args, task)) return [];
  if (isLong ? task.text.startsWith('/') : PNPM_COMMANDS.includes(task.text)) return [];
  if (read.rest.some(({ text }) => text === '--if-present')) return [];

  const filters = read.values(...FILTERS);
  const isRecursive = filters.length > 0 || read.has('-r', '--recursive', '--parallel');
  const withRoot = read.has('--include-workspace-root', '-w', '--workspace-root');
  const everything = withRoot ? [{ ...task, text: '...', isLiteral: true }] : [];
  const scope = isRecursive ? (filters.length > 0 ? filters : everything) : withRoot ? 'root' : 'here';
  const fallbacks = isLong ? AFTER_RUN : WITHOUT_RUN;
  const word = !isLong && /^(?:t|tst)$/.test(task.text) ? { ...task, text: 'test' } : task;
  const spell = (name: string): string =>
    !isLong && [...PNPM_COMMANDS, ...SOMETIMES_COMMANDS].includes(name) ? `run ${name}` : name;
  return [{ ...scriptRequest(word, scope, fallbacks, read.values('--dir', '-C', '--prefix').at(-1)), spell }];
}

export const pnpm: Runner = { ...NODE_RUNNER, program: 'pnpm', requests };
