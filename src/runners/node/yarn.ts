// Yarn classic and berry. A text does not say which it means, so a form of either is accepted.
import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { onceForEach } from '../../text/once.js';
import { inFolder, upFrom } from '../../text/paths.js';
import { binaryDoubt } from './binaries.js';
import { EXCUSES, YARN_BERRY_COMMANDS, YARN_CLASSIC_COMMANDS, YARN_COMMANDS } from './commands.js';
import { type Fallback, mayBeFlagValue, NODE_RUNNER, type Scope, scriptRequest } from './scripts.js';
import { newerRelease } from './versions.js';
import { packagesAbove } from './packages.js';
import type { Request, Runner, Task, TaskList, TaskLookup } from '../runner.js';
import { workspaceAround } from './workspaces.js';

const VALUED = ['--cwd', '--require', '--mutex', '--network-timeout'];
const FOREACH_VALUED = ['--include', '--exclude', '--from', '-j', '--jobs'];
const ALL_COMMANDS = [...YARN_COMMANDS, ...YARN_CLASSIC_COMMANDS, ...YARN_BERRY_COMMANDS];

function berrySettings(snapshot: Snapshot, folder: string): string | undefined {
  const file = upFrom(folder)
    .map((each) => inFolder(each, '.yarnrc.yml'))
    .find((path) => snapshot.isFile(path));
  const isPinned = packagesAbove(snapshot, folder).some(
    ({ data }) => typeof data.packageManager === 'string' && /^yarn@(?!1\.)/.test(data.packageManager),
  );
  return file === undefined ? (isPinned ? '' : undefined) : snapshot.text(file);
}

const ownCommand: Fallback = (snapshot, [first], name, onlySupplied) => {
  if (onlySupplied && !ALL_COMMANDS.includes(name)) return undefined;
  const settings = berrySettings(snapshot, first?.folder ?? '');
  const reason = `Some versions of yarn have a command "${name}".`;
  if ((settings === undefined ? YARN_CLASSIC_COMMANDS : YARN_BERRY_COMMANDS).includes(name))
    return { kind: 'supplied', reason };
  if (ALL_COMMANDS.includes(name)) return { kind: 'open', reason };
  const plugin = settings?.match(/plugin-[\w-]+/g)?.find((each) => each.includes(name));
  return plugin ? { kind: 'open', reason: `The yarn ${plugin} may add it.` } : undefined;
};

const AFTER_RUN = [binaryDoubt];
const WITHOUT_RUN = [ownCommand, binaryDoubt, newerRelease('yarn')];

/** Berry runs a script with a colon in its name from anywhere in the workspace. */
function withGlobalScripts(request: Request): Request {
  const { task, tasksAt } = request;
  return tasksAt && task.text.includes(':') ? { ...request, tasksAt: globalLookup(tasksAt) } : request;
}

const globalLookup = onceForEach((own: TaskLookup): TaskLookup => (snapshot, folder) => {
  const list = own(snapshot, folder);
  const workspace = list && berrySettings(snapshot, folder) !== undefined && workspaceAround(snapshot, folder);
  if (!workspace) return list;
  const shared = snapshot.memo(`global scripts ${workspace.folder}`, () => {
    const scripts = [workspace.root ?? [], workspace.members].flat().flatMap((each) => [...each.scripts]);
    return new Map(scripts.filter(([name]) => name.includes(':')));
  });
  return { ...list, tasks: inFrontOf(shared, list.tasks) };
});

/** Copies nothing until it is listed, since each package has such a list. */
function inFrontOf(shared: TaskList['tasks'], own: TaskList['tasks']): TaskList['tasks'] {
  const all = (): Map<string, Task> => new Map([...shared, ...own]);
  return {
    has: (name) => own.has(name) || shared.has(name),
    get: (name) => own.get(name) ?? shared.get(name),
    keys: () => all().keys(),
    [Symbol.iterator]: () => all().entries(),
  };
}

function requests(args: readonly Word[], scope: Scope = 'here', outerFolder?: Word): Request[] {
  const read = readArguments(args, { valued: VALUED, stopAfter: 1 });
  const [command] = read.operands;
  if (!command || read.has(...EXCUSES) || mayBeFlagValue(args, command)) return [];
  const folder = read.values('--cwd').at(-1) ?? outerFolder;
  const [next, ...rest] = read.rest;
  if (command.text === 'workspace') return next && scope === 'here' ? requests(rest, [next], folder) : [];
  if (command.text === 'workspaces') return next && scope === 'here' ? inEachWorkspace(next, rest, folder) : [];
  if (command.text === 'run') {
    const run = readArguments(read.rest, { valued: VALUED, stopAfter: 1 });
    const [task] = run.operands;
    if (!task || task.text === 'env' || run.has(...EXCUSES, '-B', '--binaries-only') || mayBeFlagValue(args, task))
      return [];
    const runScope = run.has('-T', '--top-level') ? 'root' : scope;
    return [scriptRequest(task, runScope, AFTER_RUN, run.values('--cwd').at(-1) ?? folder)];
  }
  if (YARN_COMMANDS.includes(command.text) || command.text === 'env') return [];
  // Berry takes a path for the folder to run in.
  if (/^\.|\//.test(command.text)) return scope === 'here' && !outerFolder ? requests(read.rest, scope, command) : [];
  const trailingFolder = readArguments(read.rest, { valued: VALUED }).values('--cwd').at(-1);
  if (trailingFolder) return [];
  const request = scriptRequest(command, read.has('-T', '--top-level') ? 'root' : scope, WITHOUT_RUN, folder);
  return [{ ...request, spell: (name) => (ALL_COMMANDS.includes(name) ? `run ${name}` : name) }];
}

/** `yarn workspaces run x` and `yarn workspaces foreach -A run x`; the second takes in the root. */
function inEachWorkspace(action: Word, args: readonly Word[], folder?: Word): Request[] {
  if (action.text === 'run') return requests([action, ...args], [], folder);
  if (action.text !== 'foreach') return [];
  const { operands, rest } = readArguments(args, { valued: FOREACH_VALUED, stopAfter: 1 });
  return requests([...operands, ...rest], [{ ...action, text: '...' }], folder);
}

export const yarn: Runner = {
  ...NODE_RUNNER,
  program: 'yarn',
  requests: (args) => requests(args).map(withGlobalScripts),
};
