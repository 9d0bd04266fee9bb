// Which rules to run on which texts. Each rule says what a change can reach; for most commits that is nothing, the plan
// is empty, and no rule is even loaded. test/check/plan.test.ts holds every plan to the verdict of the full one.
import { RULES } from '../../rules/index.js';
import { everyTextOf, type Text, textsOf } from '../texts/index.js';
import type { Config } from '../config/config.js';
import { findInstructions } from '../instructions/discover.js';
import type { RuleEntry, Scope } from '../lint/rule.js';
import { isLockfile, mayBeIncluded, mayDefineTasks } from '../manifests/file-names.js';
import type { Change } from '../repo/change/change.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isMarkdown } from '../text/file-kinds.js';
import { editsConfig } from './config-edit.js';

/** A rule, and what it is to report on. */
export interface Job extends Scope {
  rule: RuleEntry;
}

/** Every rule on every text that it reads. */
export function fullPlan(snapshot: Snapshot, config: Config, rules: readonly RuleEntry[] = RULES): Job[] {
  return rules.map((rule) => ({
    rule,
    files: textsFor(rule, snapshot, config),
  }));
}

export function textsFor({ topic }: RuleEntry, snapshot: Snapshot, config: Config): Text[] {
  return (topic === 'truth' ? textsOf : topic === 'loading' ? everyTextOf : findInstructions)(snapshot, config);
}

/** What the change could have raised. */
export async function planFor(change: Change, config: Config, rules: readonly RuleEntry[] = RULES): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const rule of rules.filter(({ id }) => config.uses(id))) {
    const scope = await rule.reach(change, config);
    if (scope) jobs.push({ rule, ...scope });
  }
  return jobs;
}

/** Under `block: all`, and when the config itself changes, the gate shows older problems too. */
export async function showsEverything(change: Change, config: Config): Promise<boolean> {
  return config.block === 'all' || editsConfig(change, config);
}

export async function gatePlan(change: Change, config: Config): Promise<Job[]> {
  return (await showsEverything(change, config)) ? fullPlan(change.snapshot, config) : planFor(change, config);
}

/** In a larger commit, reading every edited document would cost more than the calls that it saves. */
const FEW_PATHS = 50;

/** The files of which the kinds of claim will want both sides. */
export function likelyCompared({ paths }: Change): string[] {
  const isCompared = (path: string): boolean =>
    paths.size <= FEW_PATHS && paths.get(path) === 'modified' && (isMarkdown(path) || mayBeIncluded(path));
  return [...paths.keys()].filter((path) => (mayDefineTasks(path) && !isLockfile(path)) || isCompared(path));
}
