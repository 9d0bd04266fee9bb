// The hand-written readers never throw or hang. FUZZ_RUNS=100000 fuzzes them for longer, with a fresh seed.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCalls } from '../../src/shell/calls.js';
import { readJustfile } from '../../src/runners/just/justfile.js';
import { parseMakefile } from '../../src/runners/make/syntax.js';
import { readNoxfile } from '../../src/runners/python/noxfile.js';
import { readToxIni } from '../../src/runners/python/tox-ini.js';

const RUNS = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) } : { numRuns: 300, seed: 7 };
const COMMON = [
  '\n',
  '\r\n',
  '\r',
  ' ',
  '  ',
  '\t',
  '\\',
  '#',
  '"',
  "'",
  '(',
  ')',
  '[',
  ']',
  '{',
  '}',
  ',',
  '=',
  ':',
  'a',
  '-',
  '\u00A0',
  '测',
];

const READERS = [
  {
    name: 'Makefile',
    read: parseMakefile,
    pieces: [
      'a:',
      ':=',
      '$(',
      '${',
      '$$',
      '%',
      ';',
      '|',
      '\\\n',
      '\n\t',
      'define a\n',
      'endef\n',
      'ifeq ',
      'include ',
      'export ',
    ],
    openings: ['', 'a: ', 'a = ', 'define a\n'],
  },
  {
    name: 'command',
    read: readCalls,
    pieces: [
      'make ',
      'cd a',
      '&&',
      '|',
      ';',
      '<',
      '>',
      '<<',
      '$',
      '$(',
      '`',
      'npx ',
      'sudo ',
      '--',
      'if ',
      'a=b ',
      '\\\n',
      '...',
      '.',
    ],
    openings: ['', 'make ', '$ npm run ', 'cat <<a\n'],
  },
  {
    name: 'justfile',
    read: readJustfile,
    pieces: [
      'a:\n',
      ':=',
      '::',
      '@',
      '`',
      '```',
      "'''",
      '"""',
      '{{',
      '}}',
      '*',
      '?',
      'mod ',
      'import ',
      'alias ',
      'set ',
      '[arg]\n',
    ],
    openings: ['', 'a:\n ', "import '", 'a '],
  },
  {
    name: 'noxfile',
    read: readNoxfile,
    pieces: ['@nox.session', '\n@session(', 'name=', 'name', '\ndef a(', 'import ', 'from ', '**', '.', '@'],
    openings: ['', '@nox.session(', 'import ', '@'],
  },
  {
    name: 'tox.ini',
    read: readToxIni,
    pieces: [
      '\n[tox]\n',
      '\n[testenv:',
      'envlist=',
      '{a,b}',
      '{1-999}',
      '{1..99999999}',
      '1',
      '!',
      ';',
      '\n a: b',
      '\n {1-999}: b',
    ],
    openings: ['', '[tox]\nenvlist = ', '[testenv]\ndeps =\n ', '['],
  },
];

describe.each(READERS)('the $name reader', ({ read, pieces, openings }) => {
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...COMMON));

  test('takes any text', () => {
    const text = fc.array(fc.oneof(piece, piece, fc.string({ unit: 'binary', maxLength: 3 })), { size: 'medium' });
    fc.assert(
      fc.property(text, (parts) => void expect(read(parts.join(''))).toBeTypeOf('object')),
      RUNS,
    );
  });

  // Quadratic work on 200,000 characters takes many seconds; linear work, a few hundredths.
  test('is not stalled by a piece that repeats', () => {
    const unit = fc.array(piece, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
    const property = fc.property(fc.constantFrom(...openings), unit, piece, (opening, repeated, last) => {
      const before = process.cpuUsage();
      read(opening + repeated.repeat(200_000 / repeated.length) + last);
      expect(process.cpuUsage(before).user).toBeLessThan(3_000_000);
    });
    fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 50, endOnFailure: true });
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
