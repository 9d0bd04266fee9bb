import { expect, test } from 'vitest';
import { briefFor, printBrief } from '../../src/author/prompt.js';
import { Project } from '../support/project.js';
import { MAP, SHOP } from '../support/shop.js';

const briefOf = async (project) => printBrief(await briefFor(project.repository()), 'agents-guard');

test("the brief has this repository's groups, docs and most-fixed files", async () => {
  const project = Project.committed({ ...SHOP, 'docs/architecture.md': '# Parts\n', 'docs/logo.md': '' });
  for (const subject of ['Fix rounding', 'Fix `totals`\u001B[2J again'])
    project.stage({ 'src/cart/total.ts': subject, 'src/cart/total.test.ts': subject }).git('commit', '-qm', subject);
  const brief = await briefOf(project);
  expect(brief).toMatch(/- `cart`: `src\/cart\/\*\*` \(2 files, 1 note\)\n- `rest`/);
  expect(brief).toContain('- `AGENTS.md`\n- `docs/architecture.md`\n\n');
  expect(brief).toMatch(/- `src\/cart\/total.ts`, 2 fixes\n {2}- `` \w+ Fix `totals`\uFFFD\[2J again ``\n/);
  expect(brief).not.toContain('total.test.ts');
  expect(brief).toContain('`agents-guard check`');
});

test('for a readfirst map it asks for citations, since readfirst rejects evidence', async () => {
  const brief = await briefOf(Project.staged({ ...SHOP, '.agents/map.json': null, '.readfirst/map.json': MAP }));
  expect(brief).toContain('`path:line`');
  expect(brief).not.toContain('"evidence"');
});

test('with no map it points to init', async () => {
  const refusal = { exitCode: 1, hint: expect.stringContaining('agents-guard init') };
  await expect(briefOf(Project.staged({ 'a.js': '' }))).rejects.toMatchObject(refusal);
});
