import { expect, test } from 'vitest';
import { PLAIN, styleFor } from '../../src/report/style.js';
import { findingText } from '../../src/report/text.js';

const finding = (excerpt, word) => ({
  file: 'AGENTS.md',
  line: 3,
  column: excerpt.indexOf(word) + 1,
  length: word.length,
  excerpt,
  severity: 'error',
  rule: 'r',
  message: 'Cause.',
  hint: 'Step.',
});

test('carets line up under Chinese text', () => {
  expect(findingText(finding('- 测试：`make 检查`', '检查'), PLAIN).split('\n')).toEqual([
    'AGENTS.md:3:12  error  r',
    '  3 │ - 测试：`make 检查`',
    '    │               ^^^^',
    '  Cause.',
    '  Step.',
  ]);
});

test('a long line is cut around the finding', () => {
  const [, line, carets] = findingText(finding(`${'a'.repeat(500)} here ${'b'.repeat(500)}`, 'here'), PLAIN).split(
    '\n',
  );
  expect([line.length < 180, line.indexOf('here')]).toEqual([true, carets.indexOf('^^^^')]);
});

test('the only escapes are our own colours', () => {
  const hostile = finding('x \u001B[2J y', 'y');
  expect(findingText(hostile, PLAIN)).not.toContain('\u001B');
  expect(findingText(hostile, styleFor(true))).toContain('\u001B[31merror');
});
