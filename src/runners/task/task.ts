// Task (taskfile.dev), and taskipy, a Python runner whose program has the same name.
import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings } from '../../text/json.js';
import { folderOf, inFolder, joinPath } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { parseYaml } from '../../text/yaml.js';
import { cached, Catalog, filesAbove, fromFile, isPresent, taskOf, withDoubt } from '../catalog.js';
import type { Request, Runner, TaskLookup } from '../runner.js';
import { fitsPattern } from '../wildcards.js';

const NAMES = ['.yml', '.yaml', '.dist.yml', '.dist.yaml'].flatMap((ending) => [
  `Taskfile${ending}`,
  `taskfile${ending}`,
]);
const VALUED = `-C -d -I -o -t --cacert --cert --cert-key --completion --concurrency --dir --expiry --interval
  --output --output-group-begin --output-group-end --remote-cache-dir --sort --taskfile --timeout
  --trusted-hosts`.split(/\s+/);
const NO_CLAIM = '-a -g -h -i -l --experiments --global --help --init --list --list-all --version'.split(' ');

interface Scope {
  /** What stands before the name of each task in the file: "db:", or nothing. */
  prefix: string;
  excludes: readonly string[];
  depth: number;
}

const tasksIn = cached((snapshot, file) => {
  const catalog = new Catalog(snapshot, file);
  load(catalog, file, { prefix: '', excludes: [], depth: 0 });
  return catalog;
});

function load(catalog: Catalog, file: string, { prefix, excludes, depth }: Scope): void {
  if (!catalog.mayInclude(depth)) return;
  const { tasks, includes } = catalog.data(file, parseYaml);
  for (const [name, definition] of Object.entries(asRecord(tasks))) {
    if (excludes.includes(name)) continue;
    const task = taskOf(file, definition);
    // A leading colon puts a name in the root namespace.
    for (const each of [name, ...asStrings(asRecord(definition).aliases)])
      catalog.add(each.startsWith(':') && prefix !== '' ? each.slice(1) : prefix + each, task);
    if (name === 'default' && prefix !== '') catalog.add(prefix.slice(0, -1), task);
    if (name.includes('*'))
      catalog.supply(`It matches "${prefix}${name}" in ${file}.`, (asked) => fitsPattern(prefix + name, /\*/, asked), {
        isCatchAll: prefix + name === '*',
      });
  }
  for (const [namespace, include] of Object.entries(asRecord(includes))) {
    const options = typeof include === 'string' ? { taskfile: include } : asRecord(include);
    const [written = ''] = asStrings(options.taskfile);
    const included = includedFile(catalog, file, written);
    const names = [namespace, ...asStrings(options.aliases)];
    for (const name of options.flatten ? [''] : names) {
      const scope = { prefix: name ? `${prefix}${name}:` : prefix, excludes: asStrings(options.excludes) };
      if (included !== undefined) load(catalog, included, { ...scope, depth: depth + 1 });
      else catalog.leaveOpen(`${file} includes ${written}, which is not in the repository.`, prefix + name);
    }
  }
}

function includedFile({ snapshot, file: root }: Catalog, from: string, written: string): string | undefined {
  const [start = '', variable] = /^\{\{\s*\.(ROOT|TASKFILE)_DIR\s*\}\}\//.exec(written) ?? [];
  const relative = written.slice(start.length);
  if (/\{\{|[$~:]/.test(relative)) return undefined;
  return taskfileAt(snapshot, joinPath(folderOf(variable === 'ROOT' ? root : from), relative));
}

/** `path` may be a Taskfile or its folder. */
function taskfileAt(snapshot: Snapshot, path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  return [...NAMES.map((name) => inFolder(path, name)), path].find((each) => isPresent(snapshot, each));
}

const taskipyIn = cached((snapshot, file) => {
  if (!snapshot.text(file)?.includes('taskipy')) return undefined;
  const catalog = new Catalog(snapshot, file);
  const { tasks } = asRecord(asRecord(catalog.data(file, parseToml).tool).taskipy);
  for (const [name, definition] of Object.entries(asRecord(tasks))) catalog.add(name, taskOf(file, definition));
  return catalog.tasks.size + catalog.faults.length > 0 ? catalog : undefined;
});

function taskipyAt(snapshot: Snapshot, folder: string): Catalog | undefined {
  const [file] = filesAbove(snapshot, folder, ['pyproject.toml']);
  return file === undefined ? undefined : taskipyIn(snapshot, file);
}

const tasksAt: TaskLookup = (snapshot, folder) => {
  const [file] = filesAbove(snapshot, folder, NAMES);
  const taskipy = taskipyAt(snapshot, folder);
  if (file === undefined) return taskipy;
  const list = tasksIn(snapshot, file);
  return taskipy ? { ...list, tasks: new Map([...taskipy.tasks, ...list.tasks]) } : list;
};

/** Task takes every word for a task; taskipy hands all but the first to the task. */
const laterTasksAt: TaskLookup = (snapshot, folder) => {
  const list = tasksAt(snapshot, folder);
  if (!taskipyAt(snapshot, folder)) return list;
  return withDoubt(list, { kind: 'supplied', reason: 'taskipy takes it for an argument.', isCatchAll: true });
};

function requests(args: readonly Word[]): Request[] {
  const given = readArguments(args, { valued: VALUED });
  if (given.has(...NO_CLAIM)) return [];
  const [taskfile] = given.values('-t', '--taskfile');
  const [folder] = given.values('-d', '--dir');
  if (taskfile && (folder || !taskfile.isLiteral)) return [];
  const pinned =
    taskfile && fromFile(taskfile, (snapshot, path) => tasksIn(snapshot, taskfileAt(snapshot, path) ?? path));
  const names = given.operands.filter(({ text }) => !text.includes('='));
  return names.map((task, index) => ({ task, folder, tasksAt: index === 0 ? tasksAt : laterTasksAt, ...pinned }));
}

export const task: Runner = {
  program: 'task',
  noun: 'task',
  manifest: 'Taskfile.yml',
  namesake: 'Taskwarrior',
  manifests: (snapshot) => snapshot.named(...NAMES, 'pyproject.toml'),
  requests,
  tasksAt,
};
