import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { AGENTS, ruleLines, SHOP } from '../support/shop.js';

const LONG = `${AGENTS}\n## Shelving system\n\n${ruleLines(130)}`;

test('a file that was over its cap is told to cut what the commit adds, and trim lets the commit pass', () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': LONG });
  expect(project.guard('install').output).toContain('`git agents-guard trim` brings it under');
  const { code, output } = project.commit({ 'AGENTS.md': `${LONG}- Dates are in UTC.\n` });
  expect(code).toBe(1);
  expect(output).toContain('Cut 1 line, as many as this adds, or run `git agents-guard trim`');

  const result = project.guard('trim');
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('139 → 9 of 120 lines, 111 free') });
  expect(project.commit({}).code).toBe(0);
});

test('--dry-run writes nothing, and the diffs of its JSON apply', () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': LONG });
  expect(project.guard('trim', '--dry-run').stdout).toContain('--- /dev/null\n+++ b/.agents/docs/shelving-system.md');
  const { changes } = JSON.parse(project.guard('trim', '--dry-run', '--format', 'json').stdout);
  expect(project.git('status', '--porcelain')).toBe('');
  expect(project.run('git', ['apply'], { input: changes.map(({ diff }) => diff).join('') }).code).toBe(0);
  expect(project.guard('check').code).toBe(0);
});

test('where the cap cannot be reached, it says what is left and exits 1', () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': `# Shelves\n\n${ruleLines(130)}` });
  const { code, stdout } = project.guard('trim', '--yes');
  expect(code).toBe(1);
  expect(stdout).toMatch(/11 over\.\n.*\n {2}line 1: Shelves {2}\(131 lines\)/);
});

test('check lists every candidate cut, of which the hint has only the first', () => {
  const local = Array.from({ length: 6 }, (_, i) => `- Coupon ${i} is priced in \`src/cart/total.ts\`.\n`).join('');
  const project = Project.committed({ ...SHOP, 'AGENTS.md': local, '.agentsrc': { maxLines: 3 } });
  expect(project.guard('check', '--verbose').stdout).toContain('AGENTS.md:6  could go  about one folder: src/cart');
  const [{ cuts, hint }] = JSON.parse(project.guard('check', '--format', 'json').stdout).findings;
  expect(cuts.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(hint).toMatch(/and 2 more\)\. `.* check --verbose` lists them all/);
});

test('the line that init recommends fits a full file after trim', () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': `${AGENTS}\n## Shelving system\n\n${ruleLines(112)}` });
  const [, line] = /add this line to AGENTS\.md:\n {2}(.*)\nThe file is full, so run `.* trim`/.exec(
    project.guard('init').stdout,
  );
  project.write({ 'AGENTS.md': `${project.read('AGENTS.md')}\n${line}\n` });
  expect(project.guard('trim').code).toBe(0);
  expect(project.read('AGENTS.md')).toContain(line);
});
