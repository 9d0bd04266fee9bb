// The hand-written readers never throw. FUZZ_RUNS=100000 fuzzes them for longer, with a fresh seed.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJustfile } from '../../src/runners/just/justfile.js';
import { readToxIni } from '../../src/runners/python/tox-ini.js';
import { COMMON, READERS } from './readers.js';

const RUNS = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) } : { numRuns: 300, seed: 7 };

describe.each(READERS)('the $name reader', ({ read, pieces }) => {
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...COMMON));

  test('takes any text', () => {
    const text = fc.array(fc.oneof(piece, piece, fc.string({ unit: 'binary', maxLength: 3 })), { size: 'medium' });
    fc.assert(
      fc.property(text, (parts) => void expect(read(parts.join(''))).toBeTypeOf('object')),
      RUNS,
    );
  });
});

test('a justfile keeps the recipes after an interpolation that spans lines', () => {
  const { recipes, error } = readJustfile("a:\n  echo {{ '''\nfake: x\n''' }}\nb:\n");
  expect(recipes.map(({ name }) => name)).toEqual(['a', 'b']);
  expect(error).toBeUndefined();
});

test('a renamed recipe keeps its body', () => {
  const [old, renamed, other] = readJustfile('a x:\n  echo\n\n@bb x:\n  echo\nc x:\n  true\n').recipes;
  expect(renamed.body).toBe(old.body);
  expect(other.body).not.toBe(old.body);
});

test('a tox.ini whose ranges add up past the limit leaves its environments open', () => {
  const { isComputed, factors } = readToxIni(`[testenv]\ndeps =${'\n {1-999}: b'.repeat(20_000)}`);
  expect(isComputed).toBe(true);
  expect(factors.length).toBeLessThan(60_000);
});

test.each([
  ['deploy host $port *flags:', ['host', 'port']],
  ['@deploy +hosts:', ['hosts']],
  ["deploy host url='a:b' +more='x': build", ['host']],
  ['deploy: (build "x")', []],
])('the recipe %j cannot run without %j', (head, parameters) => {
  expect(readJustfile(`${head}\n  echo\n`).recipes).toMatchObject([{ name: 'deploy', parameters }]);
});
