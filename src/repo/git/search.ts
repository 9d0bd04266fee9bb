import { records, tryGit } from './git.js';
import type { Repository } from '../repository.js';

/**
 * The text files of `tree`, a commit or `--cached`, that hold any of `words` as a whole word in any letter case. `skipped`
 * are patterns for paths. Undefined when git could not search; a blob that a partial clone lacks is only passed over.
 */
export function searchTree(
  { root }: Repository,
  tree: string,
  words: readonly string[],
  skipped: readonly string[],
): string[] | undefined {
  const grep = ['--no-literal-pathspecs', 'grep', '-lzIiwF', '--no-color', '--no-recurse-submodules', '-f', '-'];
  const { stdout, stderr } = tryGit(root, [...grep, tree, '--', ...skipped.map((pattern) => `:!${pattern}`)], {
    input: words.join('\n'),
  });
  if (/^fatal:/m.test(stderr)) return undefined;
  return records(stdout.toString()).map((path) => (tree === '--cached' ? path : path.slice(tree.length + 1)));
}

/** Each match of the extended regular expressions in the tracked text files of the working tree. */
export function matchesOnDisk({ root }: Repository, patterns: readonly string[]): string[] {
  const grep = ['grep', '-hoIE', '--no-color', '--no-line-number', '--no-column', '--no-recurse-submodules', '-f', '-'];
  return tryGit(root, grep, { input: patterns.join('\n') })
    .stdout.toString()
    .split('\n')
    .filter(Boolean);
}
