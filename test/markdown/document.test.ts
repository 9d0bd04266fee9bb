import fc from 'fast-check';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/markdown/document.js';
import { parseAroundPlainItems } from '../../src/markdown/plain-items.js';

const whole = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  .use(remarkFrontmatter);

test('plain bullets do not reach the parser', () => {
  const parsed = [];
  const text = '# Shop\n\n- **Tests:** run `npm test`.\n- 金额以分为单位。\n- See [it](a.md).\n- Last.\n';
  const tree = parseAroundPlainItems(text, (rest) => parsed.push(rest) && whole.parse(rest));
  expect(parsed).toEqual(['# Shop\n\n- See [it](a.md).\n- Last.\n']);
  expect(tree).toEqual(whole.parse(text));
});

test('the shortcuts give the tree of the whole parser', () => {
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
    }),
    { seed: 7, numRuns: Number(process.env.RUNS ?? 1500) },
  );
});
