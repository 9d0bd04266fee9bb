// Git's settings, for set-up. A hook never comes here: simple-git costs too much for a commit.
import path from 'node:path';
import { errorMessage, GuardError } from '../../text/errors.js';
import { records, tryGit } from './git.js';
import type { Repository } from '../repository.js';
import { simpleGitIn } from './simple-git.js';

export interface Setting {
  /** As git prints it: the section and the last part in lower case. */
  key: string;
  value: string;
  /** system, global, local, worktree or command. */
  scope: string;
}

async function run(repository: Repository, args: string[]): Promise<string> {
  try {
    return await simpleGitIn(repository).raw(args);
  } catch (error) {
    throw new GuardError(`git ${args[0]} failed: ${errorMessage(error).trim()}`, { cause: error });
  }
}

/** Every setting, in git's order: of several with one key, the last counts. */
export async function readSettings(repository: Repository): Promise<Setting[]> {
  const fields = records(await run(repository, ['config', '--list', '--show-scope', '-z']));
  return fields.flatMap((scope, index) => {
    if (index % 2 === 1) return [];
    const [key = '', ...value] = (fields[index + 1] ?? '').split('\n');
    return { scope, key, value: value.join('\n') };
  });
}

/** Sets a key for this clone, or with no value removes it. */
export async function writeSetting(repository: Repository, key: string, value: string | undefined): Promise<void> {
  await run(repository, ['config', '--local', ...(value === undefined ? ['--unset-all', key] : [key, value])]);
}

/** The folder in which git looks for hooks, as an absolute path. It need not exist. */
export async function hooksFolder(repository: Repository): Promise<string> {
  return path.resolve(repository.root, (await run(repository, ['rev-parse', '--git-path', 'hooks'])).slice(0, -1));
}

/** Git runs hooks named in its config from 2.54 on. Older versions ignore those keys without a word. */
export async function runsConfiguredHooks(repository: Repository): Promise<boolean> {
  const [, major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(await run(repository, ['version'])) ?? []).map(Number);
  return major > 2 || (major === 2 && minor >= 54);
}

/** Why git skips a hook that its config names, if it does: "disabled" or "event-disabled". */
export function configuredHookState({ root }: Repository, event: string, name: string): string | undefined {
  const hooks = records(tryGit(root, ['hook', 'list', '-z', event]).stdout.toString());
  return hooks.find((line) => line.endsWith(`\t${name}`))?.split('\t')[0];
}
