// The packages of a workspace that filters such as `--filter api` select.
import { groupedBy } from '../../text/groups.js';
import { partitionPoint } from '../../text/lines.js';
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
  byParentFolder: ReadonlyMap<string, readonly Package[]>;
  selections: Map<string, readonly Package[]>;
}

/** Some packages, and a name for how they were found. */
type Match = [key: string, packages: readonly Package[]];

/** Takes a key or a pattern. */
type Lookup = (pattern: string) => readonly Package[];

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
  const matches = wanted
    .flatMap((filter) => matchesOf(filter, index, [from, workspace.folder]))
    .filter(([, packages]) => packages.length > 0);
  // `--filter '*'` gives one array from whichever folder it is run, so that what is derived from it is shared.
  const key = matches.map(([each]) => each).join('\0');
  const selected =
    index.selections.get(key) ??
    [...new Set(matches.flatMap(([, packages]) => packages))].sort(
      (a, b) => (index.order.get(a) ?? 0) - (index.order.get(b) ?? 0),
    );
  index.selections.set(key, selected);
  return selected;
}

function matchesOf(filter: string, index: Index, bases: readonly string[]): Match[] {
  const path = filter.replace(/^\{([^,]*)\}$/, '$1');
  const folders = bases.flatMap((base) => joinPath(base, path) ?? []);
  const name = flatName(filter.replace(/(?<=.)@[^@/]*$/, ''));
  return [
    [`name ${name}`, index.byName(name)],
    ...folders.flatMap((folder): Match[] => [
      [`folder ${folder}`, index.byFolder(folder)],
      [`parent ${folder}`, index.byParentFolder.get(folder) ?? []],
    ]),
  ];
}

function lookupIn(packages: ReadonlyMap<string, readonly Package[]>): Lookup {
  const keys = [...packages.keys()].sort();
  const known = new Map(packages);
  return (pattern) => {
    if (known.has(pattern) || !IS_PATTERN.test(pattern)) return known.get(pattern) ?? [];
    const base = folderOf(pattern.slice(0, pattern.search(IS_PATTERN)));
    const near = keys.slice(
      partitionPoint(keys, (key) => key < base),
      partitionPoint(keys, (key) => key < base || key.startsWith(base)),
    );
    const found = near.filter(folderTest([pattern])).flatMap((key) => packages.get(key) ?? []);
    known.set(pattern, found);
    return found;
  };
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
    byName: lookupIn(new Map(byName.map(([key, entries]) => [key, entries.map(({ found }) => found)]))),
    byFolder: lookupIn(groupedBy(all, ({ folder }) => folder)),
    byParentFolder: groupedBy(all, ({ folder }) => folderOf(folder)),
    selections: new Map(),
  };
}

/** A star in a name also stands for the slash after a scope. */
function flatName(name: string): string {
  return name.replaceAll('/', ':');
}
