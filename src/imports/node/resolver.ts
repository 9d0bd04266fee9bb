// Resolves a specifier as Node, TypeScript and bundlers would, but in a snapshot, with nothing installed or built.
import { isBuiltin } from 'node:module';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import type { Package } from '../../runners/node/packages.js';
import { folderOf, inFolder, isWithin, joinPath } from '../../text/paths.js';
import type { Resolver } from '../language.js';
import { exportedAs, importedAs, type Mode, sourcesOf } from './entries.js';
import { type Exists, filesFor, firstFound, indexIn } from './files.js';
import { type Packages, readPackages } from './packages.js';
import { REQUIRED } from './specifier.js';
import { type Tsconfig, TSCONFIG_NAMES, tsconfigReader } from './tsconfig.js';

interface Project {
  exists: Exists;
  packages: Packages;
  tsconfigsFor(folder: string): Tsconfig[];
  /** What each subpath of a package was found to mean. */
  entries: Map<string, string[]>;
}

const RELATIVE = /^\.\.?(?:\/|$)/;
const STUB = /\.(?:d\.[cm]?ts|cjs)$/;
const NAMES_A_FOLDER = /(?:^|\/)\.{0,2}$/;
const SCOPE_FILES = [...TSCONFIG_NAMES, 'package.json', 'pnpm-workspace.yaml', 'lerna.json'];
const PACKAGE_AND_SUBPATH = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/;
/** Frameworks define these in files that are generated or that would have to be run. No package has such a name. */
const USUAL_ALIASES: [RegExp, string[]][] = [
  [/^\$lib(?=\/|$)/, ['src/lib']],
  [/^[@~](?=\/)/, ['src', 'app', '.']],
];

export async function nodeResolver(snapshot: Snapshot, exists: Exists): Promise<Resolver> {
  const packages = readPackages(snapshot);
  const tsconfigsFor = tsconfigReader(snapshot, (specifier, folder) => {
    const [owner, subpath] = packageOf(packages, specifier, folder);
    return owner && joinPath(owner.folder, (subpath && exportedAs(owner, subpath, 'require')[0]) || subpath);
  });
  const project: Project = { exists, packages, tsconfigsFor, entries: new Map() };

  // All the folders under one manifest and one tsconfig agree on what a name means.
  const scopes = new Map<string, string>();
  const scopeOf = (folder: string): string => {
    const scope =
      scopes.get(folder) ??
      (folder === '' || SCOPE_FILES.some((name) => exists(`${folder}/${name}`)) ? folder : scopeOf(folderOf(folder)));
    scopes.set(folder, scope);
    return scope;
  };
  const known = new Map<string, string[]>();
  return (written, importer) => {
    const mode = written.startsWith(REQUIRED) ? 'require' : 'import';
    const specifier = written.slice(mode === 'require' ? REQUIRED.length : 0).replace(/\?.*/, '');
    const folder = RELATIVE.test(specifier) ? folderOf(importer) : scopeOf(folderOf(importer));
    const key = `${folder}\0${written}`;
    const files = known.get(key) ?? resolve(project, specifier, folder, mode);
    known.set(key, files);
    return files;
  };
}

function resolve(project: Project, specifier: string, folder: string, mode: Mode): string[] {
  if (RELATIVE.test(specifier)) return byPath(project, specifier, folder);
  if (specifier.startsWith('node:')) return [];
  return firstFound([byTsconfig, byImportsField, inPackage, byUsualAlias], (way) =>
    way(project, specifier, folder, mode),
  );
}

function byPath(project: Project, specifier: string, folder: string): string[] {
  const path = joinPath(folder, specifier);
  if (path === undefined) return [];
  const found = NAMES_A_FOLDER.test(specifier) ? inFolderAt(project, path) : at(project, path);
  if (found.length > 0) return found;
  const [owner] = project.packages.around(path);
  return owner ? unbuilt(project, owner, path) : [];
}

function byTsconfig(project: Project, specifier: string, folder: string): string[] {
  const places = project.tsconfigsFor(folder).flatMap((config) => config.placesOf(specifier));
  return firstFound(places, (path) => at(project, path));
}

function byImportsField(project: Project, specifier: string, folder: string, mode: Mode): string[] {
  const [owner] = specifier.startsWith('#') ? project.packages.around(folder) : [];
  if (!owner) return [];
  return importedAs(owner, specifier, mode).flatMap((target) =>
    target.startsWith('.') ? entry(project, owner, target) : inPackage(project, target, folder, mode),
  );
}

function byUsualAlias(project: Project, specifier: string, folder: string): string[] {
  const [alias, places] = USUAL_ALIASES.find(([each]) => each.test(specifier)) ?? [];
  if (!alias || !places) return [];
  const root = project.packages.around(folder)[0]?.folder ?? '';
  const paths = places.map((place) => joinPath(root, specifier.replace(alias, place)));
  return firstFound(paths, (path) => at(project, path));
}

function packageOf(packages: Packages, specifier: string, folder: string): [Package | undefined, string] {
  const [, name = '', subpath = ''] = PACKAGE_AND_SUBPATH.exec(specifier) ?? [];
  return [isBuiltin(specifier) ? undefined : packages.named(name, folder), subpath];
}

function inPackage(project: Project, specifier: string, folder: string, mode: Mode): string[] {
  const [owner, subpath] = packageOf(project.packages, specifier, folder);
  if (!owner) return [];
  const key = [owner.folder, subpath, mode].join('\0');
  const files = project.entries.get(key) ?? entryOf(project, owner, subpath, mode);
  project.entries.set(key, files);
  return files;
}

function entryOf(project: Project, owner: Package, subpath: string, mode: Mode): string[] {
  const targets = exportedAs(owner, subpath, mode);
  if (targets.length === 0 && owner.data.exports) return [];
  // A bundler may name its output anything, but the package's own tsconfig often says where its name leads.
  const name = [owner.data.name, subpath].filter(Boolean).join('/');
  const isBuilt = targets.some((target) => fileOrIndex(project, joinPath(owner.folder, target) ?? '/').length > 0);
  const aliased = isBuilt ? [] : byTsconfig(project, name, owner.folder).filter((path) => isWithin(path, owner.folder));
  const found = aliased.length > 0 ? aliased : targets.flatMap((target) => entry(project, owner, target));
  if (found.length > 0) return found;
  // Failing that, the source is most often named after the subpath.
  const guesses = subpath === '' ? ['index', 'src/index', 'src/main'] : [`src/${subpath}`];
  return firstFound(guesses, (guess) => sourceAt(project, owner, inFolder(owner.folder, guess)));
}

/** A file that a manifest names, or else its source. */
function entry(project: Project, owner: Package, target: string): string[] {
  const path = joinPath(owner.folder, target);
  if (path === undefined) return [];
  const found = fileOrIndex(project, path);
  return found.length > 0 ? found : unbuilt(project, owner, path);
}

function unbuilt(project: Project, owner: Package, built: string): string[] {
  const places = sourcesOf(built, owner, project.tsconfigsFor(owner.folder));
  return firstFound(places, (path) => sourceAt(project, owner, path));
}

/** Declarations and CommonJS wrappers beside a manifest stand in front of the build, and are not what it is made from. */
function sourceAt(project: Project, owner: Package, path: string): string[] {
  const found = fileOrIndex(project, path);
  const isStub = (file: string): boolean => folderOf(file) === owner.folder && STUB.test(file);
  return found.every(isStub) ? [] : found;
}

function at(project: Project, path: string): string[] {
  const found = filesFor(path, project.exists);
  return found.length > 0 ? found : inFolderAt(project, path);
}

function inFolderAt(project: Project, folder: string): string[] {
  const owner = project.packages.at(folder);
  const mains = owner ? exportedAs(owner, '', 'import').flatMap((target) => entry(project, owner, target)) : [];
  return mains.length > 0 ? mains : indexIn(folder, project.exists);
}

function fileOrIndex({ exists }: Project, path: string): string[] {
  const found = filesFor(path, exists);
  return found.length > 0 ? found : indexIn(path, exists);
}
