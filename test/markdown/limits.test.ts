import { expect, test } from 'vitest';
import { pastLimit } from '../../src/markdown/limits.js';

const PAST_MARKS = /^has more than 4,000 brackets and emphasis marks in the paragraph/;

test.each([
  ['padded', '| a | b |\n| - | - |\n', '| `a` | **b** |\n'],
  ['compact', '|a|b|\n|-|-|\n', '|`a`|**b**|\n'],
  ['without outer pipes', 'a|b\r\n-|-\r\n', '`a`|**b**\r\n'],
])('the marks of a table are counted by the row: %s', (_, head, row) => {
  expect(pastLimit(head + row.repeat(700))).toBeUndefined();
  expect(pastLimit(`${head}${row}\n${'`a` **b**\n'.repeat(700)}`)).toMatch(PAST_MARKS);
});
