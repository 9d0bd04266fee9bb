import { PRESETS } from '../../rules/index.js';
import type { Guide, History } from '../claims/history/breakage.js';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { findInstructions, type InstructionFile } from '../instructions/discover.js';
import { coverageOf } from '../map/coverage.js';
import { ignoredMapNotice } from '../map/ignored.js';
import { loadMap } from '../map/load.js';
import type { Change } from '../repo/change/change.js';
import { shallowBoundary } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { countOwnLines } from '../markdown/generated.js';
import { runFromCheckpoint } from './checkpoint/index.js';
import type { FullFinding, Report } from './finding.js';
import { fullPlan } from './plan.js';
import { runWithAdvice, type Subject } from './run.js';

const SHALLOW =
  'This clone is shallow, so what went stale before its oldest commit may be missed. `git fetch --unshallow` gets the history.';

interface InspectOptions {
  config?: Config;
  /** Lets rules see both sides, as `fix` needs, with no gate applied. Its snapshot is the one inspected. */
  change?: Change;
  /** Lets rules look for proof in earlier commits. */
  history?: History;
  /** Report on these instruction files (or the map) alone. */
  only?: readonly string[];
  /** With history, unknown claims and their doubts are complete only with this. */
  verbose?: boolean;
  onProgress?: Guide['onProgress'];
}

export function subjectOf(snapshot: Snapshot, config: Config, change?: Change): Subject {
  return { snapshot, change, config, instructions: findInstructions(snapshot, config), map: loadMap(snapshot, config) };
}

/** Everything that is wrong in a snapshot. */
export async function inspect(
  snapshot: Snapshot,
  { config, change, history, only, verbose, onProgress }: InspectOptions = {},
): Promise<Report> {
  const subject = subjectOf(snapshot, config ?? (await loadConfig(snapshot, PRESETS)), change);
  const isWanted = (path: string): boolean => !only || only.includes(path);
  const isNamed = ({ path, names }: InstructionFile): boolean => [path, ...names].some(isWanted);
  const files = subject.instructions.filter(isNamed);
  const jobs = fullPlan(snapshot, subject.config).map((job) => ({ ...job, files: job.files.filter(isNamed) }));
  const named = new Set(jobs.flatMap((job) => job.files.map(({ path }) => path)));
  const findings = await (history && !change
    ? runFromCheckpoint(subject, history, jobs, { saves: !only, verbose, onProgress })
    : runWithAdvice({ ...subject, history }, jobs));
  const report = reportOf(
    { ...subject, instructions: files },
    findings.filter(({ file }) => isWanted(file) || named.has(file)),
  );
  const map = subject.map && isWanted(subject.map.path) ? subject.map : undefined;
  const notices = [
    history && files.length > 0 && shallowBoundary(snapshot.repository).size > 0 && SHALLOW,
    map && snapshot.isWorkingTree && !snapshot.blobId(map.path) && ignoredMapNotice(snapshot.repository, map.path),
  ];
  report.notice = notices.filter(Boolean).join(' ') || undefined;
  if (!map?.data) return report;
  const { needed, uncovered } = coverageOf(map, snapshot.files());
  return { ...report, coverage: { map: map.path, needed, covered: needed - uncovered.length } };
}

export function reportOf({ instructions, config }: Subject, findings: readonly FullFinding[]): Report {
  return {
    findings: findings.filter(({ unknown }) => !unknown),
    unknowns: findings.filter(({ unknown }) => unknown),
    files: instructions.map(({ path, text }) => ({
      path,
      lines: countOwnLines(text),
      maxLines: config.settingsFor(path).maxLines,
    })),
  };
}
