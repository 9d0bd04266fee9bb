import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import { asRecord, asStrings, parseJson } from '../../text/json.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { parseYaml } from '../../text/yaml.js';
import { cached, Catalog, fromNearest, taskOf } from '../catalog.js';
import type { Request, Runner } from '../runner.js';

const NAMES = ['pyproject.toml', 'poe_tasks.toml', 'poe_tasks.yaml', 'poe_tasks.json'];
const FOLDER_FLAGS = ['-C', '--directory', '--root'];
const VALUED = [...FOLDER_FLAGS, '-e', '-X', '--executor', '--executor-opt'];

/** Poe passes over a pyproject.toml that does not configure it. */
const tasksIn = cached((snapshot, file) => {
  const isShared = nameOf(file) === 'pyproject.toml';
  if (isShared && !/\bpoe\b/.test(snapshot.text(file) ?? 'poe')) return undefined;
  const catalog = new Catalog(snapshot, file);
  const isConfigured = load(catalog, file, new Set());
  return isConfigured || catalog.faults.length > 0 ? catalog : undefined;
});

function load(catalog: Catalog, file: string, seen: Set<string>, depth = 0): boolean {
  if (seen.has(file) || !catalog.mayInclude(depth)) return false;
  seen.add(file);
  const data = catalog.data(file, file.endsWith('.json') ? parseJson : /\.ya?ml$/.test(file) ? parseYaml : parseToml);
  const own = asRecord(data.tool).poe ?? data['tool.poe'];
  if (!own && nameOf(file) === 'pyproject.toml') return false;
  const { tasks, groups, include, include_script: script } = asRecord(own ?? data);
  for (const table of [tasks, ...Object.values(asRecord(groups)).map((group) => asRecord(group).tasks)]) {
    for (const [name, definition] of Object.entries(asRecord(table))) catalog.add(name, taskOf(file, definition));
  }
  if (script) catalog.leaveOpen(`${file} takes tasks from a Python script.`);
  for (const written of [include].flat().flatMap((each) => asStrings(asRecord(each).path ?? each))) {
    const path = joinPath(folderOf(file), written);
    if (path !== undefined && catalog.snapshot.isFile(path)) load(catalog, path, seen, depth + 1);
    else catalog.leaveOpen(`${file} includes ${written}, which is not a file of the repository.`);
  }
  return true;
}

const tasksAt = fromNearest(NAMES, tasksIn);

function requests(args: readonly Word[]): Request[] {
  const given = readArguments(args, { valued: VALUED, stopAfter: 1 });
  const [task] = given.operands;
  // Names with a leading underscore are Poe's own, such as _zsh_completion.
  if (!task || task.text.startsWith('_') || given.has('-h', '--help')) return [];
  return [{ task, folder: given.values(...FOLDER_FLAGS)[0] }];
}

export const poe: Runner = {
  program: 'poe',
  noun: 'task',
  manifest: 'pyproject.toml',
  manifests: (snapshot) => snapshot.named(...NAMES),
  computedIn: /\.py$/,
  requests,
  tasksAt,
};
