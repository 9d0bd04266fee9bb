/** Lines and columns start at 1; a column counts UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function countNonBlankLines(text: string): number {
  return splitLines(text).filter((line) => line.trim() !== '').length;
}

/** The line end that the text uses. */
export function lineEnd(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** The offset at which the line that holds `offset` starts. */
export function startOfLine(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start -= 1;
  return start;
}

/** The offset at which each line starts. */
export function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length)];
}

/** Returns a function from an offset in `text` to its position. */
export function locator(text: string): (offset: number) => Position {
  const starts = lineStarts(text);
  return (offset) => {
    const line = partitionPoint(starts, (start) => start <= offset);
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  };
}

/** Binary search: the index of the first item that is not `before`. */
export function partitionPoint<T>(sorted: readonly T[], before: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (before(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What stands on both sides of `span` in its line, up to `reach` characters of each. */
export function lineAround(
  text: string,
  span: { start: number; end: number },
  reach = 200,
): { before: string; after: string } {
  const before = splitLines(text.slice(Math.max(0, span.start - reach), span.start)).at(-1) ?? '';
  return { before, after: splitLines(text.slice(span.end, span.end + reach))[0] ?? '' };
}
