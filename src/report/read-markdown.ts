import type { Reading } from '../knowledge/read.js';
import type { FileKnowledge } from '../knowledge/results.js';
import type { Note, Section } from '../map/notes.js';
import type { Reminder } from '../reminders/index.js';
import { listed } from '../text/wording.js';
import { inertCode, inertText } from './markdown.js';
import { NOTE_LABELS } from './notes.js';
import { hotspotPlace, hotspotRemark, outlineOf } from './read.js';

/** What `read --format markdown` prints, as blocks of lines. */
export function readMarkdown(reading: Reading): string[][] {
  const { quoted, files, most, unknowns, remarks } = outlineOf(reading);
  return [
    ...reading.sections.filter(({ notes }) => notes.length > 0).map(sectionMarkdown),
    ...quoted.map(([title, lines]) => [`### ${title}`, '', ...lines.map(lineMarkdown)]),
    ...files.map((file) => fileMarkdown(file, most)),
    ...unknowns.map(([reason, paths]) => [
      `Tests and callers of ${listed(paths.map(inertCode))} are unknown: ${inertText(reason)}.`,
    ]),
    remarks(inertCode),
  ].filter((block) => block.length > 0);
}

export function sectionMarkdown({ title, paths, notes }: Section): string[] {
  return [`### ${inertText(title)}`, '', listed(paths.map(inertCode)), '', ...notes.map(noteMarkdown)];
}

export function lineMarkdown({ file, line, text }: Reminder): string {
  return `- ${inertCode(`${file}:${line}`)} ${inertText(text)}`;
}

function noteMarkdown({ kind, text, why }: Note): string {
  const shown = kind === 'check' || kind === 'requires' ? inertCode(text) : inertText(text);
  return `- **${NOTE_LABELS[kind]}** ${shown}${why ? ` (${inertText(why)})` : ''}`;
}

function fileMarkdown({ path, hotspots, tests, callers, unknown }: FileKnowledge, most: number): string[] {
  const cut = (paths: readonly string[]): string => listed(paths.map(inertCode), most) || 'none';
  return [
    `### ${inertCode(path)}`,
    '',
    ...hotspots.map((each) => `- **hotspot** ${inertCode(hotspotPlace(each))} ${inertText(hotspotRemark(each))}`),
    ...(unknown === undefined ? [`- **tests** ${cut(tests)}`, `- **callers** ${cut(callers)}`] : []),
  ];
}
