import { overCap } from '../src/lint/cap.js';
import { lineStarts, splitLines } from '../src/text/lines.js';
import { count } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';

export const maxLines = lintPlugin('max-lines', function* ({ text }, { maxLines: cap }) {
  const lines = splitLines(text);
  const used = lineStarts(text)
    .map((start, index) => ({ start, end: start + (lines[index] ?? '').length }))
    .filter((_, index) => lines[index]?.trim());
  if (used.length <= cap) return;
  yield {
    span: used[cap],
    ...overCap('The file', used.length, 'non-blank lines', cap),
    hint: `Cut ${count(used.length - cap, 'line')}.`,
    identity: 'lines',
  };
});

export default fileRule(maxLines);
