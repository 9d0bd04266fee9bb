import { expect, test } from 'vitest';
import { fillerIn } from '../../src/language/filler/text.js';
import { isProhibition } from '../../src/language/prohibition.js';
import { stanceAt } from '../../src/language/stance/stance.js';
import { gistOf } from '../../src/language/statements/gist.js';
import { parseMarkdown } from '../../src/markdown/document.js';

// Stance, prohibitions and the comparison of rules each have a list, since each needs another precision:
// "the tests do not use a server" denies, and forbids nothing. On a plain ban they must agree.
test.each([
  'Never run',
  'Do not run',
  "Don't run",
  'Dont run',
  'Avoid running',
  'Refrain from running',
  'You must not run',
  "You shouldn't run",
  'Under no circumstances run',
  'It is forbidden to run',
  'It is prohibited to run',
  'It is not allowed to run',
  ...['不要', '不得', '不能', '不可', '不可以', '不应', '不准', '不许', '不允许'].map((ban) => `${ban}运行`),
  ...['禁止', '严禁', '嚴禁', '切勿', '请勿', '請勿', '绝不', '避免', '杜绝'].map((ban) => `${ban}运行`),
  'Не запускай',
  'Никогда не запускайте',
  'Ни в коем случае не запускай',
  'Нельзя запускать',
  'Запрещено запускать',
  'Запрещается запускать',
  'Избегайте запуска',
  'Следует избегать запуска',
])('every reader takes "%s X" for a ban', (opening) => {
  const line = `${opening} \`make wipe\``;
  const { moods } = stanceAt(parseMarkdown(line), { start: opening.length + 1, end: line.length });
  expect({
    stance: moods.has('negated'),
    prohibition: isProhibition(line),
    negations: gistOf(line).negations,
  }).toEqual({ stance: true, prohibition: true, negations: 1 });
});

test.each([...'❌❎✗✘✖🚫⛔👎'])('every reader takes a line after %s for what not to do', (cross) => {
  const line = `${cross} Run \`make wipe\``;
  const { moods } = stanceAt(parseMarkdown(line), { start: line.indexOf('`'), end: line.length });
  expect({
    stance: moods.has('wrong'),
    prohibition: isProhibition(`- ${line}`),
    negations: gistOf(line).negations,
    filler: fillerIn(`${cross} Write clean code.`),
  }).toEqual({ stance: true, prohibition: true, negations: 1, filler: undefined });
});
