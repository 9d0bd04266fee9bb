import { publicFinding, type RenderedReport } from '../check/finding.js';
import type { CheckResult } from '../check/results.js';

export function checkResult(
  { findings, files, coverage, notice, unknowns }: RenderedReport,
  verbose = false,
): CheckResult {
  const listed = (verbose ? unknowns : []).map(
    ({ rule, file, line, column, endLine, endColumn, subject, message, doubtIds }) => ({
      rule,
      file,
      line,
      column,
      endLine,
      endColumn,
      subject,
      message,
      doubts: doubtIds?.(),
    }),
  );
  return {
    version: 1,
    findings: findings.map((each) => ({
      ...publicFinding(each),
      ...(verbose && each.reason && { reason: each.reason, doubts: each.doubtIds?.() }),
    })),
    files,
    ...(coverage && { coverage }),
    ...(notice && { notice }),
    ...(verbose && { unknowns: listed }),
  };
}
