// The commands that an agent needs in most tasks: build, test, lint and the like.
import { listingsIn } from '../../instructions/listings.js';
import { type Topic, topicOf } from '../../language/signposts.js';
import { callsIn } from '../../markdown/calls.js';
import type { Call } from '../../shell/calls.js';
import { groupedBy } from '../../text/groups.js';
import { RUNNERS } from '../../runners/index.js';
import { plainName, type Purpose, PURPOSES } from '../init/purposes.js';
import { type Chapter, chaptersOf, plainTitle, withParents } from './chapters.js';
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
const OTHER_JOBS: (Topic | undefined)[] = ['release', 'recipes', 'troubleshooting', 'ci', 'dependencies'];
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
  if (/^(?:cargo|go|dotnet|swift|flutter) run$/.test(`${program} ${call.args[0]?.text}`)) return `${program} run`;
  const tool = words.slice(0, 3).find((word) => TOOLS.has(word));
  if (tool) return /^(?:add|install|i)$/.test(words[1] ?? '') ? undefined : `${tool} ${words.includes('format')}`;
  const [, task = ''] = words;
  // A team's own tool is known only by what it is asked to do.
  if (!isScript && !runsTask(call) && (isCommandLine(call) || !/^(?:build|test|lint|format)$/.test(task)))
    return undefined;
  if (TASKS.has(plainName(task)) || task === 'vet') return `${program} ${task}`;
  // As in `npm run tauri dev`.
  if (!/^(?:add|install|i)$/.test(task) && /^(?:dev|build)$/.test(words[2] ?? '')) return words.slice(0, 3).join(' ');
  const [job] = JOB.exec(words.slice(0, 3).join(' ')) ?? [];
  return job && `${program} ${job}`;
}

/** One call of each kind: that under a title such as "Commands", or else the first. A step of a release is none. */
export function everydayCalls(source: Source): Call[] {
  const { document, lineAt } = source;
  const chaptersOver = ({ program }: Call): Chapter[] =>
    withParents(chaptersOf(source).find(({ lines }) => lines.includes(lineAt(program.start)))).filter(
      ({ isTop }) => !isTop,
    );
  const fitness = (call: Call): number => {
    const topics = chaptersOver(call)
      .map(plainTitle)
      .map((title) => (source.language.whenDoing?.(title) ? 'recipes' : topicOf(title)));
    if (topics.some((topic) => OTHER_JOBS.includes(topic))) return 0;
    return topics.includes('everyday') ? 3 : topics.includes('testing') ? 2 : 1;
  };
  // A script in a tree of files is not being run.
  const trees = listingsIn(document).filter(({ start }) => /[`~]/.test(document.text.charAt(start)));
  const calls = callsIn(document).filter(
    ({ program }) => !trees.some(({ start, end }) => start <= program.start && program.start < end),
  );
  const byName = groupedBy(calls, (call) => {
    // A part such as "Frontend" may have commands of its own.
    const part = chaptersOver(call).at(-1);
    const place = call.earlierCds.at(-1)?.text ?? (part && fitness(call) === 3 && !topicOf(part.title) && part.title);
    const name = everydayName(call);
    return name && place ? `${name} in ${place}` : name;
  });
  byName.delete(undefined);
  const fittest = [...byName.values()].flatMap((alike) =>
    alike.toSorted((a, b) => fitness(b) - fitness(a)).slice(0, 1),
  );
  // A file that lists its commands has told which they are, unless it leaves out how to test or format.
  const listed = fittest.filter((call) => fitness(call) === 3);
  const jobOf = (call: Call): string | undefined => JOB.exec(everydayName(call) ?? '')?.[0];
  const isMissing = (call: Call): boolean => !!jobOf(call) && !listed.some((each) => jobOf(each) === jobOf(call));
  return fittest.filter((call) => isMissing(call) || fitness(call) >= (listed.length > 0 ? 3 : 1));
}
