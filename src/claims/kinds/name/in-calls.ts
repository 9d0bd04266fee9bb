// The names that a shell command may hold: its program, flags and subcommands, or a tool's tasks, crates and services.
import { ORDINARY_WORDS } from '../../../language/common-names.js';
import { readArguments } from '../../../shell/arguments.js';
import type { Call } from '../../../shell/calls.js';
import { sliceWord, type Word } from '../../../shell/word.js';
import { hasFileExtension } from '../../../text/file-kinds.js';
import { nameOf } from '../../../text/paths.js';
import { type Mention, mention, packageName, type Sort } from './name.js';

const INTERPRETERS = /^(?:node|tsx|ts-node|bun|python[\d.]*|ruby|php|(?:ba)?sh)$/;
const COMPOSE = {
  valued: '-f --file -p --project-name --profile --env-file -e --env -u --user -w --workdir -v --tail -n'.split(' '),
};
/** The subcommands of Compose that take services, and how many. */
const TAKES_SERVICES = new Map([
  ...'up down build logs start stop restart pull ps rm kill'.split(' ').map((name) => [name, Infinity] as const),
  ...['run', 'exec'].map((name) => [name, 1] as const),
]);

export function mentionsInCall({ program, args, service }: Call): Mention[] {
  const context = { start: service?.start ?? program.start, end: args.at(-1)?.end ?? program.end };
  const found = [...(service ? named('service', service) : []), ...(program.isLiteral ? namesIn(program, args) : [])];
  return found.map((each) => ({ ...each, context }));
}

function named(sort: Sort, word: Word, name = word.text): Mention[] {
  return word.isLiteral && /^[A-Za-z][\w:.-]*$/.test(name)
    ? [mention(sort, name, word.start, word.end - word.start)]
    : [];
}

function namesIn(program: Word, args: readonly Word[]): Mention[] {
  const command = nameOf(program.text);
  if (command === 'cargo') return inCargo(args);
  if (/^(?:gradlew?(?:\.bat)?|rake|rails)$/.test(command)) return tasksIn(command, args);
  if (/^(?:docker|podman)(?:-compose)?$/.test(command)) return servicesIn(command, args);
  const script = scriptIn(command, args);
  if (command.startsWith('python') && args[0]?.text === '-m') return givenTo(args[1]?.text ?? '', args.slice(2));
  const isInstalled = /^(?:\.\/)?(?:(?:vendor\/|node_modules\/\.)bin\/)?[^/]+$/.test(program.text);
  const tool = sliceWord(program, program.text.length - command.length);
  return [
    ...(isInstalled && !ORDINARY_WORDS.has(command)
      ? [
          ...named('dependency', tool, packageName(command)),
          ...(/^[a-z]+-[a-z-]+$/.test(command) ? named('label', tool) : []),
        ]
      : []),
    ...(script ? givenTo(`./${script.text}`, args.slice(args.indexOf(script) + 1)) : givenTo(program.text, args)),
  ];
}

/** What `python tools/load.py` or `go run ./cmd/shop` starts. The words after it are that program's. */
function scriptIn(command: string, args: readonly Word[]): Word | undefined {
  const [first, second] = readArguments(args).operands;
  if (command === 'go') return first?.text === 'run' && second?.text.startsWith('.') ? second : undefined;
  const isFile = first && (hasFileExtension(first.text) || /\/|^artisan$/.test(first.text));
  return INTERPRETERS.test(command) && isFile ? first : undefined;
}

function givenTo(program: string, args: readonly Word[]): Mention[] {
  const subcommands = readArguments(args)
    .operands.slice(0, 2)
    .flatMap((word) => named('subcommand', word));
  const flags = args.flatMap((word) => {
    // Go's flags have one dash.
    const [flag, name] = /^--?([a-z][\w-]+)/.exec(word.text) ?? [];
    return flag ? named('flag', { ...sliceWord(word, 0, flag.length), isLiteral: true }, name) : [];
  });
  return [...subcommands, ...flags].map((each) => ({ ...each, program }));
}

function inCargo(args: readonly Word[]): Mention[] {
  const { values, operands, rest } = readArguments(args, { valued: ['-p', '--package', '--bin'] });
  return [
    ...values('-p', '--package').flatMap((word) => named('crate', word)),
    ...values('--bin').flatMap((word) => named('label', word)),
    ...(operands[0]?.text === 'run' ? givenTo('./', rest) : []),
  ];
}

/** In `:app:test` only the last part is a task. In rake's `db:seed` both are declared. */
function tasksIn(command: string, args: readonly Word[]): Mention[] {
  const parts = (word: Word): Word[] =>
    Array.from(word.text.replace(/\[.*/, '').matchAll(/[^:]+/g), ({ 0: part, index }) =>
      sliceWord(word, index, index + part.length),
    );
  return readArguments(args)
    .operands.flatMap((word) => (command.startsWith('gradle') ? parts(word).slice(-1) : parts(word)))
    .flatMap((word) => named('task', word));
}

function servicesIn(command: string, args: readonly Word[]): Mention[] {
  const words = readArguments(args, COMPOSE).operands;
  if (!command.endsWith('-compose') && words.shift()?.text !== 'compose') return [];
  return words.slice(1, 1 + (TAKES_SERVICES.get(words[0]?.text ?? '') ?? 0)).flatMap((word) => named('service', word));
}
