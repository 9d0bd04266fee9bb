// The verdict on a change: which findings block it, which it only shows, and which it leaves unsaid.
import { PRESETS, RULES } from '../../rules/index.js';
import { textsInMap } from '../texts/index.js';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import type { RuleEntry } from '../lint/rule.js';
import { mapPlaces } from '../map/load.js';
import type { Change } from '../repo/change/change.js';
import { byPlace, type FullFinding, type Report } from './finding.js';
import { reportOf, subjectOf } from './inspect.js';
import { editedFiles, formerLinesIn, findingKey, olderThan } from './parents.js';
import { gatePlan, type Job, planFor, showsEverything } from './plan.js';
import { withBrokenOnTheWay } from './retrace.js';
import { runRules, runWithAdvice, type Subject } from './run.js';

export async function judge(change: Change, given?: Config, plan?: readonly Job[]): Promise<Report> {
  const config = given ?? (await loadConfig(change.snapshot, PRESETS));
  const subject = subjectOf(change.snapshot, config, change);
  const showsAll = await showsEverything(change, config);
  const edited = editedFiles(change, subject);
  const jobs = plan ?? (await gatePlan(change, config));
  const formerLines = config.block === 'all' ? undefined : formerLinesIn(change, config);
  const atEnds = await runWithAdvice(subject, jobs, formerLines);
  const all = await withBrokenOnTheWay(atEnds, change, config);
  const { findings, unknowns, files } = reportOf(subject, all);
  if (showsAll) findings.push(...(await standingInMap(subject, findings)));

  const isShown = ({ file, onlyIfNew }: FullFinding): boolean => showsAll || (edited.has(file) && !onlyIfNew);
  const countsWhateverItsAge = (finding: FullFinding): boolean =>
    config.block === 'all' ||
    (finding.severity === 'warn' && isShown(finding)) ||
    (config.block === 'touched' && edited.has(finding.file) && finding.size === undefined && finding.caused !== false);
  const old = await olderThan(
    change,
    subject,
    findings.filter((finding) => finding.onlyIfNew || !countsWhateverItsAge(finding)),
  );
  const spared = new Set(
    RULES.filter(({ sparesCommits }) => sparesCommits && change.kind === 'commit').map(({ id }) => id),
  );

  const verdict = findings
    .filter((finding) => !old.has(finding) || isShown(finding))
    .map((finding): FullFinding =>
      old.has(finding) || spared.has(finding.rule) ? { ...finding, severity: 'warn' } : finding,
    );
  const fixBase = change.kind === 'commit' && all !== atEnds ? 'HEAD~1' : undefined;
  return { findings: verdict.sort(byPlace), unknowns, files, fixBase };
}

/** The findings of `rules` that the change causes, whatever `block` says. */
export async function causedBy(change: Change, subject: Subject, rules: readonly RuleEntry[]): Promise<FullFinding[]> {
  const { findings } = reportOf(subject, await runRules(subject, await planFor(change, subject.config, rules)));
  const old = await olderThan(change, subject, findings);
  return findings.filter((finding) => !old.has(finding));
}

/** Given a change, rules report only what it does to the map. These are the map's other problems. */
export async function standingInMap(subject: Subject, known: readonly FullFinding[]): Promise<FullFinding[]> {
  if (!subject.map && subject.config.map === undefined) return [];
  const files = textsInMap(subject.snapshot, subject.config);
  const jobs = RULES.filter(({ topic }) => topic === 'map' || topic === 'truth').map((rule) => ({ rule, files }));
  const keys = new Set(known.map(findingKey));
  const whole = await runRules({ ...subject, change: undefined }, jobs);
  return whole
    .filter(
      (finding) =>
        !finding.unknown && mapPlaces(subject.config).includes(finding.file) && !keys.has(findingKey(finding)),
    )
    .map((finding) => ({ ...finding, caused: false }));
}
