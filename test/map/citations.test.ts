import fc from 'fast-check';
import { expect, test } from 'vitest';
import { citationsIn, filesCitedBy } from '../../src/map/citations.js';

const mapSaying = (why) => ({ rules: [{ rule: 'keep it', why, files: ['**'] }] });
const cited = (why) => citationsIn(mapSaying(why)).map(({ name, lines }) => `${name} ${lines.first} ${lines.last}`);

test.each([
  ['(src/a.ts:3)', ['src/a.ts 3 3']],
  ['./a.ts:3-5, 9; Makefile:2.', ['a.ts 3 5', 'a.ts 9 9', 'Makefile 2 2']],
  ['a.ts:3, 20 times a day', ['a.ts 3 3']],
  ['[app/(shop)/[id].tsx:7:12]', ['app/(shop)/[id].tsx 7 7']],
  ['金额以分计，见docs/金额.md:3。', ['docs/金额.md 3 3']],
  ['见`源码/金额.py:3`，`金额`见a.py:4', ['源码/金额.py 3 3', 'a.py 4 4']],
  ['at 12:30, on https://example.com:8080/a, with python:3.12', []],
])('reads %s', (why, expected) => expect(cited(why)).toEqual(expected));

test('the cited files are those of evidence and of citations', () => {
  const risks = [{ text: 'see b.ts:1', evidence: [{ file: './src/a.ts' }] }];
  const groups = [{ id: 'g', files: ['**'], risks, checks: [{ run: 'make', why: 'docs/c.md:4' }] }];
  expect(filesCitedBy({ data: { groups } })).toEqual(new Set(['src/a.ts', 'b.ts', 'docs/c.md']));
});

test('any text is read, and each span holds what it says', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab./:-, 12()[]'), maxLength: 60 });
  const holds = (why) =>
    citationsIn(mapSaying(why)).every(({ linesSpan, lines }) => parseInt(why.slice(linesSpan.start)) === lines.first);
  fc.assert(fc.property(text, holds), { seed: 4, numRuns: 2000 });
  expect(cited(`${'a.'.repeat(100_000)} ${'[a]'.repeat(50_000)} x :1`)).toEqual([]);
});
