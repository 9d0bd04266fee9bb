import { errorCode, InternalError } from '../../text/errors.js';

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

interface GitOptions {
  input?: string;
  maxBytes?: number;
  /** For the Action's fetch: lets git use the network, with these variables added. */
  online?: NodeJS.ProcessEnv;
}

/**
 * A partial clone would fetch missing objects on demand: newer git is told not to, and older git is left with no
 * protocol to do it by.
 */
export const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

/** Inherits GIT_INDEX_FILE, which names the index of `commit -a`. */
function gitEnvironment(online?: GitOptions['online']): NodeJS.ProcessEnv {
  return {
    ...process.env,
    ...(online ? { GIT_TERMINAL_PROMPT: '0', ...online } : NO_FETCH),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
  };
}

/** Starts git directly: simple-git would add 50 ms to each of the few calls that a commit makes. */
export function tryGit(
  cwd: string,
  args: readonly string[],
  { input, maxBytes = 1 << 30, online }: GitOptions = {},
): GitResult {
  // Loaded late: a commit with a head start often needs no call at all.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const env = gitEnvironment(online);
  const result = spawnSync('git', args, { cwd, input, env, maxBuffer: maxBytes, windowsHide: true });
  if (errorCode(result.error) === 'ENOENT') {
    throw new InternalError(`git could not be started in ${cwd}.`, {
      hint: 'Check that the folder exists and that git is on the PATH.',
    });
  }
  return {
    ok: result.status === 0 && !result.error,
    stdout: result.stdout ?? Buffer.alloc(0),
    stderr: String(result.stderr ?? result.error).trim(),
  };
}

/** What git prints. Throws with git's own words when it fails. */
export function git(cwd: string, args: readonly string[], options?: GitOptions): string {
  return gitBytes(cwd, args, options).toString();
}

export function gitBytes(cwd: string, args: readonly string[], options?: GitOptions): Buffer {
  const { ok, stdout, stderr } = tryGit(cwd, args, options);
  if (!ok) throw new InternalError(`git ${args[0]} failed: ${stderr}`);
  return stdout;
}

/** The records of `-z` output. */
export function records(output: string): string[] {
  const all = output.split('\0');
  all.pop();
  return all;
}
