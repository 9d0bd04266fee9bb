import { expect, test } from 'vitest';
import { runRead } from '../../src/knowledge/read.js';
import { Project } from '../support/project.js';

const MAP = {
  groups: [
    {
      id: 'cart',
      title: 'the cart',
      files: ['src/cart/**'],
      checks: [{ run: 'make cart', why: 'totals' }],
      risks: [
        { text: 'prices are in cents' },
        { text: 'generated', files: ['src/cart/types.ts'], unless: ['src/cart/schema.json'] },
      ],
      rules: [{ rule: 'a checkout is safe to retry', why: 'webhooks repeat' }],
    },
    { id: 'pages', files: ['src/pages/**'], risks: [{ text: 'rendered on the server' }] },
  ],
  rules: [{ id: 'columns', rule: 'never drop a column', why: 'the app reads them', files: ['db/**'] }],
  requires: [{ when: ['src/cart/schema.json'], also: ['src/cart/types.ts'], why: 'generated from it' }],
};
const shop = () =>
  Project.committed({
    '.agents/map.json': MAP,
    'src/cart/total.ts': '',
    'src/cart/types.ts': "import './total'",
    'src/cart/schema.json': '{}',
    'src/cart/total.test.ts': "import './total'",
    'src/pages/home.ts': "import '../cart/total'",
  });
const read = async (project, request) => (await runRead(project.repository(), request)).result;
const pathsOf = ({ files }) => files.map(({ path }) => path);

test('a file gets all that applies to it, and nothing else', async () => {
  expect(await read(shop(), { paths: ['src/cart/total.ts'] })).toStrictEqual({
    version: 1,
    map: '.agents/map.json',
    files: [
      {
        path: 'src/cart/total.ts',
        groups: [{ id: 'cart', title: 'the cart' }],
        rules: [{ rule: 'a checkout is safe to retry', why: 'webhooks repeat' }],
        risks: [{ text: 'prices are in cents' }],
        checks: [{ run: 'make cart', why: 'totals' }],
        requires: [],
        dependents: [],
        hotspots: [],
        lines: [],
        callers: ['src/cart/types.ts', 'src/pages/home.ts'],
        tests: ['src/cart/total.test.ts'],
      },
    ],
    skipped: [],
  });
});

test('a folder gets the notes of all its files, and its callers from outside', async () => {
  const [folder] = (await read(shop(), { paths: ['src/cart'] })).files;
  expect(folder).toMatchObject({
    risks: [{ text: 'prices are in cents' }, { text: 'generated' }],
    requires: [{ also: ['src/cart/types.ts'] }],
    callers: ['src/pages/home.ts'],
    tests: ['src/cart/total.test.ts'],
  });
});

test('a file or folder that is not written yet gets the notes that it will have', async () => {
  const paths = ['db/002.sql', 'src/pages/new', 'src/cart/total.ts'];
  const { result, absent } = await runRead(shop().repository(), { paths });
  expect(result.files[0].rules).toEqual([{ rule: 'never drop a column', why: 'the app reads them' }]);
  expect(result.files[1].risks).toEqual([{ text: 'rendered on the server' }]);
  expect(absent).toEqual(['db/002.sql', 'src/pages/new']);
});

test('a link gets the notes of its target', async () => {
  const [link] = (await read(shop().stage({ 'total.ts': { link: 'src/cart/total.ts' } }), { paths: ['total.ts'] }))
    .files;
  expect(link.risks).toEqual([{ text: 'prices are in cents' }]);
});

test('naming both files settles `requires` and `unless`', async () => {
  const project = shop();
  const [schema, types] = ['src/cart/schema.json', 'src/cart/types.ts'];
  expect((await read(project, { paths: [schema] })).files[0].requires).toHaveLength(1);
  expect((await read(project, { paths: [types] })).files[0].risks).toHaveLength(2);
  const { files } = await read(project, { paths: [schema, types] });
  expect([files[0].requires, files[1].risks]).toEqual([[], [{ text: 'prices are in cents' }]]);
});

test('--staged reads the index, and names who still imports a deleted file', async () => {
  const project = shop().stage({ 'src/cart/total.ts': null }).write({ 'src/pages/home.ts': '' });
  expect((await read(project, { staged: true })).files).toMatchObject([
    { path: 'src/cart/total.ts', callers: ['src/cart/types.ts', 'src/pages/home.ts'] },
  ]);
});

test('--base takes what changed since the merge base, committed or not', async () => {
  const project = shop();
  project.git('branch', 'work');
  project.commit({ 'on-main.ts': '' });
  project.git('checkout', '-q', 'work');
  project.commit({ 'committed.ts': '' });
  project.write({ 'untracked.ts': '' });
  expect(pathsOf(await read(project, { base: 'main' }))).toEqual(['committed.ts', 'untracked.ts']);
  expect(pathsOf(await read(project, { base: 'main', rev: 'HEAD' }))).toEqual(['committed.ts']);
});

test('with no map and no commit there are still callers', async () => {
  const result = await read(Project.staged({ 'a.ts': '', 'b.ts': "import './a'" }), { staged: true });
  expect(result).toMatchObject({ map: null, files: [{ path: 'a.ts', groups: [], callers: ['b.ts'] }, {}] });
});

test("gives a readfirst map's dependents and hotspots", async () => {
  const dependent = { repo: 'shop/app', paths: ['api.kt'], why: 'it calls this' };
  const hotspot = { file: 'a.rs', symbol: 'total', line: 3, note: 'fixed often' };
  const map = { groups: [], dependents: [{ files: ['a.rs'], ...dependent }], hotspots: [hotspot] };
  const project = Project.staged({ '.readfirst/map.json': map, 'a.rs': '', 'b.rs': '' });
  expect((await read(project, { paths: ['a.rs', 'b.rs'] })).files).toMatchObject([
    { dependents: [dependent], hotspots: [hotspot] },
    { dependents: [], hotspots: [] },
  ]);
});

test('a broken map is an error, not an absence of notes', async () => {
  const project = shop().write({ '.agents/map.json': '{\n  "groups": 1 }' });
  await expect(read(project, { paths: ['src'] })).rejects.toThrow(/^\.agents\/map\.json:2:/);
});

test.each([
  [{ paths: ['src'], staged: true }, /only one/],
  [{ rev: 'HEAD' }, /needs --base/],
  [{ base: 'nowhere' }, /names no commit/],
])('refuses %j', async (request, message) => {
  await expect(read(shop(), request)).rejects.toThrow(message);
});

test('the instructions give their rules and descriptions, and a change has only the rules that it has not kept', async () => {
  const [pair, description] = ['Keep `total.ts` and `home.ts` in sync.', '`src/cart/total.ts` rounds up.'];
  const project = shop();
  project.commit({ 'AGENTS.md': `- ${pair}\n- ${description}\n` });
  const linesOf = async (request) => (await read(project, request)).files[0].lines;
  expect(await linesOf({ paths: ['src/cart/total.ts'] })).toEqual([
    { file: 'AGENTS.md', line: 1, text: pair, kind: 'rule' },
    { file: 'AGENTS.md', line: 2, text: description, kind: 'description' },
  ]);
  project.stage({ 'src/cart/total.ts': '// new', 'src/pages/home.ts': '// new' });
  expect(await linesOf({ staged: true })).toMatchObject([{ text: description }]);
});
