// Where this copy of agents-guard came from, as a spec that gives npm the same copy on another machine.
import path from 'node:path';
import { readInside, realPathInside } from '../repo/disk/disk.js';
import { asRecord, parseJson, valueAt } from '../text/json.js';
import { VERSION } from '../text/version.js';

export const FROM_REGISTRY = `agents-guard@${VERSION}`;

/** Not `git+file:`, which is a path of this machine, and no character that a shell, YAML or JavaScript would read. */
const GIT_AT_COMMIT = /^(?:git\+(?:https?|ssh)|git):\/\/[\w.@:~/-]+#[\da-f]{40,}$/;

/**
 * The registry's version, a git URL at a commit, or a tarball in the repository at `root`. Undefined for any other copy.
 * npx, `pnpm dlx` and bunx keep what they were asked for in a package.json beside their node_modules.
 */
export function originOf(packageRoot: string, root?: string): string | undefined {
  const [above = '', below] = packageRoot.split(`${path.sep}node_modules${path.sep}`);
  if (below === undefined) return undefined;
  const read = (file: string): unknown => parseJson(readInside(above, file)?.toString() ?? '').value;
  const { dependencies, devDependencies } = asRecord(read('package.json'));
  const asked = { ...asRecord(dependencies), ...asRecord(devDependencies) }['agents-guard'];
  if (typeof asked !== 'string') return undefined;
  if (!/[:/]|\.tgz$/.test(asked)) return FROM_REGISTRY;
  const tarball = root && /^file:.*\.tgz$/.test(asked) && realPathInside(root, path.resolve(above, asked.slice(5)));
  if (tarball) return /^[\w./-]+$/.test(tarball) ? `file:${tarball}` : undefined;
  const resolved = valueAt(read('node_modules/.package-lock.json'), [
    'packages',
    'node_modules/agents-guard',
    'resolved',
  ]);
  // Before the host of an https URL stands one person's token.
  const url = String(resolved).replace(/^(git\+https?:\/\/)[^/]*@/, '$1');
  return GIT_AT_COMMIT.test(url) ? url : undefined;
}

/** The command that fetches and starts that copy. npm 12 refuses a git URL unless it is allowed. */
export function npxCommand(spec: string): string {
  return `npx --yes ${spec.startsWith('git') ? '--allow-git=all ' : ''}${spec}`;
}

/** Matches what `npxCommand` returns. */
export const NPX_COMMAND = /npx --yes (?:--allow-git=all )?[\w.@:~/#+-]+/;
