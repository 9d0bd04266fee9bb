// Code spans in a line that has no tree: a lesson as it was typed, a line of a diff, or text that has been rewritten.

/** The source of a pattern with no groups. Between double backticks, a single one is text. */
export const CODE_SPAN = '``.+?``|`[^`]+`';

const CODE_SPANS = new RegExp(CODE_SPAN, 'g');
const AT_CODE_SPANS = new RegExp(`(${CODE_SPAN})`);

export function replaceCode(line: string, replacement: string): string {
  return line.replace(CODE_SPANS, replacement);
}

/** Rewrites what stands between the code spans, and leaves those as they are. */
export function mapProse(line: string, rewrite: (prose: string) => string): string {
  return line
    .split(AT_CODE_SPANS)
    .map((part, index) => (index % 2 === 1 ? part : rewrite(part)))
    .join('');
}

/** Without their backticks. */
export function codeSpansIn(line: string): string[] {
  return (line.match(CODE_SPANS) ?? []).map((span) => span.replace(/^``?|``?$/g, ''));
}
