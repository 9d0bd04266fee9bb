// Text that another tool writes, and would write again over any edit.
import type { Span } from '../text/edits.js';

/** A comment such as `<!-- nx configuration start -->`, but not Prettier's, or the tag of Laravel Boost. */
const EDGE =
  /<!--(?!\s*prettier-ignore)[^<>]{0,80}?(?:\b|_)(?:(start|begin)|end)(?:\b|_)[^<>]{0,80}>|<\/?laravel-boost-guidelines>/gi;
const BANNER = /^\s*<!--[^>]{0,200}?\b(?:(?:auto-?)?generated (?:by|from|file)|do not edit)\b/i;

export function generatedSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start: number | undefined;
  for (const { 0: edge, 1: opens, index } of text.matchAll(EDGE)) {
    const isStart = opens !== undefined || /^<\w/.test(edge);
    if (!isStart && start !== undefined) spans.push({ start, end: index + edge.length });
    start = isStart ? (start ?? index) : undefined;
  }
  return spans;
}

/** Whether a comment at the top says so of the whole text. */
export function isGenerated(text: string): boolean {
  return BANNER.test(text) && generatedSpans(text).length === 0;
}
