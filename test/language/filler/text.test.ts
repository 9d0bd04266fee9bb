import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillerIn } from '../../../src/language/filler/text.js';
import chinese from './chinese.json';
import english from './english.json';
import russian from './russian.json';
import untuned from './untuned.json';

describe.each(Object.entries({ english, chinese, russian }))('%s', (_, { filler, specific }) => {
  test('filler is recognised', () => {
    expect(filler.filter((line) => !fillerIn(line))).toEqual([]);
  });

  test('a line that decides or describes something stays, however generic its words', () => {
    expect(specific.filter((line) => fillerIn(line))).toEqual([]);
  });

  test('one anchor or one word of the project keeps any filler', () => {
    for (const anchor of ['`code`', 'in 3', 'code/tests', '[code](code)', 'invoices', '发票', 'счета'])
      expect(filler.filter((line) => fillerIn(`${line} ${anchor}`))).toEqual([]);
  });
});

// Written after the vocabularies, to measure how far they reach.
test('most filler is recognised in new wordings', () => {
  const [caught, wrong] = [untuned.filler, untuned.specific].map((lines) => lines.filter(fillerIn));
  console.info(`caught ${caught.length}/${untuned.filler.length}, wrong ${wrong.length}/${untuned.specific.length}`);
  expect(wrong).toEqual([]);
  expect(caught.length / untuned.filler.length).toBeGreaterThan(0.85);
});

test.each([
  'Write idiomatic Go.',
  'Follow React best practices.',
  'Keep C++ code clean and readable.',
  'You are an expert in Python and Node.js.',
  '编写整洁的 Python 代码。',
  'Пиши чистый код на Kotlin.',
  'Ты — опытный Python-разработчик.',
  'Write clean code in Python.',
])('the name of a language or framework is no anchor: %s', (line) => {
  expect(fillerIn(line)).toBeDefined();
});

test.each([
  'Use TypeScript.',
  'Write new code in TypeScript.',
  'Keep SQL simple.',
  'Use Rust where appropriate.',
  'Use TypeScript for maintainability.',
  'Write TypeScript and follow best practices.',
  'Write simple solutions in Python.',
  'Follow Rails conventions.',
  'Avoid complex SQL.',
  '使用 TypeScript 编写清晰的代码。',
  'Используй TypeScript для надежности.',
])('a rule about which technology to use stays: %s', (line) => {
  expect(fillerIn(line)).toBeUndefined();
});

test('other languages get no finding', () => {
  expect(['Schreibe sauberen Code.', 'きれいなコードを書く。', 'Пишіть чистий код.'].filter(fillerIn)).toEqual([]);
});

test('any text gets an answer', () => {
  const words = [...english.filler, ...chinese.filler, ...russian.filler].flatMap((line) => line.split(' '));
  const text = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: 'binary', maxLength: 3 })));
  fc.assert(
    fc.property(text, (parts) =>
      [undefined, 'persona', 'whole', 'topical', 'elliptic'].includes(fillerIn(parts.join(' '))),
    ),
    { seed: 3, numRuns: 500 },
  );
});
