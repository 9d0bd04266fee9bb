import { type FileSize, type Finding, publicFinding, type Report } from '../check/finding.js';

/** What `check --format json` prints and the library returns. */
export interface CheckResult {
  version: 1;
  findings: Finding[];
  files: FileSize[];
  coverage?: Report['coverage'];
  notice?: string;
  /** With `--verbose`: the claims that could be neither found nor ruled out. `message` is the reason. */
  unknowns?: Omit<Finding, 'severity' | 'hint'>[];
}

export function checkResult({ findings, files, coverage, notice, unknowns }: Report, verbose = false): CheckResult {
  const listed = unknowns.map(({ rule, file, line, column, subject, message }) => ({
    rule,
    file,
    line,
    column,
    subject,
    message,
  }));
  return {
    version: 1,
    findings: findings.map(publicFinding),
    files,
    ...(coverage && { coverage }),
    ...(notice && { notice }),
    ...(verbose && { unknowns: listed }),
  };
}
