import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withMember, withoutMember, withString } from '../../src/install/json-edit.js';
import { parseJson } from '../../src/text/json.js';

test('a new key follows the layout of its neighbours', () => {
  expect(withMember('{\r\n\t"a": 1\r\n}\r\n', ['b', 'c'], 2)).toBe(
    '{\r\n\t"a": 1,\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}\r\n',
  );
  expect(withMember('{ "a": [1] }', ['a', 0], { b: 2 })).toBe('{ "a": [1, {"b":2}] }');
  expect(withMember('', ['a'], 1)).toBe('{\n  "a": 1\n}\n');
});

test.each([
  '{}',
  '{ }',
  '{\n  "a": 1 // one, really\n}\n',
  '{\n  "a": 1, // one\n}\n',
  '{\n  "a": 1,\n}\n',
  '{\n  "a": 1 /* one, */\n  // the end\n}\n',
  '{\n  // nothing yet\n}\n',
  '{ "a": 1 // one\n}',
  '{\n  "a": 1}',
])('a key added to %j is there, and goes without a trace', (text) => {
  const added = withMember(text, ['ours'], { run: 'x' });
  expect(parseJson(added).value).toEqual({ ...parseJson(text).value, ours: { run: 'x' } });
  expect(withoutMember(added, ['ours'])).toBe(text);
});

test('any object or list comes back byte for byte', () => {
  const layout = fc.record({ indent: fc.constantFrom('', '  ', '    ', '\t'), eol: fc.constantFrom('\n', '\r\n') });
  const members = fc.dictionary(fc.constantFrom('a', 'b', '//', ','), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(layout, members, fc.boolean(), ({ indent, eol }, object, isList) => {
      const inner = isList ? Object.values(object) : object;
      const text = JSON.stringify({ inner }, null, indent).replaceAll('\n', eol);
      const path = ['inner', isList ? inner.length : 'ours'];
      const added = withMember(text, path, { run: 'x' });
      expect(JSON.parse(added).inner[path[1]]).toEqual({ run: 'x' });
      expect(withoutMember(added, path)).toBe(text);
    }),
    { seed: 6 },
  );
});

test('a member is removed from the start or the middle too', () => {
  expect(withoutMember('{\n  "a": 1,\n  "b": 2\n}', ['a'])).toBe('{\n  "b": 2\n}');
  expect(withoutMember('[1, 2, 3]', [1])).toBe('[1, 3]');
  expect(parseJson(withoutMember('{\n  "a": 1, // one\n  "b": 2}', ['b'])).value).toEqual({ a: 1 });
});

test('a prefix leaves the escapes of a string alone', () => {
  const text = '{"run": "a \\u0026\\u0026 b"}';
  const prefixed = withString(text, ['run'], 'x\na && b');
  expect(prefixed).toBe('{"run": "x\\na \\u0026\\u0026 b"}');
  expect(withString(prefixed, ['run'], 'a && b')).toBe(text);
});
