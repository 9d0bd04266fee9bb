// A text as whole sentences, in which each path and code span is a slot that knows the files or the name that it holds.
import { type PathMention, pathMentionsIn } from '../claims/kinds/path/mentions.js';
import { cuePattern, says } from '../language/cues.js';
import { splitSentences } from '../language/sentences.js';
import { CODE_SPAN } from '../markdown/code-spans.js';
import { parseMarkdown } from '../markdown/document.js';
import { type Passage, passagesOf } from '../markdown/passages.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import type { Span } from '../text/edits.js';
import { plainSpaces } from '../text/encoding.js';
import { partitionPoint } from '../text/lines.js';
import type { Text } from '../texts/index.js';
import type { Binding } from './binding.js';
import { type Subject, subjectOf, subjectOfGlob } from './subjects.js';

/** One path or code span, or a run of them: "`a`, `b` and `c`". */
export interface Slot {
  /** The sentence's `words`, with `¤` for this slot. */
  words: string;
  subjects: Subject[];
  /** The code spans that are no path. */
  code: string[];
}

export interface Sentence {
  start: number;
  /** On one line, without bold marks and the targets of links. A table's row, and a line of a directory tree, are each one sentence. */
  text: string;
  /** Without emphasis, and with `§` for each slot. */
  words: string;
  slots: Slot[];
  /** The sentences of its paragraph, itself among them. */
  paragraph: Sentence[];
  /** The last sentence of what leads into its paragraph. */
  lead?: Sentence;
  heading?: Sentence;
  /** For a table's row, the first row. */
  columns?: Sentence;
  /** The items or lines of code that it leads into, or that stand under it if it is a heading. */
  items: Sentence[];
  type: Passage['node']['type'];
}

/** What a sentence asks: a binding, with the sentences that are shown for it in place of its text. */
export type Reading = Omit<Binding, 'file' | 'line' | 'text'> & { shown: Sentence[] };

/** A longer one is no reminder, and the cues take more than linear time. */
const LONGEST = 1000;
/** A sentence looks at all the others of its paragraph, so a longer one is read as several. */
const MOST_SENTENCES = 50;
const BETWEEN_IN_RUN = '^[ *_]*[,/、，+]? ?(?:<conjunction>)?[ *_]*$';
const CODE = new RegExp(CODE_SPAN, 'g');
/** A code span, which stays as it is; a link, with its label; and a bold mark that is no part of a pattern. */
const MARKUP = new RegExp(String.raw`${CODE_SPAN}|\[([^[\]]+)\]\((?!\w+://)[^()\s]*\)|(?<!/)\*\*(?!/)`, 'g');
/** Names that are written without backticks: `console.log`, `eval()`, `@ts-ignore`, and the constructs. */
const BARE_NAME = String.raw`(?<![\w.])(?:console\.[a-z]+|[\w.]{1,40}\(\)|@ts-[a-z-]+|<construct>|<habit>)(?!\w)`;
const SLOT_FORMS = new Set<PathMention['form']>(['code', 'link', 'text', 'tree']);

export function sentencesIn(snapshot: Snapshot, file: Text): Sentence[] {
  const document = parseMarkdown(file.text);
  const source = plainSpaces(file.text);
  const mentions = pathMentionsIn(document).filter(
    ({ form, isLabel, path }) => !isLabel && (SLOT_FORMS.has(form) || path.includes(' ')),
  );
  const read = new Map<Passage | undefined, Sentence[]>();
  let end = 0;
  for (const passage of passagesOf(document)) {
    // A later cell of a row that has been read.
    if (passage.start < end) continue;
    const spans = spansOf(source, passage);
    end = spans.at(-1)?.end ?? end;
    const lead = read.get(passage.leads.find(({ node }) => node.type !== 'tableCell'))?.at(-1);
    const heading = read.get(passage.headings[0])?.[0];
    const columns = read.get(passage.leads.find(({ node }) => node.type === 'tableCell'))?.[0];
    const { type } = passage.node;
    const isCode = type === 'code';
    const all = spans
      .filter(({ start, end }) => end > start && end - start <= LONGEST)
      .map((span): Sentence => {
        const within = mentions.slice(
          partitionPoint(mentions, ({ start }) => start < span.start),
          partitionPoint(mentions, ({ start }) => start < span.end),
        );
        const marks = marksIn(snapshot, file, source, span, within);
        const text = shownText(source.slice(span.start, span.end));
        const around = { paragraph: [], lead, heading, columns, type };
        return { start: span.start, text, ...slotsOf(source, span, marks), ...around, items: [] };
      });
    const size = isCode ? 1 : MOST_SENTENCES;
    for (const [index, sentence] of all.entries())
      sentence.paragraph = index % size === 0 ? all.slice(index, index + size) : (all[index - 1]?.paragraph ?? []);
    if (type !== 'heading') (lead ?? heading)?.items.push(...(isCode ? all : all.slice(0, 1)));
    // Of a block of code, only the entries of a tree say anything about files.
    read.set(passage, isCode ? all.filter(({ slots }) => slots[0]?.subjects.length) : all);
  }
  return [...read.values()].flat();
}

function shownText(markdown: string): string {
  const line = markdown.replace(/\s*\n[\s>]*|\s+/g, ' ').replace(/^[#|│├└─ ]+|[| ]+$/g, '');
  return line.replace(MARKUP, (whole, label?: string) => label ?? (whole === '**' ? '' : whole));
}

function spansOf(source: string, { node, start, end }: Passage): Span[] {
  const own = source.slice(start, end);
  if (node.type === 'tableCell')
    return [{ start, end: start + source.slice(start, start + LONGEST + 1).search(/[\r\n]|$/) }];
  if (node.type === 'heading') return [{ start, end }];
  if (node.type === 'paragraph')
    return splitSentences(own).map((each) => ({ start: start + each.start, end: start + each.end }));
  if (own.startsWith('<!--')) return [];
  return Array.from(own.matchAll(/\S.*/g))
    .filter(([line]) => !/^(?:```|~~~)/.test(line))
    .map(({ 0: line, index }) => ({ start: start + index, end: start + index + line.length }));
}

interface Mark extends Span {
  subject?: Subject;
  code?: string;
}

/** The code spans, the links, and the paths in plain words, in order. */
function marksIn(snapshot: Snapshot, file: Text, source: string, span: Span, mentions: readonly PathMention[]): Mark[] {
  const paths = mentions.map((mention): Mark => {
    const end = mention.end + (mention.pattern?.length ?? 0);
    return { ...(mention.context ?? { start: mention.start, end }), subject: subjectOf(snapshot, file, mention) };
  });
  const own = source.slice(span.start, span.end);
  const spans = Array.from(own.matchAll(CODE), ({ 0: whole, index }): Mark => {
    const [start, code] = [span.start + index, whole.replace(/^`+ ?| ?`+$/g, '')];
    const end = start + whole.length;
    const subject = paths.find((path) => path.start >= start && path.end <= end)?.subject ?? subjectOfGlob(file, code);
    return subject ? { start, end, subject } : { start, end, code };
  });
  const bare = Array.from(own.matchAll(cuePattern(BARE_NAME)), ({ 0: code, index }): Mark => {
    return { start: span.start + index, end: span.start + index + code.length, code };
  });
  let end = 0;
  return [...spans, ...paths.filter(({ subject }) => subject), ...bare]
    .sort((a, b) => a.start - b.start)
    .filter((mark) => mark.start >= end && (end = mark.end));
}

function slotsOf(source: string, span: Span, marks: readonly Mark[]): Pick<Sentence, 'words' | 'slots'> {
  const runs: Mark[][] = [];
  const between: string[] = [];
  let at = span.start;
  for (const mark of marks) {
    const gap = source.slice(at, mark.start).replace(/\s+/g, ' ');
    if (runs.length > 0 && gap.length < 12 && says(gap, BETWEEN_IN_RUN)) runs.at(-1)?.push(mark);
    else {
      runs.push([mark]);
      between.push(gap);
    }
    at = mark.end;
  }
  between.push(source.slice(at, span.end));
  const plain = between.map((part) =>
    part
      .replace(/[*_§¤]/g, '')
      .replace(/\s*\n[\s>]*|\s+/g, ' ')
      .replaceAll('’', "'"),
  );
  const slots = runs.map((run, index) => ({
    words: `${plain.slice(0, index + 1).join('§')}¤${plain.slice(index + 1).join('§')}`.trim(),
    subjects: run.flatMap(({ subject }) => subject ?? []),
    code: run.flatMap(({ code }) => code ?? []),
  }));
  return { words: plain.join('§').trim(), slots };
}
