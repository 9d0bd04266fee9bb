// The text of the comment: the verdict, the notes and rules on the changed files, and the lines that describe them.
import { errorsIn, type RenderedFinding } from '../check/finding.js';
import type { Section } from '../map/notes.js';
import type { Reminder } from '../reminders/index.js';
import { byCause } from '../report/causes.js';
import { findingMarkdown, inertText } from '../report/markdown.js';
import { LINE_TITLES, rulesAndDescriptions } from '../report/notes.js';
import { lineMarkdown, sectionMarkdown } from '../report/read-markdown.js';
import { tallyByCause } from '../report/text.js';
import { count, shortened } from '../text/wording.js';

/** GitHub refuses a comment of more than 65,536 characters. Bytes are never fewer, and the rest is for our own lines. */
const MOST_BYTES = 60_000;
/** Escaping makes a text up to six times as long, and one note must not crowd out the others. */
const MOST_CHARACTERS = 1000;

/** `base` is what the reader can give to `--base` to see what was cut; without it, a whole commit was checked. */
export function commentBody(
  findings: readonly RenderedFinding[],
  { sections, lines }: { sections: readonly Section[]; lines: readonly Reminder[] },
  base?: string,
): string {
  const command = (name: string): string => `\`git agents-guard ${name}${base ? ` --base ${base}` : ''}\``;
  const errorsFirst = [...errorsIn(findings), ...findings.filter(({ severity }) => severity !== 'error')];
  const listed = byCause(errorsFirst).map((finding) =>
    findingMarkdown({ ...finding, message: short(finding.message), hint: finding.hint && short(finding.hint) }),
  );
  const { rules, descriptions } = rulesAndDescriptions(lines);
  const ruleParts = rules.map((rule, at) => (at === 0 ? `\n### ${LINE_TITLES.rules}\n\n` : '') + linePart(rule));
  const verdict = within(listed, sections.length + rules.length > 0 ? MOST_BYTES / 2 : MOST_BYTES);
  const notes = within([...sections.flatMap(noteParts), ...ruleParts], MOST_BYTES - Buffer.byteLength(verdict.text));
  const folded = within(descriptions.map(linePart), MOST_BYTES - Buffer.byteLength(verdict.text + notes.text));
  const left = notes.left + folded.left;
  return [
    `## agents-guard: ${tallyByCause(findings)}`,
    verdict.text,
    verdict.left > 0 && `${count(verdict.left, 'more finding')} did not fit. ${command('check')} shows them all.`,
    notes.text.trim(),
    folded.text &&
      `<details><summary>${LINE_TITLES.descriptions}</summary>\n\n${LINE_TITLES.request}\n\n${folded.text}\n\n</details>`,
    left > 0 && `${count(left, 'more note')} did not fit. ${command('read')} shows them all.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function failureBody(cause: string): string {
  return `## agents-guard: could not run\n\n${inertText(short(cause))}`;
}

/** One part for each note; the first also carries the section's heading. */
function noteParts(section: Section): string[] {
  const notes = section.notes.map((note) => ({ ...note, text: short(note.text), why: note.why && short(note.why) }));
  const lines = sectionMarkdown({ ...section, title: short(section.title), notes });
  const afterFirst = lines.length - notes.length + 1;
  return [['', ...lines.slice(0, afterFirst)].join('\n'), ...lines.slice(afterFirst)];
}

function linePart(line: Reminder): string {
  return lineMarkdown({ ...line, text: short(line.text) });
}

function short(text: string): string {
  return shortened(text, MOST_CHARACTERS);
}

function within(parts: readonly string[], bytes: number): { text: string; left: number } {
  let used = 0;
  const fitting = parts.filter((part) => (used += Buffer.byteLength(part) + 1) <= bytes);
  return { text: fitting.join('\n'), left: parts.length - fitting.length };
}
