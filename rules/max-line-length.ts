import { lineStarts, splitLines } from '../src/text/lines.js';
import { grouped } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';

/** A line is known by its opening, so that it stays the same line while it is being shortened. */
const OPENING = 24;

export const maxLineLength = lintPlugin('max-line-length', function* ({ text }, { maxLineLength: cap }) {
  const starts = lineStarts(text);
  for (const [index, line] of splitLines(text).entries()) {
    if (line.length <= cap) continue;
    // Formatters pad the cells of a table, which costs a reader nothing.
    const isRow = line.trimStart().startsWith('|');
    const characters = Array.from(isRow ? line.replace(/([ -])\1+/g, '$1') : line.trimEnd());
    if (characters.length <= cap) continue;
    const start = starts[index] ?? 0;
    yield {
      span: { start: start + characters.slice(0, cap).join('').length, end: start + line.trimEnd().length },
      message: `The line has ${grouped(characters.length)} characters; the cap is ${grouped(cap)}.`,
      hint: 'Keep one rule to a line, and move the background to a document that it links to.',
      identity: line.trimStart().slice(0, OPENING),
      size: characters.length,
    };
  }
});

export default fileRule(maxLineLength);
