import { errorsIn, type FullFinding, type RenderedFinding, type Report } from '../check/finding.js';
import { count, grouped, printable } from '../text/wording.js';
import { byCause, type Grouped, otherPlaces } from './causes.js';
import { type Style, widthOf } from './style.js';

/** How much of a long line is shown on each side of a finding's start. */
const [BEFORE, AFTER] = [60, 100];
/** A file that has used this share of its cap is near it. */
const NEAR_CAP = 0.9;

/**
 * The place, the line with carets, the cause, its other places and the next step. With `verbose`, also why it does not
 * block. The other places take up `mostPlaces` lines at most.
 */
export function findingText(
  finding: Grouped<RenderedFinding>,
  style: Style,
  { verbose = false, mostPlaces = Infinity } = {},
): string {
  const { file, line, column, severity, rule, message, hint, reason } = finding;
  const paint = severity === 'error' ? style.red : style.yellow;
  const places = otherPlaces(finding).map(({ place, detail }) => `  also ${place}${detail ? `  ${detail}` : ''}`);
  const hidden = places.splice(mostPlaces);
  if (hidden.length > 0) places.push(`  and ${grouped(hidden.length)} more`);
  const why = verbose && reason && `Only a warning. ${reason}${doubtsIn(finding)}`;
  const advice = [message, ...places, why, hint].flatMap((text) => (text ? `  ${printable(text)}` : []));
  const place = style.bold(`${printable(file)}:${line}:${column}`);
  return [`${place}  ${paint(severity)}  ${style.dim(rule)}`, ...excerptLines(finding, style, paint), ...advice].join(
    '\n',
  );
}

function excerptLines({ excerpt, line, column, length }: FullFinding, style: Style, paint: Style['red']): string[] {
  if (!excerpt?.trim()) return [];
  const text = printable(excerpt).replaceAll('\t', ' ');
  const start = column - 1;
  const before = start > BEFORE ? `…${text.slice(start - BEFORE, start)}` : text.slice(0, start);
  const rest = text.length > start + AFTER ? `${text.slice(start, start + AFTER)}…` : text.slice(start);
  const carets = '^'.repeat(Math.max(1, widthOf(rest.slice(0, length))));
  return [
    `  ${style.dim(`${line} │`)} ${before}${rest}`,
    `  ${style.dim(`${' '.repeat(String(line).length)} │`)} ${' '.repeat(widthOf(before))}${paint(carets)}`,
  ];
}

/** "2 errors and 1 warning", or "no problems". */
export function tally(findings: readonly FullFinding[]): string {
  const errors = errorsIn(findings).length;
  const parts = [
    errors > 0 && count(errors, 'error'),
    findings.length > errors && count(findings.length - errors, 'warning'),
  ];
  return parts.filter(Boolean).join(' and ') || 'no problems';
}

/** The same by cause: "1 warning, in 37 places". */
export function tallyByCause(findings: readonly FullFinding[]): string {
  const causes = byCause(findings);
  return tally(causes) + (causes.length < findings.length ? `, in ${count(findings.length, 'place')}` : '');
}

/** Without `verbose`, the report with only those files that are near their cap, or over it. */
export function withFullFiles<T extends Report>(report: T, verbose = false): T {
  return { ...report, files: report.files.filter(({ lines, maxLines }) => verbose || lines >= maxLines * NEAR_CAP) };
}

/** Each file's used and free lines, and the share of files that the map covers. */
export function standingLines({ files, coverage }: Report, style: Style): string[] {
  const rows = files.map(({ path, lines, maxLines }): [string, string] => {
    const room =
      lines > maxLines ? style.red(`${grouped(lines - maxLines)} over`) : `${grouped(maxLines - lines)} free`;
    return [printable(path), `${grouped(lines)} of ${count(maxLines, 'line')}, ${room}`];
  });
  if (coverage) {
    const { map, needed, covered } = coverage;
    const share = needed === 0 ? 100 : Math.floor((100 * covered) / needed);
    rows.push([printable(map), `covers ${grouped(covered)} of ${count(needed, 'file')} (${share}%)`]);
  }
  const width = rows.reduce((most, [name]) => Math.max(most, widthOf(name)), 0);
  return rows.map(([name, state]) => `${name}${' '.repeat(width - widthOf(name))}  ${state}`);
}

export function unknownLines({ unknowns }: Report, style: Style): string[] {
  return unknowns.map(({ file, line, column, subject = '', message, doubtIds }) =>
    [
      `${printable(file)}:${line}:${column}`,
      style.dim('unknown'),
      printable(subject),
      printable(message + doubtsIn({ doubtIds })),
    ].join('  '),
  );
}

function doubtsIn({ doubtIds }: Pick<RenderedFinding, 'doubtIds'>): string {
  const ids = doubtIds?.() ?? [];
  return ids.length > 0 ? ` [${ids.join(', ')}]` : '';
}
