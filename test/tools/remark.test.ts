import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT, Project } from '../support/project.js';
import { ruleLines } from '../support/shop.js';
import { findTool } from '../support/tools.js';

const PRESET = pathToFileURL(`${PACKAGE_ROOT}/dist/remark.mjs`).href;
const project = Project.staged({});

/** Runs the real remark-cli, and gives each message as "line level rule". */
function remark(text, more = '') {
  project.write({
    'AGENTS.md': text,
    '.remarkrc.mjs': `import preset, * as rules from '${PRESET}';\nexport default { plugins: [preset, ${more}] };\n`,
  });
  const { code, stderr } = project.run(findTool('remark'), ['AGENTS.md', '--no-stdout', '--no-color']);
  const messages = stderr.matchAll(/^(\d*)\S* *(error|warning) .* (\S+) +agents-guard$/gm);
  return { code, messages: Array.from(messages, ([, ...fields]) => fields.join(' ').trim()) };
}

test('the preset reports filler and the caps at their usual levels', () => {
  expect(remark(ruleLines(120))).toEqual({ code: 0, messages: [] });
  expect(remark(`\uFEFF- Write clean code.\r\n- ${'x'.repeat(600)}\r\n${ruleLines(119)}`)).toEqual({
    code: 1,
    messages: ['1 error no-filler', '2 warning max-line-length', '121 error max-lines'],
  });
});

test('a rule takes a level and options, and those of the strict preset can be turned on', () => {
  const more = `[rules.maxLines, ['warn', { maxLines: 1 }]], [rules.requireProhibitions, ['warn']],
    [rules.noFiller, ['warn', { filler: { phrases: ['synergy'] } }]]`;
  expect(remark('- Seek synergy.\n- Use rem.\n', more)).toEqual({
    code: 0,
    messages: ['warning require-prohibitions', '1 warning no-filler', '2 warning max-lines'],
  });
});

test('our comments silence it as they do `check`', () => {
  const text = `<!-- agents-guard ignore no-filler, max-line-length -->

Write clean code.

Avoid bugs.

<!-- agents-guard is our linter -->
<!-- agents-guard disable max-lines -->

Use rem.
`;
  expect(remark(text, '[rules.maxLines, { maxLines: 1 }]').messages).toEqual(['5 error no-filler']);
});

test("remark-lint's own comments silence it too", () => {
  const text = `<!--lint ignore no-filler-->\n\nWrite clean code.\n\nAvoid bugs.\n\n<!--lint disable-->\n\nWrite good code.\n`;
  expect(remark(text).messages).toEqual(['5 error no-filler']);
});
