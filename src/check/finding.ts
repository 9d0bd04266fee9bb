import type { Problem } from '../lint/rule.js';
import { type Invocation, rendered, type Rendered } from '../text/hint.js';
import type { CheckResult, Finding } from './results.js';

export type { Finding };

/** With what the gate, `fix` and the reports need besides. */
export interface FullFinding extends Omit<Finding, 'hint' | 'repair'>, Problem {
  identity: string;
  /** The line's text, when the finding has a place in it. */
  excerpt?: string;
  /** How much of the line it covers, from `column`. */
  length: number;
  /** `repair` or `newFile`, by lines and columns. */
  publicRepair?: Finding['repair'];
}

export interface Report extends Pick<CheckResult, 'files' | 'coverage' | 'notice'> {
  findings: FullFinding[];
  /** Claims that could be neither found nor ruled out. */
  unknowns: FullFinding[];
  /** The revision that `fix` must compare with, when the change is already committed. */
  fixBase?: string;
}

/** With its hint as text, as the formats take it. */
export type RenderedFinding = Rendered<FullFinding>;

export interface RenderedReport extends Report {
  findings: RenderedFinding[];
}

export function renderedReport(report: Report, invocation: Invocation): RenderedReport {
  return { ...report, findings: report.findings.map((finding) => rendered(finding, invocation, report.fixBase)) };
}

export function publicFinding({
  rule,
  severity,
  file,
  line,
  column,
  endLine,
  endColumn,
  subject,
  message,
  hint,
  since,
  cuts,
  publicRepair,
}: RenderedFinding): Finding {
  return {
    rule,
    severity,
    file,
    line,
    column,
    endLine,
    endColumn,
    ...(subject === undefined ? {} : { subject }),
    message,
    ...(hint === undefined ? {} : { hint }),
    ...(since && { since }),
    ...(cuts && { cuts }),
    ...(publicRepair && { repair: publicRepair }),
  };
}

export function errorsIn<T extends Pick<Finding, 'severity'>>(findings: readonly T[]): T[] {
  return findings.filter(({ severity }) => severity === 'error');
}

export function byPlace(a: FullFinding, b: FullFinding): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}
