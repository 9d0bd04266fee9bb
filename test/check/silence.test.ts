import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { ruleLines } from '../support/shop.js';

const project = () => Project.staged({ Makefile: 'all:\n' });
const left = async (text) =>
  (await project().write({ 'AGENTS.md': text }).findings()).map(({ rule, subject }) => subject ?? rule);

test.each([
  [
    'ignore silences the next block',
    '<!-- agents-guard ignore unknown-command -->\n\n`make seed`\n\n`make docs`',
    ['docs'],
  ],
  ['also with no blank line', '<!-- agents-guard ignore unknown-command -->\n`make seed`\n\n`make docs`', ['docs']],
  ['ids may be separated by commas', '<!-- agents-guard ignore no-filler, unknown-command -->\n\n`make seed`', []],
  ['a reason may follow', '<!-- agents-guard ignore unknown-command: CI makes it -->\n\n`make seed`', []],
  [
    'comments may be stacked',
    '<!-- agents-guard ignore unknown-command -->\n<!-- agents-guard ignore no-filler -->\n`make seed`\n\n`make docs`',
    ['docs'],
  ],
  ['a word that is no id silences nothing', '<!-- agents-guard ignore constructor -->\n\n`make seed`', ['seed']],
  ['another id stays on', '<!-- agents-guard ignore no-filler -->\n\n`make seed`', ['seed']],
  [
    'disable and enable make a range',
    '<!-- agents-guard disable -->\n\n`make seed`\n\n`make docs`\n\n<!-- agents-guard enable -->\n\n`make lint`',
    ['lint'],
  ],
  [
    'a comment at the end of a line silences that line',
    '- `make seed` <!-- agents-guard ignore unknown-command -->\n- `make docs`',
    ['docs'],
  ],
  ['a comment that is no directive is harmless', '<!-- agents-guard keeps this file true -->\n\n`make seed`', ['seed']],
  ['a directive in code is an example', '```\n<!-- agents-guard disable -->\n```\n\n`make seed`', ['seed']],
  ["remark-lint's ignore works", '<!--lint ignore unknown-command-->\n\n`make seed`\n\n`make docs`', ['docs']],
  ['and its range', '<!--lint disable-->\n\n`make seed`\n\n<!--lint enable-->\n\n`make docs`', ['docs']],
  ["a comment about one of remark-lint's rules leaves ours on", '<!--lint disable no-html-->\n\n`make seed`', ['seed']],
  [
    'one rule can be enabled after all were disabled',
    '<!-- agents-guard disable -->\n\n`make seed`\n\n<!-- agents-guard enable unknown-command -->\n\n`make docs`\n\nWrite clean code.',
    ['docs'],
  ],
  ['disable leaves the text above it alone', '`make seed`\n\n<!-- agents-guard disable -->\n\n`make docs`', ['seed']],
  [
    'an ignore does not end the disable that it stands in',
    '<!-- agents-guard disable -->\n\n<!-- agents-guard ignore unknown-command -->\n\n`make seed`\n\n`make docs`',
    [],
  ],
  ['a cap is disabled from anywhere', `${ruleLines(130)}\n<!-- agents-guard disable max-lines -->\n`, []],
])('%s', async (_, text, expected) => {
  expect(await left(text)).toEqual(expected);
});
