// The bindings of the working tree, kept until the instructions change. A hook then needs no git and no parser for them.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { readCache, writeCache } from '../cache/file.js';
import type { Config } from '../config/config.js';
import { candidatesOnDisk } from '../instructions/files.js';
import { instructionTest } from '../instructions/names.js';
import { type Repository, stateFolder } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, upFrom } from '../text/paths.js';
import { BUILD_ID } from '../text/version.js';
import type { Binding } from './binding.js';

/** The cache has three lines of JSON: the stamps, the rules, and the descriptions, which a commit does not parse. */
type Stamps = Record<string, string>;

/** Instructions that are new since the last time are noticed when they lie above one of `paths`. */
export async function savedBindings(
  repository: Repository,
  config: Config,
  paths: readonly string[],
  { descriptions = true } = {},
): Promise<Binding[]> {
  const { root, gitDir } = repository;
  const folders = new Set(paths.flatMap((path) => upFrom(folderOf(path))));
  const near = [...folders].flatMap((folder) => candidatesOnDisk(root, folder)).filter(instructionTest(config));
  // Each worktree has its own files.
  const file = join(stateFolder(repository), 'cache', `bindings-${basename(gitDir)}`);
  const label = JSON.stringify([BUILD_ID, config.files, config.ignore]);
  const saved = readCache(file);
  if (!saved && near.length === 0 && config.files.length === 0) return [];

  const [stampsJson = '{}', ...parts] = saved?.label === label ? saved.content.toString().split('\n') : [];
  const stamps: Stamps = JSON.parse(stampsJson);
  const isFresh = [...Object.keys(stamps), ...near].every((path) => stamps[path] === stampOf(root, path));
  if (isFresh && parts.length > 0) return parts.slice(0, descriptions ? 2 : 1).flatMap((json) => JSON.parse(json));

  const { bindingsOf, boundTexts } = await import('./bind.js');
  const snapshot = Snapshot.ofWorkingTree(repository);
  const read = boundTexts(snapshot, config).flatMap(({ path, names, copies }) => [path, ...names, ...copies]);
  // Those that git ignores are never read, and must not look new each time.
  const stamped = [...read, ...near, ...Object.keys(stamps).filter((path) => stampOf(root, path))];
  const fresh = Object.fromEntries(stamped.map((path) => [path, stampOf(root, path)]));
  const all = bindingsOf(snapshot, config);
  const [rules, described] = [false, true].map((is) => all.filter(({ kind }) => (kind === 'description') === is));
  writeCache(file, label, Buffer.from([fresh, rules, described].map((part) => JSON.stringify(part)).join('\n')));
  return descriptions ? all : (rules ?? []);
}

/** Empty for a file that is not there. */
function stampOf(root: string, path: string): string {
  try {
    const { mtimeMs, size } = fs.statSync(join(root, path));
    return `${mtimeMs} ${size}`;
  } catch {
    return '';
  }
}
