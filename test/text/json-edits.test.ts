import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/text/edits.js';
import {
  appendJsonValue,
  jsonRemovals,
  jsonUpdates,
  removeJsonValue,
  setJsonValue,
} from '../../src/text/json-edits.js';
import { parseJson } from '../../src/text/json.js';

describe('a new member follows its neighbours, and removing it restores the text', () => {
  test.each([
    ['two spaces', '{\n  "a": 1\n}\n', '{\n  "a": 1,\n  "z": {\n    "on": true\n  }\n}\n'],
    ['tabs and CRLF', '{\r\n\t"a": 1\r\n}', '{\r\n\t"a": 1,\r\n\t"z": {\r\n\t\t"on": true\r\n\t}\r\n}'],
    ['trailing commas', '{\n  "a": 1,\n}', '{\n  "a": 1,\n  "z": {\n    "on": true,\n  },\n}'],
    ['short objects', '{\n  "a": { "b": 1 } // why\n}', '{\n  "a": { "b": 1 }, // why\n  "z": { "on": true }\n}'],
    ['one line', '{ "a": 1 }', '{ "a": 1, "z": { "on": true } }'],
    ['no spaces', '{"a":1}', '{"a":1,"z":{"on":true}}'],
    ['an empty object', '{}\n', '{\n  "z": {\n    "on": true\n  }\n}\n'],
    ['an empty object with a space', '{ }', '{ "z": { "on": true } }'],
    ['only a comment', '{\n  // none yet\n}', '{\n  // none yet\n  "z": {\n    "on": true\n  }\n}'],
    [
      'no-break spaces',
      '{\n\u00A0"a": [1]\u00A0,\n}',
      '{\n\u00A0"a": [1]\u00A0,\n\u00A0"z": {\n\u00A0\u00A0"on": true,\n\u00A0},\n}',
    ],
  ])('%s', (_, before, after) => {
    expect(setJsonValue(before, ['z', 'on'], true)).toBe(after);
    expect(removeJsonValue(after, ['z'])).toBe(before);
  });
});

test.each([
  ['{ "l": ["a"] }', '{ "l": ["a", "z"] }'],
  ['{\n  "l": []\n}', '{\n  "l": ["z"]\n}'],
  ['{\n  "l": [\n    "a"\n  ]\n}', '{\n  "l": [\n    "a",\n    "z"\n  ]\n}'],
  ['{\n  "a": 1\n}', '{\n  "a": 1,\n  "l": ["z"]\n}'],
  ['// mine', '// mine\n{\n  "l": ["z"]\n}\n'],
])('appends to the list in %j', (before, after) => {
  expect(appendJsonValue(before, ['l'], 'z')).toBe(after);
});

test.each([
  ['[1, 2, 3]', 0, '[2, 3]'],
  ['[1, 2, 3]', 1, '[1, 3]'],
  ['[\n  1,\n  2\n]', 0, '[\n  2\n]'],
  ['[1, // one\n 2]', 1, '[1 // one\n ]'],
  ['[\n  1, // one\n  2\n]', 0, '[\n  // one\n  2\n]'],
  ['[1]', 4, '[1]'],
])('removes from %j the item %i and no comment', (before, index, after) => {
  expect(removeJsonValue(before, [index])).toBe(after);
});

test('replaces the value that counts when a key is repeated', () => {
  expect(setJsonValue('{ "a": 1, /* ! */ "a":  2 }', ['a'], 'x')).toBe('{ "a": 1, /* ! */ "a":  "x" }');
});

test('refuses broken JSON, and a value of the wrong kind on the path', () => {
  expect(() => setJsonValue('{ "a": ', ['b'], 1)).toThrow('does not parse');
  expect(() => appendJsonValue('{ "a": { "b": 1 } }', ['a'], 1)).toThrow('"a" must be a list');
});

test('in any layout, an edit changes that value alone and can be undone', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // c\n', ' /* c */ ', '\n\n');
  const item = fc.tuple(gap, fc.constantFrom('1', '"s,"', '[]', '{ "k": [2] }'), gap).map((parts) => parts.join(''));
  const list = fc
    .tuple(fc.array(item, { minLength: 1, maxLength: 4 }), fc.constantFrom('', ','), gap)
    .map(([items, comma, end]) => `[${items.join(',')}${comma}${end}]`);
  const property = fc.property(list, fc.constantFrom('z', { k: [{ n: 1 }] }), fc.nat(), (text, value, pick) => {
    const items = parseJson(text).value;
    const longer = appendJsonValue(text, [], value);
    expect(parseJson(longer).value).toEqual([...items, value]);
    expect(removeJsonValue(longer, [items.length])).toBe(text);
    const index = pick % items.length;
    expect(parseJson(removeJsonValue(text, [index])).value).toEqual(items.toSpliced(index, 1));
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

describe.each([
  '["a", "b", "c", "d"]',
  '["a","b","c","d",]',
  '[\r\n\t"a",\r\n\t"b", // why\r\n\t"c", /* so */ "d" // last\r\n]',
])('many edits at once: %j', (text) => {
  test('removing gives what it gives one by one', () => {
    fc.assert(
      fc.property(fc.subarray([0, 1, 2, 3]), (indexes) => {
        const paths = indexes.map((index) => [index]);
        const oneByOne = paths.reduceRight((rest, path) => removeJsonValue(rest, path), text);
        expect(applyEdits(text, jsonRemovals(text, paths))).toBe(oneByOne);
      }),
    );
  });

  test('replacing and adding', () => {
    const edits = jsonUpdates(text, [{ path: [3], value: 'x' }], [{ path: [], values: ['y', 'z'] }]);
    expect(parseJson(applyEdits(text, edits)).value).toEqual(['a', 'b', 'c', 'x', 'y', 'z']);
  });
});
