// A task that runs the same commands under a new name may still do something else: `staging` becomes `production`.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { splitLines } from '../../../text/lines.js';
import type { Task, TaskList } from '../../../runners/runner.js';
import { escapeRegExp } from '../../../text/patterns.js';

interface Side {
  snapshot: Snapshot;
  tasks: TaskList['tasks'];
  name: string;
  task: Task;
}

/** How make, npm, Task, mise, nox and tox give a task its own name. */
const OWN_NAME = /\$[({]?[@*]|MAKECMDGOALS|npm_lifecycle_event|\.TASK\b|MISE_TASK_NAME|session\.name|\{env_?name\}/;
const VARIABLE = /(?<=\$[({]?|\{\{ ?\.?)[A-Za-z_]\w*/g;

/** Why the new task may not do what the old one did, as a clause. Undefined when all but the name is equal. */
export function doubtAboutRename(before: Side, after: Side): string | undefined {
  // To a shell, `$@` is the arguments.
  if (OWN_NAME.test(before.task.body.replace(before.task.file.endsWith('.json') ? /\$[@*]/g : /\$\$./g, '')))
    return 'the commands read the name';
  const hooksOf = ({ tasks, name }: Side): string => ['pre', 'post'].map((at) => tasks.get(at + name)?.body).join('\n');
  const names = [before.name, after.name];
  const variables = before.task.body.match(VARIABLE) ?? [];
  const isEqual =
    hooksOf(before) === hooksOf(after) && settingsOf(before, names, variables) === settingsOf(after, names, variables);
  return isEqual ? undefined : 'its settings differ';
}

/** The manifest's lines that start with one of these words, with the decorators above them, and the name blanked. */
function settingsOf({ snapshot, task }: Side, names: readonly string[], variables: readonly string[]): string {
  const anyOf = (words: readonly string[]): string => `(?:${words.map(escapeRegExp).join('|')})(?![\\w-]|:[\\w-])`;
  const starts = new RegExp(`^[\\s"'@]*(?:\\w+ )?${anyOf([...names, ...variables])}`);
  const name = new RegExp(`(?<![\\w-])${anyOf(names)}`, 'g');
  const lines = splitLines(snapshot.text(task.file) ?? '');
  return lines
    .flatMap((line, at) => {
      if (!starts.test(line)) return [];
      let first = at;
      while (/^(?:@.*\)|@[\w.]+|\[.*\])$/.test(lines[first - 1] ?? '') && !task.file.endsWith('.toml')) first--;
      return lines.slice(first, at + 1);
    })
    .map((line) => line.replace(name, '').replace(/\s+|,\s*$/g, ''))
    .sort()
    .join('\n');
}
