// The shell lines by which hooks and configs reach hooks/launch.
import { inFolder } from '../text/paths.js';
import { shellWord } from '../text/wording.js';

export const GIT_HOOKS = ['pre-commit', 'post-merge', 'post-rewrite'] as const;
export type GitHook = (typeof GIT_HOOKS)[number];

export const PURPOSES: Record<GitHook, string> = {
  'pre-commit': 'shows the notes and judges each commit',
  'post-merge': 'checks the map after a merge',
  'post-rewrite': 'checks the map after a rebase',
};

const PRIVATE_LAUNCHER = '"$(git rev-parse --git-common-dir)/agents-guard/launch"';
const SAY_SKIPPED = 'echo "agents-guard is not installed in this clone, so nothing was checked." >&2';

export const ALIAS = `!sh ${PRIVATE_LAUNCHER}`;

export interface LineOptions {
  /** The folder of the package.json that may depend on agents-guard, when it is not the root. */
  folder?: string;
  /** Git starts hooks at the root. An agent may start them in any folder, so the line goes to the root first. */
  fromAnywhere?: boolean;
  /** Shell code to run when no copy is found. By default it says so on stderr and succeeds. */
  whenMissing?: string;
}

/**
 * A command for a file that the team shares: it holds no path of this machine. It starts `agents-guard <args>` from the
 * project's own install, the private copy or the PATH.
 */
export function committedCommand(
  args: readonly string[],
  { folder = '', fromAnywhere, whenMissing = SAY_SKIPPED }: LineOptions = {},
): string[] {
  const script = [
    ...(fromAnywhere ? ['cd "./$(git rev-parse --show-cdup)" || true'] : []),
    `f=${shellWord(inFolder(folder, 'node_modules/agents-guard/hooks/launch'))}`,
    `[ -f "$f" ] || f=${PRIVATE_LAUNCHER}`,
    '[ -f "$f" ] && exec sh "$f" "$@"',
    'command -v agents-guard >/dev/null && exec agents-guard "$@"',
    whenMissing,
  ];
  return ['sh', '-c', script.join('; '), 'agents-guard', ...args];
}

/** `committedCommand` as one simple command of a shell line; more arguments can follow it. */
export function committedLine(args: readonly string[], options?: LineOptions): string {
  return committedCommand(args, options).map(shellWord).join(' ');
}

/** Only pre-commit may stop the rest of the user's hook: what they do after a merge must still happen. */
function onFailure(hook: GitHook): string {
  return hook === 'pre-commit' ? '|| exit $?' : '|| true';
}

/** For a hook script that the team shares. */
export function sharedHookLine(hook: GitHook, folder?: string): string {
  return `${committedLine(['hook', hook], { folder })} "$@" ${onFailure(hook)}`;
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
