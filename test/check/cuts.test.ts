import { expect, test } from 'vitest';
import { cutsIn, withCutAdvice } from '../../src/check/cuts.js';

const path = 'AGENTS.md';
const text = `- Never edit \`src/api/client.ts\` by hand.
- \`src/api/index.ts\` must export all of \`db/schema.sql\`.
- Write clean code.
- Run \`make gone\` in \`src/api/\`.
- Rebase on \`origin/main\`, as \`docs/git.md\` says.

\`\`\`
src/
├── api/
├── cart/
└── pages/
\`\`\`

- \`api/\`: the client
- \`cart/\`: totals
- \`pages/\`: screens
- \`main.ts\`: the start
`;
const full = { rule: 'max-lines', file: path, line: 9, hint: 'Cut 2 lines.' };

test('the advice names the lines by kind, in the order in which to cut, each once', () => {
  const findings = [
    { rule: 'no-filler', file: path, line: 3 },
    { rule: 'unknown-command', file: path, line: 4 },
    { rule: 'unknown-command', file: path, line: 5, unknown: true },
    { rule: 'duplicate-rule', file: 'web/AGENTS.md', line: 2 },
    full,
  ];
  expect(withCutAdvice(findings, [{ path, text }]).at(-1).hint).toBe(
    'Cut 2 lines. Start with these lines: dead (4); filler (3); file listings (7-12 and 14-17); ' +
      'about one folder (1), which could move to the map or a nested file.',
  );
});

test('rules that start with a path are no listing', () => {
  const rules = ['a', 'b', 'c', 'd'].map((name) => `- \`${name}.ts\` must stay sorted.\n`).join('');
  expect(cutsIn({ path, text: rules }, [])).toEqual([]);
  expect(withCutAdvice([full], [{ path, text: rules }])[0].hint).toContain('would make a mistake without it');
});
