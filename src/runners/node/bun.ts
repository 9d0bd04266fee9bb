import { pathsNamed } from '../../repo/snapshot/names.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import { inFolder } from '../../text/paths.js';
import { binaryDoubt } from './binaries.js';
import { BUN_COMMANDS, BUN_NEWER_COMMANDS, EXCUSES } from './commands.js';
import { type Fallback, mayBeFlagValue, NODE_RUNNER, scriptRequest } from './scripts.js';
import { newerRelease } from './versions.js';
import type { Request, Runner } from '../runner.js';

const VALUED = [
  '--cwd',
  '--filter',
  '-F',
  '--env-file',
  '--preload',
  '-r',
  '--shell',
  '--elide-lines',
  '-e',
  '--eval',
  '-p',
  '--print',
];
const ENDINGS = ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs'].flatMap((ending) => [
  `.${ending}`,
  `/index.${ending}`,
]);
const FILE = /\.(?:[cm]?[jt]sx?|html|sh|wasm|md)$|^\.|\//;

/** Spares each package of a workspace the search for a name that nothing has. */
function isNamedAnywhere(snapshot: Snapshot, name: string): boolean {
  return snapshot.memo(`bun could run ${name}`, () =>
    ['', ...ENDINGS].some((ending) => pathsNamed(snapshot, name + ending.replace(/\/.*/, '')).length > 0),
  );
}

const sourceFile: Fallback = (snapshot, packages, name) => {
  if (!isNamedAnywhere(snapshot, name)) return undefined;
  const file = packages
    .flatMap(({ folder }) => ['', ...ENDINGS].map((ending) => inFolder(folder, name + ending)))
    .find((path) => snapshot.isFile(path));
  return file === undefined ? undefined : { kind: 'supplied', reason: `With no such script, bun runs ${file}.` };
};

const newerCommand: Fallback = (_snapshot, _packages, name) =>
  BUN_NEWER_COMMANDS.includes(name)
    ? { kind: 'supplied', reason: `Since version 1.5, bun has a command "${name}".` }
    : undefined;

const AS_SCRIPT = [sourceFile, binaryDoubt];
const AS_COMMAND = [newerCommand, ...AS_SCRIPT, newerRelease('bun')];

function requests(args: readonly Word[]): Request[] {
  const [first, second] = readArguments(args, { valued: VALUED, stopAfter: 2 }).operands;
  const isLong = first?.text === 'run';
  const task = isLong ? second : first;
  const read = readArguments(args, { valued: VALUED, stopAfter: isLong ? 2 : 1 });
  if (!first || !task || read.has(...EXCUSES, '-e', '--eval', '-p', '--print') || mayBeFlagValue(args, first, task))
    return [];
  const filters = read.values('--filter', '-F');
  const scope = filters.length > 0 || read.has('--workspaces') ? filters : 'here';
  // After a filter, even `test` and `build` are scripts.
  const mayBeCommand = !isLong && (scope === 'here' || !/^(?:test|build)$/.test(task.text));
  if (FILE.test(task.text) || task.text === '-' || (mayBeCommand && BUN_COMMANDS.includes(task.text))) return [];
  const fallbacks = mayBeCommand ? AS_COMMAND : AS_SCRIPT;
  const spell = (name: string): string => (!isLong && BUN_COMMANDS.includes(name) ? `run ${name}` : name);
  return [{ ...scriptRequest(task, scope, fallbacks, read.values('--cwd').at(-1)), spell }];
}

export const bun: Runner = { ...NODE_RUNNER, program: 'bun', requests };
