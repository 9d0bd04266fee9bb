import fc from 'fast-check';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/markdown/document.js';
import { parseBySection } from '../../src/markdown/parse.js';

const whole = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  .use(remarkFrontmatter);

test('looking for tables only where there may be one, and parsing by section, give the tree of the whole parser', () => {
  const usual = fc.constantFrom('word', ' ', ' and ', '`make a_b`', ' **Bold:** ', '**bold**', ': ', '.', '中文', '😀');
  const odd = fc.constantFrom(...'`*_[]()<>&|\\!#-~=:1\u2028', '**', '``', '  ', '1. ', '&amp;', '[a]', '` a `');
  const inline = fc
    .array(fc.oneof({ arbitrary: usual, weight: 6 }, odd), { maxLength: 4 })
    .map((parts) => parts.join(''));
  const line = fc.oneof(
    { arbitrary: inline.map((text) => `- ${text}`), weight: 8 },
    fc
      .tuple(fc.constantFrom('', '* ', '+ ', '  - ', '  ', '    ', '> ', '> - ', '1. ', '# ', '-  '), inline)
      .map((parts) => parts.join('')),
    fc.constantFrom(
      '',
      '',
      '```',
      '  ```',
      '~~~',
      '---',
      '===',
      '# Title',
      '## See [a]',
      '### `b`',
      '<pre>',
      '-',
      '- - -',
      '<div>',
      '<!--',
      '-->',
      '[a]: b',
      'a | b',
      '- | -',
      '|-|',
      ':-:',
      '> |-|',
      '  -|-',
    ),
  );
  const text = fc.tuple(
    fc.array(line, { maxLength: 12, size: 'max' }),
    fc.constantFrom('\n', '\n', '\r\n'),
    fc.boolean(),
  );
  fc.assert(
    fc.property(text, ([lines, end, isEnded]) => {
      const source = lines.join(end) + (isEnded ? end : '');
      expect(parseMarkdown(source).tree).toEqual(whole.parse(source));
      expect(parseBySection(source, 1)).toEqual(whole.parse(source));
    }),
    { seed: 7, numRuns: Number(process.env.RUNS ?? 1500) },
  );
});

test.each([
  ['front matter', '---\na: 1\n# comment\n---\n# Title\ntext\n'],
  ['front matter that goes on after a longer rule', '---\n----\n# comment\n---\n# Title\n'],
  ['a fence', '# A\n````\n```\n# comment\n````\n# B\n'],
  ['a fence that a list item ends', '- a\n  ```\n# B\n```\n# comment\n```\n'],
  ['HTML', '# A\n<div>\n# comment\n\n# B\n'],
  ['a definition in another section', '# A\n[a]\n# B\n> [a]: b\n'],
  ['a list that only its last items make loose', '- a\n- b\n- c\n\n- d\n* e\n* f\n'],
  ['a rule that starts like an item', '- a\n- b\n- - -\n- c\n'],
  ['bullets in HTML', '<div>\n- a\n- b\n\n# B\n- c\n- d\n'],
  ['a loose list at the end of a section', '# A\r\n- a\r\n\r\n- b\r\n\r\n\r\n# B\r\n| a |\r\n|-|\r\n# C'],
])('parsing by section is not misled by %s', (_, source) => {
  expect(parseBySection(source, 1)).toEqual(whole.parse(source));
});
