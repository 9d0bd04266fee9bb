// Keeps V8's compiled code for the hooks' bundle in the git directory, which saves most of the time that loading takes.
import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** A hash of the hooks' bundle, defined by the bundler. V8 itself compares only the source's length. */
declare const HOOKS_BUILD: string;

interface Header {
  build: string;
  /** V8 trusts cached code, and crashes on damaged bytes. */
  sum: number;
  /** The kinds of run whose code it holds. V8 compiles a function when it first runs. */
  kinds: string[];
}

export interface Cached<T> {
  exports: T;
  /** Call it when the run is over, with a name for the kind of work that it did. */
  remember(kind: string): void;
}

export function loadCached<T>(file: string, require: NodeJS.Require): Cached<T> {
  const cache = cacheFile();
  const build = `${HOOKS_BUILD} ${process.version} ${process.arch}`;
  const saved = cache ? readCache(cache, build) : undefined;
  // The bundler escapes everything outside ASCII, and latin1 is the cheapest decoding.
  const source = `(function (module, require) {${fs.readFileSync(file, 'latin1')}\n})`;
  const script = new Script(source, { filename: file, cachedData: saved?.code });
  const module = { exports: {} as T };
  script.runInThisContext()(module, require);
  const kinds = saved && !script.cachedDataRejected ? saved.kinds : [];
  return {
    exports: module.exports,
    remember(kind) {
      if (cache && !kinds.includes(kind)) writeCache(cache, build, [...kinds, kind], script.createCachedData());
    },
  };
}

/** Found without git, as a hook starts at the root. A linked worktree's hook is given GIT_DIR. */
function cacheFile(): string | undefined {
  const gitDir = process.env.GIT_DIR ?? '.git';
  const common = fs.existsSync(path.join(gitDir, 'commondir')) ? path.join(gitDir, '../..') : gitDir;
  return fs.existsSync(path.join(common, 'objects')) ? path.join(common, 'agents-guard', 'hooks.v8') : undefined;
}

function readCache(cache: string, build: string): { kinds: string[]; code: Buffer } | undefined {
  try {
    const content = fs.readFileSync(cache);
    const headerEnd = content.indexOf('\n');
    const header = JSON.parse(content.toString('utf8', 0, headerEnd)) as Header;
    const code = content.subarray(headerEnd + 1);
    return header.build === build && header.sum === crc32(code) ? { kinds: header.kinds, code } : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(cache: string, build: string, kinds: string[], code: Buffer): void {
  const header: Header = { build, sum: crc32(code), kinds };
  const draft = `${cache}.${process.pid}`;
  try {
    fs.mkdirSync(path.dirname(cache), { recursive: true });
    fs.writeFileSync(draft, Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), code]));
    fs.renameSync(draft, cache);
  } catch {
    // A read-only git directory or a full disk only costs speed.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}
