import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import { isIgnored } from '../../repo/snapshot/ignored.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { folderOf, inFolder, joinPath, upFrom } from '../../text/paths.js';
import { UNKNOWN } from './functions.js';
import { type Makefile, type PatternRule, readMakefile } from './makefile.js';
import type { Doubt, Request, Runner, TaskList, TaskLookup } from '../runner.js';
import { fitsPattern } from '../wildcards.js';

/** In the order in which make looks for them. */
const NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
/** They become the Makefile, with more targets added. */
const TEMPLATES = ['GNUmakefile.in', 'Makefile.am', 'Makefile.in'];
const GENERATORS = [
  ...TEMPLATES,
  'CMakeLists.txt',
  'configure',
  'configure.ac',
  'Makefile.PL',
  'config.m4',
  'extconf.rb',
  'premake5.lua',
];
/** From a source file with one of these endings, make builds a program with no rule. A `.sh` it would only copy. */
const SOURCES = ['.c', '.cc', '.cpp', '.f', '.s', '.S'];

const FOLDER_FLAGS = ['-C', '--directory'];
const FILE_FLAGS = ['-f', '--file', '--makefile'];
const VALUED = [
  ...FOLDER_FLAGS,
  ...FILE_FLAGS,
  '-I',
  '--include-dir',
  '-o',
  '--old-file',
  '-W',
  '--what-if',
  '-E',
  '--eval',
];
/** A rule such as `%: ; @:` is there to swallow arguments. */
const DOES_NOTHING = /^[@-]*\s*(?::|true|echo .*|printf .*|exit \d|#.*|\$\((?:error|warning) .*)?$/;

function requests(given: readonly Word[]): Request[] {
  // `-sC docs` is `-s -C docs`.
  const args = given.map((word) =>
    /^-[sknBiwr]+[Cf]$/.test(word.text) ? { ...word, text: `-${word.text.slice(-1)}` } : word,
  );
  const read = readArguments(args, { valued: VALUED });
  if (read.has('-h', '--help', '-v', '--version', '-E', '--eval', '-I', '--include-dir')) return [];
  const [folders, files] = [read.values(...FOLDER_FLAGS), read.values(...FILE_FLAGS)];
  if (files.some(({ isLiteral }) => !isLiteral)) return [];
  const [first] = folders;
  const folder = first && {
    ...first,
    text: folders.map(({ text }) => text).join('/'),
    isLiteral: folders.every(({ isLiteral }) => isLiteral),
  };
  const names = files.map(({ text }) => text);
  const isJobCount = (word: Word): boolean =>
    /^(?:-j|-l|--jobs)$/.test(args[args.indexOf(word) - 1]?.text ?? '') && !/^[a-z]{2}/.test(word.text);
  return read.operands
    .filter((word) => !word.text.includes('=') && !isJobCount(word))
    .map((word, index) => ({
      task: { ...word, text: word.text.replace(/^\.\/(?=.)/, '') },
      folder,
      tasksAt: names.length > 0 ? tasksInFiles(names, index > 0) : usualTasks(index > 0),
      isPinned: files.length > 0,
    }));
}

function tasksInFiles(names: readonly string[], mayBeArgument: boolean): TaskLookup {
  return (snapshot, folder) => {
    const files = names.map((name) => joinPath(folder, name) ?? '');
    return files.every((file) => snapshot.isFile(file)) ? listOf(snapshot, folder, files, mayBeArgument) : undefined;
  };
}

function usualTasks(mayBeArgument: boolean): TaskLookup {
  return (snapshot, folder) => usualList(snapshot, folder, mayBeArgument);
}

function usualList(snapshot: Snapshot, folder: string, mayBeArgument: boolean): TaskList | undefined {
  const find = (names: readonly string[], folders = [folder]): string | undefined =>
    folders.flatMap((each) => names.map((name) => inFolder(each, name))).find((path) => snapshot.isFile(path));
  const written = find(NAMES);
  const generator = written ? find(['CMakeLists.txt', ...TEMPLATES]) : find(GENERATORS, upFrom(folder));
  const opening = generator && `${generator} generates a Makefile.`;
  const file = written ?? find(TEMPLATES);
  if (file) return listOf(snapshot, folder, [file], mayBeArgument, opening);
  const usual = inFolder(folder, 'Makefile');
  const link = NAMES.some((name) => snapshot.kind(inFolder(folder, name)) === 'link');
  const reason =
    opening ?? (link || isIgnored(snapshot, usual) ? `${usual} is not kept in the repository.` : undefined);
  return reason === undefined ? undefined : { file: usual, tasks: new Map(), doubt: () => ({ kind: 'open', reason }) };
}

function listOf(
  snapshot: Snapshot,
  folder: string,
  files: readonly string[],
  mayBeArgument: boolean,
  opening?: string,
): TaskList {
  const makefile = readMakefile(snapshot, folder, files);
  const doubt = (name: string): Doubt | undefined => {
    const exists = (relative: string): boolean => snapshot.isFile(joinPath(folder, relative) ?? '');
    const rules = makefile.patterns.filter(
      (rule) => (mayBeArgument || !takesArguments(rule)) && mayAnswer(rule, name, exists),
    );
    const supplier = rules.find(
      ({ target, recipe }) =>
        !target.includes(UNKNOWN) && (target !== '%' || !recipe.every((line) => DOES_NOTHING.test(line))),
    );
    if (supplier && !makefile.phony.has(name))
      return {
        kind: 'supplied',
        reason: describe(supplier),
        isCatchAll: supplier.target === '%' && sourcesOf(supplier).length === 0,
      };
    const source = SOURCES.map((ending) => name + ending).find(exists);
    if (source && !makefile.phony.has(name)) return { kind: 'open', reason: `make can build it from ${source}.` };
    const reasons = [...rules.map(describe), ...otherOpenings(makefile, name), ...(opening ? [opening] : [])];
    return reasons.length > 0 ? { kind: 'open', reason: [...new Set(reasons)].join(' ') } : undefined;
  };
  return { file: files[0] ?? '', tasks: makefile.targets, sources: makefile.sources, faults: makefile.faults, doubt };
}

/** `$(ARGS): ; @:` lets the words after the first target pass as its arguments. */
function takesArguments({ target, prerequisites, recipe }: PatternRule): boolean {
  return target === UNKNOWN && prerequisites.length === 0 && /^@?(?::|true)$/.test(recipe.join('\n'));
}

function mayAnswer(rule: PatternRule, name: string, exists: (file: string) => boolean): boolean {
  const { target, recipe } = rule;
  if (!fitsPattern(target, new RegExp(`[%${UNKNOWN}]`), name)) return false;
  if (target !== '%') return true;
  // Without a recipe it only cancels another rule, and `%: %.c` needs its source.
  return recipe.length > 0 && sourcesOf(rule).every((source) => exists(source.replace('%', () => name)));
}

function sourcesOf({ prerequisites }: PatternRule): string[] {
  return prerequisites.filter((each) => each.includes('%') && /[./]/.test(each) && !each.includes(UNKNOWN));
}

function describe({ target, file }: PatternRule): string {
  return `${file} has a rule for "${target.replaceAll(UNKNOWN, '*')}".`;
}

function otherOpenings({ openings }: Makefile, name: string): string[] {
  return /\.(?:o|a|so|exe|pdf|html)$/.test(name)
    ? ['It may be a file that make has a rule of its own for.', ...openings]
    : openings;
}

function manifests(snapshot: Snapshot): string[] {
  const isTopmost = (path: string): boolean =>
    !upFrom(folderOf(path))
      .slice(1)
      .some((folder) => snapshot.isFile(inFolder(folder, 'CMakeLists.txt')));
  return [...snapshot.named(...NAMES), ...snapshot.named(...GENERATORS).filter(isTopmost)];
}

export const make: Runner = {
  program: 'make',
  noun: 'target',
  manifest: 'Makefile',
  manifests,
  requests,
  tasksAt: usualTasks(false),
};
