import fs from 'node:fs';
import path from 'node:path';
import { GuardError } from '../text/errors.js';
import { git, tryGit } from './git/git.js';

/** Absolute paths. In a linked worktree `gitDir` is its own, and `commonDir` is shared with the others. */
export interface Repository {
  root: string;
  gitDir: string;
  commonDir: string;
}

export function openRepository(cwd: string): Repository {
  const start = startFolder(cwd);
  const questions = ['--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
  const { ok, stdout, stderr } = tryGit(start, ['rev-parse', ...questions]);
  const lines = stdout.toString().split('\n').slice(0, -1);
  // More lines than questions: a folder's name holds a line break.
  const [root, gitDir, commonDir] =
    lines.length > questions.length ? questions.map((each) => git(start, ['rev-parse', each]).slice(0, -1)) : lines;
  if (ok && root && gitDir && commonDir) {
    return {
      root: path.resolve(root),
      gitDir: path.resolve(gitDir),
      commonDir: path.resolve(fs.realpathSync(start), commonDir),
    };
  }
  if (!stderr.includes('not a git repository')) throw new GuardError(`git cannot open ${cwd}: ${stderr}`);
  throw new GuardError(`${cwd} is not in a git repository.`, {
    hint: 'Run this inside one, or start one with `git init`.',
  });
}

/** Like `openRepository`, for commands that also work outside one. */
export function findRepository(cwd: string): Repository | undefined {
  try {
    return openRepository(cwd);
  } catch (error) {
    if (error instanceof GuardError) return undefined;
    throw error;
  }
}

/** For work on commits alone, which a bare repository has too. */
export function openForCommits(cwd: string): Repository {
  const repository = findRepository(cwd);
  if (repository) return repository;
  const [isBare, gitDir] = tryGit(cwd, ['rev-parse', '--is-bare-repository', '--absolute-git-dir'])
    .stdout.toString()
    .split('\n');
  return isBare === 'true' && gitDir ? { root: gitDir, gitDir, commonDir: gitDir } : openRepository(cwd);
}

/** Git starts a hook at the root, so the usual layout needs no call to git. */
export function repositoryOfHook(cwd: string): Repository {
  const gitDir = path.join(cwd, '.git');
  const usual = !process.env.GIT_DIR && !process.env.GIT_WORK_TREE && fs.existsSync(path.join(gitDir, 'objects'));
  return usual ? { root: cwd, gitDir, commonDir: gitDir } : openRepository(cwd);
}

/** Hooks and aliases in a linked worktree inherit GIT_DIR, with which git takes any subfolder for the root. */
function startFolder(cwd: string): string {
  if (!process.env.GIT_DIR || process.env.GIT_WORK_TREE) return cwd;
  for (let folder = cwd; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, '.git'))) return folder;
  }
  return cwd;
}

/** Where agents-guard keeps its private copy, caches and locks for this clone. */
export function stateFolder({ commonDir }: Repository): string {
  return path.join(commonDir, 'agents-guard');
}

/** The id of the commit that `revision` names, if any. */
export function findCommit({ root }: Repository, revision: string): string | undefined {
  const { ok, stdout } = tryGit(root, ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`]);
  return ok ? stdout.toString().trim() : undefined;
}

export function resolveCommit(repository: Repository, revision: string): string {
  const id = findCommit(repository, revision);
  if (id) return id;
  throw new GuardError(`"${revision}" names no commit in this repository.`, {
    hint: 'Check the spelling, or fetch it first.',
  });
}

/** Where the branch stood before the rebase that is ending. A reset or a stash on the way moves ORIG_HEAD. */
export function startOfRebase({ gitDir }: Repository): string {
  const file = ['rebase-merge', 'rebase-apply']
    .map((folder) => path.join(gitDir, folder, 'orig-head'))
    .find((each) => fs.existsSync(each));
  return file ? fs.readFileSync(file, 'utf8').trim() : 'ORIG_HEAD';
}

export function mergeBase(repository: Repository, base: string, revision: string): string {
  const commits = [base, revision].map((name) => resolveCommit(repository, name));
  const { ok, stdout } = tryGit(repository.root, ['merge-base', ...commits]);
  if (ok) return stdout.toString().trim();
  throw new GuardError(`"${base}" and "${revision}" have no commit in common here.`, {
    hint: 'In a shallow clone, fetch the history first: `git fetch --unshallow`.',
  });
}

export function isTracked({ root }: Repository, file: string): boolean {
  return tryGit(root, ['ls-files', '--error-unmatch', '--', file]).ok;
}

/** The roots of the clone's other working trees that are on disk. */
export function otherWorktrees({ root }: Repository): string[] {
  return git(root, ['worktree', 'list', '--porcelain'])
    .split('\n')
    .flatMap((line) => (line.startsWith('worktree ') ? path.resolve(line.slice('worktree '.length)) : []))
    .filter((tree) => tree !== root && fs.existsSync(path.join(tree, '.git')));
}

export function gitSetting({ root }: Repository, key: string): string | undefined {
  const { ok, stdout } = tryGit(root, ['config', '--get', key]);
  return ok ? stdout.toString().replace(/\n$/, '') : undefined;
}

/** The commits whose parents a shallow clone lacks. */
export function shallowBoundary({ commonDir }: Repository): Set<string> {
  const file = path.join(commonDir, 'shallow');
  return new Set(fs.existsSync(file) ? fs.readFileSync(file, 'utf8').match(/\w+/g) : []);
}

/** Cloned with `--filter`, so that git fetches some objects only on demand. */
export function isPartial({ root }: Repository): boolean {
  return tryGit(root, ['config', '--get-regexp', '^remote\\..*\\.promisor$', 'true']).ok;
}
