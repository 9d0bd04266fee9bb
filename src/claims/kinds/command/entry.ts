import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { filesLosingDefinitions } from '../../../runners/included-edits.js';
import { isLockfile, mayDefineTasks } from '../../../manifests/file-names.js';
import { nameOf } from '../../../text/paths.js';
import { type Affected, ANYTHING, type KindEntry } from '../../claim.js';

export const commandEntry: KindEntry = {
  async affectedBy(change) {
    // A merge can join one side's command to the other side's manifest, and so break it with no edit of its own.
    if (change.parents.length > 1 || (await editsInclude(change))) return ANYTHING;
    const choices = lostChoices(change);
    const losesChoice = (words: string): boolean => choices.some((name) => words.includes(name));
    if (![...change.paths.keys()].some(mayDefineTasks)) return choices.length > 0 ? losesChoice : undefined;
    const { lostTasks, mayBreakCommands } = await import('../../../runners/task-edits.js');
    const lost = await lostTasks(change);
    if (!lost) {
      const isOnlyNode = [...change.paths.keys()]
        .filter(mayDefineTasks)
        .every((path) => isLockfile(path) || nameOf(path) === 'package.json');
      return isOnlyNode ? (words) => mayRunPackages(words) || losesChoice(words) : ANYTHING;
    }
    return lost.length + choices.length > 0
      ? (words) => mayBreakCommands(lost, words) || losesChoice(words)
      : undefined;
  },
  dependsOn: mayDefineTasks,
};

/** A claim's subject has one line, and may be any task. A whole text must name a program that reads package.json or a lockfile. */
const mayRunPackages: Affected = (words) =>
  !words.includes('\n') || /\b(?:p?np[mx]|yarn|bunx?|deno|turbo|nx|composer|uv|poetry|pdm|pip3?)\s/.test(words);

/** The features and profiles that the change may take away. Most edits of these manifests only raise a version. */
function lostChoices(change: Change): string[] {
  const files = [...change.paths.keys()].filter((path) => /(?:^|\/)(?:Cargo\.toml|pom\.xml)$/.test(path));
  const namesIn = (lines: string[]): string[] =>
    lines.flatMap(
      (line) =>
        /(?<=^"?)[\w-]+(?="? *= *\[|.*optional)|(?<=<id>\s*)[^<\s]+|(?<=dependencies\.)[\w-]+/.exec(line.trim()) ?? [],
    );
  return [...changedLines(change, files).values()].flat().flatMap(({ removed, added }) => {
    const kept = new Set(namesIn(added));
    return namesIn(removed).filter((name) => !kept.has(name));
  });
}

/** The runners are loaded only for an edit that could take a task away. */
async function editsInclude(change: Change): Promise<boolean> {
  if (filesLosingDefinitions(change).length === 0) return false;
  return (await import('../../../runners/included.js')).editsIncludedFile(change);
}
