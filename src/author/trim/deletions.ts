// The first step: the filler and the exact repeats that `fix` would delete.
import { RULES } from '../../../rules/index.js';
import type { FullFinding } from '../../check/finding.js';
import { statementsOf } from '../../language/statements/statements.js';
import { escapeRegExp } from '../../text/patterns.js';
import { chaptersOf, textUnder } from './chapters.js';
import { anchorsOf } from './links.js';
import { firstOf, type Source } from './source.js';

export interface Deletion {
  /** In the file as it was, from 1. */
  line: number;
  text: string;
  reason: string;
}

const DELETING = new Set(RULES.filter(({ cut }) => cut === 'filler' || cut === 'repeated').map(({ id }) => id));

/** Why each line goes, by its index. Blank lines that go with a paragraph are among them. */
export function deletedLines(source: Source, findings: readonly FullFinding[]): Map<number, string> {
  const reasons = new Map<number, string>();
  for (const { rule, repair } of findings) {
    if (repair?.text === '' && DELETING.has(rule))
      for (const line of source.linesOf(repair)) reasons.set(line, repair.reason);
  }
  const isGone = (lines: readonly number[]): boolean => source.sizeOf(lines.filter((line) => !reasons.has(line))) === 0;

  // A list that would go whole stays, if a line leads into it: that line may say something, and only a person can tell.
  for (const { list, parent } of statementsOf(source.document)) {
    const lines = list && parent ? source.linesOf(list) : [];
    if (isGone(lines)) for (const line of lines) reasons.delete(line);
  }
  for (const [anchor, chapter] of anchorsOf(chaptersOf(source))) {
    const body = textUnder(chapter);
    const isLinked = new RegExp(`#${escapeRegExp(anchor)}(?![\\w-])`, 'i').test(source.document.text);
    if (isLinked || chapter.isTop || body.length === 0 || !isGone(body)) continue;
    for (let line = firstOf(chapter.heading); line <= Math.max(...body) || source.lines[line] === ''; line++)
      if (!reasons.has(line) && line < source.lines.length - 1) reasons.set(line, 'nothing is left under it');
  }
  return reasons;
}

export function describeDeletions({ lines }: Source, reasons: ReadonlyMap<number, string>): Deletion[] {
  return lines.flatMap((text, index) => {
    const reason = reasons.get(index);
    return reason && text.trim() ? [{ line: index + 1, text, reason }] : [];
  });
}
