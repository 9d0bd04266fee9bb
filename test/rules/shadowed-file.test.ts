import { expect, test } from 'vitest';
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
