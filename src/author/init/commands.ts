// Chooses one command for each purpose in a folder: a task where the team has defined one, else the stack's own.
import { RUNNERS } from '../../runners/index.js';
import type { Snapshot } from '../../repo/snapshot.js';
import { folderOf } from '../../text/paths.js';
import { shellWord } from '../../text/wording.js';
import { type CiCommand, plainCommand } from './ci.js';
import { plainName, type Purpose, PURPOSE_ORDER, PURPOSES } from './purposes.js';
import type { Toolchain } from './stack.js';

export interface Command {
  /** Undefined for a further check that CI runs. */
  purpose?: Purpose;
  /** From its own folder. */
  run: string;
  /** What it runs in turn. */
  body: string;
  inCi: boolean;
}

export interface FolderTask extends Command {
  program: string;
  name: string;
}

/** Runners that belong to no stack. A team that has one of these means it as the way in, so they come first. */
const LAUNCHERS = { just: 'just', task: 'task', mise: 'mise run', make: 'make' };
const DOES_NOTHING = /no test specified|^(?:echo [^&;|\n]*|true|exit \d)$/;
const NEVER_ENDS = /--watch(?:All)?(?![=\w])|\b(?:vitest|cypress) (?:watch|open)|--ui\b/;
const VERIFIES = /(?:^|:)(?:tests?|lint|check|verify|validate|typecheck|vet)(?::|$)/;
/** What needs a registry, a cluster or a report's upload is not for everyday use. */
const NEEDS_MORE = /docker|image|push|deploy|release|e2e|cov/;
const MOST_FURTHER_CHECKS = 4;
const PLAIN_FLAGS = /^(?: -[\w-]+| warnings| \.(?:\/\.\.\.)?){1,8}$/;
const COSMETIC_FLAGS = / --(?:(?:no-)?(?:ansi|colou?rs?)|no-progress|no-interaction|quiet|verbose)\b| -[vq]+\b/g;
const ONLY_FOR_CI = /cov|junit|report|shard|github|release|no-run|version|help|list| --ci\b|--doc\b|--lib\b|no-default/;

/** The tasks that a manifest in `folder` itself defines, in the order of their runners. */
export function tasksIn(
  snapshot: Snapshot,
  folder: string,
  toolchains: readonly Toolchain[],
  calls: readonly string[],
): FolderTask[] {
  const launchers = [LAUNCHERS, ...toolchains.map((each) => each.launchers ?? {})].flatMap(Object.entries<string>);
  return launchers.flatMap(([program, launcher]) => {
    const runner = RUNNERS.find((each) => each.program === program);
    const isHere = (manifest: string): boolean => (runner?.homeOf ?? folderOf)(manifest) === folder;
    const tasks = runner?.manifests(snapshot).some(isHere) ? runner.tasksAt(snapshot, folder)?.tasks : undefined;
    return [...(tasks ?? [])]
      .filter(([name, { body }]) => /^\w[\w:.-]*$/.test(name) && !DOES_NOTHING.test(body.trim()))
      .map(([name, { body }]) => {
        const run = `${launcher} ${name}`.replace(/^(npm|pnpm|yarn) run test$/, '$1 test');
        const plain = plainCommand(run);
        return {
          program,
          name,
          run,
          body,
          inCi: calls.some((call) => startsWith(call, plain) || call === body.trim()),
        };
      });
  });
}

export function chooseCommands(
  tasks: readonly FolderTask[],
  toolchains: readonly Toolchain[],
  calls: readonly string[],
): Command[] {
  const [leading, ...others] = toolchains;
  const chosen: Command[] = [];
  const further: Command[] = [];
  const isNew = (command: Command): boolean => !chosen.some((other) => isSame(other, command));
  for (const purpose of PURPOSE_ORDER) {
    const run = leading?.commands[purpose];
    const own = run === undefined ? undefined : asCiRunsIt(run, purpose, calls);
    const task =
      taskFor(purpose, tasks, leading) ??
      (own && purpose !== 'install' ? tasks.find((each) => isSame(each, own)) : undefined);
    // The `build` script of a Go repository's package.json builds only its web pages.
    const isPartial = task && others.some((other) => launches(other, task));
    const commands = [!task || isPartial ? own : undefined, task].filter((command) => command !== undefined);
    chosen.push(...commands.filter(isNew).map((command) => ({ ...command, purpose })));
    if (own?.inCi && own.run !== run && !task?.inCi) further.push(own);
  }
  for (const other of others.filter((each) => chosen.some((command) => launches(each, command))))
    if (other.commands.install)
      chosen.unshift({ ...asCiRunsIt(other.commands.install, 'install', calls), purpose: 'install' });
  further.push(...tasks.filter(({ inCi, name }) => inCi && VERIFIES.test(plainName(name)) && !NEEDS_MORE.test(name)));
  return [...chosen, ...further.filter(isNew).slice(0, MOST_FURTHER_CHECKS)];
}

function isSame(a: Command, b: Command): boolean {
  const only = (alias: Command, target: Command): boolean =>
    alias.body.length < 80 && plainCommand(alias.body) === plainCommand(target.run) && !alias.body.includes('&&');
  return a.run === b.run || (a.body !== '' && (a.body === b.body || only(a, b))) || (b.body !== '' && only(b, a));
}

function launches({ launchers = {} }: Toolchain, { run }: Command): boolean {
  return Object.keys(launchers).some((program) => run.startsWith(`${program} `));
}

/** The command as it is pasted at the root. */
export function fromRoot(folder: string, run: string): string {
  return folder === '' ? run : `cd ${shellWord(folder.startsWith('-') ? `./${folder}` : folder)} && ${run}`;
}

function taskFor(purpose: Purpose, tasks: readonly FolderTask[], toolchain?: Toolchain): FolderTask | undefined {
  // An `install` or `setup` task as often installs the product, so it counts only when it wraps the stack's own.
  const install = toolchain?.commands.install?.split(' ', 2).join(' ');
  const fits = (task: FolderTask): boolean =>
    purpose === 'install'
      ? !!toolchain && !!install && task.body.includes(install) && !launches(toolchain, task)
      : purpose === 'dev' || !NEVER_ENDS.test(task.body);
  // Between two runners with the same task, one that CI never starts may be left over from an earlier day.
  const isInUse = ({ program }: FolderTask): boolean => tasks.some((task) => task.program === program && task.inCi);
  for (const name of PURPOSES[purpose].names) {
    const named = tasks.filter((task) => plainName(task.name) === name && fits(task));
    if (named.length > 0) return named.find(isInUse) ?? named[0];
  }
  return undefined;
}

/** CI's flags often matter (`-race`, `-D warnings`), so they are taken where they would work anywhere. */
function asCiRunsIt(run: string, purpose: Purpose, calls: readonly string[]): Command {
  const stem = run.includes('&&') ? run : run.replace(/ [-.].*/, '');
  const plainStem = plainCommand(stem);
  const tails = calls
    .filter((call) => startsWith(call, plainStem))
    .map((call) => call.slice(plainStem.length).replace(COSMETIC_FLAGS, ''));
  const operands = run.slice(stem.length).replace(/ -.*/, '');
  const isPortable = (tail: string): boolean =>
    PLAIN_FLAGS.test(tail) && !ONLY_FOR_CI.test(tail) && tail.endsWith(operands);
  const tail =
    ['test', 'lint', 'typecheck'].includes(purpose) && !run.includes('&&') ? tails.find(isPortable) : undefined;
  return { run: tail ? stem + tail : run, body: '', inCi: tails.length > 0 };
}

/** A call whose folder a matrix chooses counts for each folder but the root. */
export function callsAt(ci: readonly CiCommand[], folder: string): string[] {
  return ci
    .filter((call) => (call.folder === undefined ? folder !== '' : call.folder === folder))
    .map(({ run }) => run);
}

function startsWith(call: string, command: string): boolean {
  return call === command || call.startsWith(`${command} `);
}
