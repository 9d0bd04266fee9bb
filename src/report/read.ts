// What `read` prints as text, and what its Markdown shares with that.
import type { Reading } from '../knowledge/read.js';
import type { FileKnowledge, ReadResult } from '../knowledge/results.js';
import type { Reminder } from '../reminders/index.js';
import { BY_NAME, type Invocation } from '../text/hint.js';
import { count, grouped, listed, printable } from '../text/wording.js';
import { LINE_TITLES, reminderLine, rulesAndDescriptions, sectionLines } from './notes.js';
import type { Style } from './style.js';

const MOST_FILES = 30;
const MOST_DESCRIPTIONS = 20;
const MOST_LINKS = { alone: 10, amongOthers: 4 };

/** The part of a result that fits on a page. The map's notes are never cut. */
export interface Outline {
  /** The lines of the instructions, under their titles. */
  quoted: [title: string, lines: Reminder[]][];
  files: FileKnowledge[];
  /** How many tests, and how many callers, are shown for each. */
  most: number;
  /** The paths whose tests and callers are unknown, by reason. */
  unknowns: [reason: string, paths: string[]][];
  /** Closing sentences. `code` marks a path in them. */
  remarks(code: (path: string) => string, invocation?: Invocation): string[];
}

export function outlineOf({ result, sections, lines, absent }: Reading): Outline {
  const unknowns = new Map<string, string[]>();
  for (const { path, unknown } of result.files) {
    if (unknown === undefined) continue;
    if (!unknowns.has(unknown)) unknowns.set(unknown, []);
    unknowns.get(unknown)?.push(path);
  }
  const all = result.files.filter(({ unknown, hotspots }) => unknown === undefined || hotspots.length > 0);
  const files = all.filter(({ hotspots }, index) => index < MOST_FILES || hotspots.length > 0);
  const most = all.length > 1 ? MOST_LINKS.amongOthers : MOST_LINKS.alone;
  const isCut = files.some(({ tests, callers }) => Math.max(tests.length, callers.length) > most);
  const { rules, descriptions } = rulesAndDescriptions(lines);
  const unshown = descriptions.length - MOST_DESCRIPTIONS;
  const quoted: Outline['quoted'] = [
    [LINE_TITLES.rules, rules],
    [`${LINE_TITLES.descriptions}. ${LINE_TITLES.request}`, descriptions.slice(0, MOST_DESCRIPTIONS)],
  ];
  const hasNotes =
    lines.length > 0 ||
    sections.some(({ notes }) => notes.length > 0) ||
    files.some(({ hotspots }) => hotspots.length > 0);
  const remarks: Outline['remarks'] = (code, invocation = BY_NAME) =>
    [
      absent.length > 0 && `${listed(absent.map(code))} ${absent.length > 1 ? 'do' : 'does'} not exist yet.`,
      all.length > files.length &&
        `Tests and callers of ${count(all.length - files.length, 'more file')} are left out.`,
      unshown > 0 && `${count(unshown, 'more line describes', 'more lines describe')} these files.`,
      (isCut || unshown > 0 || all.length > files.length) && '`--format json` gives the whole lists.',
      result.skipped.length > 0 &&
        `Skipped ${count(result.skipped.length, 'file')} that could not be parsed: ${listed(result.skipped.map(code))}.`,
      !hasNotes && whyNoNotes(result, code, invocation),
    ].filter((remark) => remark !== false);
  return { quoted: quoted.filter(([, some]) => some.length > 0), files, most, unknowns: [...unknowns], remarks };
}

function whyNoNotes({ map, files }: ReadResult, code: (path: string) => string, invocation: Invocation): string {
  if (files.length === 0) return 'No file has changed.';
  if (map === null) return `There is no map, so no rules, risks or checks. Start one with \`${invocation()} init\`.`;
  return `The map has no notes on ${listed(files.map(({ path }) => code(path)))}.`;
}

export function hotspotPlace({ file, line, symbol }: FileKnowledge['hotspots'][number]): string {
  return [line === undefined ? file : `${file}:${line}`, symbol].filter(Boolean).join(' ');
}

export function hotspotRemark({ labels = [], note }: FileKnowledge['hotspots'][number]): string {
  return [labels.join(', '), note].filter(Boolean).join(': ');
}

/** Blocks of lines. */
export function readText(reading: Reading, style: Style, invocation: Invocation): string[][] {
  const { quoted, files, most, unknowns, remarks } = outlineOf(reading);
  return [
    ...reading.sections.filter(({ notes }) => notes.length > 0).map((section) => sectionLines(section, style)),
    ...quoted.map(([title, lines]) => [style.bold(title), ...lines.map((line) => `  ${reminderLine(line, style)}`)]),
    ...files.map((file) => fileLines(file, most, style)),
    ...unknowns.map(([reason, paths]) => [
      style.bold(printable(listed(paths))),
      `  tests and callers are unknown: ${printable(reason)}`,
    ]),
    remarks(printable, invocation),
  ].filter((block) => block.length > 0);
}

function fileLines({ path, hotspots, tests, callers, unknown }: FileKnowledge, most: number, style: Style): string[] {
  const labelled = (label: string, rows: readonly string[]): string[] =>
    rows.map((row, index) => `  ${style.cyan((index === 0 ? label : '').padEnd(7))}  ${row}`);
  const cut = (paths: readonly string[]): string[] => [
    ...paths.slice(0, most).map(printable),
    ...(paths.length > most ? [style.dim(`and ${grouped(paths.length - most)} more`)] : []),
    ...(paths.length === 0 ? [style.dim('none')] : []),
  ];
  const hot = hotspots.map((each) => printable(`${hotspotPlace(each)}  ${hotspotRemark(each)}`.trimEnd()));
  return [
    style.bold(printable(path)),
    ...labelled('hotspot', hot),
    ...(unknown === undefined ? [...labelled('tests', cut(tests)), ...labelled('callers', cut(callers))] : []),
  ];
}
