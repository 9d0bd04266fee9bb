// What a map's notes rest on: `evidence` entries, and `path:line` citations in their text.
import type { Span } from '../text/edits.js';
import type { KeyPath } from '../text/json.js';
import { entriesOfKind, wordsOf } from './entries.js';
import type { ValidMap } from './load.js';
import type { MapData } from './schema.js';

/** Lines of a file, counted from 1; `last` is included. */
export interface LineRange {
  first: number;
  last: number;
}

interface Support {
  /** The file as written, without a leading `./`. */
  name: string;
  /** The words of the note that rests on it. */
  note: string;
  /** Equal in two versions of the map when the note and what it cites were left alone. */
  key: string;
  /** The string of the map that names the file. */
  at: KeyPath;
}

export interface Evidence extends Support {
  contains?: string;
}

/** `a.ts:3, 7-9` is two citations. The spans are offsets in the value of the string. */
export interface Citation extends Support {
  lines: LineRange;
  nameSpan: Span;
  linesSpan: Span;
  /** In `` `my docs/a.md:3` `` all the words are the name, but not in `` `rspec a.rb:3` ``. Only the files can tell. */
  spaced?: { name: string; nameSpan: Span };
  /** The patterns of the files that the note applies to. */
  patterns: string[];
}

interface Note {
  at: KeyPath;
  /** The id of its group or rule. */
  owner: string;
  patterns: string[];
  /** Its texts by key, the main one first. */
  texts: Record<string, string | undefined>;
  evidence?: { file: string; contains?: string }[];
}

const LETTERS = String.raw`\w.@+$\u00C0-\u052F\-`;
/** Chinese and Japanese put no space before a path, so their letters count only after a slash or a backtick. */
const LATER_LETTERS = String.raw`${LETTERS}\u3040-\u9FFF\uAC00-\uD7AF`;
/** Brackets belong to a name only as a whole part of it, as in `app/(shop)/[id].tsx`. */
const part = (letters: string): string => String.raw`(?:\([\w.-]+\)(?=/)|\[{1,2}[\w.-]+\]{1,2}[\w.-]*|[${letters}]+)`;
const FIRST_PART = `(?:(?<=\`)(?=[^\\s\`]{1,200}:\\d[^\\s\`]{0,20}\`)${part(LATER_LETTERS)}|(?<![/:${LETTERS}])${part(LETTERS)})`;
const NAME = `${FIRST_PART}(?:/${part(LATER_LETTERS)}){0,40}`;
const RANGE = String.raw`\d{1,7}(?:[-–]\d{1,7})?`;
/** A further number counts only before punctuation: in "a.ts:3, 20 times a day" it is no line. */
const CITATION = new RegExp(String.raw`(${NAME}):(${RANGE}(?:, ?${RANGE}(?=[,;)\]]|\.(?!\d)|$))*)(?![\w/]|\.\d)`, 'g');

/**
 * The files that the map's notes rest on, by name as written. A name stands for a path that equals it or ends with
 * `/` and it: `cart/total.ts` may be `src/cart/total.ts`. A change can raise `map-evidence` only if it touches such a
 * path, the target of a link at such a path, or the map.
 */
export function filesCitedBy({ data }: Pick<ValidMap, 'data'>): Set<string> {
  const citations = citationsIn(data).flatMap((citation) => [citation, citation.spaced ?? citation]);
  return new Set([...evidenceIn(data), ...citations].map(({ name }) => name));
}

export function evidenceIn(data: MapData): Evidence[] {
  return notesIn(data).flatMap(({ at, texts, evidence = [] }) =>
    evidence.map(({ file, contains }, index) => ({
      name: plainName(file),
      note: Object.values(texts)[0] ?? '',
      key: JSON.stringify([file, contains]),
      at: [...at, 'evidence', index, 'file'],
      contains,
    })),
  );
}

export function citationsIn(data: MapData): Citation[] {
  return notesIn(data).flatMap((note) =>
    Object.entries(note.texts).flatMap(([field, text = '']) =>
      /:\d/.test(text) ? citationsOf(note, field, text) : [],
    ),
  );
}

function citationsOf({ at, owner, patterns, texts }: Note, field: string, text: string): Citation[] {
  const [note = ''] = Object.values(texts);
  const words = `${note}\n${text}`.replace(CITATION, '');
  const citations: Citation[] = [];
  for (const { 1: written = '', 2: ranges = '', index } of text.matchAll(CITATION)) {
    if (/^[\d.-]+$/.test(written)) continue;
    const name = plainName(written);
    const nameSpan = { start: index, end: index + written.length };
    const lead = /`([^`\s][^`]* )$/.exec(text.slice(Math.max(0, index - 200), index))?.[1];
    const spaced =
      lead === undefined
        ? undefined
        : { name: plainName(lead + written), nameSpan: { ...nameSpan, start: index - lead.length } };
    for (const range of ranges.matchAll(/(\d+)(?:[-–](\d+))?/g)) {
      const lines = { first: Number(range[1]), last: Number(range[2] ?? range[1]) };
      if (lines.first < 1 || lines.last < lines.first) continue;
      const start = nameSpan.end + 1 + range.index;
      const key = JSON.stringify([owner, words, citations.length, name, range[0]]);
      const linesSpan = { start, end: start + range[0].length };
      citations.push({ name, note, key, at: [...at, field], lines, nameSpan, linesSpan, spaced, patterns });
    }
  }
  return citations;
}

function plainName(written: string): string {
  return written.replaceAll('\\', '/').replace(/^(\.?\/)+|\/$/g, '');
}

function notesIn(data: MapData): Note[] {
  // A dependent's note is left out: it is as likely to cite a file of the other repository.
  return entriesOfKind(data, 'risk', 'rule', 'check', 'deprecated', 'requires').map((entry) => ({
    at: entry.at,
    owner: entry.group?.id ?? entry.rule?.id ?? '',
    patterns: entry.files,
    texts: wordsOf(entry),
    evidence: entry.kind === 'risk' || entry.kind === 'rule' ? entry.value.evidence : undefined,
  }));
}
