// The shell lines by which hooks and configs reach hooks/launch.
import { scriptWord } from '../text/wording.js';

export const GIT_HOOKS = ['pre-commit', 'post-merge', 'post-rewrite'] as const;
export type GitHook = (typeof GIT_HOOKS)[number];

export const PURPOSES: Record<GitHook, string> = {
  'pre-commit': 'checks each commit, and shows its notes',
  'post-merge': 'warns of what a merge made false',
  'post-rewrite': 'warns of what a rebase made false',
};

const PRIVATE_LAUNCHER = '"$(git rev-parse --git-common-dir)/agents-guard/launch"';
const SAY_SKIPPED = 'echo "agents-guard is not installed in this clone, so nothing was checked." >&2';

export const ALIAS = `!sh ${PRIVATE_LAUNCHER}`;

export interface LineOptions {
  /** The folder of the package.json that may depend on agents-guard, when it is not the root. */
  folder?: string;
  /**
   * For an agent's hook. Git starts hooks at the root, but an agent may start them in any folder. It also wants JSON
   * for an answer, and its sandbox may have nothing but a global install.
   */
  forAgent?: boolean;
  /** The command that installs us for a teammate, once the team has one. */
  setup?: string;
}

export function sayMissing(setup?: string): string {
  return `echo $0 is not installed here${setup ? `. To install it, run ${setup}` : ''}`;
}

/**
 * Looks for the launcher in the project's own install, then in the private copy. `$0` is "agents-guard". It has no double
 * quotes, which lefthook before 2.2.1 mangles on Windows; the empty IFS keeps a path with spaces in one piece instead.
 */
export function searchScript({ folder = '', forAgent, setup }: LineOptions): string {
  const projects = folder ? [`${scriptWord(folder)}/`, ''] : [''];
  const places = [...projects.map((each) => `${each}node_modules/$0/hooks`), '$(git rev-parse --git-common-dir)/$0'];
  return [
    'IFS=',
    ...(forAgent ? ['cd ./$(git rev-parse --show-cdup)'] : []),
    `for d in ${places.join(' ')}; do [ -f $d/launch ] && exec sh $d/launch $@; done`,
    forAgent ? 'command -v $0 >/dev/null && exec $0 $@; echo {}' : sayMissing(setup),
  ].join('; ');
}

/** Starts `agents-guard <args>` from a file that the team shares. It holds no path of this machine, and passes with no copy. */
export function committedCommand(args: readonly string[], options: LineOptions = {}): string[] {
  return ['sh', '-c', searchScript(options), 'agents-guard', ...args];
}

/** Whether a hook's command finds us only through a launcher, and so misses a copy that is merely on the PATH. */
export function needsLauncher(command: string): boolean {
  return command.includes('/launch') && !command.includes('command -v agents-guard');
}

/** `committedCommand` as one simple command of a shell line; more arguments can follow it. */
export function committedLine(args: readonly string[], options?: LineOptions): string {
  return committedCommand(args, options).map(scriptWord).join(' ');
}

/** Before a committed line, for a program that starts it with no shell. On Windows only git knows where `sh` is. */
export const THROUGH_GIT = 'git -c alias.sh=!sh';

/** Only pre-commit may stop the rest of the user's hook: what they do after a merge must still happen. */
function onFailure(hook: GitHook): string {
  return hook === 'pre-commit' ? '|| exit $?' : '|| true';
}

/** For a hook script that the team shares. */
export function sharedHookLine(hook: GitHook, { folder, setup }: LineOptions = {}): string {
  // Git gives pre-commit no argument, and the others one word.
  return `${committedLine(['hook', hook], { folder, setup })}${hook === 'pre-commit' ? '' : ' $1'} ${onFailure(hook)}`;
}

/** For a script in the git directory's own hooks folder, from where the launcher is found with no call to git. */
export function privateHookLine(hook: GitHook): string {
  const launcher = '"${0%/*}/../agents-guard/launch"';
  return `if [ -x ${launcher} ]; then ${launcher} hook ${hook} "$@" ${onFailure(hook)}; else ${SAY_SKIPPED}; fi`;
}

/** For a script in another hooks folder: runs the hook that git would have run from its own. */
export function forwardingLine(hook: string, environment = ''): string {
  return `h="$(git rev-parse --git-common-dir)/hooks/${hook}"; [ ! -x "$h" ] || ${environment}"$h" "$@" || exit $?`;
}
