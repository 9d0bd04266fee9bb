// The verdict on a change: which findings block it, which it only shows, and which it leaves unsaid.
import { PRESETS, type RuleEntry, RULES } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { mapPlaces } from '../map/load.js';
import type { Change } from '../repo/change.js';
import { editsConfig } from './config-edit.js';
import { byPlace, type FullFinding, type Report } from './finding.js';
import { reportOf, subjectOf } from './inspect.js';
import { jobsFor } from './jobs.js';
import { editedFiles, keyOf, olderThan } from './parents.js';
import { runRules, runWithAdvice, type Subject } from './run.js';

export async function judge(change: Change, given?: Config): Promise<Report> {
  const config = given ?? (await loadConfig(change.snapshot, PRESETS));
  const subject = subjectOf(change.snapshot, config, change);
  const showsAll = config.block === 'all' || (await editsConfig(change, config));
  const edited = editedFiles(change, subject);
  const jobs = showsAll
    ? RULES.map((rule) => ({ rule, files: subject.instructions }))
    : await jobsFor(change, subject, RULES);
  const { findings, unknowns, files } = reportOf(subject, await runWithAdvice(subject, jobs));
  if (showsAll) findings.push(...(await standingInMap(subject, findings)));

  const isShown = ({ file }: FullFinding): boolean => showsAll || edited.has(file);
  const countsWhateverItsAge = (finding: FullFinding): boolean =>
    config.block === 'all' ||
    (finding.severity === 'warn' && isShown(finding)) ||
    (config.block === 'touched' && edited.has(finding.file) && finding.size === undefined && finding.caused !== false);
  const old = await olderThan(
    change,
    subject,
    findings.filter((finding) => !countsWhateverItsAge(finding)),
  );
  const spared = new Set(
    RULES.filter(({ sparesCommits }) => sparesCommits && change.kind === 'commit').map(({ id }) => id),
  );

  const verdict = findings
    .filter((finding) => !old.has(finding) || isShown(finding))
    .map((finding): FullFinding =>
      old.has(finding) || spared.has(finding.rule) ? { ...finding, severity: 'warn' } : finding,
    );
  return { findings: verdict.sort(byPlace), unknowns, files };
}

/** The findings of `rules` that the change causes, whatever `block` says. */
export async function causedBy(change: Change, subject: Subject, rules: readonly RuleEntry[]): Promise<FullFinding[]> {
  const { findings } = reportOf(subject, await runRules(subject, await jobsFor(change, subject, rules)));
  const old = await olderThan(change, subject, findings);
  return findings.filter((finding) => !old.has(finding));
}

/** Given a change, rules report only what it does to the map. These are the map's other problems. */
export async function standingInMap(subject: Subject, known: readonly FullFinding[]): Promise<FullFinding[]> {
  if (!subject.map && subject.config.map === undefined) return [];
  const jobs = RULES.filter(({ reach }) => reach === 'map' || reach === 'tasks').map((rule) => ({ rule, files: [] }));
  const keys = new Set(known.map(keyOf));
  const whole = await runRules({ ...subject, change: undefined }, jobs);
  return whole
    .filter(
      (finding) => !finding.unknown && mapPlaces(subject.config).includes(finding.file) && !keys.has(keyOf(finding)),
    )
    .map((finding) => ({ ...finding, caused: false }));
}
