// Chooses one command for each purpose in a folder: a task where the team has defined one, else the stack's own.
import { shellWord } from '../../text/wording.js';
import { plainCommand, startsWith } from './ci.js';
import { plainName, type Purpose, PURPOSE_ORDER, PURPOSES } from './purposes.js';
import type { FolderToolchain, Toolchain } from './stack.js';
import type { FolderTask } from './tasks.js';

export interface Command {
  /** Undefined for a further check that CI runs. */
  purpose?: Purpose;
  /** From its own folder. */
  run: string;
  /** What it runs in turn. */
  body: string;
  inCi: boolean;
  /** Undefined for a task of make and the like, which may run any stack. */
  toolchain?: FolderToolchain;
}

const NEVER_ENDS = /--watch(?:All)?(?![=\w])|\b(?:vitest|cypress) (?:watch|open)|--ui\b|--no-single-run/;
const ONLY_REPORTS = /^(?!.*--(?:write|fix)).* --(?:check|list-different|dry-run|diff)\b/;
const VERIFIES = /(?:^|:)(?:tests?|lint|check|verify|validate|typecheck|vet|format|fmt)(?::|$)/;
/** Tasks that need a registry, a cluster or an upload, and so are not for everyday use. */
const NEEDS_MORE = /docker|image|push|deploy|release|e2e|cov/;
const SCRIPT = /^(?:(?:ba)?sh |[\w.-]+\/)(?:[\w.-]+\/)*(?:run[-_])?(build|test|lint)s?(?:\.sh)?$/;
const MOST_FURTHER_CHECKS = 4;
const PLAIN_FLAGS = /^(?: -[\w-]+| warnings| \.(?:\/\.\.\.)?){1,8}$/;
const COSMETIC_FLAGS = / --(?:(?:no-)?(?:ansi|colou?rs?)|no-progress|no-interaction|quiet|verbose)\b| -[vq]+\b/g;
const ONLY_FOR_CI = /cov|junit|report|shard|github|release|no-run|version|help|list| --ci\b|--doc\b|--lib\b|no-default/;

export function chooseCommands(
  tasks: readonly FolderTask[],
  toolchains: readonly FolderToolchain[],
  calls: readonly string[],
): Command[] {
  const [leading, ...others] = toolchains;
  const chosen: Command[] = [];
  const further: Command[] = [];
  const isNew = (command: Command): boolean => !chosen.some((other) => isSame(other, command));
  for (const purpose of PURPOSE_ORDER) {
    const run = leading?.commands[purpose];
    const own =
      run === undefined ? scriptInCi(purpose, calls) : { ...asCiRunsIt(run, purpose, calls), toolchain: leading };
    const found =
      taskFor(purpose, tasks, leading) ??
      (own && purpose !== 'install' ? tasks.find((each) => isSame(each, own)) : undefined);
    // CI often spells out the line that the task holds.
    const isSpelledOut = own?.inCi && own.run !== run && found?.body.includes(own.run);
    const task = found && {
      ...found,
      run: withParameters(found),
      inCi: found.inCi || !!isSpelledOut,
      toolchain: toolchains.find((each) => launches(each, found)),
    };
    // The `build` script of a Go repository's package.json builds only its web pages.
    const isPartial = task && others.some((other) => launches(other, task));
    // In Automake, `make check` is already listed as the tests, so the stack's own check takes its place.
    const commands: Command[] = [
      !task || isPartial || (purpose === 'check' && !isNew(task)) ? own : undefined,
      task,
    ].filter((command) => command !== undefined);
    if (purpose === 'test') commands.push(...testsLeftOut(commands, others, calls));
    chosen.push(...commands.filter(isNew).map((command) => ({ ...command, purpose })));
    if (own?.inCi && own.run !== run && !task?.inCi) further.push(own);
  }
  for (const other of others.filter((each) => chosen.some(({ toolchain }) => toolchain === each)))
    if (other.commands.install)
      chosen.unshift({ ...asCiRunsIt(other.commands.install, 'install', calls), purpose: 'install' });
  const verifies = ({ name, parameters }: FolderTask): boolean =>
    VERIFIES.test(plainName(name)) && !NEEDS_MORE.test(name) && parameters.length === 0;
  further.push(...tasks.filter((task) => task.inCi && verifies(task)));
  return [...chosen, ...further.filter(isNew).slice(0, MOST_FURTHER_CHECKS)];
}

/** The test commands of the folder's other stacks, except those that a chosen command already runs. */
function testsLeftOut(
  chosen: readonly Command[],
  others: readonly FolderToolchain[],
  calls: readonly string[],
): Command[] {
  return others.flatMap((toolchain) => {
    const run = toolchain.hasSources ? toolchain.commands.test : undefined;
    if (run === undefined) return [];
    const covers = (command: Command): boolean =>
      [undefined, toolchain].includes(command.toolchain) || command.body.includes(run.split(' ', 2).join(' '));
    return chosen.some(covers) ? [] : [{ ...asCiRunsIt(run, 'test', calls), toolchain }];
  });
}

function withParameters({ run, parameters }: FolderTask): string {
  return [run, ...parameters.map((name) => `<${name}>`)].join(' ');
}

function isSame(a: Command, b: Command): boolean {
  const onlyStarts = (alias: Command, target: Command): boolean =>
    alias.body.length < 80 && plainCommand(alias.body) === plainCommand(target.run) && !alias.body.includes('&&');
  return (
    a.run === b.run || (a.body !== '' && (a.body === b.body || onlyStarts(a, b))) || (b.body !== '' && onlyStarts(b, a))
  );
}

function launches({ launchers = {} }: Toolchain, { run }: Command): boolean {
  return Object.keys(launchers).some((program) => run.startsWith(`${program} `));
}

/** The command as it is pasted at the root. */
export function fromRoot(folder: string, run: string): string {
  return folder === '' ? run : `cd ${shellWord(folder.startsWith('-') ? `./${folder}` : folder)} && ${run}`;
}

function taskFor(purpose: Purpose, tasks: readonly FolderTask[], toolchain?: Toolchain): FolderTask | undefined {
  // An `install` or `setup` task may install the product itself, so it counts only if it runs the stack's install.
  const install = toolchain?.commands.install?.split(' ', 2).join(' ');
  const fits = (task: FolderTask): boolean => {
    if (task.parameters.length > 0) return purpose === 'migration';
    if (purpose === 'install')
      return !!toolchain && !!install && task.body.includes(install) && !launches(toolchain, task);
    if (purpose === 'format' && ONLY_REPORTS.test(task.body)) return false;
    return purpose === 'dev' || !NEVER_ENDS.test(task.body);
  };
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
  const stem = run.includes('&&') ? run : run.replace(/(?<!^uv run|python) [-.].*/, '');
  const plainStem = plainCommand(stem);
  const tails = calls
    .filter((call) => startsWith(call, plainStem) && !(purpose === 'format' && ONLY_REPORTS.test(call)))
    .map((call) => call.slice(plainStem.length).replace(COSMETIC_FLAGS, ''));
  const operands = run.slice(stem.length).replace(/ -.*/, '');
  const isPortable = (tail: string): boolean =>
    PLAIN_FLAGS.test(tail) && !ONLY_FOR_CI.test(tail) && tail.endsWith(operands);
  const tail =
    ['test', 'lint', 'typecheck'].includes(purpose) && !run.includes('&&') ? tails.find(isPortable) : undefined;
  return { run: tail ? stem + tail : run, body: '', inCi: tails.length > 0 };
}

/** A script of the repository that CI runs and whose name says what for, as `./scripts/test.sh` does. */
function scriptInCi(purpose: Purpose, calls: readonly string[]): Command | undefined {
  const run = calls.find((call) => SCRIPT.exec(call)?.[1] === purpose);
  return run === undefined ? undefined : { run, body: '', inCi: true };
}
