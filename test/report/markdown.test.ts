import fc from 'fast-check';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/markdown/document.js';
import { checkMarkdown, inertCode, inertText, markdownTable } from '../../src/report/markdown.js';
import { finding } from './finding.js';

const PIECES = [
  ...'`\\|*_~[]()<>&#!$:=+- \t\n\r',
  ...['```', 'word', '1.', '@team', '#12', 'GH-3', 'https://a.example', 'www.a.example', 'a@b.example'],
  ...['<img src=x>', '<!--', '&#64;team', '[a](b)', '::error::', '##[error]', '\u001B[2J'],
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
const RUNS = { seed: 6, numRuns: 500 };

function nodesOf(markdown) {
  const nodes = [];
  visit(parseMarkdown(markdown).tree, (node) => void nodes.push(node));
  return nodes;
}
const shown = (markdown) =>
  nodesOf(markdown)
    .map(({ value = '' }) => value)
    .join('')
    .replaceAll('\u2060', '');

test('ordinary text stays readable, and its code stays code', () => {
  expect(inertText('amount_cents is set by `npm run gen -- @shop/api` (see docs/a.md)')).toBe(
    'amount_cents is set by `npm run gen -- @shop/api` (see docs/a.md)',
  );
});

test.each([
  '<b>ask</b> @team about #12',
  '[a](https://a.example) *b* | c',
  '1. first',
  '- item',
  '# title',
  'a \\ &amp; b',
])('shows %s as it was written', (text) => expect(shown(inertText(text))).toBe(text));

test('a code span holds any backticks', () => {
  expect(shown(inertCode('`a` ``b'))).toBe('`a` ``b');
});

test('any text becomes one paragraph in which nothing links, mentions or commands', () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const markdown = inertText(text);
      expect(markdown).not.toMatch(/^::|##\[|[\r\n]/);
      for (const { type, value } of nodesOf(markdown)) {
        expect(['root', 'paragraph', 'text', 'inlineCode']).toContain(type);
        if (type === 'text') expect(value).not.toMatch(/@\w|#\d|GH-\d|:\/\/|www\./);
      }
    }),
    RUNS,
  );
});

test('no cell breaks a table', () => {
  fc.assert(
    fc.property(awkward, awkward, (text, code) => {
      const nodes = nodesOf(markdownTable(['a', 'b', 'c'], [[inertText(text), inertCode(code), 'last']]).join('\n'));
      expect(nodes.filter(({ type }) => type === 'tableCell')).toHaveLength(6);
      expect(nodes.at(-1).value).toBe('last');
      expect(nodes.map(({ type }) => type)).not.toContain('html');
    }),
    RUNS,
  );
});

test('a report has its tally, its findings and the size of a file near its cap', () => {
  const files = [{ path: 'AGENTS.md', lines: 117, maxLines: 120 }];
  expect(checkMarkdown({ findings: [finding()], unknowns: [], files }).flat()).toEqual([
    '## agents-guard: 1 error',
    '- **error** `AGENTS.md:6` (unknown-command)  \n  package.json has no script "e2e".  \n  Run `agents-guard fix`.',
    '| File | Lines | Cap |',
    '| --- | --- | --- |',
    '| `AGENTS.md` | 117 | 120 |',
  ]);
});
