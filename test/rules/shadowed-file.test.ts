import { expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { openRepository } from '../../src/repo/repository.js';
import { byCause } from '../../src/report/causes.js';
import { Project } from '../support/project.js';

const RULES = '# Shop\n\n- Prices are in cents.\n';
const rule = 'shadowed-file';

test('a CLAUDE.md hides the AGENTS.md beside it, unless it leads to it or holds it', async () => {
  const claudes = {
    other: '- Use rem.\n',
    mention: 'Read AGENTS.md first.\n',
    code: 'Write `@AGENTS.md` here.\n',
    imports: '@AGENTS.md\n\n- Use rem.\n',
    indirect: '@more.md\n',
    linked: 'See [the rules](./AGENTS.md).\n',
    symlink: { link: 'AGENTS.md' },
    copy: RULES,
    longer: '# CLAUDE.md\r\n\r\n- Prices are in cents.\r\n- Use rem.\r\n',
  };
  const project = Project.staged({
    ...Object.fromEntries(
      Object.entries(claudes).flatMap(([folder, text]) => [
        [`${folder}/AGENTS.md`, RULES],
        [`${folder}/CLAUDE.md`, text],
      ]),
    ),
    'indirect/more.md': '@AGENTS.md\n',
    'pointer/AGENTS.md': 'See CLAUDE.md.\n',
    'pointer/CLAUDE.md': RULES,
    'AGENTS.md': RULES,
    '.claude/CLAUDE.md': '- Use rem.\n',
  });
  const findings = await project.findings({ rule });
  expect(findings.map(({ file }) => file)).toEqual([
    '.claude/CLAUDE.md',
    'code/CLAUDE.md',
    'linked/CLAUDE.md',
    'mention/CLAUDE.md',
    'other/CLAUDE.md',
  ]);
  expect(findings[0].hint).toContain('`@../AGENTS.md`');
});

test('a CLAUDE.md at the root hides each nested AGENTS.md that nothing imports', async () => {
  const project = Project.staged({
    'AGENTS.md': RULES,
    'CLAUDE.md': '@AGENTS.md\n@imported/AGENTS.md\n\nRead `packages/<name>/AGENTS.md` first.\n',
    'packages/cart/AGENTS.md': '- Use vh.\n',
    'docs/_archive/AGENTS.md': '- Use mm.\n',
    'hidden/AGENTS.md': '- Use rem.\n',
    ...Object.fromEntries(
      ['packages/cart', 'docs/_archive', 'hidden', 'imported', 'ruled', 'pointer', 'skills/tidy'].map((folder) => [
        `${folder}/app.ts`,
        '',
      ]),
    ),
    'imported/AGENTS.md': '- Use px.\n',
    'ruled/AGENTS.md': '- Use em.\n',
    '.claude/rules/ruled.md': '---\npaths: ruled/*.css\n---\n@../../ruled/AGENTS.md\n',
    'pointer/AGENTS.md': 'See the AGENTS.md at the root.\n',
    'skills/tidy/SKILL.md': 'Tidy up.\n',
    'skills/tidy/AGENTS.md': '- Use pt.\n',
    '.agentsrc': { rules: { [rule]: 'error' } },
  });
  expect(await project.findings({ rule })).toMatchObject([
    { file: 'hidden/AGENTS.md', severity: 'warn', hint: expect.stringContaining('hidden/CLAUDE.md') },
  ]);
  expect(await project.stage({ 'CLAUDE.md': '\n' }).findings({ rule })).toEqual([]);
});

test('fix adds the file that restores a hidden one, and keeps one that git ignores', async () => {
  const project = Project.committed({
    'CLAUDE.md': RULES,
    'web/AGENTS.md': '- Use rem.\n',
    'web/app.ts': '',
    'mine/AGENTS.md': '- Use px.\n',
    'mine/app.ts': '',
    '.gitignore': 'mine/CLAUDE.md\n',
  }).write({ 'mine/CLAUDE.md': 'my own\n' });
  const { edits, left } = await fix(openRepository(project.dir));
  expect(edits).toMatchObject([{ file: 'web/CLAUDE.md', after: '@AGENTS.md\n' }]);
  expect([project.read('web/CLAUDE.md'), project.read('mine/CLAUDE.md')]).toEqual(['@AGENTS.md\n', 'my own\n']);
  expect(left.map(({ file }) => file)).toEqual(['mine/AGENTS.md']);
  expect((await fix(openRepository(project.dir))).edits).toEqual([]);
});

test("away from the project's code, a nested file may be a prompt, a document or another host's", async () => {
  const project = Project.committed({
    'CLAUDE.md': RULES,
    'deploy/bot/AGENTS.md': 'You answer questions about invoices.\n',
    'deploy/bot/Dockerfile': 'COPY AGENTS.md /bot/\n',
    'examples/starter/AGENTS.md': '- This app stores data in S3.\n',
    'examples/starter/app.ts': '',
    'docs/AGENTS.md': 'The product has three agents.\n',
    'docs/billing.md': '# Billing\n',
    '.codex/AGENTS.md': '- Ask before a migration.\n',
  });
  expect(await project.findings({ rule })).toEqual([]);
});

test('a commit that edits one copy is told how to bring the others along', async () => {
  const project = Project.committed({ 'AGENTS.md': RULES, 'GEMINI.md': RULES, 'CLAUDE.md': RULES });
  project.stage({ 'CLAUDE.md': `${RULES}- Use rem.\n` });
  const findings = await project.findings({ rule, staged: true });
  expect(findings).toMatchObject([{ file: 'CLAUDE.md', severity: 'warn' }]);

  project.run('sh', ['-c', /`(cp .*)`/.exec(findings[0].hint)[1]]);
  expect(await project.stage({}).findings({ rule, staged: true })).toEqual([]);
});

test('turning a copy into an import is no divergence', async () => {
  const project = Project.committed({ 'AGENTS.md': RULES, 'CLAUDE.md': RULES });
  expect(await project.stage({ 'CLAUDE.md': '@AGENTS.md\n' }).findings({ rule, staged: true })).toEqual([]);
});

test("a root AGENTS.md that names CLAUDE.md is other agents' own", async () => {
  const project = Project.staged({ 'AGENTS.md': `${RULES}\nThe rest is in CLAUDE.md.\n`, 'CLAUDE.md': '- Use rem.\n' });
  expect(await project.findings({ rule })).toEqual([]);
});

test('a copy for another host may differ in a few words, and in its punctuation', async () => {
  const shared = ['cents', 'UTC', 'metres', 'grams', 'ISO weeks'].map((unit) => `- Count in ${unit}.\n`).join('');
  const project = Project.staged({
    'AGENTS.md': `${shared}- Ask Codex.\n`,
    'CLAUDE.md': `${shared.replaceAll('.', ';')}- Ask Claude.\n`,
  });
  expect(await project.findings({ rule })).toEqual([]);
});

test('a text that is written anew for another host says nothing more, unless much of its vocabulary is new', async () => {
  const claude = '- Amounts are counted in cents.\n- Dates are stored in UTC.\n- Weights are counted in grams.\n';
  const project = Project.staged({ 'CLAUDE.md': claude, 'AGENTS.md': 'Stored: UTC dates, amounts in cents, grams.\n' });
  expect(await project.findings({ rule })).toEqual([]);
  project.stage({ 'AGENTS.md': 'Amounts in cents. Refunds need approval from finance.\n' });
  expect(await project.findings({ rule })).toHaveLength(1);
});

test('a report says once why the nested files are hidden, and lists them', async () => {
  const nested = (folder) => ({ [`${folder}/AGENTS.md`]: `- Build ${folder} first.\n`, [`${folder}/app.ts`]: '' });
  const project = Project.committed({ 'CLAUDE.md': RULES, ...nested('api'), ...nested('web') });
  expect(byCause(await project.findings({ rule }))).toMatchObject([
    { file: 'api/AGENTS.md', others: [{ file: 'web/AGENTS.md', message: undefined }] },
  ]);
});
