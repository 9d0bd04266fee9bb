// Markdown for GitHub. Text from the repository goes through `inertText` or `inertCode`, and so stays text.
import type { RenderedFinding, RenderedReport } from '../check/finding.js';
import { count, grouped, printable } from '../text/wording.js';
import { byCause, type Grouped, otherPlaces } from './causes.js';
import { tallyByCause, withFullFiles } from './text.js';

/** Invisible. GitHub looks for mentions and references after it has undone escapes, so only this stops them. */
const JOINER = '\u2060';
const WOULD_LINK = /@(?=\S)|#(?=\d)|gh-(?=\d)|:(?=\/\/)|www(?=\.)/gi;
const MARKS = /[\\*[\]~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&#124;', '`': '&#96;' };
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;

/** One line that shows `text` with no mention, HTML, link or block of its own. Its `code spans` stay code. */
export function inertText(text: string): string {
  return oneLine(text)
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 && part.trim() ? inertCode(part) : escaped(part)))
    .join('')
    .trim()
    .replace(/^(\d+(?=[.)](?: |$))|(?=[-+=:]))/, '$1\\');
}

/** `text` as one code span, whatever backticks it holds. */
export function inertCode(text: string): string {
  // Printed in a job's log, `##[name]` is a workflow command wherever it stands in the line.
  const code = oneLine(text).replaceAll('##[', `##${JOINER}[`);
  if (code === '') return '';
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, space] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return `${fence}${space}${code}${space}${fence}`;
}

/** A table of cells that are inert already. Use it for any table: in one, even a code span ends at a pipe. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const cell = (text: string): string =>
    text.replace(/\\[^]|\|/g, (mark) => (mark === '|' ? '\\|' : mark === '\\|' ? '\\\\\\|' : mark));
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
}

function oneLine(text: string): string {
  return printable(text).replaceAll('\t', ' ').trim();
}

function escaped(text: string): string {
  return text
    .replace(WOULD_LINK, `$&${JOINER}`)
    .replace(MARKS, '\\$&')
    .replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? character);
}

/** A list item: the place, the cause, the next step and the other places. */
export function findingMarkdown(finding: Grouped<RenderedFinding>): string {
  const { severity, file, line, rule, message, hint = '' } = finding;
  const advice = `${message}\n${hint}`.split('\n').map(inertText).filter(Boolean);
  const head = `- **${severity === 'error' ? 'error' : 'warning'}** ${inertCode(`${file}:${line}`)} (${rule})`;
  const places = otherPlaces(finding).map(({ place, detail = '' }) =>
    `  - also ${inertCode(place)} ${inertText(detail)}`.trimEnd(),
  );
  return [[head, ...advice].join('  \n  '), ...places].join('\n');
}

/** What `check --format markdown` prints, as blocks. */
export function checkMarkdown(report: RenderedReport, verbose = false): string[][] {
  const { findings, files, coverage, unknowns, notice } = withFullFiles(report, verbose);
  const sizes = files.map(({ path, lines, maxLines }) => [inertCode(path), grouped(lines), grouped(maxLines)]);
  const unsettled = unknowns.map(
    ({ file, line, subject = '', message }) =>
      `- **unknown** ${inertCode(`${file}:${line}`)} ${inertCode(subject)} ${inertText(message)}`,
  );
  return [
    [`## agents-guard: ${tallyByCause(findings)}`],
    [...byCause(findings).map(findingMarkdown), ...(verbose ? unsettled : [])],
    notice ? [inertText(notice)] : [],
    sizes.length > 0 ? markdownTable(['File', 'Lines', 'Cap'], sizes) : [],
    coverage
      ? [`${inertCode(coverage.map)} covers ${grouped(coverage.covered)} of ${count(coverage.needed, 'file')}.`]
      : [],
  ];
}
