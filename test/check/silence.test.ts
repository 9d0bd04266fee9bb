import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { ruleLines } from '../support/shop.js';

const project = () => Project.staged({ Makefile: 'all:\n' });
const left = async (text) =>
  (await project().write({ 'AGENTS.md': text }).findings()).map(({ rule, subject }) => subject ?? rule);

test.each([
  ['ignore silences the next block', '<!-- agents-guard ignore unknown-command -->\n\n`make a`\n\n`make b`', ['b']],
  ['also with no blank line', '<!-- agents-guard ignore unknown-command -->\n`make a`\n\n`make b`', ['b']],
  ['ids may be separated by commas', '<!-- agents-guard ignore no-filler, unknown-command -->\n\n`make a`', []],
  ['another id stays on', '<!-- agents-guard ignore no-filler -->\n\n`make a`', ['a']],
  [
    'disable and enable make a range',
    '<!-- agents-guard disable -->\n\n`make a`\n\n`make b`\n\n<!-- agents-guard enable -->\n\n`make c`',
    ['c'],
  ],
  [
    'a comment at the end of a line silences that line',
    '- `make a` <!-- agents-guard ignore unknown-command -->\n- `make b`',
    ['b'],
  ],
  ['a comment that is no directive is harmless', '<!-- agents-guard keeps this file true -->\n\n`make a`', ['a']],
  ['a directive in code is an example', '```\n<!-- agents-guard disable -->\n```\n\n`make a`', ['a']],
  ['a cap is disabled from anywhere', `${ruleLines(130)}\n<!-- agents-guard disable max-lines -->\n`, []],
])('%s', async (_, text, expected) => {
  expect(await left(text)).toEqual(expected);
});
