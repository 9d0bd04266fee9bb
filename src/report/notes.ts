import type { Note, Section } from '../map/notes.js';
import type { Reminder } from '../reminders/index.js';
import { grouped, printable, shortened } from '../text/wording.js';
import type { Style } from './style.js';

export const NOTE_LABELS: Record<Note['kind'], string> = {
  rule: 'rule',
  risk: 'risk',
  check: 'check',
  requires: 'also',
  dependent: 'users',
  deprecated: 'old',
};

/** `  risk   amounts are in cents` */
function noteLine({ kind, text, why }: Note, style: Style): string {
  const label = (kind === 'check' ? style.cyan : style.yellow)(NOTE_LABELS[kind].padEnd(5));
  return `  ${label}  ${printable(text)}${aside(why, style)}`;
}

const REMINDER_LENGTH = 320;

export const LINE_TITLES = {
  rules: 'Rules for these files',
  descriptions: 'Lines that describe these files',
  request: 'Update any that your change makes false.',
};

export function rulesAndDescriptions(lines: readonly Reminder[]): Record<'rules' | 'descriptions', Reminder[]> {
  return {
    rules: lines.filter(({ kind }) => kind !== 'description'),
    descriptions: lines.filter(({ kind }) => kind === 'description'),
  };
}

/** `AGENTS.md:12  Never edit …` */
export function reminderLine({ file, line, text }: Pick<Reminder, 'file' | 'line' | 'text'>, style: Style): string {
  return `${style.dim(`${printable(file)}:${line}`)}  ${printable(shortened(text, REMINDER_LENGTH))}`;
}

/** `  (charges and refunds)`, or nothing. */
export function aside(text: string | undefined, style: Style): string {
  return text ? `  ${style.dim(`(${printable(text)})`)}` : '';
}

/** A heading with the first path that brought the section up, then its notes. */
export function sectionLines({ title, paths, notes }: Section, style: Style): string[] {
  const more = paths.length > 1 ? ` and ${grouped(paths.length - 1)} more` : '';
  const where = printable(paths[0] ?? '') + more;
  const heading = title === paths[0] ? style.bold(where) : `${style.bold(printable(title))}  ${style.dim(where)}`;
  return [heading, ...notes.map((note) => noteLine(note, style))];
}
