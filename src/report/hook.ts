// What the hooks print: about a screen at most, then a pointer to the rest.
import { errorsIn, type FullFinding, type Report } from '../check/finding.js';
import type { MergeReview } from '../check/merge.js';
import { repairHint } from '../lint/repair.js';
import type { Note, Section } from '../map/notes.js';
import type { CommitReminders, Reminder } from '../reminders/index.js';
import { type Invocation, rendered } from '../text/hint.js';
import { nameOf } from '../text/paths.js';
import { count, listed, printable, shortened } from '../text/wording.js';
import { aside, reminderLine, sectionLines } from './notes.js';
import type { Style } from './style.js';
import { byCause, type Grouped } from './causes.js';
import { findingText, tallyByCause } from './text.js';

const REMINDER_LINES = 20;
const MOST_ERRORS = 5;
const MOST_WARNINGS = 3;
const MOST_IN_BRIEF = 8;
const MOST_PLACES = 5;
const LINE_LENGTH = 240;
const NOTE_LENGTH = 600;

export interface Display {
  style: Style;
  invocation: Invocation;
}

export function reminderLines(
  { sections, lines: reminders, notice, base }: CommitReminders,
  { style, invocation }: Display,
): string[] {
  const lines = reminders.map((reminder) => reminderLine(reminder, style) + aside(causeOf(reminder), style));
  const shown = fitting(sections, REMINDER_LINES - lines.length);
  lines.push(...shown.flatMap((section) => sectionLines(section, style)));
  const hidden = notesIn(sections) - notesIn(shown);
  if (hidden > 0) {
    // Once the commit is made nothing is staged, while `--base` gives the same files before it and after.
    const start = base();
    lines.push(`${count(hidden, 'more note')}: \`${invocation()} read ${start ? `--base ${start}` : '.'}\``);
  }
  return notice ? [...lines, style.dim(printable(notice))] : lines;
}

/** The staged file that brought up a rule about a folder or a name. */
function causeOf({ file, text, paths: [path = file] }: Reminder): string | undefined {
  return path === file || text.includes(nameOf(path)) ? undefined : path;
}

function notesIn(sections: readonly Section[]): number {
  return sections.reduce((sum, { notes }) => sum + notes.length, 0);
}

/** The notes that fit in `room` lines, headings included. Checks get only the room that the other notes leave. */
function fitting(sections: readonly Section[], room: number): Section[] {
  const all = sections.flatMap((section) => section.notes.map((note) => ({ section, note })));
  const checksLast = all.sort((a, b) => Number(a.note.kind === 'check') - Number(b.note.kind === 'check'));
  const shown = new Map<Section, Section>();
  let used = 0;
  for (const { section, note } of checksLast) {
    used += shown.has(section) ? 1 : 2;
    if (used > room) break;
    const part = shown.get(section) ?? { ...section, title: shortened(section.title, LINE_LENGTH), notes: [] };
    part.notes.push(brief(note));
    shown.set(section, part);
  }
  return [...shown.values()];
}

function brief({ kind, text, why }: Note): Note {
  return { kind, text: shortened(text, NOTE_LENGTH), why: why && shortened(why, NOTE_LENGTH) };
}

/** Of those that do not fit, `inBrief` get a line each. `rest` is the command that lists the others. */
function findingBlocks(
  findings: readonly Grouped<FullFinding>[],
  fixBase: Report['fixBase'],
  rest: string,
  { style, invocation }: Display,
  inBrief = 0,
): string[] {
  const warnings = findings.filter(({ severity }) => severity === 'warn');
  // Errors come last, next to the verdict, where the eye lands.
  const shown = [...warnings.slice(0, MOST_WARNINGS), ...errorsIn(findings).slice(0, MOST_ERRORS)];
  const blocks = shown.map((finding) =>
    findingText(rendered(finding, invocation, fixBase), style, { mostPlaces: MOST_PLACES }),
  );
  const others = findings.filter((finding) => !shown.includes(finding));
  const lines = others
    .slice(0, inBrief)
    .map(({ file, line, message }) => printable(shortened(`${file}:${line}  ${message}`, LINE_LENGTH)));
  const hidden = others.length - lines.length;
  if (hidden > 0) lines.push(`${count(hidden, 'more finding')}: \`${invocation()} ${rest}\``);
  return [...blocks, lines.join('\n')];
}

export function verdictBlocks({ findings, notice, fixBase }: Report, display: Display): string[] {
  const errors = errorsIn(findings);
  return [
    ...findingBlocks(byCause(findings).map(withFilesToStage), fixBase, 'check --staged', display),
    notice ? printable(notice) : '',
    errors.length > 0 ? display.style.red(`agents-guard: commit blocked by ${tallyByCause(errors)}.`) : '',
  ];
}

/** A finding's own hint says to stage its own file alone. */
function withFilesToStage(finding: Grouped<FullFinding>): Grouped<FullFinding> {
  const files = [...new Set([finding, ...(finding.others ?? [])].map(({ file }) => file))];
  return finding.repair && files.length > 1 ? { ...finding, hint: repairHint(finding.repair, listed(files)) } : finding;
}

export function mergeBlocks({ caused, older, fixBase }: MergeReview, display: Display): string[] {
  const causes = byCause(caused);
  const news =
    causes.length > 0
      ? [`agents-guard: the incoming commits bring ${count(causes.length, 'problem')}. Nothing was changed.`]
      : [];
  const gaps =
    older > 0 ? [`agents-guard: the map has ${count(older, 'older gap')}; see \`${display.invocation()} check\`.`] : [];
  return [...findingBlocks(causes, fixBase, 'check', display, MOST_IN_BRIEF), [...news, ...gaps].join('\n')];
}
