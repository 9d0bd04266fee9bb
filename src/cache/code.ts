// Keeps V8's compiled code for the hooks' scripts in the git directory, which saves most of the time that loading takes.
// V8 trusts such code and crashes on damaged bytes, so the cache's own check matters here.
import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { readCache, writeCache } from './file.js';

/** A hash of those scripts, defined by the bundler. V8 itself compares only the source's length. */
declare const HOOKS_BUILD: string;

export const BUILD = `${HOOKS_BUILD} ${process.version} ${process.arch}`;

export interface Cached<T> {
  exports: T;
  /**
   * V8 compiles a function when it first runs, so the cache is written again after each new kind of run. One such as "edit
   * findings" includes "edit".
   */
  remember(kind: string): void;
}

/** The script finds `parts` as a variable of that name. */
export function loadCached<T>(file: string, require: NodeJS.Require, parts: object): Cached<T> {
  const cache = cacheFile(path.basename(file, '.cjs'));
  const saved = cache ? readCache(cache) : undefined;
  const [savedBuild, ...savedKinds] = saved?.label.split(',') ?? [];
  const cachedData = savedBuild === BUILD ? saved?.content : undefined;
  // The bundler escapes everything outside ASCII, and latin1 is the cheapest decoding.
  const source = `(function (module, require, parts) {${fs.readFileSync(file, 'latin1')}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  const module = { exports: {} as T };
  script.runInThisContext()(module, require, parts);
  const kinds = cachedData && !script.cachedDataRejected ? savedKinds : [];
  return {
    exports: module.exports,
    remember(kind) {
      if (cache && !kinds.some((each) => each.startsWith(kind)))
        writeCache(cache, [BUILD, ...kinds, kind].join(','), script.createCachedData());
    },
  };
}

/** Found without git, which would cost a tenth of the run. A linked worktree's hook is given GIT_DIR. */
export function cacheFile(name: string): string | undefined {
  const gitDir = process.env.GIT_DIR ?? gitDirAbove(process.cwd());
  if (gitDir === undefined) return undefined;
  const common = fs.existsSync(path.join(gitDir, 'commondir')) ? path.join(gitDir, '../..') : gitDir;
  return fs.existsSync(path.join(common, 'objects')) ? path.join(common, 'agents-guard/cache', name) : undefined;
}

/** The cache holds code, so like git we trust nothing above the current folder that belongs to another user. */
function gitDirAbove(folder: string, isAbove = false): string | undefined {
  const dotGit = path.join(folder, '.git');
  const stats = fs.statSync(dotGit, { throwIfNoEntry: false });
  if (!stats) return folder === path.dirname(folder) ? undefined : gitDirAbove(path.dirname(folder), true);
  if (isAbove && stats.uid !== process.getuid?.()) return undefined;
  return stats.isFile()
    ? path.resolve(folder, fs.readFileSync(dotGit, 'utf8').slice('gitdir: '.length).trim())
    : dotGit;
}
