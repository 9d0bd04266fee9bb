import { expect, test } from 'vitest';
import { rulesTitleFor } from '../../src/language/alphabets.js';
import { signpostsFor } from '../../src/language/signposts.js';

test.each([
  ['Amounts are in cents.', 'Rules', 'Before you work in web'],
  ['Запускайте линтер через pnpm run lint.', 'Правила', 'Перед работой в web'],
  ['提交前运行 pnpm test。', '规则', '在 web 下工作之前'],
  ['金額は整数で保存すること。', 'Rules', 'Before you work in web'],
  ['Τα ποσά είναι σε λεπτά.', 'Rules', 'Before you work in web'],
])('learn and trim write the same language into "%s"', (text, title, pointer) => {
  expect([rulesTitleFor(text), signpostsFor(text).whenIn('web')]).toEqual([title, pointer]);
});
