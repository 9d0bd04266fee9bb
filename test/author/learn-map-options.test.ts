import { expect, test } from 'vitest';
import { learn } from '../../src/author/learn/index.js';
import { learnLines, settlingLines } from '../../src/author/learn/report.js';
import { notesFor } from '../../src/map/notes.js';
import { sectionLines } from '../../src/report/notes.js';
import { PLAIN } from '../../src/report/style.js';
import { Project } from '../support/project.js';
import { MAP, SHOP } from '../support/shop.js';

const lesson = 'Refunds take two days.';
const files = ['src/cart/**'];
const cartOf = (project) => JSON.parse(project.read('.agents/map.json')).groups[0];

test('a risk gets "on" and "matching", and --replace narrows one that is there', async () => {
  const project = Project.staged(SHOP);
  const teach = (request) => learn(project.repository(), { lesson, files, ...request });
  const { line } = await teach({ on: ['added'] });
  expect(cartOf(project).risks.at(-1)).toEqual({ text: lesson, on: ['added'] });

  const repeated = await teach({ matching: ['refund'] });
  expect([repeated.outcome, repeated.objections[0].message]).toEqual([
    'dropped',
    `That note is shown as before. To narrow it, run this again with --replace ${line}.`,
  ]);
  await teach({ matching: ['refund'], replace: line });
  expect(cartOf(project).risks.at(-1)).toEqual({ text: lesson, on: ['added'], matching: ['refund'] });
});

test.each([
  [['src/cart/**'], 'src/cart/total.ts', 'cart  src/cart/total.ts'],
  [['**/*.ts'], 'src/cart/total.ts', '**/*.ts  src/cart/total.ts'],
  [['package.json'], 'package.json', 'package.json'],
])('a new group for %s is shown with no path twice', async (files, path, heading) => {
  const project = Project.staged({ ...SHOP, '.agents/map.json': null });
  await learn(project.repository(), { lesson, files });
  const [section] = notesFor({ data: JSON.parse(project.read('.agents/map.json')) }, [path]);
  expect(sectionLines(section, PLAIN)).toEqual([heading, `  risk   ${lesson}`]);
});

test('a check joins the group with its files, once', async () => {
  const project = Project.staged(SHOP);
  const teach = () => learn(project.repository(), { lesson, files, check: 'node refunds.js', quiet: true });
  expect(learnLines(await teach(), () => 'ag').slice(1)).toEqual([`  + check  node refunds.js  (${lesson})`]);
  expect(cartOf(project).checks.at(-1)).toEqual({ run: 'node refunds.js', why: lesson, quiet: true });
  await expect(teach()).rejects.toThrow('already has this check');
});

test('a readfirst map gets no key of ours', async () => {
  const project = Project.staged({ ...SHOP, '.agents/map.json': { ...MAP, format: 'readfirst/map@1' } });
  await expect(learn(project.repository(), { lesson, files, on: ['added'] })).rejects.toThrow('readfirst rejects');
  expect(project.git('diff')).toBe('');
});

test.each([
  [{ on: ['added'] }, '--on needs --files'],
  [{ files, quiet: true }, '--quiet needs --check'],
  [{ files, check: 'make', matching: ['a'] }, 'cannot be combined'],
  [{ files, matching: [' '] }, 'take some text'],
])('%j is refused', async (request, message) => {
  await expect(learn(undefined, { lesson, ...request })).rejects.toThrow(message);
});

test('the commands that settle an overlap keep the options', () => {
  const result = { lesson, file: '.agents/map.json', outcome: 'unsettled', related: [] };
  expect(settlingLines(result, { lesson, files: ['src'], on: ['added'] }, 'guard').at(-1)).toBe(
    `  guard learn '${lesson}' --files src --on added --add`,
  );
});

test('--also records a pair once, and refuses one that could never be shown', async () => {
  const project = Project.committed({ 'api/a.ts': '', 'web/a.ts': '' });
  const pair = (...also) => learn(project.repository(), { lesson: 'Pages show these fields', files: ['api'], also });
  expect(await pair('web')).toMatchObject({ outcome: 'added', also: ['web'] });
  expect(JSON.parse(project.read('.agents/map.json')).requires).toEqual([
    { when: ['api'], also: ['web'], why: 'Pages show these fields' },
  ]);
  expect(await project.findings({ rule: 'map-coverage' })).toEqual([]);
  await expect(pair('web')).rejects.toThrow('already has this pair');
  await expect(pair('**/*.ts')).rejects.toThrow('would never be shown');
  expect((await pair('wbe')).objections).toMatchObject([{ message: 'No file matches "wbe".' }]);
});
