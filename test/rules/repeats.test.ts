import { describe, expect, test } from 'vitest';
import conflictingRules from '../../rules/conflicting-rules.js';
import duplicateRule from '../../rules/duplicate-rule.js';
import { linesOf, linted, repaired } from './linted.js';

describe('duplicate-rule', () => {
  test.each([
    ['Never edit `gen/api.ts`.', '**Do not** modify `gen/api.ts`'],
    ['Run the linter before a commit.', 'Before committing, always run the linter.'],
    ['不要直接修改生成的文件。', '禁止直接编辑生成的文件'],
    ['Не правьте миграции руками.', 'Никогда не редактируй миграции вручную'],
  ])('"%s" is repeated by "%s", which is not deleted', (first, second) => {
    expect(linted(duplicateRule, `- ${first}\n- ${second}\n`)).toMatchObject([
      { line: 2, message: 'This repeats line 1.', repair: undefined },
    ]);
  });

  test.each([
    ['another order', '- Run lint before build.\n- Run build before lint.\n'],
    ['other code', '- Never edit `Api.ts`.\n- Never edit `api.ts`.\n'],
    ['a step that comes twice', '1. Run the tests.\n2. Rebase on main.\n3. Run the tests.\n'],
    ['a field of two records', '- Tool: `spawn`\n- Input: `a`\n- Tool: `spawn`\n- Input: `b`\n'],
    ['a command for each package', '## Web\n\n- Run `npm test`.\n\n## Server\n\n- Run `npm test`.\n'],
    [
      'an option of two commands',
      '- `add`\n  - `--force` skips the prompt.\n- `drop`\n  - `--force` skips the prompt.\n',
    ],
  ])('%s is no repeat', (_, text) => {
    expect(linted(duplicateRule, text)).toEqual([]);
  });

  test('a file is compared with those above it that the same agent reads, and with no others', () => {
    const rule = '- Prices are kept in cents.\n';
    const files = { 'AGENTS.md': rule, 'web/AGENTS.md': rule, 'api/CLAUDE.md': rule, 'CLAUDE.md': '- Use rem.\n' };
    expect(linted(duplicateRule, files)).toMatchObject([
      { file: 'web/AGENTS.md', message: 'This repeats AGENTS.md:1.', repair: undefined },
    ]);
  });

  test('an exact repeat is deleted from its list, or from a second general section', () => {
    const text =
      '## Rules\n\n- Never push to main.\n- Use rem.\n- Use rem.\n\n## Notes\n\n- Never push to main.\n- Ports are fixed.\n';
    expect(repaired(duplicateRule, text)).toBe(
      '## Rules\n\n- Never push to main.\n- Use rem.\n\n## Notes\n\n- Ports are fixed.\n',
    );
  });

  test('an exact repeat under a heading of its own is reported, and kept', () => {
    const text = '## Web rules\n\n- Never log tokens.\n\n## Server rules\n\n- Never log tokens.\n';
    expect(linted(duplicateRule, text)).toMatchObject([{ line: 7, repair: undefined }]);
  });
});

describe('conflicting-rules', () => {
  test.each([
    '- Always squash commits.\n- Never squash commits.\n',
    '- Commits must be signed.\n- Commits must not be signed.\n',
    '- 提交前运行测试。\n- 提交前不要运行测试。\n',
    '- Используйте моки в тестах.\n- Не используй моки в тестах.\n',
  ])('reports %j', (text) => {
    expect(linesOf(linted(conflictingRules, text))).toEqual([2]);
  });

  test('an item under "Never" is read as a prohibition', () => {
    const text = '## Rules\n\n- Use default exports.\n\n## Never\n\n- Use default exports.\n';
    expect(linesOf(linted(conflictingRules, text))).toEqual([7]);
    expect(linted(duplicateRule, text)).toEqual([]);
  });

  test('quotes the rule of an ancestor', () => {
    const files = { 'AGENTS.md': '- Never use barrel files.\n', 'web/AGENTS.md': '- Use barrel files.\n' };
    expect(linted(conflictingRules, files)).toMatchObject([
      { file: 'web/AGENTS.md', message: 'This contradicts AGENTS.md:1: "Never use barrel files."' },
    ]);
  });

  test.each([
    '## Unit tests\n\n- Use mocks.\n\n## Browser tests\n\n- Never use mocks.\n',
    '- Use mocks.\n- Never use mocks in browser tests.\n',
    '- Use tabs, not spaces.\n- Never use spaces.\n',
  ])('both can hold in %j', (text) => {
    expect(linted(conflictingRules, text)).toEqual([]);
  });
});

test('thousands of equal lines are each compared with a few', () => {
  const text = '- Never push to main.\n'.repeat(3000);
  expect(linted(duplicateRule, text)).toHaveLength(2999);
  expect(linted(conflictingRules, text)).toEqual([]);
});
