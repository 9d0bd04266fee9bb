// Loaded only after an edit that could have made the instructions or the map false.
import { RULES } from '../../rules/index.js';
import type { FullFinding } from '../check/finding.js';
import { judge } from '../check/gate.js';
import { subjectOf } from '../check/inspect.js';
import { findingKey, olderThan } from '../check/parents.js';
import type { Config } from '../config/config.js';
import { mapPlaces } from '../map/load.js';
import { PLAIN } from '../report/style.js';
import { findingText } from '../report/text.js';
import { workingChange } from '../repo/change/change.js';
import type { Repository } from '../repo/repository.js';
import { type Invocation, rendered } from '../text/hint.js';
import type { Item } from './briefing.js';

/** What would block a commit of the working tree, then the warnings that HEAD does not have. */
export async function findingItems(repository: Repository, config: Config, invocation: Invocation): Promise<Item[]> {
  const change = workingChange(repository);
  // A map that git ignores is in no commit.
  const uncommitted = mapPlaces(config).filter((place) => !change.snapshot.isFile(place));
  const findings = (await judge(change, config)).findings
    .filter(({ file }) => !uncommitted.includes(file))
    .map(asAtCommit);
  const warnings = findings.filter(({ severity }) => severity === 'warn');
  const old = await olderThan(change, subjectOf(change.snapshot, config, change), warnings);
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [...errors, ...warnings.filter((warning) => !old.has(warning))].map((finding) => ({
    key: `${finding.file} ${findingKey(finding)}`,
    text: findingText(rendered(finding, invocation), PLAIN),
  }));
}

function asAtCommit(finding: FullFinding): FullFinding {
  const spared = RULES.some(({ id, sparesCommits }) => id === finding.rule && sparesCommits);
  return spared ? { ...finding, severity: 'warn' } : finding;
}
