import { expect, test } from 'vitest';
import { matcher } from '../../src/text/patterns.js';

test.each([
  ['src/**', ['src/a.ts', 'src/.env', 'src/a/b.ts'], ['lib/src/a.ts', 'srcs/a.ts']],
  ['./src/', ['src/a/b.ts'], ['src.ts']],
  ['src/cart', ['src/cart', 'src/cart/a.ts'], ['src/carts/a.ts']],
  ['src\\cart\\*.ts', ['src/cart/a.ts'], ['src/cart/a/b.ts']],
  ['*', ['README.md', '.npmrc'], ['docs/a.md']],
  ['**/*.{ts,tsx}', ['a.ts', 'a/b.tsx'], ['a.js']],
  ['packages/*/', ['packages/a/b/c.ts'], ['packages/README.md']],
  ['app/(shop)/[id]/*.tsx', ['app/(shop)/[id]/page.tsx'], ['app/(shop)/i/page.tsx']],
  ['**/[id]/+(x)?.ts', ['a/[id]/+(x)1.ts'], ['a/i/x1.ts']],
])('%s', (pattern, matching, others) => {
  expect([...matching, ...others].filter(matcher([pattern]))).toEqual(matching);
});

test('braces are literal when told so', () => {
  expect(['{a,b}.ts', 'a.ts'].filter(matcher(['{a,b}.ts'], { braces: false }))).toEqual(['{a,b}.ts']);
});

test('a pattern past a limit is refused by name', () => {
  expect(() => matcher(['{1..99999999}'])).toThrow('"{1..99999999}" expands to more than 1,000');
  expect(() => matcher(['*a'.repeat(9)])).toThrow('more than 5 wildcards');
  expect(() => matcher([`*${'a'.repeat(70_000)}*`])).toThrow('more than 4,096 characters');
});
