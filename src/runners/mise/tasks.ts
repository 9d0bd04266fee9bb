// Where mise finds tasks: in its config files, in TOML task files and in scripts, of a folder and all above it.
import { isIgnored } from '../../repo/snapshot/ignored.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings } from '../../text/json.js';
import { folderOf, inFolder, joinPath, upFrom } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { cached, Catalog, taskOf } from '../catalog.js';
import type { Task } from '../runner.js';

/** Each matches the part of a path that follows the folder which the file serves. */
const CONFIG =
  /(?:^|\/)(?:\.config\/)?(?:\.?mise(?:\.[\w.-]+)?|\.rtx|\.?mise\/(?:(?:config|mise)(?:\.[\w.-]+)?|conf\.d\/[^/]+))\.toml$/;
const SCRIPT = /(?:^|\/)(?:\.?mise-tasks|(?:\.config\/|\.)?mise\/tasks)\/[^]+/;
const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', '.mise/tasks', '.config/mise/tasks', 'mise/tasks'];
const ALIAS_HEADER = /^(?:#|\/\/|::) ?\[?mise\]? +alias(?:es)? *=(.*)/gim;

export function miseFiles(snapshot: Snapshot): readonly string[] {
  return snapshot.memo(miseFiles, () =>
    snapshot.endingIn(/(?:mise|\.rtx)[^\0]*/).filter((path) => CONFIG.test(path) || SCRIPT.test(path)),
  );
}

export function homeOf(file: string): string {
  return file.slice(0, (SCRIPT.exec(file) ?? CONFIG.exec(file))?.index);
}

function filesByHome(snapshot: Snapshot): ReadonlyMap<string, readonly string[]> {
  return snapshot.memo(filesByHome, () => {
    const byHome = new Map<string, string[]>();
    for (const file of miseFiles(snapshot)) {
      const files = byHome.get(homeOf(file)) ?? [];
      byHome.set(homeOf(file), files);
      files.push(file);
    }
    return byHome;
  });
}

export function tasksAt(snapshot: Snapshot, folder: string): Catalog | undefined {
  const home = upFrom(folder).find((each) => filesByHome(snapshot).has(each));
  return home === undefined ? undefined : tasksOfHome(snapshot, home);
}

const tasksOfHome = cached((snapshot, nearest) => {
  const filesOf = (home: string): readonly string[] => filesByHome(snapshot).get(home) ?? [];
  const configsOf = (home: string): string[] =>
    filesOf(home)
      .filter((file) => !SCRIPT.test(file))
      .sort((a, b) => a.length - b.length);
  const catalog = new Catalog(snapshot, configsOf(nearest)[0] ?? folderOf(filesOf(nearest)[0] ?? ''));
  snapshot.preload(upFrom(nearest).flatMap(filesOf));
  for (const home of upFrom(nearest)) {
    const includes = configsOf(home).flatMap((file) => readConfig(catalog, file));
    for (const include of includes) readInclude(catalog, home, include);
    for (const folder of TASK_FOLDERS) readFolder(catalog, inFolder(home, folder));
  }
  return catalog;
});

/** Adds the file's tasks, and returns the other places that it takes tasks from. */
function readConfig(catalog: Catalog, file: string): string[] {
  const config = catalog.data(file, parseToml);
  addTable(catalog, file, asRecord(config.tasks));
  if (config.monorepo_root || config.experimental_monorepo_root)
    catalog.leaveOpen(`${file} is the root of a monorepo, in which mise can infer tasks.`);
  if (config.include) catalog.leaveOpen(`${file} includes other config files.`);
  return asStrings(asRecord(config.task_config).includes);
}

function readInclude(catalog: Catalog, home: string, written: string): void {
  const { snapshot } = catalog;
  const relative = written.replace(/^\{\{ *config_root *\}\}\//, '');
  // All that lies under the literal start of a glob is taken, which errs toward more tasks.
  const literal = /[*?[]/.test(relative) ? folderOf(relative.slice(0, relative.search(/[*?[]/))) : relative;
  const path = /[{$~:]/.test(literal) || literal === '' ? undefined : joinPath(home, literal);
  if (path !== undefined && snapshot.isFile(path)) readTaskFile(catalog, path, folderOf(path));
  else if (path !== undefined && snapshot.kind(path) === 'folder') readFolder(catalog, path);
  else catalog.leaveOpen(`mise also takes tasks from ${written}, which is not read.`);
  if (literal !== relative) catalog.leaveOpen(`mise names the tasks of ${written} when it runs.`);
}

function readFolder(catalog: Catalog, folder: string): void {
  const { snapshot } = catalog;
  const real = snapshot.realPath(folder);
  if (real === undefined || snapshot.inSubmodule(real))
    return catalog.leaveOpen(`The tasks in ${folder} are not in the repository.`);
  const files = snapshot.files(real);
  snapshot.preload(files);
  for (const file of files) readTaskFile(catalog, file, real);
  // `build/` in .gitignore also hides the tasks `build` and `build:web`, which run for whoever has them.
  const isHidden = (name: string): boolean => isIgnored(snapshot, `${real}/${name.replaceAll(':', '/')}/_default`);
  if (files.length > 0) catalog.leaveOpen(`Git ignores the place in ${folder} where it would be.`, isHidden);
}

function readTaskFile(catalog: Catalog, file: string, folder: string): void {
  const name = file.slice(folder === '' ? 0 : folder.length + 1).replaceAll('/', ':');
  if (!catalog.snapshot.isFile(file)) return catalog.leaveOpen(`${file} is a link that is not followed.`, name);
  if (file.endsWith('.toml')) return addTable(catalog, file, catalog.data(file, parseToml));
  const body = catalog.snapshot.text(file) ?? '';
  const aliases = [...body.matchAll(ALIAS_HEADER)].flatMap(([, value = '']) => value.match(/[^\s"',[\]]+/g) ?? []);
  for (const each of [name, ...aliases]) addTask(catalog, each, { file, body });
}

function addTable(catalog: Catalog, file: string, table: Record<string, unknown>): void {
  for (const [name, definition] of Object.entries(table)) {
    const { alias, aliases, extends: template } = asRecord(definition);
    for (const each of [name, ...asStrings(alias), ...asStrings(aliases)])
      addTask(catalog, each, taskOf(file, definition));
    if (template) catalog.leaveOpen(`A task in ${file} extends a template, which may give it an alias.`);
  }
}

/** A name also answers without its extension, and `test:_default` to `test`. */
function addTask(catalog: Catalog, name: string, task: Task): void {
  catalog.add(name.replace(/\.\w+$/, '').replace(/:_default$/, ''), task);
  catalog.add(name, task);
}
