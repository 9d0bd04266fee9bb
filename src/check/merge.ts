// What a merge or a rebase did to the map, and to the truth and length of the instructions. It blocks nothing.
import { PRESETS, RULES } from '../../rules/index.js';
import { loadConfig } from '../config/load.js';
import type { Change } from '../repo/change/change.js';
import type { FullFinding } from './finding.js';
import { causedBy, standingInMap } from './gate.js';
import { subjectOf } from './inspect.js';

export interface MergeReview {
  /** What the incoming commits left uncovered, made false or took past the cap, as warnings. */
  caused: FullFinding[];
  /** How many problems the map had before. */
  older: number;
  /** The commit that `fix` must compare with, once HEAD has moved on. */
  fixBase?: string;
}

/** What two sides can break together, though each passed alone: the map, a claim, or a limit that blocks. */
const REVIEWED = RULES.filter(
  ({ topic, level }) => topic === 'map' || topic === 'truth' || (level === 'error' && topic !== 'wording'),
);

export async function reviewMerge(change: Change, fixBase?: string): Promise<MergeReview> {
  const subject = subjectOf(change.snapshot, await loadConfig(change.snapshot, PRESETS), change);
  const caused = await causedBy(change, subject, REVIEWED);
  // A false instruction matters more than a gap, and only a few findings are shown in full.
  const isGap = ({ rule }: FullFinding): number =>
    Number(RULES.some(({ id, sparesCommits }) => id === rule && sparesCommits));
  caused.sort((a, b) => isGap(a) - isGap(b));
  return {
    caused: caused.map((finding) => ({ ...finding, severity: 'warn' })),
    older: (await standingInMap(subject, caused)).length,
    fixBase,
  };
}
