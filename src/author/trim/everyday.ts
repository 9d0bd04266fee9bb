// The commands that an agent needs in most tasks: install, build, test, lint and the like.
import { topicOf } from '../../language/signposts.js';
import { callsIn } from '../../markdown/calls.js';
import { passageAt } from '../../markdown/passages.js';
import type { Call } from '../../shell/calls.js';
import { groupedBy } from '../../text/groups.js';
import { RUNNERS } from '../../runners/index.js';
import { plainName, type Purpose, PURPOSES } from '../init/purposes.js';
import { bareTitle, type Source } from './source.js';

const EVERYDAY: readonly Purpose[] = [
  'install',
  'build',
  'test',
  'unit',
  'quick',
  'e2e',
  'lint',
  'typecheck',
  'format',
  'check',
  'dev',
];
/** Programs whose first argument says what they do, besides the task runners. */
const TOOLCHAINS = new Set(
  'cargo go uv poetry pdm pip dotnet gradle gradlew mvn mvnw mix swift flutter dart bazel rake zig'.split(' '),
);
/** Programs that do one thing. */
const TOOLS = new Set('pytest vitest jest rspec phpunit ruff eslint rubocop golangci-lint mypy pyright tsc'.split(' '));
/** `uv sync`, `cargo clippy` and `go vet`, which no team would give a task as its name. */
const SUBCOMMANDS = new Set(['sync', 'vet', 'i']);
const TASKS = new Set<string>(EVERYDAY.flatMap((purpose) => PURPOSES[purpose].names));

const programOf = ({ program }: Call): string => program.text.replace(/^.*[/\\]/, '');

/** Whether what the call does depends on the folder that it is run in. */
export function runsTask(call: Call): boolean {
  const program = programOf(call);
  return TOOLCHAINS.has(program) || TOOLS.has(program) || RUNNERS.some((runner) => runner.program === program);
}

/** Such as "npm test"; undefined for a call that is not an everyday one. */
function everydayName(call: Call): string | undefined {
  if (!runsTask(call)) return undefined;
  const program = programOf(call);
  if (TOOLS.has(program)) return call.args.length > 0 ? program : undefined;
  const [task = '', ...rest] = call.args.map(({ text }) => text).filter((word) => word !== 'run');
  // With a package's name, `npm install` adds a dependency.
  if (/^i(?:nstall)?$/.test(task) && rest.length > 0 && !rest[0]?.startsWith('-')) return undefined;
  return TASKS.has(plainName(task)) || SUBCOMMANDS.has(task) ? `${program} ${task}` : undefined;
}

/** One call for each command: where it stands under a title such as "Commands", or else where it first stands. */
export function everydayCalls({ document }: Source): Call[] {
  const fitness = (call: Call): number => {
    const titles = (passageAt(document, call.program.start)?.headings ?? []).map(({ start, end }) =>
      topicOf(bareTitle(document.text.slice(start, end))),
    );
    return titles.includes('commands') ? 2 : titles.some((topic) => topic === 'testing' || topic === 'setup') ? 1 : 0;
  };
  const byName = groupedBy(callsIn(document), everydayName);
  byName.delete(undefined);
  return [...byName.values()].map((calls) =>
    calls.reduce((best, call) => (fitness(call) > fitness(best) ? call : best)),
  );
}
