// The packages of a workspace that filters such as `--filter api` select.
import { groupedBy } from '../../text/groups.js';
import { folderOf, joinPath } from '../../text/paths.js';
import type { Package } from './packages.js';
import { folderTest, type Workspace } from './workspaces.js';

/** A filter that also takes dependencies, dependents or changed packages: `api...`, `...^ui`, `[origin/main]`. */
const FOLLOWS_THE_GRAPH = /\.\.\.|\[/;
const IS_PATTERN = /[*?{\\]/;

/** Each package of a large workspace may have instructions with a filter, so a plain name or folder is looked up. */
interface Index {
  all: readonly Package[];
  order: ReadonlyMap<Package, number>;
  /** By name, with and without the scope. */
  byName: Lookup;
  byFolder: Lookup;
  byParentFolder: Lookup;
}

type Lookup = ReadonlyMap<string, readonly Package[]>;

const indexes = new WeakMap<Workspace, Index>();

/**
 * The packages that any of the filters names, by name or by folder. It errs toward more: the ways of all four
 * package managers are accepted, exclusions are left out, and a filter that follows the graph takes every package.
 */
export function selectPackages(workspace: Workspace, filters: readonly string[], from: string): readonly Package[] {
  const index = indexes.get(workspace) ?? indexOf(workspace);
  indexes.set(workspace, index);
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  if (wanted.length === 0 || wanted.some((filter) => FOLLOWS_THE_GRAPH.test(filter))) return index.all;
  const selected = new Set(wanted.flatMap((filter) => selectedBy(filter, index, [from, workspace.folder])));
  return [...selected].sort((a, b) => (index.order.get(a) ?? 0) - (index.order.get(b) ?? 0));
}

function selectedBy(filter: string, { byName, byFolder, byParentFolder }: Index, bases: readonly string[]): Package[] {
  const path = filter.replace(/^\{([^,]*)\}$/, '$1');
  const folders = bases.flatMap((base) => joinPath(base, path) ?? []);
  const withoutVersion = filter.replace(/(?<=.)@[^@/]*$/, '');
  return [
    ...matching(byName, flatName(withoutVersion)),
    ...folders.flatMap((folder) => [...matching(byFolder, folder), ...(byParentFolder.get(folder) ?? [])]),
  ];
}

function matching(lookup: Lookup, pattern: string): readonly Package[] {
  if (lookup.has(pattern) || !IS_PATTERN.test(pattern)) return lookup.get(pattern) ?? [];
  const matches = folderTest([pattern]);
  return [...lookup].flatMap(([key, packages]) => (matches(key) ? packages : []));
}

function indexOf({ members, root }: Workspace): Index {
  const all = root ? [...members, root] : members;
  const names = all.flatMap((found) =>
    found.name === undefined
      ? []
      : [flatName(found.name), found.name.replace(/^@[^/]*\//, '')].map((key) => ({ key, found })),
  );
  const byName = [...groupedBy(names, ({ key }) => key)];
  return {
    all,
    order: new Map(all.map((each, position) => [each, position])),
    byName: new Map(byName.map(([key, entries]) => [key, entries.map(({ found }) => found)])),
    byFolder: groupedBy(all, ({ folder }) => folder),
    byParentFolder: groupedBy(all, ({ folder }) => folderOf(folder)),
  };
}

/** A star in a name also stands for the slash after a scope. */
function flatName(name: string): string {
  return name.replaceAll('/', ':');
}
