import { describe, expect, test } from 'vitest';
import noFiller from '../../rules/no-filler.js';
import { Project } from '../support/project.js';
import { linesOf, linted, repaired } from './linted.js';

test.each([
  ['an item among specific ones', '## Payments\n\n- Prices are in cents.\n- Write clean code.\n', [4]],
  ['a persona before the rules', 'You are an expert engineer.\n\n- Prices are in cents.\n', [1]],
  ['items under a generic lead-in', 'Follow these rules:\n\n- Be careful.\n- Prices are in cents.\n', [3]],
  ['a numbered list of virtues', '## Ethos\n\n1. Write clean code.\n2. Follow best practices.\n', [3, 4]],
  ['the last of several plain lines', 'Prices are in cents.\nWrite good tests.\n', [2]],
  ['a wrapped item', '- Write clean and\n  maintainable code.\n', [1]],
  ['whole sentences under a topic', '## Sinks\n\n- Handle errors gracefully.\n- Be thorough.\n', [3, 4]],
  ['no-break spaces', '- Write\u00A0clean\u00A0code.\n', [1]],
])('reports %s', (_, text, lines) => {
  expect(linesOf(linted(noFiller, text))).toEqual(lines);
});

test.each([
  ['a heading', '## Write clean code\n'],
  ['a label', '**Write clean code**\n\nOne handler for each route.\n'],
  ['a lead-in', 'Keep the code simple:\n\n- one handler for each route\n'],
  ['an item with details under it', '- Handle errors properly.\n  - Wrap them in `AppError`.\n'],
  ['an item under a specific one', '- When you touch the ledger:\n  - Test thoroughly.\n'],
  ['an opening with specifics after it', 'Keep it simple.\nOne handler for each route.\n'],
  ['an opening with an example after it', 'Handle errors properly.\n\n```go\nreturn wrap(err)\n```\n'],
  ['an item that the next explains', '- Write clean code.\n- That is, no warnings from `vet`.\n'],
  ['a step of a procedure', '## Hotfixes\n\n1. Branch from the tag.\n2. Test the changes thoroughly.\n3. Tag again.\n'],
  ['a step that says what goes in', '## A new recipe\n\n1. Copy `blank.md`.\n2. Add working code.\n3. Run `vet`.\n'],
  ['a fragment that takes its subject from the heading', '## Error pages\n\n- Be helpful\n'],
  ['a remark on the sentence before it', 'This drops the database. Be careful.\n'],
  ['a remark under a condition', 'When you touch the ledger:\n\n- Be careful.\n'],
  ['an item that completes its lead-in', 'The generator must:\n\n- produce readable code\n'],
  ['a fragment under a lead-in with a topic', 'For each new exporter:\n\n- Copy `csv.ts`\n- Write clean code\n'],
  ['a part of a step', '## Step 3: Tidy up\n\n- Run `vet`.\n- Tag it.\n- Optimize if necessary.\n'],
  ['a bold opening', '- **Write clean code.** No warnings from `vet`.\n'],
  ['a sentence inside a quotation', 'The prompt is "Hello. Write clean code. Then stop."\n'],
  ['a specimen after its label', 'Example prompt:\n\nYou are a helpful assistant.\n'],
  ['a specimen among others', '## Bad examples\n\n- Make it pop.\n- Ship it.\n- Write clean code.\n'],
  ['specimens in Chinese', '不要写这样的空话：\n\n- 编写高质量的代码。\n'],
  ['specimens in Russian', 'Не добавляй такие фразы:\n\n- Пиши чистый код.\n'],
  ['a quotation', '> Write clean code.\n'],
  ['specimens', 'We reject phrases like these.\n\n- Write clean code.\n- Follow best practices.\n'],
  ['a list of features', '## Features\n\n- Write clean code\n'],
  ['what a part of the product is for', '## 历史记录用途\n\n- 支持多轮对话\n- 避免重复回答\n'],
  ['a report on the project', '## Security\n\n- No known security vulnerabilities\n'],
  ['a term made of generic words', '- 健康检查\n'],
  ['the answer to a question', '## Why one package?\n\n- Write clean code\n'],
  ['a table cell', '| Role | Job |\n| --- | --- |\n| Author | Write clean code |\n'],
  ['a checklist', '- [ ] Write good tests\n'],
  ['code and front matter', '---\ndescription: Write clean code.\n---\n\n```\nWrite clean code.\n```\n'],
])('leaves %s alone', (_, text) => {
  expect(linted(noFiller, text)).toEqual([]);
});

const CONTEXTS = {
  'under a lead-in': 'Rules for the API:\n\n- Use `zod`.\n- FILLER\n',
  'in a nested list': '- The ledger\n  - Use `zod`.\n  - FILLER\n',
  'before a code block': '- Use `zod`.\n- FILLER\n\n```sh\nnpm test\n```\n',
  'as a paragraph before a code block': 'FILLER\n\n```sh\nnpm test\n```\n',
  'under a title that speaks of features': '## Adding features\n\n- Use `zod`.\n- FILLER\n',
  'after examples of something else': 'Examples:\n\n- `make seed`\n- FILLER\n',
  'in a procedure': '## Hotfixes\n\n1. Branch from the tag.\n2. FILLER\n3. Tag again.\n',
  'before a real rule': 'FILLER Amounts are in cents.\n',
  'after a real rule': '- Amounts are in `cents`, e.g. 250. FILLER\n',
};

describe.each([
  'Write clean, maintainable code and follow best practices.',
  'Write readable TypeScript code.',
  '编写高质量、易维护的代码。',
  'Пиши чистый и понятный код.',
])('%s', (sentence) => {
  test.each(Object.entries(CONTEXTS))('is reported %s', (_, context) => {
    const text = context.replace('FILLER', sentence);
    expect(linted(noFiller, text).map(({ span }) => text.slice(span.start, span.end))).toEqual([sentence]);
  });
});

test('a line that also holds a real rule is not deleted', () => {
  expect(linted(noFiller, 'Write clean code. Amounts are in cents.\n')).toMatchObject([{ repair: undefined }]);
});

test('the repair deletes whole lines, and leaves one blank line between paragraphs', () => {
  const text = 'Be helpful.\r\n\r\n## Rules\r\n\r\n- Write clean\r\n  code.\r\n- Prices are in cents.\r\n- Avoid bugs.';
  expect(repaired(noFiller, text)).toBe('## Rules\r\n\r\n- Prices are in cents.\r\n');
});

test('there is no repair that would leave a lead-in with nothing after it', () => {
  expect(linted(noFiller, 'Rules:\n\n- Write clean code.\n')).toMatchObject([{ line: 3, repair: undefined }]);
});

test("the user's phrases are found in any statement, and deleted only where they are all of it", () => {
  const text = '- Move the **needle**!\n- Move the needle on `sales`.\n- Never say "move the needle".\n- 请赋能业务\n';
  const config = { filler: { phrases: ['move the needle', '赋能', ' '] } };
  expect(linesOf(linted(noFiller, text, config))).toEqual([1, 2, 4]);
  expect(repaired(noFiller, text, config)).toBe(text.replace('- Move the **needle**!\n', ''));
});

test('an allowed phrase stays', () => {
  const config = { filler: { allow: ['Defensive code'] } };
  expect(linesOf(linted(noFiller, '- Write defensive code.\n- Write clean code.\n', config))).toEqual([2]);
});

test('filler blocks as a whole statement, and only warns beside a specific sentence', async () => {
  const text = '- Write clean code.\n- Never add a comment to a migration. Prefer self-documenting code.\n';
  const findings = await Project.staged({ 'AGENTS.md': text }).findings({ rule: 'no-filler' });
  expect(findings.map(({ severity }) => severity)).toEqual(['error', 'warn']);
});
