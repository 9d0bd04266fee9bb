import { describe, expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { parseJson } from '../../src/text/json.js';
import { Project } from '../support/project.js';

const MAP = '.agents/map.json';
const content = (name) => `first\n${name}\nlast of ${name}\n`;
const files = (...paths) => Object.fromEntries(paths.map((path) => [path, content(path)]));
const move = (from, to) => ({ [from]: null, [to]: content(from) });
const SHOP = files('src/cart/total.ts', 'src/cart/tax.ts', 'src/pages/home.ts');
const MOVE_CART = { ...move('src/cart/total.ts', 'src/till/total.ts'), ...move('src/cart/tax.ts', 'src/till/tax.ts') };
const INTO_PAGES = {
  ...move('src/cart/total.ts', 'src/pages/total.ts'),
  ...move('src/cart/tax.ts', 'src/pages/tax.ts'),
};
const risks = [{ text: 'prices are in cents' }];
const pages = { id: 'pages', title: 'pages', files: ['src/pages/**'] };
const withCart = (cart, more) => ({
  groups: [{ id: 'cart', title: 'cart', files: ['src/cart/**'], risks, ...cart }, pages],
  ...more,
});

/** Runs `fix` twice; the second run must find nothing to do. */
async function fixed(project, path = MAP) {
  const { notices, left } = await fix(project.repository());
  expect((await fix(project.repository())).edits).toEqual([]);
  const map = parseJson(project.read(path)).value;
  return {
    map,
    cart: map.groups[0],
    notices: notices.map(({ message }) => message),
    left: left.map(({ rule }) => rule),
  };
}
const after = (map, change, path = MAP) => fixed(Project.committed({ ...SHOP, [path]: map }).write(change), path);

describe('patterns', () => {
  test('follow a folder in every list, and comments, layout and unknown keys stay', async () => {
    const text = (folder) => `{ // ours
\t"owner": "src/cart/**",
\t"groups": [
\t\t{ "id": "cart", "files": ["./src/${folder}/"], /* why */ "risks": [{ "text": "cents", "files": ["src/${folder}/t*.ts"] }] },
\t\t{"id":"pages","files":["src/pages"]},
\t],
\t"requires": [{ "when": ["src/${folder}/tax.ts"], "also": ["src/${folder}/{total,sum}.ts"] }]
}`;
    const project = Project.committed({ ...SHOP, [MAP]: text('cart') }).write(MOVE_CART);
    expect((await fixed(project)).left).toEqual([]);
    expect(project.read(MAP)).toBe(text('till'));
  });

  test('follow a move that was committed since the map was last edited', async () => {
    const project = Project.committed({
      ...SHOP,
      [MAP]: withCart({ risks: [{ text: 'a', evidence: [{ file: 'src/cart/tax.ts' }] }] }),
    });
    project.commit(MOVE_CART);
    project.commit(files('src/pages/about.ts'));
    expect((await fixed(project)).cart).toMatchObject({
      files: ['src/till/**'],
      risks: [{ evidence: [{ file: 'src/till/tax.ts' }] }],
    });
  });

  test('do not widen to the files of a folder that theirs moved into', async () => {
    expect((await after(withCart(), INTO_PAGES)).cart.files).toEqual(['src/pages/tax.ts', 'src/pages/total.ts']);
  });

  test('take in a file that moved to where no group is', async () => {
    expect((await after(withCart(), move('src/cart/tax.ts', 'src/tax.ts'))).cart.files).toEqual([
      'src/cart/**',
      'src/tax.ts',
    ]);
  });

  test("say so when a file moves in among another group's", async () => {
    expect(await after(withCart(), move('src/cart/tax.ts', 'src/pages/tax.ts'))).toMatchObject({
      cart: { files: ['src/cart/**'] },
      notices: ['After the move, the group "cart" no longer applies to src/pages/tax.ts.'],
    });
  });

  test('go when they are dead, but for the last of a note and those that may name no file', async () => {
    const cart = {
      files: ['old/**', 'src/cart/**', 'dist/**', 'src/gone.ts'],
      risks: [{ text: 'cents', files: ['src/cart/tax.ts'] }],
    };
    const map = withCart(cart, { ignore: ['.gitignore', 'notes/**'] });
    expect(await after(map, { 'src/cart/tax.ts': null, '.gitignore': 'dist\n' })).toMatchObject({
      map: withCart({ ...cart, files: ['src/cart/**', 'dist/**'] }, { ignore: map.ignore }),
      notices: [expect.stringContaining('No file is left for the risk "cents"')],
    });
  });
});

describe('a new file', () => {
  const listed = withCart({ files: ['src/cart/total.ts', 'src/cart/tax.ts'] });

  test('joins the group of its neighbours, as does a new folder among them', async () => {
    const { cart, left } = await after(
      listed,
      files('src/cart/fee.ts', 'src/cart/coupons/a.ts', 'src/cart/coupons/b.ts'),
    );
    expect(cart.files.slice(2)).toEqual(['src/cart/coupons/**', 'src/cart/fee.ts']);
    expect(left).toEqual([]);
  });

  test('stays out where they disagree, or where it has none', async () => {
    const map = {
      groups: [{ id: 'total', files: ['src/cart/total.ts'] }, { id: 'tax', files: ['src/cart/tax.ts'] }, pages],
    };
    expect(await after(map, files('src/cart/fee.ts', 'src/stock/a.ts'))).toMatchObject({
      map,
      left: ['map-coverage', 'map-coverage'],
    });
  });
});

describe('citations', () => {
  const citing = (text) => withCart({ risks: [{ text }] });
  const TAX = content('src/cart/tax.ts');

  test('follow their lines, also where one takes the number of another', async () => {
    const rules = [1, 2].map((line) => ({
      id: `r${line}`,
      rule: 'round last',
      why: `tax.ts:${line}`,
      files: ['src/**'],
    }));
    const project = Project.committed({ ...SHOP, [MAP]: { ...citing('"cents" (cart/tax.ts:1-2, 3)'), rules } });
    project.commit({ 'src/cart/tax.ts': `new\n${TAX}` });
    const { cart, map } = await fixed(project);
    expect([cart.risks[0].text, ...map.rules.map(({ why }) => why)]).toEqual([
      '"cents" (cart/tax.ts:2-3, 4)',
      'tax.ts:2',
      'tax.ts:3',
    ]);
  });

  test('follow a file that moves and shifts at once', async () => {
    const project = Project.committed({ ...SHOP, [MAP]: citing('src/cart/tax.ts:2') });
    project.stage({ 'src/cart/tax.ts': null, 'src/cart/vat.ts': `// New.\n${TAX}` });
    expect((await fixed(project)).cart.risks).toEqual([{ text: 'src/cart/vat.ts:3' }]);
  });

  test('are left to a reader when their code was rewritten', async () => {
    const project = Project.committed({ ...SHOP, [MAP]: citing('src/cart/tax.ts:1') });
    project.stage({ 'src/cart/tax.ts': null, 'src/cart/vat.ts': TAX.replace('first', 'other') });
    expect(await fixed(project)).toMatchObject({ map: citing('src/cart/tax.ts:1'), left: ['map-evidence'] });
  });
});

describe('a readfirst map', () => {
  const READFIRST = '.readfirst/map.json';
  const format = 'readfirst/map@1';

  test('gets no key of ours, and its hotspots follow their files', async () => {
    const map = (folder) =>
      withCart(
        { files: [`src/${folder}/**`] },
        { format, flows: [], hotspots: [{ file: `src/${folder}/tax.ts`, symbol: 'rate', line: 1, labels: ['money'] }] },
      );
    expect((await after(map('cart'), MOVE_CART, READFIRST)).map).toEqual(map('till'));
  });

  test('keeps its flows, and says when one has lost a file', async () => {
    const flows = [{ entry: 'GET /', file: 'src/pages/home.ts', line: 1, reaches: [{ file: 'src/cart/tax.ts' }] }];
    expect(await after(withCart({}, { format, flows }), MOVE_CART, READFIRST)).toMatchObject({
      map: { flows },
      notices: [expect.stringContaining('"flows" still names src/cart/tax.ts.')],
    });
  });

  test("needs no group for readfirst's own files", async () => {
    const [map, own] = [withCart({}, { format }), files('.readfirst/held.json', '.cursor/rules/readfirst-cart.mdc')];
    expect(await after(map, own, READFIRST)).toMatchObject({ map, left: [] });
  });

  test('gets no file that is in two groups', async () => {
    const map = withCart({ files: ['src/cart/total.ts', 'src/cart/tax.ts'] }, { format });
    expect(await after(map, move('src/cart/tax.ts', 'src/pages/tax.ts'), READFIRST)).toMatchObject({
      cart: { files: ['src/cart/total.ts'] },
      notices: [expect.stringContaining('no longer applies to src/pages/tax.ts')],
    });
  });
});

test('a cited path may hold a space, and each edit is reported on its own line', async () => {
  const texts = ['see `my docs/a b.md:2`', 'run `rspec spec/a.rb:2`'];
  const groups = texts.map((text, id) =>
    JSON.stringify({ id: `g${id}`, files: [['my docs', 'spec'][id]], risks: [{ text }] }),
  );
  const project = Project.committed({
    ...files('my docs/a b.md', 'spec/a.rb'),
    [MAP]: `{"groups": [\n${groups.join(',\n')}\n]}`,
  });
  expect((await fix(project.repository())).left).toEqual([]);
  project.stage({ ...move('my docs/a b.md', 'our docs/a b.md'), ...move('spec/a.rb', 'specs/a.rb') });
  const { edits } = await fix(project.repository());
  expect(edits.map(({ line, after }) => `${line} ${after}`)).toEqual([
    '2 our docs',
    '2 our docs/a b.md',
    '3 specs',
    '3 specs/a.rb',
  ]);
});

test('a pattern that was meant as a negation is left for the user', async () => {
  const patterns = ['src/cart/**', '!src/cart/tax.ts'];
  const { cart } = await fixed(Project.committed({ ...SHOP, [MAP]: withCart({ files: patterns }) }));
  expect(cart.files).toEqual(patterns);
});
