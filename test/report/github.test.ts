import { expect, test } from 'vitest';
import { githubLines } from '../../src/report/github.js';
import { finding } from './finding.js';

test('each finding is an annotation on its line', () => {
  const findings = [finding(), finding({ severity: 'warn', line: 1, column: 1, length: 0, hint: undefined })];
  expect(githubLines({ findings, unknowns: [finding()] })).toEqual([
    '::error file=AGENTS.md,line=6,col=30,endColumn=32,title=agents-guard unknown-command::package.json has no script "e2e".%0ARun `agents-guard fix`.',
    '::warning file=AGENTS.md,line=1,col=1,title=agents-guard unknown-command::package.json has no script "e2e".',
    'agents-guard: 1 error and 1 warning.',
  ]);
});

test('neither a path nor a message starts a command of its own', () => {
  const odd = finding({ file: 'a,line=9::b\n/AGENTS.md', message: '100%0A\r::notice::x\n::notice::y', hint: '' });
  expect(githubLines({ findings: [odd] })[0]).toBe(
    '::error file=a%2Cline=9%3A%3Ab /AGENTS.md,line=6,col=30,endColumn=32,title=agents-guard unknown-command::100%250A ::notice::x%0A::notice::y',
  );
});
