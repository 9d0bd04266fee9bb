// Wordings that may or may not deny a command or a path. They count for less than a mood, which drops the claim:
// a doubted thing that is missing is no error, but a change that removes it is still blocked.
import type { Document } from '../../markdown/document.js';
import { passageAt } from '../../markdown/passages.js';
import { says } from '../cues.js';
import type { Around } from './clauses.js';

/** Whether the sentence or its lead-in holds a denial in a language whose grammar is not read. */
export function mayBeDenied(document: Document, offset: number, { before, after }: Around): boolean {
  const label = labelOver(document, offset);
  return says(`${before}§${after}`, '<denial>') || (/[:：]\W*$/.test(label) && says(label, '<denial>'));
}

export function isCommandDoubted(document: Document, offset: number, sentence: Around): boolean {
  const { before, after } = sentence;
  return (
    says(`${before}§${after}`, '<unsure>') ||
    mayBeDenied(document, offset, sentence) ||
    (says(labelOver(document, offset), '<mistakes>') && (before.trim() === '' || says(before, '^<running> $')))
  );
}

/** The end of the lead-in or heading that the text at `offset` stands under. */
function labelOver(document: Document, offset: number): string {
  const passage = passageAt(document, offset);
  return (passage?.leads[0] ?? passage?.headings[0])?.prose.slice(-200) ?? '';
}
