import { beforeAll, expect, test } from 'vitest';
import { namedFiles } from '../../src/check/named.js';
import { Project } from '../support/project.js';
import { AGENTS, ruleLines, SHOP } from '../support/shop.js';

let shop;
beforeAll(() => {
  const links = { 'CLAUDE.md': { link: 'AGENTS.md' }, 'src/cart/CLAUDE.md': { link: 'AGENTS.md' } };
  shop = Project.committed({ ...SHOP, ...links, 'src/cart/AGENTS.md': ruleLines(130) });
});

test('a name may be an instruction file, a link to one, the map or a folder', async () => {
  expect(await namedFiles(shop.repository(), ['CLAUDE.md', '.agents/map.json', 'src'])).toEqual(
    expect.arrayContaining(['CLAUDE.md', '.agents/map.json', 'src/cart/AGENTS.md']),
  );
});

test.each([
  ['Makefile', undefined, 'Makefile is not an instruction file.'],
  ['src/pages', undefined, 'src/pages holds no instruction file.'],
  ['GEMINI.md', 'HEAD', 'GEMINI.md does not exist at HEAD.'],
])('%s is refused', async (name, rev, message) => {
  await expect(namedFiles(shop.repository(), ['AGENTS.md', name], rev)).rejects.toThrow(message);
});

test('a slip in a name is exit 2, with the likely name', () => {
  expect(shop.guard('check', 'AGNETS.md')).toMatchObject({
    code: 2,
    stderr: 'agents-guard: AGNETS.md does not exist.\nDid you mean AGENTS.md?\n',
  });
});

test.each([
  ['github', /^::error file=src\/cart\/AGENTS\.md,/],
  ['markdown', /^## agents-guard: 1 error\n\n- \*\*error\*\* `src\/cart\/AGENTS\.md:/],
  ['sarif', /"ruleId": "max-lines"/],
])('--format %s keeps the exit code', (format, expected) => {
  expect(shop.guard('check', 'src', '--format', format)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(expected),
  });
});

test('as a lint-staged task it takes any path, and prints only what it has to say', () => {
  const project = Project.committed(SHOP).stage({ 'src/cart/total.ts': '' });
  expect(project.guard('check', '--staged', project.path('src/cart/total.ts'))).toMatchObject({ code: 0, output: '' });
  const { code, stdout } = project.stage({ 'AGENTS.md': AGENTS + ruleLines(130) }).guard('check', '--staged');
  expect(code).toBe(1);
  expect(stdout).toMatch(/^AGENTS\.md:\d+:1 {2}error {2}max-lines/);
  expect(stdout).not.toMatch(/^AGENTS\.md {2}/m);
});

test('--rev works in a bare repository', () => {
  const source = Project.committed({ ...SHOP, Makefile: 'all:\n' });
  source.git('clone', '-q', '--bare', '.', 'bare.git');
  const bare = new Project(source.path('bare.git'));
  expect(bare.guard('check', '--rev', 'HEAD')).toMatchObject({ code: 1, stdout: expect.stringContaining('"seed"') });
  expect(bare.guard('check')).toMatchObject({ code: 2, stderr: expect.stringContaining('work tree') });
});

test('check keeps its compiled code when it starts in a subfolder or a linked worktree', () => {
  const project = Project.committed({ 'AGENTS.md': '# Shop\n', 'src/a.ts': '' });
  project.git('worktree', 'add', '-q', `${project.dir}-linked`);
  for (const folder of [project.path('src'), `${project.dir}-linked/src`]) {
    project.write({ '.git/agents-guard/cache/check': null });
    new Project(folder).guard('check');
    expect(project.exists('.git/agents-guard/cache/check')).toBe(true);
  }
});
