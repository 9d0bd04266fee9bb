// Most commits cannot raise any finding. This tells them apart without loading a rule, and mostly without listing files.
import type { Config } from '../config/config.js';
import { instructionTest } from '../instructions/names.js';
import { filesCitedBy } from '../map/citations.js';
import { coverageOf } from '../map/coverage.js';
import { loadMap, touchesMap } from '../map/load.js';
import { type Change, pathsWith } from '../repo/change.js';
import { mayBeIncluded, mayDefineTasks } from '../runners/manifests.js';
import { nameOf } from '../text/paths.js';
import { editsConfig } from './config-edit.js';

/** Read for every commit, so an edit of the file that one of them links to shows whatever that file's name. */
export const ROOT_INSTRUCTIONS = ['AGENTS.md', 'CLAUDE.md'];

/** Source code, pictures and fonts. To find links takes the list of files, which a commit of these alone is spared. */
const NEVER_PROSE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|less|py|pyi|rb|go|rs|java|kts?|scala|swift|dart|php|exs?|cs|[ch](?:pp)?|cc|sql|snap|lock|png|jpe?g|gif|svg|webp|ico|woff2?)$/i;

/** What a link could lead agents to: a file of any other name, or a further link. */
const mayBeLinked = (path: string): boolean => !NEVER_PROSE.test(path) && !mayDefineTasks(path);

function differs({ snapshot, parents }: Change, path: string): boolean {
  const [before, after] = [parents[0].bytes(path), snapshot.bytes(path)];
  return before && after ? !before.equals(after) : before !== after;
}

/** True only when the full gate would have nothing to say. test/check/quick.test.ts holds the two to that. */
export async function raisesNothing(change: Change, config: Config): Promise<boolean> {
  if (config.block === 'all' || change.parents.length > 1) return false;
  const paths = [...change.paths.keys()];
  if (paths.some(instructionTest(config)) || touchesMap(change, config)) return false;
  if (ROOT_INSTRUCTIONS.some((path) => differs(change, path))) return false;
  if (paths.some(mayDefineTasks)) {
    const { lostTasks } = await import('../runners/task-edits.js');
    if ((await lostTasks(change))?.length !== 0) return false;
  }
  if (paths.some(mayBeIncluded)) {
    const { filesLosingDefinitions } = await import('../runners/included-edits.js');
    if (filesLosingDefinitions(change).length > 0) return false;
  }
  if (await editsConfig(change, config)) return false;
  if (paths.some((path) => change.paths.get(path) === 'deleted' || mayBeLinked(path))) {
    const { sparesWhatIsNamed } = await import('./quick-listed.js');
    if (!sparesWhatIsNamed(change, config)) return false;
  }
  const map = loadMap(change.snapshot, config);
  if (!map?.data) return true;
  const cited = new Set([...filesCitedBy(map)].map(nameOf));
  if (paths.some((path) => cited.has(nameOf(path)))) return false;
  return coverageOf(map, pathsWith(change, 'added')).uncovered.length === 0;
}
