// How a text speaks of a command or a path: as a fact, or denied, hedged, as an example, or as a mistake.
import type { Span } from '../../text/edits.js';
import type { Document } from '../../markdown/document.js';
import { onceForEach } from '../../text/once.js';
import { firstMarkIsCross, lastMarkIsCross } from '../marks.js';
import { type Around, around, clauseIn, sentenceIn, sentencesOf, tidy, withoutAsides } from './clauses.js';
import { endsNegated, type Mood, readLabel } from './labels.js';
import { type Passage, passageAt } from '../../markdown/passages.js';
import { afterLast, says, splitAt } from '../cues.js';
import { REST_OF_LIST } from './path-cues.js';
import { remembered } from '../../cache/remembered.js';
import { isInRemedy, labelIn, mayBeInRemedy } from './remedy.js';

export type { Mood };

export interface Stance {
  /** Empty for a plain statement. */
  moods: ReadonlySet<Mood>;
  sentence: Around;
  clause: Around;
}

const NOTHING: Around = { before: '', after: '' };
/**
 * What may stand between a thing and what is said of it: "X and Y (both removed)". Follow it with a lookahead, which V8
 * compiles in a quarter of the time.
 */
const LINK = '^(?:[ ,，、/+(（:：#—–-]|<padding>){0,16}';
/** Up to three words, or a few Chinese characters, and then the rest of a list of code spans. */
const NEAR = `^[ :：]*(?:[^ ,，、§]{1,12} ?){0,3}${REST_OF_LIST}`;
/** What opens a comment in a code block. Rust's `#[test]` does not. */
const COMMENT = /^\s*(?:#(?!!?\[)|\/\/|::|rem\b)\s*/i;
const LINES_UNDER_A_COMMENT = 12;

/** `span` is a code span, a link, some words of prose, or a part of a line in a code block. It is slow, so ask only where the answer matters. */
export function stanceAt(document: Document, span: Span): Stance {
  const passage = passageAt(document, span.start);
  if (!passage) return { moods: new Set(), sentence: NOTHING, clause: NOTHING };
  const line = around(passage, span);
  const { moods, sentence, clause } = stanceInLine(line.before, line.after);
  return { moods: new Set([...moods, ...inheritedMoods(passage, span, line, sentence)]), sentence, clause };
}

const stanceInLine = remembered('stance', (before: string, after: string) => {
  const sentence = sentenceIn({ before, after });
  const clause = clauseIn(sentence);
  return { moods: [...ownMoods({ before, after }, sentence, clause)], sentence, clause };
});

/** The `sentence` of the span's stance, without the cost of its moods. */
export function sentenceAt(document: Document, span: Span): Around {
  const passage = passageAt(document, span.start);
  return passage ? sentenceIn(around(passage, span)) : NOTHING;
}

/** Whether the text tells the reader not to run the command. A mood alone also covers what may only be its remedy. */
export function forbidsCommand({ moods, sentence, clause }: Stance): boolean {
  return moods.has('wrong') || (moods.has('negated') && (!mayBeInRemedy(sentence) || endsNegated(clause.before)));
}

function* ownMoods(line: Around, sentence: Around, clause: Around): Iterable<Mood> {
  const remarks = [sentence.after, withoutAsides(sentence.after), ...referringBack(line.after)];
  const isFollowedBy = (cue: string): boolean => remarks.some((remark) => says(remark, `${LINK}(?=<${cue}>)`));
  const isPrecededBy = (cue: string): boolean => {
    const between = afterLast(clause.before, `<${cue}>`);
    return (
      between !== undefined &&
      !says(clause.before, '^\\W{0,4}<order> [^§]* <means> $') &&
      between.length < 80 &&
      (between === '' || says(between, NEAR)) &&
      !says(between, '<reversal>|^ ?<successor> ')
    );
  };
  const whole = `${sentence.before}§${sentence.after}`;
  if (isMarkedWrong(line)) yield 'wrong';
  if (endsNegated(clause.before) || isFollowedBy('banAfter')) yield 'negated';
  if (isPrecededBy('absenceBefore') || says(clause.before, '<none> ?(?:§ ?/ ?)*$') || isFollowedBy('absenceAfter'))
    yield 'absent';
  if (isFollowedBy('failureAfter') && !says(clause.before, '<supposing> $')) yield 'absent';
  if (says(whole, '<hedge>') || isPrecededBy('hedgeBefore')) yield 'hedged';
  if (says(whole, '<foreign>')) yield 'foreign';
  const sinceExample = afterLast(withoutAsides(sentence.before), '<example>');
  if (sinceExample !== undefined && !/[;；—]/.test(sinceExample)) yield 'example';
}

/** A later clause or the next sentence, where it goes on about the same thing: "X; it was removed". */
function referringBack(after: string): string[] {
  const [own = '', next = ''] = sentencesOf(after);
  const clauses = splitAt(own, '[;；，,—]| <but> ');
  const later = [...clauses.slice(1, 3), next];
  const end = later.findIndex((part) => part.includes('§'));
  const isOnlyThing = !clauses[0]?.includes('§');
  return later.slice(0, end < 0 ? undefined : end).filter((part) => isOnlyThing && says(part, '^ ?<backReference>'));
}

function isMarkedWrong({ before, after }: Around): boolean {
  const line = before.split('\n').at(-1) ?? '';
  if (line.split('~~').length % 2 === 0) return true;
  const marked = lastMarkIsCross(line);
  if (marked !== undefined) return marked && !/(?:→|->|=>)[^§]*$/.test(line);
  // A mark that follows belongs to the nearest code span before it.
  const [untilNext = ''] = after.split(/[§\n]/);
  return firstMarkIsCross(untilNext);
}

function* inheritedMoods(passage: Passage, span: Span, line: Around, sentence: Around): Iterable<Mood> {
  const ownLabel = labelIn(sentence);
  const texts = passage.node.type === 'code' ? commentsOn(passage, span, line) : [];
  // A code block under "Changelog" shows how to write an entry, and does not tell of the past.
  const headings = passage.headings.filter(
    ({ prose }) => passage.node.type !== 'code' || !says(prose, '<changelogTitle>'),
  );
  const all = [
    ...[...(ownLabel ? [ownLabel] : []), ...texts].map((text) => readLabel(text)),
    ...passage.leads.map(labelOf),
    // Only the nearest heading makes an example: "Examples" further up is often about a folder of that name.
    ...headings.map(labelOf).filter(({ moods }, level) => level === 0 || !moods.includes('example')),
  ];
  // Under "Never:", the item "edit it by hand; run X" forbids only its first clause.
  let isShielded = lastMarkIsCross(line.before) === false || isInRemedy(line, sentence);
  for (const { moods, isRight } of all) {
    yield* moods.filter((mood) => !isShielded || (mood !== 'negated' && mood !== 'wrong'));
    isShielded ||= isRight;
  }
  for (const cell of passage.row) {
    const remark = tidy(cell.prose.slice(0, 200)).trim();
    const words = remark.replace(/^[\p{Extended_Pictographic}\uFE0F]+/u, '');
    if (remark.includes('§')) continue;
    if (says(words, `${LINK}(?=<absenceAfter>|<failureAfter>|<banAfter>)`)) yield 'absent';
    if (says(remark, '<hedge>')) yield 'hedged';
    if (lastMarkIsCross(remark.slice(0, 2))) yield 'wrong';
  }
}

const labelOf = onceForEach(({ prose }: Passage) => readLabel(tidy(prose.slice(-400)).trim()));

/** The comment that ends the span's line, and the nearest one above it in the same run of lines. */
function commentsOn({ prose, start }: Passage, span: Span, { after }: Around): string[] {
  const at = span.start - start;
  const above = prose
    .slice(Math.max(0, at - 2000), at)
    .split(/\r\n|\r|\n/)
    .slice(-LINES_UNDER_A_COMMENT - 1, -1)
    .findLast(
      (line) => line.trim() === '' || COMMENT.test(line) || lastMarkIsCross(line.trim().slice(0, 2)) !== undefined,
    );
  const trailing = /(?:^| )(?:#|\/\/|←|<-) ?(.*)/.exec(after)?.[1];
  return [trailing, above && tidy(above.replace(COMMENT, ''))].filter((text) => text !== undefined);
}
