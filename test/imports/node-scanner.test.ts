import { describe, expect, test } from 'vitest';
import { loadScanner } from '../../src/imports/node/scanner.js';
import { Project } from '../support/project.js';

const scan = await loadScanner(Project.staged({}).repository());
const LONG_BODY = Array.from({ length: 200 }, (_, i) => `\nexport const v${i} = ${i};\n`).join('');

describe.each([
  ['a short file', (code) => code],
  ['the start of a long file', (code) => `${code}\n${LONG_BODY}`],
  ['the end of a long file', (code) => `${LONG_BODY}\n${code}\n`],
  ['a file with CRLF and other scripts', (code) => `// 价格 😀\n${code}\n${LONG_BODY}`.replaceAll('\n', '\r\n')],
])('in %s', (_, around) => {
  test.each([
    ["import a, { b } from './x'", 'a.js', ['./x']],
    ["import './x'", 'a.mjs', ['./x']],
    ["import * as all from './x' with { type: 'json' }", 'a.js', ['./x']],
    ["import {\n\na,\n\nb } from\n\n/* why */ './x'", 'a.js', ['./x']],
    ["import type { T } from './x'", 'a.ts', ['./x']],
    ["export { a } from './x'", 'a.js', ['./x']],
    ["export * from './x'", 'a.js', ['./x']],
    ["export * as all from './x'", 'a.js', ['./x']],
    ["export type { T } from './x'", 'a.ts', ['./x']],
    ["export {} from './x'", 'a.ts', ['./x']],
    ["const a = await import('./x')", 'a.js', ['./x']],
    ['const a = import(`./x`)', 'a.js', ['./x']],
    ["const a = import(/* webpackChunkName: 'x' */ './x')", 'a.js', ['./x']],
    ["const a = require('./x')", 'a.cjs', ['require ./x']],
    ['function f() {\n\nreturn [require(\n\n`./x`).a]\n\n}', 'a.js', ['require ./x']],
    ["import a = require('./x')", 'a.cts', ['require ./x']],
    ["type T = typeof import('./x')", 'a.ts', ['./x']],
    ["mock<typeof import('./x')>()", 'a.ts', ['./x']],
    ["declare global { let a: import('./x').A }", 'a.d.ts', ['./x']],
    ["import X from './x'; const a = <X b={require('./y')} />", 'a.js', ['./x', 'require ./y']],
    ["import X from './x'; const a = <X<string> />", 'a.tsx', ['./x']],
    ["import X from './x'; const a = <string>X", 'a.ts', ['./x']],
    ["import X from './x'; @X class A { constructor(@X b) {} }", 'a.ts', ['./x']],
    ["// import a from './x'\n/* require('./y')\n\nimport './z'\n\nmore */", 'a.js', []],
    ["const text = `\n\nimport a from './x'\n\nmore`, b = \"require('./y')\"", 'a.js', []],
    ["import(`./${name}`); import('./' + name); require(name); require('./' + name)", 'a.js', []],
    ["other.require('./x')", 'a.js', []],
  ])('%j in %s', (code, path, expected) => {
    expect([...new Set(scan(around(code), path))]).toEqual(expected);
  });
});

test('reads a script with a shebang and a top-level return', () => {
  expect(scan("#!/usr/bin/env node\nif (done) return;\nrequire('./x');", 'a.js')).toEqual(['require ./x']);
});

test.each([
  [
    'a.vue',
    '<script>import "./x"</script><script setup lang="ts">import type { Y } from "./y"</script>',
    ['./x', './y'],
  ],
  ['a.vue', '<script setup lang="ts" generic="T extends A<B>">import "./x"</script>', ['./x']],
  ['a.vue', '<script src="./x.js" /><template><p>import "./y"</p></template>', ['./x.js']],
  ['a.vue', '<!-- <script>import "./x"</script> --><template />', []],
  [
    'a.svelte',
    '<script module>import "./x"</script>\n<script lang=ts>import "./y"</script>{#if a}{/if}',
    ['./x', './y'],
  ],
  ['a.svelte', '<script type="application/ld+json">{ "a": 1, "b": 2 }</script>', []],
  ['a.astro', '---\nimport X from "./x"\n---\n<X /><script>import "./y"</script>', ['./x', './y']],
])('reads the scripts of %s: %s', (path, text, expected) => {
  expect(scan(text, path)).toEqual(expected);
});

test.each([
  ['a syntax error', 'a.ts', "import a from './x'; const = {{"],
  ['a conflict among the imports of a long file', 'a.ts', `<<<<<<< ours\nimport './x'\n=======\n${LONG_BODY}`],
  ['a broken script', 'a.vue', '<script>const = {{</script>'],
  ['a chain that would overflow the parser', 'a.js', `${'a='.repeat(20_000)}require('./x')`],
  ['brackets that would overflow the parser', 'a.js', `${'['.repeat(50_000)}${']'.repeat(50_000)}`],
])('gives nothing for %s', (_, path, text) => {
  expect(scan(text, path)).toBeUndefined();
});

test.each(['a=', 'a+=', 'a:', 'if(a)', 'do ', 'yield '])('gives nothing for "%s" nested 8,000 deep', (link) => {
  expect(scan(`function* f() { ${link.repeat(8000)}require('./x') }`, 'a.js')).toBeUndefined();
});

test('reads a file that only looks deep', () => {
  expect(scan(`const smiles = '${'('.repeat(5000)}'; require('./x');`, 'a.js')).toEqual(['require ./x']);
});
