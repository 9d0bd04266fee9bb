// What stands above a file's first line: how full an instruction file is, or what the team knows about any other file.
import { loadMapOnDisk } from '../map/load.js';
import { notesFor } from '../map/notes.js';
import { linesFor, withoutNoted } from '../reminders/index.js';
import { NOTE_LABELS } from '../report/notes.js';
import type { Invocation } from '../text/hint.js';
import { grouped, printable, shellWord } from '../text/wording.js';
import type { OpenFile } from './open-file.js';

/** Editors put all the lenses of a line side by side. */
const MOST_NOTES = 4;

export async function lensTitles(file: OpenFile, invocation: Invocation): Promise<string[]> {
  const size = (await file.verdict())?.size;
  if (size) return [`${grouped(size.lines)} of ${grouped(size.maxLines)} lines`];
  const { path, checkout } = file;
  const config = await checkout.config();
  const map = loadMapOnDisk(checkout.repository.root, config);
  const sections = map?.data ? notesFor(map, [path]) : [];
  const lines = withoutNoted(await linesFor(checkout.repository, config, [path]), sections);
  const notes = sections.flatMap((section) => section.notes);
  const noted = (isCheck: boolean): string[] =>
    notes.filter(({ kind }) => (kind === 'check') === isCheck).map(({ kind, text }) => `${NOTE_LABELS[kind]}: ${text}`);
  const titles = [...noted(false), ...lines.map(({ file, line, text }) => `${file}:${line}  ${text}`), ...noted(true)];
  const rest = titles.splice(MOST_NOTES);
  if (rest.length > 0) titles.push(`${rest.length} more: ${invocation()} read ${shellWord(path)}`);
  return titles.map(printable);
}
