import fs from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, MAP, RISK, ruleLines, SHOP } from '../support/shop.js';

const CART = 'src/cart/total.ts';
const LESSON = 'After changing `src/cart/total.ts`, run `make seed`.';
const client = new Client({ name: 'test', version: '1' });
let shop, outside;

beforeAll(async () => {
  outside = scratchFolder();
  fs.writeFileSync(`${outside}/AGENTS.md`, '- Another project.\n');
  shop = Project.committed({ ...SHOP, elsewhere: { link: outside } });
  shop.git('tag', 'start');
  const server = { command: process.execPath, args: [CLI, 'mcp'], cwd: shop.path('src'), env: process.env };
  await client.connect(new StdioClientTransport(server));
});
beforeEach(() => void shop.git('reset', '-q', '--hard', 'start'));
afterAll(() => client.close());

async function call(name, args = {}) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  return { text: content[0].text, isError };
}
const saying = (text, isError = false) => ({ text: expect.stringContaining(text), isError });

test('it offers its tools, and says which of them writes', async () => {
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]))).toEqual({
    read: true,
    check: true,
    context: true,
    learn: false,
    trim: false,
  });
});

test('trim reports its plan, and stays inside the repository', async () => {
  shop.write({ 'AGENTS.md': `${shop.read('AGENTS.md')}\n## Shelving system\n\n${ruleLines(130)}` });
  expect(await call('trim', { dryRun: true })).toEqual(saying('Shelving system → .agents/docs/shelving-system.md'));
  expect(shop.exists('.agents/docs')).toBe(false);
  expect(await call('trim', { files: ['elsewhere/AGENTS.md'] })).toEqual(saying('outside', true));
});

test('read follows the map and the imports as they change', async () => {
  expect(await call('read', { paths: [CART] })).toEqual(saying(RISK));
  shop.write({
    '.agents/map.json': JSON.stringify(MAP).replace(RISK, 'prices are in pence'),
    'src/pages/home.ts': "import '../cart/total';\n",
  });
  expect((await call('read', { paths: [shop.path(CART)] })).text).toMatch(/pence[^]*src\/pages\/home\.ts/);
});

test('check follows the instructions and the config as they change', async () => {
  expect(await call('check')).toEqual(saying('no problems'));
  shop.write({ 'AGENTS.md': AGENTS + ruleLines(130) });
  expect(await call('check', { files: ['AGENTS.md'] })).toEqual(saying('max-lines'));
  expect(await call('check', { staged: true })).toEqual(saying('no problems'));
  shop.stage({ '.agentsrc': { maxLines: 200 } });
  expect(await call('check')).toEqual(saying('no problems'));
});

test('the gate follows a commit made between two calls', async () => {
  const verdict = async () => (await call('check', { staged: true })).text;
  const tooLong = { 'AGENTS.md': AGENTS + ruleLines(130) };
  shop.stage(tooLong);
  expect(await verdict()).toContain('max-lines');
  shop.commit({ 'AGENTS.md': AGENTS, '.agentsrc': { maxLines: 200 } });
  shop.stage(tooLong);
  expect(await verdict()).toContain('no problems');
});

test('context gives the instructions, then the notes', async () => {
  expect((await call('context', { path: CART })).text).toMatch(new RegExp(`# Bookshop[^]*${RISK}`));
});

test('learn writes a lesson that the next call sees, and refuses filler', async () => {
  expect(await call('learn', { rule: 'Write clean code.' })).toEqual(saying('no-filler', true));
  expect(await call('learn', { rule: LESSON, dryRun: true })).toEqual(saying('Would add'));
  expect(shop.read('AGENTS.md')).toBe(AGENTS);
  expect(await call('learn', { rule: LESSON })).toEqual(saying('Added AGENTS.md:'));
  expect(await call('context')).toEqual(saying(LESSON));
  await call('learn', { rule: 'Coupons expire at midnight in Lisbon.', files: ['src/cart/**'] });
  expect(await call('read', { paths: [CART] })).toEqual(saying('Lisbon'));
});

test('lessons sent at once are all kept', async () => {
  const rules = ['Refunds go through `Ledger.reverse`.', 'Covers are 600 pixels wide.', 'An ISBN has 13 digits.'];
  await Promise.all(rules.map((rule) => call('learn', { rule })));
  for (const rule of rules) expect(shop.read('AGENTS.md')).toContain(rule);
});

test('no tool reaches outside the repository', async () => {
  for (const path of ['../AGENTS.md', `${outside}/AGENTS.md`, 'elsewhere/AGENTS.md', '.git/config']) {
    const refusal = saying('is outside the repository', true);
    expect(await call('read', { paths: [path] })).toEqual(refusal);
    expect(await call('check', { files: [path] })).toEqual(refusal);
    expect(await call('context', { path })).toEqual(refusal);
    expect(await call('learn', { rule: LESSON, folder: path })).toEqual(refusal);
    expect(await call('learn', { rule: LESSON, files: [path] })).toEqual(refusal);
  }
});

test('a bad call gets its cause, and the server goes on', async () => {
  expect(await call('read', { file: CART })).toEqual(saying('file', true));
  expect(await call('check', { base: 'nowhere' })).toEqual(saying('"nowhere" names no commit', true));
  expect(await call('read')).toEqual(saying('No file has changed.'));
});
