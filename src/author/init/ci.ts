// The commands that CI runs on a change, from GitHub's workflows and GitLab's pipeline.
import { type Call, readCalls } from '../../shell/calls.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings, isRecord, valueAt } from '../../text/json.js';
import { inFolder, joinPath, nameOf } from '../../text/paths.js';
import { parseYaml } from '../../text/yaml.js';
import { textAt } from './stack.js';

interface CiCommand {
  /** Without wrappers such as `uv run`, and with one spelling for `npm ci` and `npm install`, and the like. */
  run: string;
  /** Undefined when a matrix or an input chooses it. */
  folder: string | undefined;
}

interface Step {
  script: string;
  folder: string;
}

const MOST_WORKFLOWS = 40;
const ON_A_CHANGE = ['push', 'pull_request', 'merge_group', 'workflow_call'];
const SHIPS = /release|publish|deploy|nightly|bench/i;

/** What CI runs in `folder`. A call whose folder a matrix chooses counts for each folder but the root. */
export function callsAt(snapshot: Snapshot, folder: string): string[] {
  return snapshot
    .memo('init ci', () => ciCommands(snapshot))
    .filter((call) => (call.folder === undefined ? folder !== '' : call.folder === folder))
    .map(({ run }) => run);
}

function ciCommands(snapshot: Snapshot): CiCommand[] {
  const read = (file: string): unknown => parseYaml(snapshot.text(file) ?? '').value;
  const isLikely = (file: string): number => Number(/ci|test|lint|check|build|pr|main/i.test(nameOf(file)));
  const workflows = snapshot
    .files('.github/workflows')
    .filter((file) => /\.ya?ml$/.test(file) && !SHIPS.test(nameOf(file)))
    .sort((a, b) => isLikely(b) - isLikely(a))
    .slice(0, MOST_WORKFLOWS);
  const actionAt = (folder: string): unknown =>
    snapshot.memo(
      `init action ${folder}`,
      () => read(inFolder(folder, 'action.yml')) ?? read(inFolder(folder, 'action.yaml')),
    );
  const steps = workflows.flatMap((file) => githubSteps(read(file), actionAt));
  return [...steps, ...gitlabSteps(read('.gitlab-ci.yml'))].flatMap(commandsOf);
}

function githubSteps(workflow: unknown, actionAt: (folder: string) => unknown): Step[] {
  const on = valueAt(workflow, ['on']);
  if (!(isRecord(on) ? Object.keys(on) : asStrings(on)).some((event) => ON_A_CHANGE.includes(event))) return [];
  const defaultFolder = (owner: unknown): string | undefined => textAt(owner, 'defaults', 'run', 'working-directory');
  const stepsOf = (owner: unknown): unknown[] => [valueAt(owner, ['steps'])].flat();
  const asStep = (step: unknown, folder = '.'): Step => ({
    script: textAt(step, 'run') ?? '',
    folder: textAt(step, 'working-directory') ?? folder,
  });
  return jobsIn(valueAt(workflow, ['jobs'])).flatMap((job) =>
    stepsOf(job).flatMap((step) => {
      const uses = textAt(step, 'uses');
      // The repository's own composite actions hold steps too, which take no default folder from the job.
      const action = uses?.startsWith('./') ? joinPath('', uses) : undefined;
      return action === undefined
        ? asStep(step, defaultFolder(job) ?? defaultFolder(workflow))
        : stepsOf(valueAt(actionAt(action), ['runs'])).map((each) => asStep(each));
    }),
  );
}

function gitlabSteps(pipeline: unknown): Step[] {
  return jobsIn(pipeline).map((job) => ({
    script: ['before_script', 'script'].flatMap((key) => asStrings(valueAt(job, [key]))).join('\n'),
    folder: '.',
  }));
}

function jobsIn(jobs: unknown): unknown[] {
  return Object.entries(asRecord(jobs)).flatMap(([name, job]) => (SHIPS.test(name) ? [] : [job]));
}

function commandsOf({ script, folder: start }: Step): CiCommand[] {
  const enter = (from: string | undefined, to: string): string | undefined =>
    from === undefined || to.includes('$') ? undefined : joinPath(from, to);
  return readCalls(script.replace(/\$\{\{[^{}]*\}\}/g, '$$VALUE')).map((call) => ({
    run: plainForm(call),
    folder: [start, ...[...call.earlierCds, ...call.cds].map(({ text }) => text)].reduce(enter, ''),
  }));
}

/** The last call of a command line, in the form of `CiCommand.run`. */
export function plainCommand(line: string): string {
  const call = readCalls(line).at(-1);
  return call ? plainForm(call) : line;
}

export function startsWith(call: string, command: string): boolean {
  return call === command || call.startsWith(`${command} `);
}

export function plainForm({ program, args }: Call): string {
  return [program, ...args]
    .map(({ text }) => text)
    .join(' ')
    .replace(/^(?:python3? -m |(?:\.\/)?vendor\/bin\/)/, '')
    .replace(/^(npm|pnpm|yarn|bun)(?: (?:ci|i)(?= |$)|$|(?= --frozen| --immutable))/, '$1 install')
    .replace(/^(npm|pnpm|yarn|bun|composer|mise) run(?:-script)? /, '$1 ');
}
