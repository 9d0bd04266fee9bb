// The tasks that a folder's manifests define, each in a form that can be pasted.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { RUNNERS } from '../../runners/index.js';
import { isManagerName } from '../../runners/node/package-manager.js';
import type { TaskList } from '../../runners/runner.js';
import { folderOf } from '../../text/paths.js';
import { plainCommand, startsWith } from './ci.js';
import type { Toolchain } from './stack.js';

export interface FolderTask {
  program: string;
  name: string;
  /** The manifest that defines it. */
  file: string;
  /** From its own folder. */
  run: string;
  /** What it runs in turn. A script that only starts another has that one's body. */
  body: string;
  inCi: boolean;
  /** The arguments that it cannot run without. */
  parameters: string[];
}

/** Runners that belong to no stack. A team that has one wants it used, so they come first. */
const LAUNCHERS = { just: 'just', task: 'task', mise: 'mise run', make: 'make' };
const DOES_NOTHING = /no test specified|^(?:echo [^&;|\n]*|true|exit \d)$/;
const ALIAS = /^(?:npm|pnpm|yarn|bun)(?: run)? (\w[\w:.-]*)((?: -[\w=-]+)*)$/;
const MOST_ALIASES = 4;
/** Test runners that stay open to watch unless told, and the flag that tells them. */
const WATCHERS: [RegExp, string][] = [
  [/^(?:\w+=\S+ )*vitest(?! (?:run|watch|bench)\b)(?!.*--(?:run|watch|no-watch|ui)\b)(?: [^&|;]*)?$/, '--run'],
  [/^(?:\w+=\S+ )*(?:react-scripts|craco) test(?!.*--watch)(?: [^&|;]*)?$/, '--watchAll=false'],
];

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
    if (!tasks) return [];
    const isScript = isManagerName(program);
    return [...tasks]
      .filter(([name, { body }]) => /^\w[\w:.-]*$/.test(name) && !DOES_NOTHING.test(body.trim()))
      .map(([name, { file, body: written, parameters = [] }]) => {
        const start = `${launcher} ${name}`.replace(/^(npm|pnpm|yarn) run test$/, '$1 test');
        const plain = plainCommand(start);
        const body = isScript ? throughAliases(written.trim(), tasks) : written;
        const once = isScript && !/\bCI=/.test(body) && WATCHERS.find(([watcher]) => watcher.test(body))?.[1];
        return {
          program,
          name,
          file,
          run: once ? `${start}${program === 'npm' ? ' --' : ''} ${once}` : start,
          body,
          inCi: calls.some((call) => startsWith(call, plain) || call === written.trim()),
          parameters,
        };
      });
  });
}

function throughAliases(script: string, tasks: TaskList['tasks']): string {
  let body = script;
  for (let step = 0; step < MOST_ALIASES; step++) {
    const [, name = '', flags = ''] = ALIAS.exec(body) ?? [];
    const target = tasks.get(name);
    if (!target || body === 'bun test') break;
    body = target.body.trim() + flags.replace(/^ --(?= )/, '');
  }
  return body;
}
