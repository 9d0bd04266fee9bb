// Python finds a module on `sys.path`, which no file states. The folders that would be on it are told by the layout.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isForeign } from '../../text/file-roles.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../../text/paths.js';
import type { Resolver } from '../language.js';
import { STANDARD_LIBRARY } from './standard-library.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg'];

export function pythonResolver(snapshot: Snapshot, exists: (path: string) => boolean): Resolver {
  const isPackage = (folder: string): boolean => folder !== '' && exists(`${folder}/__init__.py`);
  const installed = installableRoots(snapshot, isPackage);

  const moduleAt = (path: string): string[] => {
    const files = [inFolder(path, '__init__'), path].map((stem) => [`${stem}.py`, `${stem}.pyi`].filter(exists));
    return files.find((found) => found.length > 0) ?? [];
  };
  /** In `from a import b`, b is a module of its own if there is one, and else a name in a. */
  const findUnder = (roots: readonly string[], module: string, name: string | undefined): string[] => {
    for (const dotted of name === undefined || name === '*' ? [module] : [`${module}.${name}`, module]) {
      const path = dotted.split('.').filter(Boolean).join('/');
      const found = roots.map((root) => moduleAt(path === '' ? root : inFolder(root, path))).find((files) => files[0]);
      if (found) return found;
    }
    return [];
  };
  /** The folder of a script or of its top package, and each above it, may be where Python is started. */
  const rootsAbove = (folder: string): string[] =>
    upFrom(folder)
      .filter((each) => !isPackage(each) || PROJECT_FILES.some((name) => exists(`${each}/${name}`)))
      .flatMap((each) => [each, inFolder(each, 'src')]);

  const resolve = (written: string, folder: string): string[] => {
    const [module = '', name] = written.split(':');
    const dots = module.length - module.replace(/^\.+/, '').length;
    if (dots > 0) {
      const base = joinPath(folder, '../'.repeat(dots - 1));
      return base === undefined ? [] : findUnder([base], module, name);
    }
    const [top = ''] = module.split('.');
    // A script's neighbour could shadow the standard library, but then it is not imported on purpose.
    if (STANDARD_LIBRARY.has(top) && !installed.has(top)) return [];
    const near = findUnder(rootsAbove(folder), module, name);
    return near.length > 0 ? near : findUnder(installed.get(top) ?? [], module, name);
  };

  const known = new Map<string, string[]>();
  return (written, importer) => {
    const key = `${folderOf(importer)}\0${written}`;
    const files = known.get(key) ?? resolve(written, folderOf(importer));
    known.set(key, files);
    return files;
  };
}

/** For each top-level name that a project here may install, the folders that hold it. */
function installableRoots(snapshot: Snapshot, isPackage: (folder: string) => boolean): Map<string, string[]> {
  const projects = new Set(['', ...snapshot.named(...PROJECT_FILES).map(folderOf)]);
  const isSourceFolder = (folder: string): boolean =>
    /^(?:src|lib|python)$/.test(nameOf(folder)) && projects.has(folderOf(folder)) && !isPackage(folder);
  const roots = new Map<string, Set<string>>();
  const offer = (root: string, path: string): void => {
    const [name = ''] = path.slice(root === '' ? 0 : root.length + 1).split(/[/.]/);
    roots.set(name, (roots.get(name) ?? new Set<string>()).add(root));
  };
  for (const path of snapshot.files().filter((each) => each.endsWith('.py') && !isForeign(each))) {
    const above = upFrom(folderOf(path));
    const root = above.find((folder) => projects.has(folder) || isSourceFolder(folder)) ?? '';
    if (isSourceFolder(root) || nameOf(path) === '__init__.py') offer(root, path);
    // With no manifest of its own, as in backend/app, a package is imported from the folder that holds it.
    const topPackage = nameOf(path) === '__init__.py' ? above.findLast(isPackage) : undefined;
    if (topPackage !== undefined && root === '' && !STANDARD_LIBRARY.has(nameOf(topPackage)))
      offer(folderOf(topPackage), path);
  }
  return new Map([...roots].map(([name, folders]) => [name, [...folders]]));
}
