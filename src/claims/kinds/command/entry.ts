import type { Change } from '../../../repo/change/change.js';
import { filesLosingDefinitions } from '../../../runners/included-edits.js';
import { mayDefineTasks } from '../../../manifests/file-names.js';
import { ANYTHING, type KindEntry } from '../../claim.js';

export const commandEntry: KindEntry = {
  async affectedBy(change) {
    // A merge can join one side's command to the other side's manifest, and so break it with no edit of its own.
    if (change.parents.length > 1 || (await editsInclude(change))) return ANYTHING;
    if (![...change.paths.keys()].some(mayDefineTasks)) return undefined;
    const { lostTasks, mayBreakCommands } = await import('../../../runners/task-edits.js');
    const lost = await lostTasks(change);
    if (!lost) return ANYTHING;
    return lost.length > 0 ? (words) => mayBreakCommands(lost, words) : undefined;
  },
  dependsOn: mayDefineTasks,
};

/** The runners are loaded only for an edit that could take a task away. */
async function editsInclude(change: Change): Promise<boolean> {
  if (filesLosingDefinitions(change).length === 0) return false;
  return (await import('../../../runners/included.js')).editsIncludedFile(change);
}
