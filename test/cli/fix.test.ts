import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const AGENTS = '- Taxes are in `src/tax.ts`.\n- Fees are in `src/fee.ts`.\n';
const shop = () =>
  Project.committed({ 'AGENTS.md': AGENTS, 'CLAUDE.md': AGENTS, 'src/tax.ts': 'tax\n', 'src/fee.ts': 'fee\n' }).stage({
    'src/tax.ts': null,
    'src/vat.ts': 'tax\n',
  });

test('--dry-run shows a diff and writes nothing', () => {
  const project = shop();
  const { code, stdout } = project.guard('fix', '--dry-run');
  expect(stdout).toContain('-- Taxes are in `src/tax.ts`.\n+- Taxes are in `src/vat.ts`.\n');
  expect(stdout).toContain('would make 1 edit in AGENTS.md and CLAUDE.md');
  expect([code, project.read('AGENTS.md')]).toEqual([0, AGENTS]);
});

test('says what is left, and exits 1 while that holds an error', () => {
  const { code, stdout } = shop().stage({ 'src/fee.ts': null }).guard('fix');
  expect(stdout).toContain('AGENTS.md:1  src/tax.ts → src/vat.ts\n  src/tax.ts moved to src/vat.ts');
  expect(stdout).toMatch(/Left for you: 1 error\..*\n {2}AGENTS.md:2 {2}error {2}removed-path/);
  expect(code).toBe(1);
});

test('reports as JSON', () => {
  expect(JSON.parse(shop().guard('fix', '--format', 'json').stdout)).toEqual({
    version: 1,
    dryRun: false,
    files: [{ path: 'AGENTS.md', copies: ['CLAUDE.md'], diff: expect.stringContaining('+++ b/AGENTS.md') }],
    edits: [
      {
        file: 'AGENTS.md',
        line: 1,
        before: 'src/tax.ts',
        after: 'src/vat.ts',
        reason: expect.any(String),
        class: 'certain',
      },
    ],
    suggestions: [],
    notices: [],
    findings: [],
  });
});
