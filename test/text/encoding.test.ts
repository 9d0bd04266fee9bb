import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../../src/text/encoding.js';
import { parseJson } from '../../src/text/json.js';
import { printable, shellWord, toJson } from '../../src/text/wording.js';
import { run } from '../support/project.js';

test('text comes back as it was saved', () => {
  const saved = fc
    .record({
      text: fc.string({ unit: 'grapheme' }).map((text) => `# ${text}`),
      encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be'),
      bom: fc.boolean(),
    })
    .filter(({ encoding, bom }) => bom || encoding === 'utf8');
  fc.assert(
    fc.property(saved, (file) => void expect(decode(encode(file))).toEqual(file)),
    { seed: 1 },
  );
});

test('Windows-1251 is recognised as a legacy encoding', () => {
  expect(decode(Buffer.from([0x23, 0x20, 0xcf, 0xf0, 0xe0])).encoding).toBe('legacy');
});

test.each([
  ['{\n<<<<<<< HEAD\n', 'merge conflict'],
  ['```json\n{}\n```\n', 'code fence'],
  ['{ “a”: 1 }', 'curly quotes'],
  ['['.repeat(100_000), 'nests more than 64'],
])('JSON that does not parse says why (%#)', (text, cause) => {
  expect(parseJson(text).error.message).toContain(cause);
});

test('control characters reach neither a terminal nor JSON output', () => {
  const text = 'a\u001B[2J\u009B\u202E\nb';
  expect(printable(text)).toBe('a\uFFFD[2J\uFFFD\uFFFD b');
  expect(toJson(text)).toBe('"a\\u001b[2J\\u009b\\u202e\\nb"');
});

test('a shell word is passed on unchanged', () => {
  const words = ["it's", '$(id) `id`', 'a b', '*', '', '账单.ts', '~'];
  expect(run('sh', ['-c', `printf '%s\\n' ${words.map(shellWord).join(' ')}`]).stdout).toBe(`${words.join('\n')}\n`);
});
