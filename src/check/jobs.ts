// Which rules a change could have raised, and in which files. The rest are not run, nor even loaded.
import type { RuleEntry } from '../../rules/index.js';
import type { InstructionFile } from '../instructions/discover.js';
import { instructionTest, scopeOf } from '../instructions/names.js';
import { isTouched } from '../instructions/touched.js';
import { touchesMap } from '../map/load.js';
import { type Change, pathsWith } from '../repo/change.js';
import { filesLosingDefinitions } from '../runners/included-edits.js';
import { lostTasks, mayBreakCommands } from '../runners/task-edits.js';
import { upFrom } from '../text/paths.js';
import type { Job, Subject } from './run.js';

export async function jobsFor(
  change: Change,
  { instructions, config, map }: Subject,
  rules: readonly RuleEntry[],
): Promise<Job[]> {
  const paths = [...change.paths.keys()];
  const touched = instructions.filter((file) => isTouched(change, file));
  const scopes = new Set([
    ...touched.map(({ folder }) => folder),
    ...paths.filter(instructionTest(config)).map(scopeOf),
  ]);
  // A merge can join one side's command to the other side's manifest, and so break it with no edit of its own.
  const lost = change.parents.length > 1 || (await editsInclude(change)) ? undefined : await lostTasks(change);
  const reached: Record<RuleEntry['reach'], readonly InstructionFile[]> = {
    text: touched,
    chain: instructions.filter(({ folder }) => upFrom(folder).some((scope) => scopes.has(scope))),
    tasks: instructions.filter((file) => isTouched(change, file) || mayBreakCommands(lost, file.text)),
    deletions: pathsWith(change, 'deleted').length > 0 ? instructions : [],
    map: [],
  };
  const reachesChecks =
    lost === undefined ||
    (map !== undefined &&
      (touchesMap(change, config) || (lost.length > 0 && mayBreakCommands(lost, JSON.stringify(map.data ?? '')))));
  return rules
    .map((rule) => ({ rule, files: reached[rule.reach] }))
    .filter(
      ({ rule: { reach }, files }) => files.length > 0 || reach === 'map' || (reach === 'tasks' && reachesChecks),
    );
}

/** The runners are loaded only for an edit that could take a task away. */
async function editsInclude(change: Change): Promise<boolean> {
  return (
    filesLosingDefinitions(change).length > 0 && (await import('../runners/included.js')).editsIncludedFile(change)
  );
}
