// GitHub's workflow commands, which a job turns into annotations on the lines.
import type { RenderedFinding, RenderedReport } from '../check/finding.js';
import { printable, printableLines } from '../text/wording.js';
import { tally } from './text.js';

type Level = 'error' | 'warning' | 'notice';

/** One line, from which nothing in `message` or `properties` can break out. */
export function workflowCommand(
  level: Level,
  message: string,
  properties: Record<string, string | number> = {},
): string {
  const pairs = Object.entries(properties).map(
    ([name, value]) => `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  const head = [level, pairs.join(',')].filter(Boolean).join(' ');
  return `::${head}::${printableLines(message).replace(/[%\n]/g, encodeURIComponent)}`;
}

function annotation(level: Level, { file, line, column, length, rule, message, hint }: RenderedFinding): string {
  return workflowCommand(level, [message, hint].filter(Boolean).join('\n'), {
    file,
    line,
    col: column,
    ...(length > 0 && { endColumn: column + length - 1 }),
    title: `agents-guard ${rule}`,
  });
}

/** What `check --format github` prints. */
export function githubLines({ findings, unknowns }: RenderedReport, verbose = false): string[] {
  return [
    ...findings.map((finding) => annotation(finding.severity === 'error' ? 'error' : 'warning', finding)),
    ...(verbose ? unknowns.map((unknown) => annotation('notice', { ...unknown, hint: undefined })) : []),
    `agents-guard: ${tally(findings)}.`,
  ];
}
