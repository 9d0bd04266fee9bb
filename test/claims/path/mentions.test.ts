import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/markdown/document.js';
import { namingTest } from '../../../src/claims/kinds/path/gone.js';
import { pathMentionsIn } from '../../../src/claims/kinds/path/mentions.js';

const mentions = (text) => pathMentionsIn(parseMarkdown(text));

test('a tree gives each entry the folders that it is drawn under, with any line ends', () => {
  const tree = '```\r\n.\r\n|-- src/\r\n|   `-- cart/   # totals\r\n|       `-- a.ts\r\n`-- docs/\r\n```\r\n';
  expect(mentions(tree).map(({ under, path }) => [...under, path].join(' '))).toEqual([
    'src/',
    'src cart/',
    'src cart a.ts',
    'docs/',
  ]);
});

test('punctuation around a path in prose is no part of it', () => {
  const text = 'See (src/a.ts), **docs/b.md**: or "app/(shop)/[id].tsx". Then src/c.ts:3?';
  expect(mentions(text).map(({ path }) => path)).toEqual(['src/a.ts', 'docs/b.md', 'app/(shop)/[id].tsx', 'src/c.ts']);
});

test('any text is read, and a mention that is no link is the text at its span', () => {
  const pieces = [
    'a',
    'b.ts',
    '/',
    '\\',
    '.',
    '`',
    '```\n',
    '\n',
    '\r\n',
    ' ',
    '[',
    '](',
    ')',
    '(',
    '@',
    '*',
    '├── ',
    ':1',
    '%2',
    '中',
    '<',
    '>',
  ];
  const holds = (text) =>
    mentions(text).every(
      ({ form, path, start, end }) => form === 'link' || text.slice(start, end).replaceAll('\\', '/') === path,
    );
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), holds), {
    seed: 3,
    numRuns: 1500,
  });
});

test('very long words and rows are passed over', () => {
  const long = ['a/'.repeat(50_000), '│ '.repeat(50_000), '-'.repeat(100_000), `${'x('.repeat(50_000)}/`];
  expect(mentions(`\`\`\`text\n${long.join('\n')}\n\`\`\`\n`)).toEqual([]);
});

test('among 100,000 deleted names, only a text that holds one is picked', () => {
  const names = [...Array.from({ length: 100_000 }, (_, index) => `book-${index}.json`), 'price list.md', '运费.md'];
  const texts = ['see book-99999.json', 'a book of 7 json files', '[prices](price%20list.md)', '见运费.md'];
  expect(texts.filter(namingTest(names))).toEqual(texts.toSpliced(1, 1));
});
