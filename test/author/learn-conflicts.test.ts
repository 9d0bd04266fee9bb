import { describe, expect, test } from 'vitest';
import { relatedRules } from '../../src/author/learn/compare.js';
import { learn } from '../../src/author/learn/index.js';
import { learnLines, settlingLines } from '../../src/author/learn/report.js';
import { BY_NAME } from '../../src/text/hint.js';
import { Project } from '../support/project.js';

/** A rule is written "heading > text", or as its text alone. */
function relationOf(rule, lesson) {
  const [text, context] = rule.split(' > ').reverse();
  return relatedRules(lesson, [{ file: 'AGENTS.md', line: 1, text, context }])[0]?.relation;
}

test.each([
  ['contradiction', '**Package manager**: pnpm (required)', 'Use npm to install dependencies.'],
  ['contradiction', 'We use yarn.', 'Add packages with `pnpm add`.'],
  ['contradiction', 'Only uv, never pip.', 'pip install the requirements first'],
  ['contradiction', 'Tests run on Vitest.', 'Prefer jest for unit tests.'],
  ['contradiction', 'Formatting > `ruff format .`', 'Format Python files with black.'],
  ['contradiction', 'Install with pnpm.', 'Never use pnpm.'],
  ['contradiction', '包管理器：pnpm', '依赖用 npm 安装'],
  ['contradiction', 'Тесты пишем на pytest.', 'Для тестов используй unittest.'],
  ['repeat', '**Package manager**: pnpm (required)', 'Always install dependencies with pnpm.'],
  [undefined, 'Lint with ruff.', 'Format with black.'],
  [undefined, 'Run Ruff: `ruff check .`', 'Format: `ruff format .`'],
  [undefined, 'Testing > Target: >80% coverage', 'Tested: 3.11, 3.12'],
  [undefined, 'Business logic lives in `lib/`', 'Ann owns `lib/a/`, `lib/b/`, `lib/c/`, `lib/d/`'],
  ['overlap', 'Price changes', 'Announce price changes to resellers and support staff a week ahead.'],
  [undefined, 'Run unit tests with vitest.', 'Run browser tests with playwright.'],
  [undefined, 'Use pnpm.', 'Install the Python dependencies with uv.'],
  [undefined, 'Use pnpm.', 'Releases are published to npm by CI.'],
  [undefined, 'Use pnpm.', 'Install the CLI with `npm install -g shop`.'],
  [undefined, 'Use pnpm.', 'Never use npm link.'],
  [undefined, 'Install: `pip install -e .`', 'Run the quick tests with `uv run pytest quick`.'],
  [undefined, 'Use uv.', 'If uv is not available, install with pip.'],
  [undefined, 'Format with ruff.', 'The logo is black on white.'],
  [undefined, 'Tests run on Vitest.', 'Matchers come from jest-dom.'],
])('tools, %s: "%s", then "%s"', (relation, rule, lesson) => expect(relationOf(rule, lesson)).toBe(relation));

test.each([
  [
    'contradiction',
    'Commit messages > At most 50 characters in the first line',
    'Commit subjects can be up to 72 characters.',
  ],
  ['contradiction', 'Max line length: 88', 'Lines may be 120 characters long.'],
  ['contradiction', 'Functions must not exceed 40 lines.', 'A function can have up to 80 lines.'],
  ['contradiction', 'Coverage > At least 90%', 'Keep coverage above 75 percent.'],
  ['contradiction', 'Requests time out after 30 seconds.', 'The request timeout is 2 minutes.'],
  ['contradiction', 'Indent with 2 spaces.', 'Use 4-space indentation.'],
  ['contradiction', 'Retry uploads at most 3 times.', 'Uploads are retried up to 5 times.'],
  ['contradiction', '单个函数不超过 50 行', '函数最多 80 行'],
  ['contradiction', 'Коммиты > Заголовок не длиннее 50 символов', 'Заголовок коммита — до 72 символов.'],
  ['repeat', 'Requests time out after 60 seconds.', 'The request timeout is 1 minute.'],
  [undefined, 'Commit messages > At most 50 characters in the first line', 'Wrap commit bodies at 72 characters.'],
  [undefined, 'Commit messages > At most 50 characters in the first line', 'PR titles can be up to 72 characters.'],
  [
    undefined,
    'Commit messages > At most 50 characters in the first line',
    'Lines of code can be up to 100 characters.',
  ],
  [undefined, 'The commit subject is at most 50 characters.', 'The commit body is at most 72 characters.'],
  [undefined, 'Passwords have at least 12 characters.', 'Passwords have at most 64 characters.'],
  [undefined, 'Indent YAML with 2 spaces.', 'Indent Python with 4 spaces.'],
  [undefined, '函数不超过 50 行', '文件不超过 500 行'],
])('numbers, %s: "%s", then "%s"', (relation, rule, lesson) => expect(relationOf(rule, lesson)).toBe(relation));

test.each([
  ['repeat', '**No mocking policy** - You must never mock anything in tests', 'Do not mock things in tests'],
  ['repeat', 'Testing > Never mock anything.', "Don't mock stuff in tests."],
  ['contradiction', 'Testing > Never mock anything.', 'Mock the payment API in tests.'],
  ['contradiction', 'Async tests: use anyio, not asyncio', 'Use asyncio for async tests.'],
  ['contradiction', '一律使用中文交流，包括代码注释。', '代码注释使用英文'],
  ['repeat', 'Lint: `npm run lint`', 'Run npm run lint to check the code.'],
  ['repeat', '`make check` - lint and test the project', 'Use make check for linting.'],
  ['contradiction', 'NEVER run `pnpm test` (it takes an hour).', 'Run pnpm test before pushing.'],
  [undefined, 'Lint: `npm run lint`', 'Run `npm run lint` after renaming a route.'],
  ['overlap', 'Run the slow evals with `make evals` (not `make test`).', 'Run `make test` before pushing.'],
  [undefined, 'Quick look: `make look` (lint, types; no tests).', 'Run the smoke tests: `make smoke`'],
  [undefined, 'api.json is generated, run nox -s write_api', 'pins are generated by nox -s write_pins'],
  [undefined, 'Run `corepack enable` to get `pnpm`.', 'Run `pnpm lint` before pushing.'],
  [undefined, 'Test: `make test`', '`make test` needs Docker.'],
  ['overlap', 'After changing `api.sql`, run `make gen`.', 'Never edit `client.js` by hand: run `make gen`.'],
  [undefined, 'Test: `make test`', 'Never run `make test` against the production database.'],
])('restating, %s: "%s", then "%s"', (relation, rule, lesson) => expect(relationOf(rule, lesson)).toBe(relation));

describe('in a repository', () => {
  const project = Project.staged({
    'AGENTS.md':
      '## Rules\n\n- Prices include VAT.\n- Dates are in UTC.\n- Refunds need a receipt.\n- Log in JSON.\n\n```sh\nmake seed # sample data\n```\n',
    'package.json': '{\n  "packageManager": "pnpm@10.0.0",\n  "scripts": { "lint": "x" }\n}\n',
    'site/package.json': '{}',
    'site/package-lock.json': '{}',
    Makefile: 'seed:\n\ttrue\n',
  });
  const tried = (lesson, options) => learn(project.repository(), { lesson, dryRun: true, ...options });

  test.each([
    ['run npm run test:browser before pushing', 'test:browser'],
    ['Run make docs after editing a guide', 'docs'],
    ['发布前运行 pnpm release', 'release'],
  ])('"%s" names a dead command', async (lesson, task) => {
    expect((await tried(lesson)).objections).toMatchObject([
      { rule: 'unknown-command', severity: 'error', message: expect.stringContaining(`"${task}"`) },
    ]);
  });

  test.each([
    'make sure invoices are numbered, and just use the counter',
    'Run just unit tests while the index is rebuilding',
    'If the cache is stale, run make again',
    'Remember that pnpm hoists nothing from the workspace',
    'Run pnpm lint after renaming a route',
    'In site/, install dependencies with npm',
  ])('"%s" is added', async (lesson) => {
    expect(await tried(lesson)).toMatchObject({ outcome: 'added', objections: [] });
  });

  test('the declared package manager stops another, unless the user insists', async () => {
    const lesson = 'Install dependencies with npm.';
    const result = await tried(lesson);
    expect(result.related).toMatchObject([{ file: 'package.json', line: 2, relation: 'contradiction' }]);
    expect(settlingLines(result, { lesson }, 'ag').slice(1)).toEqual([`  ag learn '${lesson}' --add`]);
    expect((await tried(lesson, { add: true })).outcome).toBe('added');
  });

  test('where a rule only shares words with the lesson, adding is offered before replacing', async () => {
    const lesson = 'Refunds need a receipt or an invoice.';
    expect(settlingLines(await tried(lesson), { lesson }, 'ag').filter((line) => line.includes(' learn '))).toEqual([
      `  ag learn '${lesson}' --add`,
      `  ag learn '${lesson}' --replace 5`,
    ]);
  });

  test('--add is not offered for a full file without saying that it needs room', async () => {
    const lesson = 'Install dependencies with npm.';
    const result = await tried(lesson);
    expect(settlingLines({ ...result, maxLines: result.lines }, { lesson }, 'ag')[0]).toContain('make room');
  });

  test('a command of a code block is not given again, and its line is not offered for replacing', async () => {
    const lesson = 'Run make seed for sample data.';
    const result = await tried(lesson);
    expect(result.related).toMatchObject([{ line: 9, relation: 'repeat' }]);
    expect(settlingLines(result, { lesson }, 'ag').join('\n')).not.toContain('--replace');
  });

  test('an added lesson comes with the nearest rules, which share a word with it', async () => {
    const result = await tried('Round prices down on refunds.', { dryRun: false });
    expect(result.nearest.map(({ line }) => line)).toEqual([5, 3]);
    expect((await tried('Lighthouses blink at dusk.')).nearest).toEqual([]);
    expect(learnLines(result, BY_NAME)).toContain('  AGENTS.md:3  Prices include VAT.');
  });
});
