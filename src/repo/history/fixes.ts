// What the log says about how a team works, and where its bugs have been.
import { GitPluginError } from 'simple-git';
import type { Repository } from '../repository.js';
import { simpleGitIn } from '../git/simple-git.js';

export interface FixedFile {
  path: string;
  /** Newest first. */
  fixes: { commit: string; subject: string }[];
}

/** How to tell a commit that fixes a bug. */
export interface FixWording {
  /** Plain texts. Git lists only the commits whose message holds one. */
  searched: readonly string[];
  isFix(subject: string): boolean;
}

const FIXES_READ = 500;
/** A commit with more files is a sweep, or the oldest of a shallow clone, and says little about any one of them. */
const MOST_FILES = 20;

/** The files that recent fixes changed, those with most fixes first. Some may be gone. */
export async function mostFixedFiles(repository: Repository, { searched, isFix }: FixWording): Promise<FixedFile[]> {
  const output = await log(repository, [
    `--max-count=${FIXES_READ}`,
    '--regexp-ignore-case',
    ...searched.map((word) => `--grep=${word}`),
    // Finding renames would need the files' contents, which a partial clone may lack.
    '--no-renames',
    '--name-only',
    '--format=%x00%h %s',
  ]);
  const files = new Map<string, FixedFile>();
  for (const record of output.split('\0\0')) {
    const [head = '', ...paths] = record.split(/\0\n?/).filter(Boolean);
    const [commit = '', ...words] = head.split(' ');
    const subject = words.join(' ');
    if (!isFix(subject) || paths.length > MOST_FILES) continue;
    for (const path of paths) {
      const file = files.get(path) ?? { path, fixes: [] };
      file.fixes.push({ commit, subject });
      files.set(path, file);
    }
  }
  return [...files.values()].sort((a, b) => b.fixes.length - a.fixes.length);
}

/** The whole messages of the latest commits that people made. */
export async function recentMessages(repository: Repository, most: number): Promise<string[]> {
  const output = await log(repository, [`--max-count=${most * 4}`, '--format=%an%n%B']);
  return output
    .split('\0')
    .filter((record) => record !== '' && !/^.*\bbot\b/i.test(record))
    .map((record) => record.slice(record.indexOf('\n') + 1))
    .slice(0, most);
}

/** Empty where there is no commit yet, or the clone lacks the objects: they are never fetched. */
async function log(repository: Repository, args: readonly string[]): Promise<string> {
  const git = simpleGitIn(repository, { readsObjects: true });
  try {
    return await git.raw(['log', '-z', '--no-merges', '--no-show-signature', '--encoding=UTF-8', ...args]);
  } catch (error) {
    if (error instanceof GitPluginError) throw error;
    return '';
  }
}
