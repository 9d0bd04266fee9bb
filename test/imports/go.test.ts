import { expect, test } from 'vitest';
import { go } from '../../src/imports/go.js';
import { Project } from '../support/project.js';
import { importedBy, usersOf } from './users.js';

const scan = await go.loadScanner(undefined);
const importing = (...paths) => `package p\n${paths.map((path) => `import "${path}"\n`).join('')}`;

test.each([
  ['package a\nimport "b"', ['b']],
  [
    '//go:build x\r\n\r\npackage a\r\nimport (\r\n\tn "b" // c\r\n\t_ "d"\r\n\t. `e`\r\n)\r\nimport "f"',
    ['b', 'd', 'e', 'f'],
  ],
  ['package a; import ("b"; "c")', ['b', 'c']],
  ['package a\n/* import "b" */\nvar s = `\nimport "c"`', []],
  ['import "b"', undefined],
  ['package a\nimport (\n"b"\n', undefined],
])('scans %j', (text, expected) => {
  expect(scan(text, 'a.go')).toEqual(expected);
});

test('a file has the callers and tests of its package', async () => {
  const project = Project.staged({
    'go.mod': 'module example.com/shop // ours\n\ngo 1.22\n',
    'cart/total.go': importing('fmt'),
    'cart/items.go': importing(),
    'cart/items_test.go': importing(),
    'web/page.go': importing('example.com/shop/cart'),
    'web/page_test.go': importing(),
    'other/a.go': importing('example.com/shopping/cart', 'example.com/shop/cart/more'),
    'other/a_test.go': importing(),
    'vendor/b/b.go': importing('example.com/shop/cart'),
  });
  expect(await usersOf(project, 'cart/total.go')).toEqual({
    callers: ['web/page.go'],
    tests: ['cart/items_test.go', 'web/page_test.go'],
    skipped: [],
  });
});

test("follows the root package, a nested module and a go.mod's replace", async () => {
  const files = {
    'go.mod': 'module example.com/shop/v2\nreplace (\n\texample.com/fork v1.0.0 => ./third/fork\n)\n',
    'api/go.mod': 'module "example.com/api"\r\n',
    'shop.go': importing(),
    'api/v1/a.go': importing(),
    'third/fork/a.go': importing(),
    'unused/a.go': importing(),
    'cmd/main.go': importing('example.com/shop/v2', 'example.com/api/v1', 'example.com/fork'),
  };
  expect(await importedBy('cmd/main.go', files)).toEqual(['shop.go', 'api/v1/a.go', 'third/fork/a.go']);
});
