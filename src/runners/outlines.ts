// The part of a manifest that decides which tasks it has. An edit that keeps it, such as a new version of a dependency
// or a new body for a task, breaks no command. A hook loads this, so each parser is loaded only for its own files.
import { isDeepStrictEqual } from 'node:util';
import { asRecord, parseJson } from '../text/json.js';
import { nameOf } from '../text/paths.js';
import { isTaskScript } from '../manifests/file-names.js';

/** Undefined when the text does not parse. */
type Outliner = (text: string) => Promise<unknown>;

const namesIn = (table: unknown): string[] => Object.keys(asRecord(table)).sort();

/** The names in a table of tasks, each with the settings that give it other names. */
const namesWith = (table: unknown, ...settings: string[]): unknown[] =>
  namesIn(table).map((name) => [name, settings.map((setting) => asRecord(asRecord(table)[name])[setting])]);

const PARSERS = {
  json: async () => parseJson,
  toml: async () => (await import('../text/toml.js')).parseToml,
  yaml: async () => (await import('../text/yaml.js')).parseYaml,
};

function ofData(format: keyof typeof PARSERS, pick: (data: Record<string, unknown>) => unknown[]): Outliner {
  return async (text) => {
    const { value, error } = (await PARSERS[format]())(text);
    return error ? undefined : pick(asRecord(value));
  };
}

const ofPyproject = ofData('toml', ({ tool }) => {
  const { poe, tox, taskipy, hatch } = asRecord(tool);
  return [poe, tox, taskipy, asRecord(hatch).envs, asRecord(hatch).env];
});

const ofJustfile: Outliner = async (text) => {
  const { recipes, error, ...rest } = (await import('./just/justfile.js')).readJustfile(text);
  return error ? undefined : [recipes.map(({ name, arity }) => `${name} ${arity}`).sort(), rest];
};

const ofToxIni: Outliner = async (text) => {
  const { environments, ...rest } = (await import('./python/tox-ini.js')).readToxIni(text);
  return [[...environments.keys()], rest, text.includes('[tox:tox]')];
};

const ofNoxfile: Outliner = async (text) => [
  ...(await import('./python/noxfile.js')).readNoxfile(text).sessions.keys(),
];

/** By file name. The first that fits counts. */
const OUTLINERS: readonly (readonly [RegExp, Outliner])[] = [
  [/^pyproject\.toml$/, ofPyproject],
  [/^composer\.json$/, ofData('json', (data) => [namesIn(data.scripts), data['scripts-aliases']])],
  [/^deno\.jsonc?$/, ofData('json', ({ tasks }) => namesIn(tasks))],
  [/^turbo\.jsonc?$/, ofData('json', ({ tasks, pipeline }) => namesIn(tasks ?? pipeline))],
  [/^project\.json$/, ofData('json', ({ name, targets, architect }) => [name, namesIn(targets), namesIn(architect)])],
  [/^pnpm-workspace\.yaml$/, ofData('yaml', ({ packages }) => [packages])],
  [/^\.?mise(?:\..+)?\.toml$/, ofData('toml', (data) => [namesWith(data.tasks, 'alias', 'aliases'), data.task_config])],
  [/^taskfile.*\.ya?ml$/i, ofData('yaml', ({ tasks, includes }) => [namesWith(tasks, 'aliases'), includes])],
  [/^\.?justfile$|\.just$/i, ofJustfile],
  [/^(?:tox\.ini|setup\.cfg)$/, ofToxIni],
  [/^noxfile\.py$/, ofNoxfile],
];

/** A script is named by its path, and by the aliases in its header. */
const ofScript: Outliner = async (text) => text.split('\n').filter((line) => /mise/i.test(line));

/** Returns a test for "this edit keeps the file's tasks as they are"; undefined for a file of no known kind. */
export function outlineTestFor(path: string): ((before: string, after: string) => Promise<boolean>) | undefined {
  const outline = isTaskScript(path) ? ofScript : OUTLINERS.find(([pattern]) => pattern.test(nameOf(path)))?.[1];
  if (!outline) return undefined;
  return async (before, after) => {
    const old = await outline(before);
    return old !== undefined && isDeepStrictEqual(old, await outline(after));
  };
}
