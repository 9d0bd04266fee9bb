import { expect, test } from 'vitest';
import { cutsIn, withCutAdvice } from '../../src/check/cuts.js';
import { BY_NAME, hintText } from '../../src/text/hint.js';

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
const full = { rule: 'max-lines', file: path, line: 9, size: 14 };
const config = { settingsFor: () => ({ maxLines: 12 }) };
const hintFor = (findings, file, formerLines) =>
  hintText(withCutAdvice(findings, { instructions: [file], config }, formerLines).at(-1).hint, BY_NAME);

test('the advice names the lines by kind, in the order in which to cut, each once', () => {
  const findings = [
    { rule: 'no-filler', file: path, line: 3 },
    { rule: 'unknown-command', file: path, line: 4 },
    { rule: 'unknown-command', file: path, line: 5, unknown: true },
    { rule: 'duplicate-rule', file: 'web/AGENTS.md', line: 2 },
    full,
  ];
  expect(hintFor(findings, { path, text })).toContain(
    'start with these: dead (line 4); filler (line 3); file listings (lines 7-12 and 14-17); about one folder (line 1).',
  );
});

test.each([
  [12, 'Cut 2 lines, or run `agents-guard trim`'],
  [13, 'Cut 1 line, as many as this adds, or run `agents-guard trim`'],
  [14, 'It may stay so, but not grow.'],
])('a file that had %i lines under a cap of 12, and has 14, is told: %s', (before, step) => {
  expect(hintFor([full], { path, text }, () => before)).toContain(step);
});

test('rules that start with a path are no listing', () => {
  const rules = ['a', 'b', 'c', 'd'].map((name) => `- \`${name}.ts\` must stay sorted.\n`).join('');
  expect(cutsIn({ path, text: rules }, [])).toEqual([]);
  expect(hintFor([full], { path, text: rules })).toContain('would make a mistake without it');
});
