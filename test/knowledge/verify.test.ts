import { expect, test } from 'vitest';
import { planVerify } from '../../src/knowledge/verify.js';
import { Project } from '../support/project.js';

const shop = () =>
  Project.committed({
    '.agents/map.json': {
      groups: [
        { id: 'api', files: ['api/**'], checks: [{ run: 'make api' }, { run: 'make lint' }] },
        { id: 'web', files: ['web/**'], checks: [{ run: 'make lint' }, { run: 'make web' }] },
      ],
      rules: [{ id: 'db', rule: 'keep columns', files: ['db/**'], checks: [{ run: 'make db' }] }],
      requires: [{ when: ['api/schema.graphql'], also: ['web/client.ts'], why: 'generated from it' }],
    },
    'api/schema.graphql': '',
    'web/client.ts': '',
  });
const plan = (project, selector = {}) => planVerify(project.repository(), selector);
const commands = async (...args) => (await plan(...args)).checks.map(({ run }) => run);

test("lists each check once, in the map's order", async () => {
  expect(await commands(shop(), { paths: ['web', 'api'] })).toEqual(['make api', 'make lint', 'make web']);
});

test('takes what is not committed, what is staged, or what differs from a base', async () => {
  const project = shop();
  expect(await commands(project)).toEqual([]);
  project.commit({ 'api/a.ts': '' });
  project.stage({ 'web/client.ts': null }).write({ 'db/1.sql': '' });
  expect(await commands(project)).toEqual(['make db', 'make lint', 'make web']);
  expect(await commands(project, { staged: true })).toEqual(['make lint', 'make web']);
  expect(await commands(project, { base: 'HEAD~' })).toEqual(['make db', 'make api', 'make lint', 'make web']);
});

test.each([
  ['the source alone changed', ['api/schema.graphql'], {}, 1],
  ['both changed', ['api/schema.graphql', 'web/client.ts'], {}, 0],
  ['the companion alone changed', ['web/client.ts'], {}, 0],
  ['the source is named', [], { paths: ['api/schema.graphql'] }, 1],
  ['the source is named and the companion changed', ['web/client.ts'], { paths: ['api/schema.graphql'] }, 0],
  ['its folder is named and nothing changed', [], { paths: ['api'] }, 0],
  ['the root is named and the source changed', ['api/schema.graphql'], { paths: [''] }, 1],
])('`requires` when %s', async (_, edited, selector, unmet) => {
  const project = shop().write(Object.fromEntries(edited.map((path) => [path, 'edited'])));
  expect((await plan(project, selector)).requires).toHaveLength(unmet);
});

test('a companion that is not staged does not meet `requires` for --staged', async () => {
  const project = shop().stage({ 'api/schema.graphql': 'edited' }).write({ 'web/client.ts': 'edited' });
  expect((await plan(project, { staged: true })).requires).toEqual([
    { also: ['web/client.ts'], why: 'generated from it' },
  ]);
});
