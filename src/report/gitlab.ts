import type { RenderedReport } from '../check/finding.js';
import { printable } from '../text/wording.js';
import { fingerprintsOf } from './sarif.js';

/** A GitLab Code Quality report. It shows a description as one line of plain text. */
export function codeQualityReport({ findings }: RenderedReport): object[] {
  const fingerprints = fingerprintsOf(findings);
  return findings.map(({ rule, severity, file, line, message, hint }, index) => ({
    description: printable([message, hint].filter(Boolean).join(' ')),
    check_name: rule,
    fingerprint: fingerprints[index],
    severity: severity === 'error' ? 'major' : 'minor',
    location: { path: file, lines: { begin: line } },
  }));
}
