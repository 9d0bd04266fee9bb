// The commands that an agent needs in most tasks: build, test, lint and the like.
import { listingsIn } from '../../instructions/listings.js';
import { topicOf } from '../../language/signposts.js';
import { callsIn } from '../../markdown/calls.js';
import { spanOf } from '../../markdown/document.js';
import { sectionsAbove } from '../../markdown/outline.js';
import type { Call } from '../../shell/calls.js';
import { groupedBy } from '../../text/groups.js';
import { RUNNERS } from '../../runners/index.js';
import { plainName, type Purpose, PURPOSES } from '../init/purposes.js';
import { occasionOf, plainTitle } from './occasions.js';
import type { Source } from './source.js';

const EVERYDAY = 'build test unit quick e2e lint typecheck format check dev'.split(' ') as Purpose[];
/** Programs whose first argument says what they do, besides the task runners. */
const TOOLCHAINS = new Set(
  'cargo go uv poetry pdm pip dotnet gradle gradlew mvn mvnw mix swift flutter dart bazel rake zig'.split(' '),
);
/** Programs that do one thing. */
const TOOLS = new Set(
  `pytest unittest vitest jest rspec phpunit ctest tox ruff black eslint prettier biome rubocop pint golangci-lint gofmt gofumpt
  swiftformat clang-format pre-commit mypy pyright tsc cmake ninja`.split(/\s+/),
);
/** In the name of a script or a task, such as `testDebugUnitTest`. */
const JOB = /(?<![a-z])(?:(?:py|vi)?test|lint|fmt|format|spotless)/;
/** How fit the place of a call is that stands under a title such as "Commands". */
const LISTED = 3;
const TASKS = new Set<string>(EVERYDAY.flatMap((purpose) => PURPOSES[purpose].names));

const programOf = ({ program }: Call): string => program.text.replace(/^.*[/\\]/, '');

/** Whether what the call does depends on the folder that it is run in. */
export function runsTask(call: Call): boolean {
  const program = programOf(call);
  return TOOLCHAINS.has(program) || TOOLS.has(program) || RUNNERS.some((runner) => runner.program === program);
}

/** Not a name or a phrase in a code span, which parses as a call too. */
function isCommandLine(call: Call): boolean {
  return (
    call.args.length > 0 &&
    (runsTask(call) || /^(?:\.\/|(?:git|gh|docker|npx|curl|python3?|node)$)/.test(call.program.text))
  );
}

/** Such as "npm test"; undefined for a call that is not an everyday one. */
function everydayName(call: Call): string | undefined {
  const program = programOf(call);
  const isScript = /^(?:\.\/|bin\/)|\.(?:sh|bat|ps1)$/.test(call.program.text);
  if (!isScript && call.args.length === 0) return undefined;
  const words = [program, ...call.args.map(({ text }) => text)].filter((word) => !/^(?:-|run$|exec$)/.test(word));
  const tool = words.slice(0, 3).find((word) => TOOLS.has(word));
  if (tool) return /^(?:add|install|i)$/.test(words[1] ?? '') ? undefined : `${tool} ${words.includes('format')}`;
  const [, task = ''] = words;
  // A team's own tool is known only by what it is asked to do.
  if (!isScript && !runsTask(call) && (isCommandLine(call) || !/^(?:build|test|lint|format)$/.test(task)))
    return undefined;
  if (TASKS.has(plainName(task)) || task === 'vet') return `${program} ${task}`;
  const [job] = JOB.exec(words.slice(0, 3).join(' ')) ?? [];
  return job && `${program} ${job}`;
}

/**
 * Those under a title such as "Commands", and the first of each other kind. A step of a release or of another job counts
 * only if the file tells nowhere else how to test or format.
 */
export function everydayCalls({ document, sections, language }: Source): Call[] {
  const fitness = ({ program }: Call): number => {
    const section = sections.findLast(({ heading }) => !heading || spanOf(heading).start <= program.start);
    const over = sectionsAbove(section).filter(({ isTitle }) => !isTitle);
    const occasions = over.flatMap((each) => occasionOf(each, language) ?? []);
    if (occasions.some(({ kind, name }) => kind === 'procedure' && name !== 'setup')) return 0;
    if (over.some((each) => topicOf(plainTitle(each)) === 'everyday')) return LISTED;
    return occasions.every(({ name }) => name === 'testing') ? 2 : 1;
  };
  // A script in a tree of files is not being run.
  const trees = listingsIn(document).filter(({ start }) => /[`~]/.test(document.text.charAt(start)));
  const calls = callsIn(document).filter(
    ({ program }) => !trees.some(({ start, end }) => start <= program.start && program.start < end),
  );
  const byName = groupedBy(calls, (call) => {
    const [name, cd] = [everydayName(call), call.earlierCds.at(-1)];
    return name && cd ? `${name} in ${cd.text}` : name;
  });
  byName.delete(undefined);
  const hasJob = [...byName].some(([name = '', alike]) => JOB.test(name) && alike.some(fitness));
  return [...byName].flatMap(([name = '', alike]) => {
    const best = Math.max(...alike.map(fitness));
    const fittest = alike.filter((call) => fitness(call) === best);
    return best > 0 || (JOB.test(name) && !hasJob) ? fittest.slice(0, best === LISTED ? undefined : 1) : [];
  });
}
