import { sliceWord, type Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings, parseJson } from '../../text/json.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../text/paths.js';
import { cached, Catalog, filesAbove, taskOf, withDoubt, withSpelling } from '../catalog.js';
import { installsNx } from './package-edits.js';
import type { Request, Runner, Task, TaskList, TaskLookup } from '../runner.js';
import { beforeFlags, commaSeparated, valuesAfter } from '../word-lists.js';

const COMMANDS = `activate-powerpack add apply-locally clear-cache complete-ci-run completion configure-ai-agents
  conformance connect connect-to-nx-cloud daemon dep-graph download-cloud-client exec fix-ci format g generate graph help
  import init list login logout mcp migrate new print-affected record register release repair report reset show
  start-agent start-ci-run start-nx-agents stop-all-agents sync view-logs watch workspace-generator`.split(/\s+/);

const USUALLY_INFERRED = 'build build-storybook dev e2e lint preview serve start storybook test typecheck'.split(' ');

interface Workspace {
  /** The targets of every project. */
  all: Catalog;
  byProject: Map<string, { file: string; tasks: Map<string, Task> }>;
}

const workspaceOf = cached((snapshot, file): Workspace => {
  const all = new Catalog(snapshot, file);
  const root = folderOf(file);
  const { plugins, extends: preset } = all.data(file, parseJson);
  const entries = Array.isArray(plugins) ? plugins : [];
  const sources = [
    ...entries.flatMap((entry) => asStrings(asRecord(entry).plugin ?? entry)),
    ...asStrings(preset).filter((name) => !name.includes('/presets/')),
  ];
  if (sources.length > 0) {
    // A declared target is often deleted because a plugin infers the same one.
    const named = entries.flatMap((entry) => Object.values(asRecord(asRecord(entry).options)));
    const inferred = new Set([
      ...USUALLY_INFERRED,
      ...named.flatMap((value) => Object.values({ value, ...asRecord(value) })),
    ]);
    all.supply(`A plugin in ${file} may well infer it.`, (name) => inferred.has(name));
    all.leaveOpen(`${[...new Set(sources)].join(', ')} can infer targets.`);
  }
  if (['workspace.json', 'angular.json'].some((name) => snapshot.isFile(inFolder(root, name))))
    all.leaveOpen('Targets may also stand in workspace.json or angular.json, which are not read.');
  all.supply('Nx adds it to every package.', (name) => name === 'nx-release-publish');

  const byProject: Workspace['byProject'] = new Map();
  const manifests = snapshot.named('project.json', 'package.json').filter((path) => isWithin(path, root));
  snapshot.preload(manifests);
  for (const folder of new Set(manifests.map(folderOf))) {
    const { names, ...project } = projectIn(all, folder);
    for (const [name, task] of project.tasks) all.add(name, task);
    for (const name of names) {
      const namesake = byProject.get(name);
      if (!namesake) byProject.set(name, { ...project, tasks: new Map(project.tasks) });
      else for (const [target, task] of project.tasks) namesake.tasks.set(target, task);
    }
  }
  return { all, byProject };
});

function projectIn(catalog: Catalog, folder: string): { names: string[]; file: string; tasks: Map<string, Task> } {
  const files = ['project.json', 'package.json']
    .map((name) => inFolder(folder, name))
    .filter((file) => catalog.snapshot.isFile(file));
  const names: string[] = [];
  const tasks = new Map<string, Task>();
  for (const file of files) {
    const { name, targets, architect, scripts, nx } = catalog.data(file, parseJson);
    names.push(...asStrings([name ?? nameOf(folder), asRecord(nx).name]));
    for (const table of [scripts, asRecord(nx).targets, architect, targets]) {
      for (const [target, definition] of Object.entries(asRecord(table))) tasks.set(target, taskOf(file, definition));
    }
  }
  return { names, file: files[0] ?? catalog.file, tasks };
}

function workspaceAt(snapshot: Snapshot, folder: string): Workspace | undefined {
  const file =
    filesAbove(snapshot, folder, ['nx.json'])[0] ??
    filesAbove(snapshot, folder, ['package.json']).findLast((path) => installsNx(snapshot.text(path) ?? ''));
  return file === undefined ? undefined : workspaceOf(snapshot, file);
}

const tasksAt: TaskLookup = (snapshot, folder) => workspaceAt(snapshot, folder)?.all;

/** Nx also takes a part of a project's name, so one that is not declared selects no project for certain. */
function tasksOfProject(name: string): TaskLookup {
  return (snapshot, folder): TaskList | undefined => {
    const workspace = workspaceAt(snapshot, folder);
    const project = workspace?.byProject.get(name);
    if (workspace && project) return { ...workspace.all, ...project };
    return withDoubt(workspace?.all, { kind: 'open', reason: 'The call names no project that a manifest declares.' });
  };
}

/** `written` may end in `:configuration`, and a target's own name may hold colons. */
function targetOf(project: string, written: Word): Request[] {
  const target = (names: string[]): string | undefined => names.find((name) => written.text.startsWith(`${name}:`));
  return [{ task: written, tasksAt: withSpelling(tasksOfProject(project), written.text, target) }];
}

/** Nx passes over a target that no project has, so a list of the usual ones does its job if any of them runs. */
function amongOthers(targets: readonly Word[]): TaskLookup {
  return (snapshot, folder) => {
    const list = tasksAt(snapshot, folder);
    if (!targets.some(({ text }) => list?.tasks.has(text))) return list;
    return withDoubt(list, {
      kind: 'open',
      reason: 'Nx runs the other targets of the call, and passes over this one.',
    });
  };
}

function requests(args: readonly Word[]): Request[] {
  const [command, second] = beforeFlags(args);
  if (!command || args.some(({ text }) => text === '--help')) return [];
  const [verb = ''] = command.text.split(':', 1);
  if (command.text === 'run-many' || command.text === 'affected') {
    const targets = valuesAfter(args, ['-t', '--target', '--targets']).flatMap(commaSeparated);
    return targets.map((task) => ({ task, tasksAt: amongOthers(targets) }));
  }
  if (command.text === 'run') {
    const colon = second?.text.indexOf(':') ?? -1;
    return second && colon > 0 ? targetOf(second.text.slice(0, colon), sliceWord(second, colon + 1)) : [];
  }
  if (verb === 'affected' || COMMANDS.includes(verb) || (!second && verb !== command.text)) return [];
  return targetOf(second?.text ?? '', command);
}

export const nx: Runner = {
  program: 'nx',
  noun: 'target',
  manifest: 'nx.json',
  manifests: (snapshot) => snapshot.named('nx.json'),
  computedIn: /\.[cm]?[jt]s$/,
  requests,
  tasksAt,
};
