// Git's settings, for set-up. A hook never comes here: simple-git costs too much for a commit.
import path from 'node:path';
import { simpleGit } from 'simple-git';
import { errorMessage, GuardError } from '../text/errors.js';
import { records, tryGit } from './git.js';
import type { Repository } from './repository.js';

export interface Setting {
  /** As git prints it: the section and the last part in lower case. */
  key: string;
  value: string;
  /** system, global, local, worktree or command. */
  scope: string;
}

/** simple-git drops every GIT_ variable that is not named, and git would then read other settings than the user's does. */
const INHERITED = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_COMMON_DIR',
  'GIT_EXEC_PATH',
  'GIT_CONFIG_GLOBAL',
  'GIT_CONFIG_SYSTEM',
  'GIT_CONFIG_NOSYSTEM',
];

async function run({ root }: Repository, args: string[]): Promise<string> {
  const counted = Object.keys(process.env).filter((name) => /^GIT_CONFIG_(COUNT|KEY_\d+|VALUE_\d+)$/.test(name));
  const git = simpleGit({
    baseDir: root,
    allowEnvironment: [...INHERITED, ...counted],
    allowConfig: ['agents-guard.*', 'alias.agents-guard', 'core.hooksPath', 'hook.agents-guard-*'],
    // Left alone, simple-git takes a failure that prints nothing for success.
    errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error(`exit code ${exitCode}`)),
  });
  try {
    return await git.raw(args);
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
