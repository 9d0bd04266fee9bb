import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { MAP, SHOP } from '../support/shop.js';

const gaps = async (project, request) =>
  (await project.findings({ rule: 'map-coverage', ...request })).map(
    ({ severity, subject }) => `${severity} ${subject}`,
  );

test('uncovered files are grouped by their highest wholly uncovered folder', async () => {
  const project = Project.staged({
    ...SHOP,
    'tools/a/1.sh': '',
    'tools/b/2.sh': '',
    'src/loose.ts': '',
    '.agentsrc': '',
  });
  expect(await gaps(project)).toEqual(['error src/loose.ts', 'error tools/']);
  expect(project.guard('check').stdout).toContain('covers 6 of 9 files (66%)');
});

test.each(['', '\uFEFF \r\n', '// to do\n'])('a map file that holds only %j is called empty, once', async (text) => {
  const project = Project.staged({ ...SHOP, '.agents/map.json': text });
  expect(await project.findings()).toMatchObject([
    { rule: 'map-coverage', severity: 'error', message: 'The map is empty, so it covers no file.' },
  ]);
});

test('"scope" and "ignore" limit what needs a group', async () => {
  const map = { scope: ['src'], ignore: ['src/api', 'src/never-there'], groups: [MAP.groups[0]] };
  expect(await gaps(Project.staged({ ...SHOP, '.agents/map.json': map }))).toEqual(['error src/pages/']);
});

test('a commit is warned of what it uncovers alone; in a pull request that is an error', async () => {
  const project = Project.committed({ ...SHOP, 'old/a.ts': 'old', 'old/b.ts': 'moved' });
  project.stage({
    'old/a.ts': 'edited',
    'old/b.ts': null,
    'older/b.ts': 'moved',
    'new/a.ts': '',
    'src/cart/total.ts': null,
  });
  expect(await gaps(project, { staged: true })).toEqual(['warn new/', 'warn cart']);
  project.commit({});
  expect(await gaps(project, { base: 'HEAD~1' })).toEqual(['error new/', 'error cart']);
});

test('an edit of the map is warned of the files that it drops', async () => {
  const project = Project.committed({ ...SHOP, 'old/a.ts': '' }).stage({
    '.agents/map.json': { groups: [MAP.groups[1]] },
  });
  expect(await gaps(project, { staged: true })).toEqual(['warn src/cart/']);
});

test.each([
  ['readfirst/map@1', 'src/cart/tax.ts', 'warn src/cart/tax.ts'],
  ['readfirst/map@1', 'src/cart/rates/vat.ts', 'warn src/cart/rates/'],
  ['readfirst/map@1', 'src/search/find.ts', 'warn src/search/'],
  ['readfirst/map@1', 'LICENSE', 'warn LICENSE'],
  ['readfirst/map@1', 'tools/seed.sh', 'error tools/'],
  ['agents-guard/map@1', 'src/cart/tax.ts', 'error src/cart/tax.ts'],
])('with a map in the format %s, a pull request that adds %s gets "%s"', async (format, path, expected) => {
  const groups = [
    { id: 'root', title: 'the root', files: ['README.md'] },
    { id: 'cart', title: 'the cart', files: ['src/cart/total.ts'] },
  ];
  const project = Project.committed({
    '.readfirst/map.json': { format, groups },
    'README.md': 'shop',
    'src/cart/total.ts': 'total',
  });
  project.commit({ [path]: 'new' });
  expect(await gaps(project, { base: 'HEAD~1' })).toEqual([expected]);
  expect(await gaps(project)).toEqual([expected]);
});
