// The only git calls that use the network. The Action makes them, to complete the checkout that it was given.
import { GuardError } from '../../text/errors.js';
import { git, tryGit } from './git.js';
import { findCommit, gitSetting, mergeBase, type Repository, shallowBoundary } from '../repository.js';

export interface Access {
  server: string;
  token: string | undefined;
}

/** The last is what git takes for "all". */
const DEPTHS = [50, 1000, 2 ** 31 - 1];

/** The merge base of two commit ids, after fetching from origin whatever is needed to find it and to read both sides. */
export function fetchMergeBase(repository: Repository, base: string, head: string, access: Access): string {
  for (const depth of DEPTHS) {
    if (hasTrueMergeBase(repository, base, head)) break;
    fetch(
      repository,
      [...(shallowBoundary(repository).size > 0 ? [`--depth=${depth}`] : []), 'origin', base, head],
      access,
    );
  }
  const start = mergeBase(repository, base, head);
  // A sparse checkout is a partial clone, in which most files could not be read.
  if (gitSetting(repository, 'remote.origin.promisor') === 'true') {
    const depth = shallowBoundary(repository).size > 0 ? ['--depth=1'] : [];
    fetch(repository, ['--refetch', '--no-filter', ...depth, 'origin', start, head], access);
  }
  return start;
}

/** When the checkout is GitHub's trial merge of `head`: the commit that it was merged into. Needs no history. */
export function mergedInto({ root }: Repository, head: string): string | undefined {
  const [header = ''] = tryGit(root, ['cat-file', 'commit', 'HEAD']).stdout.toString().split('\n\n');
  const [first, second] = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
  return second === head ? first : undefined;
}

/** Where history is cut off, git may find an older common commit than the true one, and others' work would be judged. */
function hasTrueMergeBase(repository: Repository, base: string, head: string): boolean {
  if (!findCommit(repository, base) || !findCommit(repository, head)) return false;
  const boundary = shallowBoundary(repository);
  if (boundary.size === 0) return true;
  const { ok, stdout } = tryGit(repository.root, ['merge-base', base, head]);
  if (!ok) return false;
  const since = git(repository.root, ['rev-list', base, head, '--not', stdout.toString().trim(), '--']);
  return !since.split('\n').some((commit) => boundary.has(commit));
}

/** First with whatever credentials the checkout kept, then with the token. */
function fetch({ root }: Repository, args: readonly string[], { server, token }: Access): void {
  const attempt = (online: NodeJS.ProcessEnv): string | undefined => {
    const command = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', ...args];
    const { ok, stderr } = tryGit(root, command, { online });
    return ok ? undefined : stderr || 'git was stopped';
  };
  let failure = attempt({});
  if (failure && token) {
    failure = attempt({
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `http.${server}/.extraheader`,
      GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    });
  }
  if (failure) {
    throw new GuardError(`The commits of the change could not be fetched: ${failure}`, {
      hint: 'Give the job `contents: read`, or give actions/checkout `fetch-depth: 0`.',
    });
  }
}
