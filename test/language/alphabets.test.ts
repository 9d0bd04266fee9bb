import { expect, test } from 'vitest';
import { rulesTitleFor } from '../../src/language/alphabets.js';
import { signpostsFor } from '../../src/language/signposts.js';

test.each([
  ['Amounts are in cents.', 'Rules', 'When you change code in web'],
  ['Запускайте линтер через pnpm run lint.', 'Правила', 'При изменении кода в web'],
  ['提交前运行 pnpm test。', '规则', '修改 web 中的代码时'],
  ['金額は整数で保存すること。', 'Rules', 'When you change code in web'],
  ['Τα ποσά είναι σε λεπτά.', 'Rules', 'When you change code in web'],
])('learn and trim write the same language into "%s"', (text, title, pointer) => {
  expect([rulesTitleFor(text), signpostsFor(text).whenChanging(['web'])]).toEqual([title, pointer]);
});
