// The packages of a workspace, and those among them that a filter selects.
import type { Snapshot } from '../../repo/snapshot.js';
import { GuardError } from '../../text/errors.js';
import { asRecord, asStrings } from '../../text/json.js';
import { folderOf, inFolder, isWithin, joinPath, upFrom } from '../../text/paths.js';
import { matcher } from '../../text/patterns.js';
import { parseYaml } from '../../text/yaml.js';
import { type Package, packageFiles, packageIn } from './packages.js';
import type { Fault } from '../runner.js';

export interface Workspace {
  folder: string;
  root?: Package;
  /** Without the root. */
  members: readonly Package[];
  faults: readonly Fault[];
}

/** A filter that also takes dependencies, dependents or changed packages: `api...`, `...^ui`, `[origin/main]`. */
const FOLLOWS_THE_GRAPH = /\.\.\.|\[/;

/** Declared for any of the package managers, in `folder` or above it. */
export function workspaceAround(snapshot: Snapshot, folder: string): Workspace | undefined {
  for (const each of upFrom(folder)) {
    const workspace = snapshot.memo(`workspace ${each}`, () => workspaceIn(snapshot, each));
    if (workspace) return workspace;
  }
  return undefined;
}

/** What pnpm takes for the workspace where none is declared. */
export function everythingUnder(snapshot: Snapshot, folder: string): Workspace {
  return { folder, root: packageIn(snapshot, folder), members: membersOf(snapshot, folder, ['**']), faults: [] };
}

function workspaceIn(snapshot: Snapshot, folder: string): Workspace | undefined {
  const root = packageIn(snapshot, folder);
  const file = inFolder(folder, 'pnpm-workspace.yaml');
  const { value, error } = snapshot.isFile(file) ? parseYaml(snapshot.text(file) ?? '') : {};
  const declared = root?.data.workspaces;
  const patterns = [declared, asRecord(declared).packages, asRecord(value).packages].flatMap(asStrings);
  const faults = [error && { file, ...error }, root?.fault].filter((fault) => fault !== undefined);
  if (patterns.length === 0 && faults.length === 0) return undefined;
  return { folder, root, members: membersOf(snapshot, folder, patterns), faults };
}

function membersOf(snapshot: Snapshot, folder: string, patterns: readonly string[]): Package[] {
  const isIncluded = folderTest(patterns.filter((pattern) => !pattern.startsWith('!')));
  const isExcluded = folderTest(
    patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)),
  );
  const files = packageFiles(snapshot).filter((file) => {
    if (folderOf(file) === folder || !isWithin(file, folder)) return false;
    const relative = folderOf(file).slice(folder === '' ? 0 : folder.length + 1);
    return isIncluded(relative) && !isExcluded(relative);
  });
  snapshot.preload(files);
  return files.flatMap((file) => packageIn(snapshot, folderOf(file)) ?? []);
}

/** Unlike our own patterns, a bare folder here means only itself. A pattern that is past a limit matches nothing. */
function folderTest(patterns: readonly string[]): (folder: string) => boolean {
  try {
    const matches = matcher(patterns.map((pattern) => `${pattern.replace(/\/$/, '')}/package.json`));
    return (folder) => matches(`${folder}/package.json`);
  } catch (error) {
    if (error instanceof GuardError) return () => false;
    throw error;
  }
}

/**
 * The packages that any of the filters names, by name or by folder. It errs toward more: the ways of all four
 * package managers are accepted, exclusions are left out, and a filter that follows the graph takes every package.
 */
export function selectPackages(workspace: Workspace, filters: readonly string[], from: string): Package[] {
  const all = [...workspace.members, ...(workspace.root ? [workspace.root] : [])];
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  if (wanted.length === 0 || wanted.some((filter) => FOLLOWS_THE_GRAPH.test(filter))) return all;
  const tests = wanted.map((filter) => packageTest(filter, [from, workspace.folder]));
  return all.filter((each) => tests.some((test) => test(each)));
}

function packageTest(filter: string, bases: readonly string[]): (candidate: Package) => boolean {
  const path = filter.replace(/^\{([^,]*)\}$/, '$1');
  const folders = bases.flatMap((base) => joinPath(base, path) ?? []);
  const isAt = folderTest(folders.filter((folder) => folder !== ''));
  // A star in a name also stands for the slash after a scope.
  const flat = (name: string): string => name.replaceAll('/', ':');
  const isNamed = folderTest([flat(filter.replace(/(?<=.)@[^@/]*$/, ''))]);
  return ({ name, folder }) =>
    (name !== undefined && (isNamed(flat(name)) || isNamed(name.replace(/^@[^/]*\//, '')))) ||
    isAt(folder) ||
    folders.some((each) => each === folder || each === folderOf(folder));
}
