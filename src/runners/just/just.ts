import { readArguments } from '../../shell/arguments.js';
import { sliceWord, type Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../../text/paths.js';
import { cached, Catalog, fromFile, isPresent, under } from '../catalog.js';
import { type Justfile, readJustfile, type IncludedFile } from './justfile.js';
import type { Request, Runner, Task, TaskList, TaskLookup } from '../runner.js';

interface Entry extends Task {
  /** How many of the words after its name it takes. A module has none: the next word is one of its recipes. */
  arity?: number;
}

const VALUED = `-d -E -f --alias-style --ceiling --chooser --color --command-color --cygpath --dotenv-filename
  --dotenv-path --dump-format --group --justfile --justfile-name --list-heading --list-prefix --shell --shell-arg
  --tempdir --timestamp-format --working-directory`.split(/\s+/);
/** With these, no recipe of the repository has to exist. `--set` is here because it takes two words. */
const NO_CLAIM = `-c -e -g -h -l -V --allow-missing --changelog --choose --command --completions --dump --edit
  --evaluate --fmt --global-justfile --groups --help --init --json --list --man --set --summary --variables
  --version`.split(/\s+/);

const justfiles = (snapshot: Snapshot): ReadonlyMap<string, string> =>
  snapshot.memo(justfiles, () => {
    const files = snapshot.endingIn(/justfile/i).filter((path) => /^\.?justfile$/i.test(nameOf(path)));
    return new Map(files.map((path) => [folderOf(path), path]));
  });

const parsed = cached((snapshot, file) => readJustfile(snapshot.text(file) ?? ''));

const recipesIn = cached((snapshot, file): Catalog<Entry> => {
  const catalog = new Catalog<Entry>(snapshot, file);
  const aliases: Justfile['aliases'] = [];
  const seen = new Set<string>();

  function load(path: string, prefix: string, depth: number): void {
    if (seen.has(prefix + path) || !catalog.mayInclude(depth) || catalog.text(path) === undefined) return;
    seen.add(prefix + path);
    const { recipes, imports, modules, error, ...rest } = parsed(snapshot, path);
    if (error) catalog.faults.push({ file: path, ...error });
    for (const { name, ...recipe } of recipes) catalog.add(prefix + name, { file: path, ...recipe });
    for (const { name, target } of rest.aliases) aliases.push({ name: prefix + name, target: prefix + target });
    for (const source of imports) {
      const imported = pathOf(source, path);
      if (imported !== undefined && isPresent(snapshot, imported)) load(imported, prefix, depth + 1);
      else catalog.leaveOpen(`${path} imports ${source.path}, which is not in the repository.`, prefix);
    }
    for (const { name, ...source } of modules) {
      const module = moduleFile(snapshot, name, source, path);
      catalog.add(prefix + name, { file: path, body: module ?? '' });
      if (module !== undefined) load(module, `${prefix}${name}::`, depth + 1);
      else catalog.leaveOpen(`The module ${name} of ${path} is not in the repository.`, `${prefix}${name}::`);
    }
  }

  for (let next: string | undefined = file; next !== undefined;) {
    load(next, '', 0);
    const folder = folderOf(next);
    next = parsed(snapshot, next).fallback && folder !== '' ? nearest(snapshot, folderOf(folder)) : undefined;
  }
  for (const { name, target } of aliases)
    catalog.add(name, catalog.tasks.get(target) ?? { file, body: target, arity: Infinity });
  return catalog;
});

function pathOf({ path, computed }: IncludedFile, from: string): string | undefined {
  return computed || path === undefined ? undefined : joinPath(folderOf(from), path);
}

function moduleFile(snapshot: Snapshot, name: string, source: IncludedFile, from: string): string | undefined {
  const place = source.path === undefined ? inFolder(folderOf(from), name) : pathOf(source, from);
  if (place === undefined) return undefined;
  const own = source.path === undefined ? `${place}.just` : place;
  return [own, inFolder(place, 'mod.just')].find((path) => snapshot.isFile(path)) ?? justfiles(snapshot).get(place);
}

function nearest(snapshot: Snapshot, folder: string): string | undefined {
  return upFrom(folder)
    .map((each) => justfiles(snapshot).get(each))
    .find((file) => file !== undefined);
}

const tasksAt: TaskLookup = (snapshot, folder) => {
  const file = nearest(snapshot, folder);
  return file === undefined ? undefined : recipesIn(snapshot, file);
};

/** The words that name a recipe or module, by index, each with the module that it is looked up in. */
function namesAmong(words: readonly Word[], list: TaskList | undefined): Map<number, string> {
  const names = new Map<number, string>();
  let prefix = '';
  for (let at = 0, word; (word = words[at]) && !word.text.startsWith('-');) {
    names.set(at, prefix);
    const entry: Entry | undefined = list?.tasks.get(prefix + word.text);
    if (!entry) break;
    prefix = entry.arity === undefined ? `${prefix}${word.text}::` : '';
    at += 1 + (entry.arity ?? 0);
  }
  return names;
}

/** Whether a later word is a recipe or an argument depends on the justfile, so each place splits the words anew. */
function lookupOfWord(lookup: TaskLookup, words: readonly Word[], index: number): TaskLookup {
  return (snapshot, folder) => {
    const list = lookup(snapshot, folder);
    if (!list) return undefined;
    const names = namesAmong(words, list);
    const prefix = names.get(index);
    if (prefix !== undefined) return prefix === '' ? list : under(list, prefix);
    const reason = `In ${list.file} it is an argument of the recipe before it.`;
    const isArgument = list.tasks.has(words[0]?.text ?? '');
    return {
      ...list,
      tasks: new Map(),
      doubt: () => (isArgument ? { kind: 'supplied', reason, isCatchAll: true } : undefined),
    };
  };
}

function requests(args: readonly Word[], likely: () => TaskList | undefined): Request[] {
  const unassigned = args.slice(
    Math.max(
      0,
      args.findIndex(({ text }) => !/^[\w-]+=/.test(text) || text[0] === '-'),
    ),
  );
  const given = readArguments(unassigned, { valued: VALUED, stopAfter: 1 });
  const words = [...given.operands, ...given.rest];
  const [first] = given.operands;
  if (!first || first.text.includes('=') || given.has(...NO_CLAIM)) return [];
  const [justfile] = given.values('-f', '--justfile');
  if (justfile) return justfile.isLiteral ? [{ task: first, ...fromFile(justfile, recipesIn) }] : [];
  const slash = first.text.lastIndexOf('/');
  if (slash === first.text.length - 1) return [];
  if (slash >= 0) return [{ task: sliceWord(first, slash + 1), folder: sliceWord(first, 0, slash) }];
  const names = namesAmong(words, words.length > 1 ? likely() : undefined);
  return words.flatMap((task, index) => {
    if (!names.has(index)) return [];
    return [index === 0 ? { task } : { task, tasksAt: lookupOfWord(tasksAt, words, index) }];
  });
}

export const just: Runner = {
  program: 'just',
  noun: 'recipe',
  manifest: 'justfile',
  manifests: (snapshot) => [...justfiles(snapshot).values()],
  requests,
  tasksAt,
};
