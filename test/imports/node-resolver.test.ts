import { describe, expect, test } from 'vitest';
import { empty, importedBy } from './users.js';

const APP = 'app/src/main.ts';
const resolved = (specifier, files) => importedBy(APP, { ...files, [APP]: `import '${specifier}';` });

describe('a relative path', () => {
  test.each([
    ['./a', ['a.ts', 'a/index.ts'], ['a.ts']],
    ['./a', ['a/index.tsx'], ['a/index.tsx']],
    ['./a/', ['a.ts', 'a/index.ts'], ['a/index.ts']],
    ['.', ['index.js'], ['index.js']],
    ['./a.js', ['a.ts'], ['a.ts']],
    ['./a.js', ['a.tsx'], ['a.tsx']],
    ['./a.mjs', ['a.mts', 'a.ts'], ['a.mts']],
    ['./a.cjs', ['a.cts', 'a.ts'], ['a.cts']],
    ['./a.js', ['a.js', 'a.d.ts'], ['a.js', 'a.d.ts']],
    ['./a.service', ['a.ts', 'a.service.ts'], ['a.service.ts']],
    ['./A.vue', ['A.vue'], ['A.vue']],
    ['./a.json', ['a.json'], ['a.json']],
    ['./a.css?inline', ['a.css'], ['a.css']],
    ['./b', ['a.ts'], []],
    ['../../../a', ['a.ts'], []],
    ['a', ['a.ts'], []],
  ])('%s among %j', async (specifier, present, expected) => {
    const placed = (names) => names.map((name) => `app/src/${name}`);
    expect(await resolved(specifier, empty(...placed(present)))).toEqual(placed(expected));
  });

  test('to a folder follows its package.json', async () => {
    const files = { 'lib/package.json': { main: 'start.js' }, ...empty('lib/start.js', 'lib/index.js') };
    expect(await resolved('../../lib', files)).toEqual(['lib/start.js']);
  });
});

describe('tsconfig', () => {
  const sources = empty('app/src/a.ts', 'app/src/ui/a.ts', 'shared/a.ts');
  const options = (compilerOptions) => ({ compilerOptions });

  test.each([
    ['paths', 'x/a', { 'app/tsconfig.json': options({ paths: { 'x/*': ['./none/*', './src/*'] } }) }, 'app/src/a.ts'],
    [
      'the longest prefix',
      'x/u/a',
      { 'tsconfig.json': options({ paths: { 'x/*': ['./shared/a'], 'x/u/*': ['./app/src/ui/*'] } }) },
      'app/src/ui/a.ts',
    ],
    ['baseUrl', 'ui/a.js', { 'app/jsconfig.json': options({ baseUrl: 'src' }) }, 'app/src/ui/a.ts'],
    [
      'paths under baseUrl',
      'x',
      { 'tsconfig.json': options({ baseUrl: 'app/src', paths: { x: ['ui/a'] } }) },
      'app/src/ui/a.ts',
    ],
    [
      'a BOM, comments and a trailing comma',
      'x',
      { 'tsconfig.json': '\uFEFF{ // ours\r\n"compilerOptions": { "paths": { "x": ["./shared/a.ts"], } } }' },
      'shared/a.ts',
    ],
    [
      'extends, from the folder of the base',
      'x',
      { 'app/tsconfig.json': { extends: ['../base'] }, 'base.json': options({ paths: { x: ['./shared/a'] } }) },
      'shared/a.ts',
    ],
    [
      'a base in a workspace package, with ${configDir}',
      'x/a',
      {
        'package.json': { workspaces: ['*'] },
        'configs/package.json': { name: '@shop/configs' },
        'configs/base.json': options({ paths: { 'x/*': ['${configDir}/src/ui/*'] } }),
        'app/tsconfig.json': { extends: '@shop/configs/base.json' },
      },
      'app/src/ui/a.ts',
    ],
    [
      'references',
      'x',
      {
        'app/tsconfig.json': { references: [{ path: './tsconfig.app.json' }] },
        'app/tsconfig.app.json': options({ paths: { x: ['./src/a'] } }),
      },
      'app/src/a.ts',
    ],
    [
      'a cycle of bases',
      'x',
      {
        'tsconfig.json': { extends: './base.json' },
        'base.json': { extends: './tsconfig.json', ...options({ paths: { x: ['./shared/a'] } }) },
      },
      'shared/a.ts',
    ],
    ['none, but the usual alias', '@/ui/a', { 'app/package.json': {} }, 'app/src/ui/a.ts'],
  ])('with %s', async (_, specifier, configs, expected) => {
    expect(await resolved(specifier, { ...sources, ...configs })).toEqual([expected]);
  });

  test('of another folder does not apply', async () => {
    const files = { ...sources, 'shared/tsconfig.json': options({ paths: { x: ['./a'] } }) };
    expect(await resolved('x', files)).toEqual([]);
  });

  test.each(['{ "compilerOptions": ', '[]', '{ "extends": 1, "references": 2, "compilerOptions": { "paths": 3 } }'])(
    'that holds %s leaves relative imports working',
    async (text) => {
      const files = { ...sources, 'tsconfig.json': text, 'package.json': text, [APP]: "import 'x'; import './a';" };
      expect(await importedBy(APP, files)).toEqual(['app/src/a.ts']);
    },
  );
});

describe('a workspace package, with nothing installed or built', () => {
  const workspace = (manifest, files) => ({
    'package.json': { workspaces: ['app', 'lib'] },
    'lib/package.json': { name: '@shop/lib', ...manifest },
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`lib/${path}`, content])),
  });

  test.each([
    ['main', '', { main: 'start.js' }, empty('start.js', 'index.js'), ['start.js']],
    ['no entry', '', {}, empty('index.js'), ['index.js']],
    ['a deep path', '/src/a', {}, empty('src/a.ts'), ['src/a.ts']],
    ['exports as a string', '', { exports: './src/a.ts' }, empty('src/a.ts', 'index.js'), ['src/a.ts']],
    ['a subpath', '/b', { exports: { '.': './a.ts', './b': './c.ts' } }, empty('a.ts', 'b.ts', 'c.ts'), ['c.ts']],
    ['a pattern', '/ui/a', { exports: { './ui/*': './src/*.tsx' } }, empty('src/a.tsx'), ['src/a.tsx']],
    ['what it does not export', '/b', { exports: { '.': './a.ts' } }, empty('a.ts', 'b.ts', 'src/b.ts'), []],
    [
      'each condition',
      '',
      { exports: { browser: './web.js', require: './old.js', default: './node.js' } },
      empty('web.js', 'old.js', 'node.js'),
      ['web.js', 'node.js'],
    ],
    ['output in dist', '/a', { exports: { './a': './dist/esm/a.mjs' } }, empty('src/a.ts'), ['src/a.ts']],
    [
      'outDir and rootDir',
      '',
      { main: 'made/a.js' },
      { 'tsconfig.json': { compilerOptions: { outDir: 'made', rootDir: 'code' } }, 'code/a.ts': '' },
      ['code/a.ts'],
    ],
    ['a bundle of any name', '', { main: 'dist/shop.umd.js' }, empty('src/index.ts'), ['src/index.ts']],
    [
      'its own name in its tsconfig',
      '',
      { main: 'dist/index.js' },
      { 'tsconfig.json': { compilerOptions: { paths: { '@shop/lib': ['./src/api/a.ts'] } } }, 'src/api/a.ts': '' },
      ['src/api/a.ts'],
    ],
    ['stubs in front of the build', '', { exports: './dist/index.js' }, empty('index.cjs', 'index.d.cts'), []],
    ['a lone CommonJS index', '', { main: 'index.cjs' }, empty('index.cjs'), ['index.cjs']],
  ])('with %s', async (_, subpath, manifest, files, expected) => {
    expect(await resolved(`@shop/lib${subpath}`, workspace(manifest, files))).toEqual(expected.map((f) => `lib/${f}`));
  });

  test('gives require its own export', async () => {
    const files = workspace({ exports: { import: './a.mjs', require: './a.cjs' } }, empty('a.mjs', 'a.cjs'));
    expect(await importedBy(APP, { ...files, [APP]: "require('@shop/lib')" })).toEqual(['lib/a.cjs']);
  });

  const dependingOn = (version) => ({ 'app/package.json': { dependencies: { lib: version } } });
  test.each([
    ['pnpm', { 'pnpm-workspace.yaml': "packages:\n  - 'packages/*'\n" }, true],
    ['Yarn', { 'package.json': { workspaces: { packages: ['packages/**'] } } }, true],
    ['Lerna', { 'lerna.json': { packages: ['packages/*'] } }, true],
    ['workspace:', dependingOn('workspace:*'), true],
    ['file:', dependingOn('file:../packages/lib'), true],
    ['a version from the registry', dependingOn('^1.0.0'), false],
    ['an exclusion', { 'package.json': { workspaces: ['packages/*', '!packages/lib'] } }, false],
    ['an npm: alias', { 'package.json': { workspaces: ['packages/*'] }, ...dependingOn('npm:other@1') }, false],
  ])('is ours or not by %s', async (_, files, isOurs) => {
    const lib = { 'packages/lib/package.json': { name: 'lib' }, 'packages/lib/index.js': '' };
    expect(await resolved('lib', { ...lib, ...files })).toEqual(isOurs ? ['packages/lib/index.js'] : []);
  });

  test("does not take the place of one of Node's modules", async () => {
    expect(await resolved('events', workspace({ name: 'events' }, empty('index.js')))).toEqual([]);
  });

  test.each([
    ['#db', 'app/src/db.ts'],
    ['#ui/a', 'app/src/ui/a.ts'],
    ['#lib', 'lib/index.js'],
    ['app/db', 'app/src/db.ts'],
  ])('follows %s in its own manifest', async (specifier, expected) => {
    const files = {
      ...workspace({}, empty('index.js')),
      ...empty('app/src/db.ts', 'app/src/ui/a.ts'),
      'app/package.json': {
        name: 'app',
        exports: { './db': './src/db.ts' },
        imports: { '#db': { node: './src/db.js' }, '#ui/*': './src/ui/*.js', '#lib': '@shop/lib' },
      },
    };
    expect(await resolved(specifier, files)).toEqual([expected]);
  });
});
