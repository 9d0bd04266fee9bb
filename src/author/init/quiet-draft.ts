// Tries a drafted map on the recent commits, and cuts it down until few of them would show a note.
import { entriesOfKind } from '../../map/entries.js';
import { frequenciesOf, type RecentCommit } from '../../map/frequency.js';
import type { MapData } from '../../map/schema.js';
import { matcher } from '../../text/patterns.js';
import type { NewRisk } from '../map-edits.js';

/** The share of commits on which drafted notes may be shown, all of them together. */
const BUDGET = 0.1;

/**
 * Whether the recent commits contradict a warning: it would be shown on many of them, or on most of those that touch its
 * files, as when a team edits its vendored code.
 */
export function isContradicted(risk: NewRisk, commits: readonly RecentCommit[]): boolean {
  const data = { groups: [{ id: 'draft', files: risk.files, risks: [{ ...risk }] }] };
  const shown = frequenciesOf({ data, patternOptions: {} }, commits)[0]?.shown ?? 0;
  const applies = matcher(risk.files);
  const touching = commits.filter(({ paths }) => [...paths.keys()].some(applies)).length;
  return shown > commits.length * BUDGET || (shown > 1 && shown > touching / 2);
}

/** Risks use the budget first, then the checks from the rarest up. Each check that no longer fits is made quiet. */
export function quietenChecks(data: MapData, commits: readonly RecentCommit[]): void {
  const rarestFirst = frequenciesOf({ data, patternOptions: {} }, commits).reverse();
  const risks = rarestFirst.filter(({ note }) => note.kind !== 'check');
  let used = risks.reduce((sum, { shown }) => sum + shown, 0);
  const loud = new Set<string>();
  for (const { note, shown } of rarestFirst.filter((each) => each.note.kind === 'check')) {
    used += shown;
    if (used > commits.length * BUDGET) loud.add(note.text);
  }
  for (const { value } of entriesOfKind(data, 'check')) if (loud.has(value.run)) value.quiet = true;
}
