import { lineStarts, splitLines } from '../src/text/lines.js';
import { count, grouped } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';

export const maxLines = lintPlugin('max-lines', function* ({ text }, { maxLines: cap }) {
  const lines = splitLines(text);
  const used = lineStarts(text)
    .map((start, index) => ({ start, end: start + (lines[index] ?? '').length }))
    .filter((_, index) => lines[index]?.trim());
  if (used.length <= cap) return;
  yield {
    span: used[cap],
    message: `The file has ${grouped(used.length)} non-blank lines; the cap is ${grouped(cap)}.`,
    hint: `Cut ${count(used.length - cap, 'line')}.`,
    identity: 'lines',
    size: used.length,
  };
});

export default fileRule(maxLines);
