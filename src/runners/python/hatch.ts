import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import { asRecord, asStrings } from '../../text/json.js';
import { folderOf, inFolder } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { cached, Catalog, fromNearest, isPresent, under } from '../catalog.js';
import type { Request, Runner, TaskLookup } from '../runner.js';

const NAMES = ['hatch.toml', 'pyproject.toml'];
const VALUED = ['-e', '-p', '--cache-dir', '--config', '--data-dir', '--env', '--project'];

interface Environment {
  file: string;
  options: Record<string, unknown>;
}

/** Scripts are named `environment:script`; those of the default environment also by themselves. */
const scriptsIn = cached((snapshot, folder) => {
  const files = NAMES.map((name) => inFolder(folder, name)).filter((file) => isPresent(snapshot, file));
  const catalog = new Catalog(snapshot, files[0] ?? folder);
  const environments = new Map<string, Environment>();
  for (const file of files.toReversed()) {
    const data = catalog.data(file, parseToml);
    const { envs, env } = file.endsWith('hatch.toml') ? data : asRecord(asRecord(data.tool).hatch);
    // A table of hatch.toml replaces the whole of the same one in pyproject.toml.
    if (envs) environments.clear();
    for (const [name, options] of Object.entries(asRecord(envs)))
      environments.set(name, { file, options: asRecord(options) });
    if (asRecord(env).collectors) catalog.leaveOpen(`A collector in ${file} can add environments.`);
  }
  for (const name of environments.keys()) {
    for (const { file, options } of lineage(environments, name)) {
      for (const [script, body] of Object.entries({
        ...asRecord(options['extra-scripts']),
        ...asRecord(options.scripts),
      })) {
        const commands = asStrings(body).join('\n');
        // With the environment in its body, a script that several inherit is still one rename in each.
        catalog.add(`${name}:${script}`, { file, body: `${name}:${commands}` });
        if (name === 'default') catalog.add(script, { file, body: commands });
      }
    }
  }
  catalog.supply('A dependency of that name may bring the program.', (name) => {
    const colon = name.lastIndexOf(':');
    const line = lineage(environments, colon < 0 ? 'default' : name.slice(0, colon));
    return [...line].some(({ options }) => requirementsOf(options).includes(name.slice(colon + 1)));
  });
  const hasMatrix = [...environments.values()].some(({ options }) => options.matrix);
  catalog.leaveOpen('Hatch runs any program of the environment when no script has the name.', (name) => {
    const environment = name.slice(0, Math.max(0, name.lastIndexOf(':')));
    // A matrix names its environments after its variables: test.py3.12, or py3.12 for the default one.
    const isGenerated = hasMatrix && (environment.includes('.') || environments.get('default')?.options.matrix);
    return environments.has(environment) || /^(default$|system$|hatch-|$)/.test(environment) || Boolean(isGenerated);
  });
  return catalog;
});

/** The names of the packages that an environment lists. */
function requirementsOf(options: Environment['options']): string[] {
  return [options.dependencies, options['extra-dependencies']]
    .flatMap(asStrings)
    .map((requirement) => requirement.split(/[^\w.-]/, 1)[0]?.toLowerCase() ?? '');
}

/** An environment, and those that it inherits from. */
function lineage(environments: ReadonlyMap<string, Environment>, start: string): Set<Environment> {
  const line = new Set<Environment>();
  for (let at = environments.get(start); at && !line.has(at);) {
    line.add(at);
    at = at.options.detached ? undefined : environments.get(asStrings(at.options.template)[0] ?? 'default');
  }
  return line;
}

const tasksAt = fromNearest(NAMES, (snapshot, file) => scriptsIn(snapshot, folderOf(file)));

function requests(args: readonly Word[]): Request[] {
  const given = readArguments(args, { valued: VALUED, stopAfter: 1 });
  if (given.operands[0]?.text !== 'run' || given.has('-p', '--project')) return [];
  // `+py=3.12` and `-py=3.9` select from a matrix.
  const task = given.rest.find(({ text }) => !/^[+-]/.test(text));
  const [environment] = given.values('-e', '--env');
  if (!task || /[/\s]|\.py$/.test(task.text) || environment?.isLiteral === false) return [];
  if (!environment || task.text.includes(':')) return [{ task }];
  const inEnvironment: TaskLookup = (snapshot, folder) => {
    const list = tasksAt(snapshot, folder);
    return list && under(list, `${environment.text}:`);
  };
  return [{ task, tasksAt: inEnvironment }];
}

export const hatch: Runner = {
  program: 'hatch',
  noun: 'script',
  manifest: 'pyproject.toml',
  manifests: (snapshot) => snapshot.named(...NAMES),
  requests,
  tasksAt,
};
