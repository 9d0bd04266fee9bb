import { recallByBlob } from '../../repo/git/objects.js';
import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import { asRecord, asStrings } from '../../text/json.js';
import { LIMITS } from '../../text/limits.js';
import { folderOf, inFolder, nameOf } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { grouped } from '../../text/wording.js';
import { cached, Catalog, fromFile, fromNearest, taskOf } from '../catalog.js';
import type { Request, Runner, TaskLookup } from '../runner.js';
import { readToxIni, type ToxConfig } from './tox-ini.js';
import { commaSeparated } from '../word-lists.js';

const NAMES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
const PYTHON = /^(?:(?:py|pypy|cpython|python|graalpy|jython|rustpython|ironpython)[\d.]*t?d?|[\d.]+t?|dev)$/;
/** Requirements that add no environment. */
const PLAIN_REQUIREMENT = /^(?:tox(?:-(?:uv|uv-bare|gh|gh-actions))?|virtualenv|pip|setuptools|wheel|uv)(?![\w-])/i;

function configIn(catalog: Catalog, file: string): ToxConfig | undefined {
  const isShared = ['setup.cfg', 'pyproject.toml'].includes(nameOf(file));
  if (isShared && !/\[tox:tox\]|\btool\.tox\b/.test(catalog.snapshot.text(file) ?? '')) return undefined;
  if (!file.endsWith('.toml')) return iniOf(catalog, file);
  const data = catalog.data(file, parseToml);
  const own = isShared ? asRecord(asRecord(data.tool).tox) : data;
  if (typeof own.legacy_tox_ini === 'string') return readToxIni(own.legacy_tox_ini);
  const listed = [own.env_list ?? own.envlist ?? []].flat();
  const bodies = Object.entries(asRecord(own.env)).map(([name, table]) => [name, taskOf(file, table).body] as const);
  return {
    environments: new Map([...asStrings(listed).map((name) => [name, ''] as const), ...bodies]),
    factors: asStrings(listed).flatMap((name) => name.split(/[-{},]/)),
    requires: asStrings(own.requires),
    isComputed:
      asStrings(listed).length < listed.length ||
      'env_base' in own ||
      /\bfactor\.\w/.test(catalog.snapshot.text(file) ?? ''),
  };
}

/** A generated one can have 20,000 lines, so the next commit does not read it again. */
function iniOf(catalog: Catalog, file: string): ToxConfig {
  const text = catalog.text(file) ?? '';
  const kept = recallByBlob('tox.ini', catalog.snapshot.bytes(file), '', () => {
    const { environments, factors, ...rest } = readToxIni(text);
    return { ...rest, environments: [...environments], factors: [...new Set(factors)] };
  });
  return { ...kept, environments: new Map(kept.environments) };
}

const environmentsIn = cached((snapshot, file) => {
  const catalog = new Catalog(snapshot, file);
  const config = configIn(catalog, file);
  if (!config) return undefined;
  for (const [name, body] of config.environments) catalog.add(name, { file, body });
  const factors = new Set([...config.factors, ...[...config.environments.keys()].flatMap((name) => name.split('-'))]);
  const combines = (name: string): boolean => name.split('-').every((part) => factors.has(part) || PYTHON.test(part));
  // `lint` is also a factor of a section that was renamed to `lint-all`, yet tox would then run nothing of it.
  const isBare = (name: string): boolean => !name.includes('-') && !PYTHON.test(name) && !config.factors.includes(name);
  const reason = `tox makes an environment of any factors that ${file} knows.`;
  catalog.supply(reason, (name) => combines(name) && !isBare(name));
  catalog.leaveOpen(reason, combines);
  if (config.isComputed)
    catalog.leaveOpen(
      `${file} computes its environments, or a pattern in it makes more than ${grouped(LIMITS.patternExpansions)}.`,
    );
  if (
    snapshot.isFile(inFolder(folderOf(file), 'toxfile.py')) ||
    !config.requires.every((each) => PLAIN_REQUIREMENT.test(each))
  )
    catalog.leaveOpen('A plugin of tox may add it.');
  return catalog;
});

const tasksAt = fromNearest(NAMES, environmentsIn);

/** `path` is a config file or its folder. */
const tasksOfConfig: TaskLookup = (snapshot, path) =>
  (snapshot.isFile(path) ? environmentsIn : tasksAt)(snapshot, path);

function requests(args: readonly Word[]): Request[] {
  const given = readArguments(args, { valued: ['-c', '-e', '--conf'] });
  const [config] = given.values('-c', '--conf');
  // An override, or a flag of tox-ansible, can make environments of its own.
  if (given.has('-x', '--override', '--ansible')) return [];
  return given
    .values('-e')
    .filter(({ text }) => !text.includes('{'))
    .flatMap(commaSeparated)
    .filter(({ text }) => text !== 'ALL' && !text.startsWith('.'))
    .map((task) => ({ task, ...(config && fromFile(config, tasksOfConfig)) }));
}

export const tox: Runner = {
  program: 'tox',
  noun: 'environment',
  manifest: 'tox.ini',
  manifests: (snapshot) => snapshot.named(...NAMES),
  computedIn: /\.py$/,
  requests,
  tasksAt,
};
