import type { Span } from '../../text/edits.js';
import { startOfLine } from '../../text/lines.js';
import type { Statement } from './statements.js';

const MARKER_ALONE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?$/;
const REST_OF_LINE = /[ \t\u00A0]*(?:\r\n|\r|\n|$)/y;

/** The lines to delete with the statement; undefined when they hold other text, or other text depends on it. */
export function linesHolding(text: string, { span, introduces, item, parent, list }: Statement): Span | undefined {
  const start = startOfLine(text, span.start);
  const end = endOfBlankRest(text, span.end);
  const leavesLeadIn = parent !== undefined && item !== undefined && list?.children.length === 1;
  if (introduces || leavesLeadIn || end === undefined || !MARKER_ALONE.test(text.slice(start, span.start)))
    return undefined;
  // Of the blank lines on both sides of a paragraph, one goes with it.
  const followsBlank = start === 0 || /(?:\n\r?\n|\r\r)$/.test(text.slice(Math.max(0, start - 3), start));
  return { start, end: (followsBlank && endOfBlankRest(text, end)) || end };
}

function endOfBlankRest(text: string, offset: number): number | undefined {
  REST_OF_LINE.lastIndex = offset;
  return REST_OF_LINE.test(text) ? REST_OF_LINE.lastIndex : undefined;
}
