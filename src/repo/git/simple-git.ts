// simple-git, for set-up and history. A hook never comes here: it would add 50 ms to each call.
import { type SimpleGit, simpleGit } from 'simple-git';
import { NO_FETCH } from './git.js';
import type { Repository } from '../repository.js';

/** simple-git drops every GIT_ variable that is not named, and git would then read other settings than the user's does. */
const GIT_VARIABLES = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|EXEC_PATH|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM))$/;
const SETTINGS_IN_VARIABLES = /^GIT_CONFIG_(?:COUNT|KEY_\d+|VALUE_\d+)$/;
const SYSTEM_VARIABLES = /^(?:PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME)$/i;
const WRITTEN_SETTINGS = ['agents-guard.*', 'alias.agents-guard', 'core.hooksPath', 'hook.agents-guard-*'];

/** Set `readsObjects` for a command such as `log`, which in a partial clone would fetch what is missing. */
export function simpleGitIn({ root }: Repository, { readsObjects = false } = {}): SimpleGit {
  const git = simpleGit({
    baseDir: root,
    allowEnvironment: Object.keys({ ...variables(GIT_VARIABLES, SETTINGS_IN_VARIABLES), ...NO_FETCH }),
    allowConfig: WRITTEN_SETTINGS,
    // Left alone, simple-git takes a failure that prints nothing for success.
    errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error(`exit code ${exitCode}`)),
  });
  // `env` replaces the whole environment, and simple-git refuses one that names an editor or a pager.
  return readsObjects ? git.env({ ...variables(GIT_VARIABLES, SYSTEM_VARIABLES), ...NO_FETCH }) : git;
}

function variables(...names: RegExp[]): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => names.some((each) => each.test(name))));
}
