import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listingsIn, localStatements } from '../../src/instructions/listings.js';
import { parseMarkdown } from '../../src/markdown/document.js';
import { isProhibition } from '../../src/language/prohibition.js';
import { gistOf } from '../../src/language/statements/gist.js';
import { statementsOf } from '../../src/language/statements/statements.js';

test('a statement knows its section, what it stands under, and whether it leads into more', () => {
  const text =
    '# Shop\n\n## Rules\n\nOn Windows:\n\n- Use the\n  shim\n  - in CI too\n\n> One.\n> Two.\n\n```\ncode\n```\n';
  const statements = statementsOf(parseMarkdown(text));
  expect(statements.map(({ text, parent, introduces, quoted }) => [text, parent?.text, introduces, quoted])).toEqual([
    ['On Windows:', undefined, true, false],
    ['Use the shim', 'On Windows:', true, false],
    ['in CI too', 'Use the shim', false, false],
    ['One.', undefined, false, true],
    ['Two.', undefined, false, true],
  ]);
  expect(statements[4].section).toMatchObject({ title: 'Rules', parent: { title: 'Shop', isTitle: true } });
  expect(text.slice(statements[4].span.start, statements[4].span.end)).toBe('Two.');
});

test('a prohibition forbids; a remark with a "not" in it does not', () => {
  const forbidding = [
    '- **Never** edit it',
    'It is generated; don’t edit it',
    'No default exports',
    'Keys must not be logged',
    '禁止提交密钥',
    'Не правьте миграции',
  ];
  const others = [
    'The tests do not need a server',
    "Don't forget the changelog",
    'Run `never-stop`',
    '不要忘记更新文档',
    'Не забудьте про тесты',
  ];
  expect([...forbidding, ...others].filter(isProhibition)).toEqual(forbidding);
});

test('any document is read, into spans that follow one another', () => {
  const piece = fc.constantFrom(
    '- ',
    '1. ',
    '> ',
    '# ',
    '  ',
    '\n',
    '\r\n',
    '`',
    '```',
    '**',
    'Never',
    'a/b.ts',
    ':',
    '.',
    '不要',
    '|',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const document = parseMarkdown(pieces.join(''));
      let end = 0;
      for (const { span, text } of statementsOf(document)) {
        expect(span.start).toBeGreaterThanOrEqual(end);
        expect(gistOf(text).key).toBe(gistOf(` ${text} `).key);
        end = span.end;
      }
      for (const span of [...listingsIn(document), ...localStatements(document).map((local) => local.span)])
        expect(span.end).toBeLessThanOrEqual(document.text.length);
    }),
    { seed: 5, numRuns: 300 },
  );
});
