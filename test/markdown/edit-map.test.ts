import fc from 'fast-check';
import { EditMap } from 'micromark-util-edit-map';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { afterEach, expect, test, vi } from 'vitest';

const { consume: original } = EditMap.prototype;
const parser = unified().use(remarkParse);

/** Returns how many events each call hands to the library's own `consume`. */
async function speededUp() {
  const sizes = [];
  EditMap.prototype.consume = function (events) {
    sizes.push(events.length);
    original.call(this, events);
  };
  vi.resetModules();
  (await import('../../src/markdown/edit-map.js')).speedUpEditMap();
  return sizes;
}

afterEach(() => {
  EditMap.prototype.consume = original;
});

test('the tree is the one that the parser gives by itself', async () => {
  await speededUp();
  const { consume: quick } = EditMap.prototype;
  const start = fc.constantFrom('', '', '> ', '- ', '  - ', '1. ', '  ', '    ', '> - ', '- > ');
  const rest = fc.constantFrom('', 'a', 'a  ', '*a* b', '===', '---', '```', '# a', '[a]: b', '<div>');
  const text = fc.array(fc.tuple(start, rest), { maxLength: 20, size: 'max' });
  const parseWith = (consume, source) => {
    EditMap.prototype.consume = consume;
    return parser.parse(source);
  };
  fc.assert(
    fc.property(text, (lines) => {
      const source = lines.map((parts) => parts.join('')).join('\n');
      expect(parseWith(quick, source)).toEqual(parseWith(original, source));
    }),
    { seed: 7, numRuns: 300 },
  );
});

test.each(['> a\n\n', '- a\n  - b\n', 'a\n===\n'])(
  'the end of each %j copies only the last few events',
  async (unit) => {
    const sizes = await speededUp();
    parser.parse(unit.repeat(100));
    expect(sizes.length).toBeGreaterThanOrEqual(99);
    expect(Math.max(...sizes)).toBeLessThan(50);
  },
);
