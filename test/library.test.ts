import { expect, test } from 'vitest';
import { check, GuardError, loadProjectContext, read } from '../src/index.js';
import { Project, scratchFolder } from './support/project.js';
import { AGENTS, RISK, SHOP } from './support/shop.js';

const printed = (project, ...args) => JSON.parse(project.guard(...args, '--format', 'json').stdout);

test('check returns what the command prints, for the tree, the index and a commit', async () => {
  const project = Project.committed(SHOP).stage({ 'AGENTS.md': `${AGENTS}- Lint: \`npm run lint\`\n` });
  const cwd = project.dir;
  const result = await check({ cwd });
  expect(result.findings).toMatchObject([{ rule: 'unknown-command', subject: 'lint', severity: 'error' }]);
  expect(result).toEqual(printed(project, 'check'));
  expect(await check({ cwd, staged: true })).toEqual(printed(project, 'check', '--staged'));
  expect((await check({ cwd, rev: 'HEAD' })).findings).toEqual([]);
});

test('read and loadProjectContext take paths from cwd', async () => {
  const project = Project.committed(SHOP);
  const cwd = project.path('src/cart');
  const result = await read('total.ts', { cwd });
  expect(result.files).toMatchObject([{ path: 'src/cart/total.ts', risks: [{ text: RISK }] }]);
  expect(result).toEqual(printed(project, 'read', 'src/cart/total.ts'));
  const { text } = await loadProjectContext('total.ts', { cwd });
  expect(text).toContain('# Bookshop');
  expect(text).toContain(RISK);
});

test('an expected failure rejects with its cause and the next step', async () => {
  const failure = await check({ cwd: scratchFolder() }).catch((error) => error);
  expect(failure).toBeInstanceOf(GuardError);
  expect(failure).toMatchObject({
    message: expect.stringContaining('not in a git repository'),
    hint: expect.stringContaining('git init'),
  });
  await expect(check({ cwd: Project.committed(SHOP).dir, files: ['AGENT.md'] })).rejects.toThrow('does not exist');
});
