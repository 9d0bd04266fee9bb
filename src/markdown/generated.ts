// The parts of a text that another tool writes between its markers, and would write again over any edit.
import type { Span } from '../text/edits.js';

/** A comment such as `<!-- nx configuration start -->`, but not Prettier's, or the tag of Laravel Boost. */
const EDGE =
  /<!--(?!\s*prettier-ignore)[^<>]{0,80}?(?:\b|_)(?:(start|begin)|end)(?:\b|_)[^<>]{0,80}>|<\/?laravel-boost-guidelines>/gi;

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
