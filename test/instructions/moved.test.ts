import { expect, it } from 'vitest';
import { movedFrom, movedMarker } from '../../src/instructions/moved.js';
import { silenced } from '../../src/lint/silencing.js';
import { parseMarkdown } from '../../src/markdown/document.js';

it.each(['AGENTS.md', 'my app/CLAUDE.md', '文档/AGENTS.md', 'a-->b/100%3E/AGENTS.md'])('reads back %s', (source) => {
  expect(movedFrom(`${movedMarker(source)}\r\n\r\n# Releasing\r\n`)).toBe(source);
});

it('finds no marker below the first line', () => {
  expect(movedFrom(`# Trim\n\n${movedMarker('AGENTS.md')}\n`)).toBeUndefined();
});

it('silences nothing', () => {
  const document = parseMarkdown(`${movedMarker('disable/AGENTS.md')}\n\nRun \`make freeze\`.\n`);
  expect(silenced(document, [{ rule: 'unknown-command', place: { line: 3, column: 6 } }])).toEqual([false]);
});
