import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { resolveConfig } from '../../src/config/config.js';
import { movedMarker } from '../../src/instructions/moved.js';
import { linesFor, linesForChange, remindersAtCommit } from '../../src/reminders/index.js';
import { Project } from '../support/project.js';

const configOf = (written = {}) => resolveConfig(written, undefined, PRESETS);
const FILES = Object.fromEntries(
  [
    ...['src/gen/a.ts', 'src/gen/b.ts', 'src/pay.ts', 'src/pay.test.ts', 'api/v1/user.pb.go', 'api/v1/server.go'],
    ...['api/user.proto', 'app/(shop)/[id]/page.tsx', 'press kit/read me.txt', 'docs/pay.md', 'plans/done/one.md'],
    ...['README.md', 'uv.lock'],
  ].map((path) => [path, '1\n']),
);
const withRules = (text, files = {}) => Project.committed({ ...FILES, 'AGENTS.md': text, ...files });
/** They hold no word, so nothing in them speaks for a rule or against it. */
const edits = (...paths) => Object.fromEntries(paths.map((path) => [path, '2\n']));
const many = (count) => Array.from({ length: count }, (_, index) => `lib/${index}.ts`);
const atCommit = async (project, files, config) =>
  (await remindersAtCommit(project.stage(files).change(), configOf(config))).lines;
const places = (lines) => lines.map(({ file, line }) => `${file}:${line}`);

describe('a rule is shown when its subject is staged', () => {
  test.each([
    ['After changing `api/`, run `buf generate`.', 'api/user.proto'],
    ['After editing `*.proto` → `make api`', 'api/user.proto'],
    ['If `user.proto` changes, update `docs/pay.md`.', 'api/user.proto'],
    ['`src/gen/` is generated: run make api after a change.', 'src/gen/a.ts'],
    ['Models are our own; generated code is in `src/gen/`.', 'src/gen/a.ts'],
    ['`a.ts` holds the types. Never edit it by hand.', 'src/gen/a.ts'],
    ['Plans in `plans/done/` are a record. Never modify finished plans.', 'plans/done/one.md'],
    ['Never edit `app/(shop)/[id]/page.tsx`.', 'app/(shop)/[id]/page.tsx'],
    ['Do not edit `press kit/read me.txt`.', 'press kit/read me.txt'],
    ['Editing `src/gen/a.ts` is prohibited.', 'src/gen/a.ts'],
    ['Changes to `src/gen/a.ts` are not allowed.', 'src/gen/a.ts'],
    ['Don’t forget the docs of `src/gen/a.ts`.', 'src/gen/a.ts'],
    ['Avoid editing src/gen/a.ts.', 'src/gen/a.ts'],
    ['Never edit `api/v1/*.pb.go`.', 'api/v1/user.pb.go'],
    ['Never edit api/v1/**.', 'api/v1/server.go'],
    ['Never touch the generated client API types under `src/gen/`.', 'src/gen/a.ts'],
    ['Agents may not modify `src/gen/`.', 'src/gen/a.ts'],
    ['The clients in `src/gen/` are auto-generated.', 'src/gen/a.ts'],
    ['Types are generated from the schema into `src/gen/a.ts`.', 'src/gen/a.ts'],
    ['Generated API clients: `src/gen/`', 'src/gen/a.ts'],
    ['Any `user.proto` change must ship with a migration.', 'api/user.proto'],
    ['When a PR touches `api/`, add a line to `docs/pay.md`.', 'api/user.proto'],
    ['If you modified `api/user.proto`, run `make api`.', 'api/user.proto'],
    ['`src/gen/` は生成物。', 'src/gen/a.ts'],
    ['`src/pay.ts` を直接編集しないこと。', 'src/pay.ts'],
    ['`api/user.proto` を変更したら `make api` を実行する。', 'api/user.proto'],
    ['Не редактируйте `src/gen/a.ts`.', 'src/gen/a.ts'],
    ['После изменения `api/user.proto` запустите `make api`.', 'api/user.proto'],
    ['不要修改src/gen/a.ts文件', 'src/gen/a.ts'],
    ['修改 `api/user.proto` 后必须运行 `make api`。', 'api/user.proto'],
  ])('%s', async (text, path) => {
    expect(await atCommit(withRules(`# Rules\n- ${text}\n`), edits(path))).toMatchObject([
      { file: 'AGENTS.md', line: 2, text, paths: [path] },
    ]);
  });

  test.each([
    ['**Never** round in [the till](src/pay.ts).', 1, 'Never round in the till.'],
    ['Never edit\r\n`src/pay.ts`.\r\n', 1, 'Never edit `src/pay.ts`.'],
    ['Never edit these files:\n\n- `docs/pay.md`\n- `src/pay.ts`\n', 4, 'Never edit these files: `src/pay.ts`'],
    ['## Generated files\n\n- `src/pay.ts` (`make pay`)\n', 3, 'Generated files: `src/pay.ts` (`make pay`)'],
    ['After editing `src/pay.ts`:\n\n```sh\nmake pay\n```\n', 1, 'After editing `src/pay.ts`: make pay'],
    ['## After editing `src/pay.ts`\n\n```sh\nmake pay\n```\n', 1, 'After editing `src/pay.ts`: make pay'],
    [
      '## If you change...\n\n- `api/` → `make api`\n- `src/pay.ts` → `make pay`\n',
      4,
      'If you change... `src/pay.ts` → `make pay`',
    ],
    [
      '| If you edit | Update |\n|-|-|\n| `src/pay.ts` | `docs/pay.md` |\n',
      3,
      'If you edit | Update: `src/pay.ts` | `docs/pay.md`',
    ],
    ['Do not hand-edit build output:\n\n- `src/pay.ts`\n', 3, 'Do not hand-edit build output: `src/pay.ts`'],
    ['| File | Note |\n|-|-|\n| `src/pay.ts` | Do not edit |\n', 3, '`src/pay.ts` | Do not edit'],
    ['```\nsrc/\n├── gen/\n└── pay.ts  # do not edit\n```\n', 4, 'pay.ts # do not edit'],
  ])('whole, and with what leads into it: %j', async (rules, line, text) => {
    expect(await atCommit(withRules(rules), edits('src/pay.ts'))).toMatchObject([{ line, text }]);
  });

  test.each([
    ['src/AGENTS.md', {}],
    ['.claude/rules/pay.md', {}],
    ['docs/imported.md', { 'AGENTS.md': '@docs/imported.md\n' }],
    ['docs/moved.md', { 'AGENTS.md': 'See docs/moved.md.\n' }, `${movedMarker('AGENTS.md')}\n\n`],
  ])('from %s too', async (file, others, start = '') => {
    const project = withRules('# Shop\n', { [file]: `${start}Never edit \`pay.ts\`.\n`, ...others });
    expect(await atCommit(project, edits('src/pay.ts'))).toMatchObject([{ file }]);
  });
});

test.each([
  ['`src/gen/a.ts` holds the types.', 'src/gen/a.ts'],
  ['Never edit `api/v1/*.pb.go`.', 'api/v1/server.go'],
  ['Never edit `lib/src/gen/a.ts`.', 'src/gen/a.ts'],
  ['Never edit `src/gen/`: change `api/user.proto`.', 'api/user.proto'],
  ['`src/gen/a.ts` is generated by `src/pay.ts`. Never edit it.', 'src/pay.ts'],
  ['Never round amounts; see `src/pay.ts`.', 'src/pay.ts'],
  ['When adding a currency, update `src/pay.ts`.', 'src/pay.ts'],
  ['When adding a file to `src/gen/`, update the index.', 'src/gen/a.ts'],
  ['Before editing `src/pay.ts`, read the design.', 'src/pay.ts'],
  ['Sources are in `src/gen/`; never hand-edit built files.', 'src/gen/a.ts'],
  ['Sources are in `src/gen/`. Built bundles are ignored, so never edit them.', 'src/gen/a.ts'],
  ['Keep `api/user.proto` and `uv.lock` in sync.', 'uv.lock'],
  ['Changes to `src/` require a changeset.', 'src/browser-tests/page.ts'],
  ['Do not touch `src/gen/` code from a web branch.', 'src/gen/a.ts'],
  ['Changes in `src/gen/` are bundled and run everywhere.', 'src/gen/a.ts'],
  ['After editing `*.ts`, run `make lint`.', 'src/pay.ts'],
  ['When adding or removing a file in `src/gen/`, update `docs/pay.md`.', 'src/gen/a.ts'],
  ['Do not modify `src/pay.ts` to add a currency.', 'src/pay.ts'],
  ['`src/pay.ts` must be called first.', 'src/pay.ts'],
  ['The tables in `docs/pay.md` are generated.', 'docs/pay.md'],
  ['`src/pay.ts` reads the list when it runs, so it needs no edit.', 'src/pay.ts'],
  ['Changes to prices require updating `src/pay.ts` and running `make pay`.', 'src/pay.ts'],
  ['## After making changes\n\n- `src/pay.ts`: run it with `tsx`', 'src/pay.ts'],
  ['The old `src/pay.ts` wrapper is frozen to two fields.', 'src/pay.ts'],
  ['`src/pay.ts` must never retry.', 'src/pay.ts'],
  ['修改 `src/pay.ts` 的后台任务需要权限。', 'src/pay.ts'],
  ['AI-generated pages under `src/gen/` follow the guide.', 'src/gen/a.ts'],
  ['After changing `api/`, run `make lint`.', 'api/user.proto'],
  ['Keep `src/pay.ts` and `api/` in sync with this table.', 'src/pay.ts'],
  ['Keep these in sync:\n\n- `api/user.proto`: `version`\n- `src/pay.ts`', 'src/pay.ts'],
  ['Rebuild the binary after changes in `api/`.', 'api/user.proto'],
  ['Never edit `src/pay.ts` unless you are asked to.', 'src/pay.ts'],
  ['When you add or modify `docs/pay.md`, follow the guide.', 'docs/pay.md'],
  ['`src/pay.ts` は勝手に書き換えない。', 'src/pay.ts'],
  ['Never modify these programmatically:\n\n- `src/pay.ts`', 'src/pay.ts'],
  ['Never edit files outside `src/`.', 'src/pay.ts'],
  ['Never edit it: fixes go in `src/pay.ts`.', 'src/pay.ts'],
  ['Never change the port in `src/pay.ts`.', 'src/pay.ts'],
  ['Keep `src/pay.ts` and `api/user.proto` aligned with what we sell.', 'src/pay.ts'],
  ['## Generated files\n\n- `src/pay.ts` writes the types.', 'src/pay.ts'],
  ['`src/pay.ts` wraps the bank, so callers do not change.', 'src/pay.ts'],
  ['| Page | Update it when you change |\n|-|-|\n| `docs/pay.md` | `src/gen/` |', 'docs/pay.md'],
  ['CI deploys to `staging` when `api/` changes.', 'api/user.proto'],
  ['Cache the calls that do not modify `src/pay.ts`.', 'src/pay.ts'],
])('"%s" is no reminder for %s', async (text, path) => {
  expect(await atCommit(withRules(text), edits(path))).toEqual([]);
});

describe('a rule that the commit has kept is silent', () => {
  const GENERATED = '`src/gen/` is generated. Never edit it.';
  const PAIR = 'Keep `src/pay.ts` and `api/v1/server.go` in sync.';
  test.each([
    [GENERATED, ['src/gen/a.ts', 'api/user.proto'], 0],
    [GENERATED, ['src/gen/a.ts', 'specs/cart.md'], 0],
    [`${GENERATED}\n\n\`docs/pay.md\` is generated.`, ['src/gen/a.ts', 'docs/pay.md'], 0],
    [GENERATED, ['src/gen/a.ts', 'README.md', 'src/pay.test.ts'], 1],
    [GENERATED, ['src/gen/a.ts', 'src/gen/b.ts'], 0],
    [`${GENERATED}\n\nDo not edit \`src/gen/a.ts\`.`, ['src/gen/a.ts'], 1],
    ['Never edit `src/gen/`.', ['src/gen/a.ts', 'src/pay.ts'], 1],
    ['Never edit `src/gen/`.', ['src/gen/a.ts', 'sdk/a.ts'], 0],
    [PAIR, ['src/pay.ts', ...many(4)], 1],
    [PAIR, ['src/pay.ts', ...many(5)], 0],
    ['Never edit `src/gen/`.', ['src/gen/a.ts', 'src/gen/b.ts'], 0],
    ['Never edit `uv.lock`.', ['uv.lock'], 0],
    ['Never edit `uv.lock`.', ['uv.lock', 'pyproject.toml'], 0],
    ['After changing `api/user.proto`, run `buf generate`.', ['api/user.proto', 'src/pay.ts'], 1],
    [PAIR, ['src/pay.ts', 'api/v1/server.go'], 0],
    [PAIR, ['src/pay.ts', 'README.md'], 1],
    [PAIR, ['api/v1/server.go'], 1],
    [PAIR, ['src/pay.ts', 'copies/pay.ts'], 0],
    ['After changing `src/pay.ts`, run `make sync`.', ['src/pay.ts', 'web/pay.ts'], 0],
    ['When you change `src/gen/`, update `src/gen/b.ts`.', ['src/gen/a.ts', 'src/gen/b.ts'], 0],
    ['When you change `api/`, update `api/v1/*.go`.', ['api/user.proto', 'api/v1/server.go'], 0],
    ['When you change `api/`, update `api/v1/*.go`.', ['api/user.proto'], 1],
    ['Changes to `src/` require a changeset.', ['src/pay.ts', '.changeset/pay.md'], 0],
    ['Changes to `src/` require a changeset.', ['src/pay.ts', 'docs/pay.md'], 1],
    ['Keep `docs/pay.md` in sync with `src/pay.ts`.', ['docs/pay.md'], 0],
    ['When you change `src/pay.ts`, update `docs/pay.md`.', ['src/pay.ts', 'docs/pay.md'], 0],
  ])('%s with %j', async (text, paths, count) => {
    expect(await atCommit(withRules(text), edits(...paths))).toHaveLength(count);
  });
});

test.each([
  'Never round in `src/pay.ts`.',
  'After editing `src/pay.ts`, run `make pay`.',
  '| If you edit | Update |\n|-|-|\n| `src/pay.ts` (the rates) | `docs/pay.md` |',
  'When you change the rates in `src/pay.ts`, update `docs/pay.md`.',
  'Keep `src/pay.ts`, `api/user.proto` and `api/v1/server.go` in sync.',
])('a rule that no commit shows to be broken needs a commit of its file alone: %s', async (text) => {
  expect(await atCommit(withRules(text), edits('src/pay.ts'))).toHaveLength(1);
  const project = withRules(text);
  expect(await atCommit(project, edits('src/pay.ts', 'src/gen/a.ts'))).toEqual([]);
  // A pull request and `read` still list it.
  expect(await linesForChange(project.change(), configOf())).toHaveLength(1);
});

test.each([
  ['Never use `console.log`.', { 'src/pay.ts': 'console.log(1)\n' }, 1],
  ['Never use `console.log`.', { 'src/pay.ts': 'myconsole.logger\n' }, 0],
  ['Never use `console.log`.', { 'src/pay.test.ts': 'console.log(1)\n', 'README.md': 'console.log\n' }, 0],
  ['Never use `console.log`.', { 'src/pay.ts': '// not console.log\n' }, 0],
  ['Never call `parseFloat()` in `api/`.', { 'src/pay.ts': 'parseFloat(a)\n' }, 0],
  ['Never call `parseFloat()` in `src/`.', { 'src/pay.ts': 'parseFloat(a)\n' }, 1],
  ['Never call `parseFloat()`.', { 'src/pay.ts': 'warn("parseFloat() is banned")\n' }, 0],
  ['Never call `parseFloat(...)`.', { 'src/pay.ts': 'parseFloat(a)\n' }, 1],
  ['Never call `parseFloat(price)`.', { 'src/pay.ts': 'parseFloat(price)\n' }, 1],
  ['Never call `parseFloat(price)`.', { 'src/pay.ts': 'parseFloat(width)\n' }, 0],
  ['Use `== null`, not `!amount`.', { 'src/pay.ts': '!amount.isZero()\n' }, 0],
  ['Never call `parseFloat()`.', { 'Shop.Tests/Pay.cs': 'parseFloat(a)\n' }, 0],
  ['Never use `.catch(() => {})`.', { 'src/pay.ts': 'pay().catch(report)\n' }, 0],
  ['Never use `.catch(() => {})`.', { 'src/pay.ts': 'pay().catch(() => {})\n' }, 1],
  ['Models must not call `parseFloat()`.', { 'src/pay.ts': 'parseFloat(a)\n' }, 0],
  ['Never call `save()` without a lock.', { 'src/pay.ts': 'save()\n' }, 0],
  ['When changing `MAX_CENTS`, update the docs.', { 'src/pay.ts': 'MAX_CENTS = 9\n' }, 1],
  ['When changing `MAX_CENTS`, update the docs.', { 'src/pay.ts': 'cap(MAX_CENTS)\n' }, 0],
  ['Keep `VERSION` in `src/pay.ts` in sync with `api/v1/server.go`.', { 'src/pay.ts': 'other\n' }, 0],
  ['Keep `VERSION` in `src/pay.ts` in sync with `api/v1/server.go`.', { 'src/pay.ts': 'VERSION = 2\n' }, 1],
])('a rule about a name needs a changed line that holds it: %s %j', async (text, files, count) => {
  expect(await atCommit(withRules(text), files)).toHaveLength(count);
});

describe('the changed code decides whether a rule about its file is due', () => {
  const PAIR = 'Keep `a.ts` and `b.py` in sync.';
  const DOCS = 'When you change `a.ts`, update `b.md`.';
  const [OURS, THEIRS] = ['maxCents\nminCents\n', 'MAX_CENTS\nMIN_CENTS\n'];
  test.each([
    ['a new entry of a mirrored list', PAIR, OURS, `${OURS}feeCents\n`, THEIRS, 1],
    ['an entry that the other side already has', PAIR, OURS, `${OURS}feeCents\n`, `${THEIRS}FEE_CENTS\n`, 0],
    ['a new name in a file that mirrors little', PAIR, OURS, `${OURS}feeCents\n`, 'MAX_CENTS\n', 0],
    ['a rename of what the other side holds', PAIR, OURS, 'topCents\nminCents\n', 'MAX_CENTS\n', 1],
    ['a rename of something else', PAIR, OURS, 'maxCents\nlowCents\n', 'MAX_CENTS\n', 0],
    ['a release that the other side lacks', PAIR, 'tag = 1.2.0\n', 'tag = 1.3.0\n', 'tag: 1.2.0\n', 1],
    ['a rename of what a document names', DOCS, OURS, 'topCents\nminCents\n', 'See maxCents.\n', 1],
    ['a change of which it says nothing', DOCS, OURS, `${OURS}retry()\n`, 'See maxCents.\n', 0],
    ['any change, for a command', 'After changing `a.ts`, run `make gen`.', OURS, `${OURS}retry()\n`, '', 1],
    ['a word of the rule', 'Never round in `a.ts`.', '', 'toRounded(a)\n', '', 1],
    ['no word of the rule', 'Never round in `a.ts`.', '', 'background(a)\n', '', 0],
    ['the part that it names', 'When you change the rates in `a.ts`, update `b.md`.', '', 'TAX_RATE = 2\n', '', 1],
    ['another part', 'When you change the rates in `a.ts`, update `b.md`.', '', 'retry()\n', '', 0],
    ['the version', 'Keep the version in `a.ts` and `b.py` in sync.', '', '"version": "2"\n', '', 1],
    ['a release, for a command', 'After changing `a.ts`, run `make gen`.', '', 'version = "2"\n', '', 0],
    ['another version', 'Keep the version in `a.ts` and `b.py` in sync.', '', 'node_version = 2\n', '', 0],
  ])('%s', async (_, rule, before, after, other, count) => {
    const project = withRules(rule, { 'a.ts': before, 'b.py': other, 'b.md': other });
    expect(await atCommit(project, { 'a.ts': after })).toHaveLength(count);
  });

  test('a pull request lists it all the same', async () => {
    const project = withRules(PAIR, { 'a.ts': OURS, 'b.py': '' }).stage({ 'a.ts': `${OURS}retry()\n` });
    expect(await linesForChange(project.change(), configOf())).toHaveLength(1);
  });
});

test.each([
  ['When the protocol changes, keep `docs/pay.md` and `README.md` aligned.', 'docs/pay.md'],
  ['Docs stay in sync: any change to the flags must update `README.md` and the guide in `api/`.', 'api/user.proto'],
  ['When adding a field, keep `src/pay.ts`, `src/gen/a.ts` and `api/` in step.', 'src/pay.ts'],
  ['Keep these in sync:\n\n- `src/pay.ts`\n- `src/gen/a.ts`\n- `api/user.proto`', 'src/pay.ts'],
  ['Keep `src/pay.ts:round` and `api/v1/server.go` in sync.', 'src/pay.ts'],
  ['The port in `src/pay.ts` must match `api/v1/server.go`.', 'src/pay.ts'],
])('"%s" is silent for code that only %s has', async (text, path) => {
  expect(await atCommit(withRules(text), { [path]: 'retryOnce()\n' })).toEqual([]);
});

const body = (count) => '  pay();\n'.repeat(count);
const long = (count) => 'pay();\n'.repeat(count);

test.each([
  ['No `any` types.', { 'src/pay.ts': 'const a = b as any;\n' }, 1],
  ['Prefer `unknown` over `any`.', { 'src/pay.ts': 'let a: any;\n' }, 1],
  ["Don't use the any type.", { 'src/pay.ts': 'let a: Map<string, any>;\n' }, 1],
  ['禁止使用 `any` 类型', { 'src/pay.ts': 'let a: any;\n' }, 1],
  ['No `any`.', { 'src/pay.ts': 'Promise.any(all);\n', 'src/pay.py': 'a = {1: any(b)}\n' }, 0],
  ['No `any`.', { 'src/pay.ts': '// eslint-disable-next-line no-explicit-any\nlet a: any;\n' }, 0],
  ['No console.log in production code.', { 'src/pay.ts': 'console.log(1)\n' }, 1],
  ['No console.log.', { 'scripts/seed.ts': 'console.log(1)\n', 'src/logger.ts': 'console.log(1)\n' }, 0],
  ['No console.log.', { 'src/pay.ts': 'const help = `\nconsole.log(1)\n`;\n' }, 0],
  ['No console.log.', { 'src/dialog.ts': 'console.log(1)\n' }, 1],
  ['Never add `@ts-ignore`.', { 'src/pay.ts': '// @ts-ignore\n' }, 1],
  ['Use `httpx` instead of `requests`.', { 'src/pay.py': 'import requests\n' }, 1],
  ['Use `httpx` instead of `requests`.', { 'src/pay.py': 'requests = []\n' }, 0],
  ['Use `Money` (not `Decimal`) for prices.', { 'src/pay.py': 'Decimal(1)\n' }, 0],
  ['`eval()` is forbidden.', { 'src/pay.py': 'eval(text)\n' }, 1],
  ['`eval()` is forbidden.', { 'src/pay.py': 'model.eval()\n' }, 0],
  ['`eval()` is forbidden.', { 'src/pay.py': 'def eval(a): pass\neval(text)\n' }, 0],
  ['Avoid `Row` inside `Tile.leading`.', { 'src/pay.dart': 'Row()\n' }, 0],
  ['Never use `sleep()` or blocking calls on the main thread.', { 'src/pay.py': 'sleep(1)\n' }, 0],
  ['No `unwrap()` added without a reason.', { 'src/pay.rs': '// It was checked\n// above.\na.unwrap();\n' }, 0],
  ['Never use `unwrap()`.', { 'src/pay.rs': '// Generated by a tool.\na.unwrap();\n' }, 0],
  ['No `unwrap()` on what a user typed.', { 'src/pay.rs': 'a.unwrap();\n' }, 0],
  ['No `unwrap()` in library code, except in tests.', { 'src/pay.rs': 'a.unwrap();\n' }, 1],
  ['Avoid `any` unless it is needed.', { 'src/pay.ts': 'let a: any;\n' }, 1],
  ['Avoid `any` unless the library lacks types.', { 'src/pay.ts': 'let a: any;\n' }, 0],
  ['No `any` without a comment that says why.', { 'src/pay.ts': 'let a: any;\n' }, 1],
  ['No `any` without a comment that says why.', { 'src/pay.ts': '// The bank sends anything.\nlet a: any;\n' }, 0],
  ['No `any` without a comment that says why.', { 'src/pay.ts': 'let a: any; // from the bank\n' }, 0],
  ['No `any`.', { 'src/cli/pay.ts': 'let a: any;\n' }, 1],
  ['No console.log.', { 'src/cli/pay.ts': 'console.log(1)\n' }, 0],
  ['No `console.debug` in `src/`.', { 'src/pay.ts': 'console.debug(1)\n' }, 1],
  ['No `console.debug` in `api/`.', { 'src/pay.ts': 'console.debug(1)\n' }, 0],
  ['No dead code, magic numbers or TODOs.', { 'src/pay.ts': '// TODO: round\n' }, 1],
  ['No dead code, magic numbers or TODOs.', { 'src/pay.ts': '// TODO: round, see #12\n' }, 0],
  ['Do not remove TODOs.', { 'src/pay.ts': '// TODO: round\n' }, 0],
  ['Never swallow errors.', { 'src/pay.ts': 'try { pay(); } catch (error) {\n}\n' }, 1],
  ['Never swallow errors.', { 'src/pay.ts': 'try { pay(); } catch {\n  // It is tried again.\n}\n' }, 0],
  ['No silent failures.', { 'src/pay.py': 'try:\n    pay()\nexcept Exception:\n    pass\n' }, 1],
  ['No silent failures.', { 'src/pay.py': 'try:\n    pay()\nexcept KeyError:\n    pass\n' }, 0],
  ['Do not suppress lint warnings.', { 'src/pay.py': 'pay()  # noqa\n' }, 1],
  ['Never add `#[allow(...)]` to hide a warning.', { 'src/pay.rs': '#[allow(dead_code)]\n' }, 1],
  ['Avoid type assertions.', { 'src/pay.ts': 'pay(a as unknown as Card);\n' }, 1],
  ['Keep imports at the top of the file.', { 'src/pay.py': 'def pay():\n    import json\n' }, 1],
  ['Keep imports at the top of the file.', { 'src/pay.py': 'if TYPE_CHECKING:\n    import json\n' }, 0],
  ['Keep imports at the top of the file.', { 'src/pay.py': 'U = """\n    import json\n"""\n' }, 0],
  ['Use absolute imports.', { 'src/cart/a.ts': "import a from '../../lib/a';\n" }, 1],
  ['Use type hints.', { 'src/pay.py': 'def pay(card):\n' }, 1],
  ['Use type hints.', { 'src/pay.py': 'def pay(card: Card):\n' }, 0],
  ['Do not use type hints.', { 'src/pay.py': 'def pay(card):\n' }, 0],
  ['Write comments in English.', { 'src/pay.ts': '// округлить\n' }, 1],
  ['Write comments in English.', { 'src/pay.ts': 'say("оплачено")\n' }, 0],
  ['No commented-out code.', { 'src/pay.ts': '// pay();\n// log();\nsave();\n' }, 1],
  ['No barrel files.', { 'src/cart/index.ts': "export * from './a';\n" }, 1],
  ['No barrel files.', { 'src/index.ts': "export * from './a';\n" }, 0],
  ['Avoid nested ternaries.', { 'src/pay.ts': 'pay(a ? 1 : b ? 2 : 3);\n' }, 1],
  ['Never hardcode user-facing text.', { 'src/Pay.tsx': '<p>Pay by card</p>\n' }, 1],
  ['Never hardcode colors in components.', { 'src/pay.dart': 'paint(Color(0xFFAA0000));\n' }, 1],
  ['Never hardcode colors in components.', { 'src/theme/pay.dart': 'paint(Color(0xFFAA0000));\n' }, 0],
  ['Keep components under 200 lines.', { 'src/Pay.tsx': long(221) }, 1],
  ['Keep components under 200 lines.', { 'src/pay.ts': long(221) }, 0],
  ['Keep functions under 30 lines.', { 'src/pay.ts': `function pay(\n  a,\n) {\n${body(34)}}\n` }, 1],
  ['Keep functions under 30 lines.', { 'src/pay.py': `def a():\n${body(33)}def b():\n${body(33)}` }, 0],
  ['Keep functions under 30 lines.', { 'src/pay.py': `def a():\n${body(33)}  # More.\n\n` }, 0],
  ['Keep functions under 30 lines.', { 'src/Pay.tsx': `function Pay() {\n${body(34)}}\n` }, 0],
  ['Functions: < 30 lines, files < 200 lines', { 'src/pay.ts': long(199) }, 0],
  ['Functions: < 30 lines, files < 200 lines', { 'src/pay.ts': long(221) }, 1],
  ['Files > 200 lines get split.', { 'src/pay.ts': long(221) }, 1],
  ['200 LOC hard limit per file.', { 'src/pay.ts': long(221) }, 1],
  ['Keep .rs files under 200 lines.', { 'src/pay.ts': long(221) }, 0],
  ['Named exports only.', { 'src/pay.ts': 'export default pay;\n' }, 1],
  ['Use `type` over `interface`.', { 'src/pay.ts': 'interface Card {\n}\n' }, 1],
  ['Explicit return types on exported functions.', { 'src/pay.ts': 'export function pay() {\n' }, 1],
  ['Explicit return types on exported functions.', { 'src/pay.ts': 'export function pay(): void {\n' }, 0],
  ['Public APIs must have docstrings.', { 'src/pay.py': 'def pay():\n    return 1\n' }, 1],
  ['Public APIs must have docstrings.', { 'src/pay.py': 'def pay():\n    """Pays."""\n' }, 0],
  ['No raw Tailwind colors.', { 'src/Pay.tsx': '<p className="text-red-500" />\n' }, 1],
  ['No raw hex.', { 'src/emails/Paid.tsx': "const text = { color: '#aa0000' };\n" }, 0],
  ['No force unwraps.', { 'src/Pay.swift': 'func pay(card: Card!) {}\n' }, 0],
  ['Never commit code with `unwrap()` calls outside of tests.', { 'src/pay.rs': 'a.unwrap();\n' }, 1],
  ['No `any`.', { ...edits(...many(49)), 'src/pay.ts': 'let a: any;\n' }, 1],
  ['No `any`.', { ...edits(...many(50)), 'src/pay.ts': 'let a: any;\n' }, 0],
  ['Never use `print()`.', { 'src/Pay.swift': '#if DEBUG\nprint(1)\n#endif\n' }, 0],
  ['Never use `print()`.', { 'src/Pay.swift': '#if DEBUG\nlog(1)\n#endif\nprint(1)\n' }, 1],
  ['No `fmt.Println`.', { 'cmd/pay/main.go': 'fmt.Println(1)\n' }, 0],
  ['No `unwrap()`.', { 'src/pay/tests.rs': 'a.unwrap();\n' }, 0],
  ['Guardamos o `total` no `ShopCache`.', { 'src/pay.ts': 'ShopCache.get();\n' }, 0],
  ['## Rules for `api/`\n\nNo `any`.', { 'api/pay.ts': 'let a: any;\n' }, 1],
  ['## Rules for `api/`\n\nNo `any`.', { 'src/pay.ts': 'let a: any;\n' }, 0],
  ['## Style (all except `api/`)\n\nNo `any`.', { 'api/pay.ts': 'let a: any;\n' }, 0],
  ['## What not to do in `api/`\n\nNo `any`.', { 'api/pay.ts': 'let a: any;\n' }, 1],
  ['## Style outside `api/`\n\nNo `any`.', { 'api/pay.ts': 'let a: any;\n' }, 0],
  ['Keep functions under 30 lines.', { 'src/pay.rs': `#[test]\nfn pays() {\n${body(34)}}\n` }, 0],
  ['Keep functions under 30 lines.', { 'src/pay.ts': `function pay(\n  a,\n) {\n${body(33)}}\n` }, 0],
  ['函数不超过 30 行', { 'src/pay.py': `def a():\n${body(34)}` }, 1],
  ['Never call `save()`, or other writers for a preview.', { 'src/pay.ts': 'save()\n' }, 0],
  ['After a refund, never call `save()`.', { 'src/pay.ts': 'save()\n' }, 0],
  ['`shop.core` is pure, and must not import `requests`.', { 'src/pay.py': 'import requests\n' }, 0],
  ['Never use `unwrap()`.', { 'fuzz/pay.rs': 'a.unwrap();\n' }, 0],
  ['In views, never call `save()`.', { 'src/pay.ts': 'save()\n' }, 0],
  ['Never import `axios` or open sockets from here.', { 'src/pay.ts': "import a from 'axios'\n" }, 0],
  ['`src/gen/a.ts` and `src/gen/b.ts` use `clock()` instead of `now()`.', { 'src/pay.ts': 'now()\n' }, 0],
  ['## Never\n\n- Own sockets. Use `Pool`.', { 'src/pay.ts': 'Pool.get()\n' }, 0],
  ['Use `now(utc)`, never `now()`.', { 'src/pay.py': 'now(utc)\n' }, 0],
  ['Never use `Optional[X]`.', { 'src/pay.py': 'a: Optional[int]\n' }, 1],
  ['No console.log.', { 'src/pay.ts': 'console.log(process.argv)\n' }, 0],
  ['No `any`.', { 'src/pay.ts': 'const words = /(?:any|all)/;\n' }, 0],
  ['Avoid non-null assertions.', { 'src/pay.ts': 'user!.pay();\n' }, 1],
  ['Avoid non-null assertions.', { 'src/pay.ts': 'say("Paid!", a != b);\n' }, 0],
  ['No force unwraps.', { 'src/Pay.swift': 'let url = URL(text)!\n' }, 1],
  ['Prefer named exports over default exports.', { 'src/pay.ts': 'export default pay;\n' }, 1],
  ['Prefer named exports over default exports.', { 'app/cart/page.tsx': 'export default Cart;\n' }, 0],
  ['No relative imports across packages.', { 'src/cart/a.ts': "import a from '../../lib/a';\n" }, 0],
  ['No `any` across the codebase.', { 'src/pay.ts': 'let a: any;\n' }, 1],
  ['No `as any`.', { 'src/Pay.tsx': '<p>{/* Shown as any other. */}</p>\n' }, 0],
  ['No relative imports.', { 'src/cart/a.ts': "import a from '../../lib/a';\n" }, 1],
  ['No inline styles.', { 'src/Pay.tsx': "<p style={{ color: 'red', gap: 2 }} />\n" }, 1],
  ['No inline styles.', { 'src/Pay.tsx': '<p style={{ flex: 1 }} />\n' }, 0],
  ['Use type hints.', { 'src/pay.py': 'def pay(*args, **options):\n' }, 0],
  ['No console.log.', { 'src/pay.ts': 'if (__DEV__) console.log(1)\n' }, 0],
  ['No inline styles.', { 'src/Pay.tsx': '<p style={{ width: measured }} />\n' }, 0],
  ['Use tokens instead of hardcoded colors.', { 'src/Pay.tsx': '<p className="bg-[#aa0000]" />\n' }, 1],
  ['Never use `unwrap()`.', { 'build.rs': 'a.unwrap();\n' }, 0],
  ['No em dashes.', { 'src/pay.ts': '// Pay — or fail\n' }, 1],
  ['Never use em dashes (`—`) in replies.', { 'src/pay.ts': '// Pay — or fail\n' }, 0],
  ['No emojis in code.', { 'src/pay.ts': 'say("🎉")\n' }, 1],
  ['No emojis in commits.', { 'src/pay.ts': 'say("🎉")\n' }, 0],
  ['No `any`.', { 'src/pay.ts': 'type Call = (...args: any[]) => void;\n' }, 0],
  ['Never use `unwrap()`.', { 'src/pay.rs': 'a.lock().unwrap();\n' }, 0],
  ['Use `request()`, not `fetch()`.', { 'src/pay.ts': 'function request() {}\nfetch(a)\n' }, 0],
  ['Use `request()`, not `fetch()`.', { 'src/pay.ts': 'fetch(a)\n' }, 1],
  ['Keep files under 200-300 lines.', { 'src/pay.ts': long(300) }, 0],
  ['Keep files under 200-300 lines.', { 'src/pay.ts': long(331) }, 1],
  ['Split files larger than 200 lines.', { 'src/pay.ts': long(221) }, 1],
  ['Commit often for file changes over 200 lines.', { 'src/pay.ts': long(221) }, 0],
  ['No wildcard imports.', { 'src/pay.py': 'from shop import *\n' }, 1],
  ['Never use `as any`.', { 'src/pay.ts': 'let a: any;\n' }, 0],
  ['## Never\n\n- `time.Sleep()`', { 'api/v1/server.go': 'time.Sleep(1)\n' }, 1],
  ['## Testing\n\n- Never use `time.Sleep()`.', { 'api/v1/server.go': 'time.Sleep(1)\n' }, 0],
  ['Never use `unwrap()`.', { 'src/pay.rs': 'a.unwrap();\n' }, 1],
  ['Never use `unwrap()`.', { 'src/pay.rs': '#[cfg(test)]\nmod tests { a.unwrap(); }\n' }, 0],
  ['No `any`.\n\nNever use `any`.', { 'src/pay.ts': 'let a: any;\n' }, 1],
  ['Keep files under 200 lines.', { 'src/pay.ts': long(221) }, 1],
  ['Keep files under 200 lines.', { 'src/pay.ts': long(200), 'src/pay.test.ts': long(221) }, 0],
  ['Keys are built by types, never `format!`.', { 'src/pay.rs': 'format!(a)\n' }, 0],
  ['Keep page files under 200 lines.', { 'src/pay.ts': long(221) }, 0],
  ['Keep files under 200 lines.', { 'src/pay.ts': long(220) }, 0],
  ['Keep files under 200 lines.', { 'src/new.ts': `// Generated by a tool.\n${long(300)}` }, 0],
  ['Keep files under 200 lines.', { 'src/pay.rs': `${long(200)}#[cfg(test)]\n${long(100)}` }, 0],
  ['Keep files under 200 lines.', { 'src/locales/en.ts': long(300), 'src/fixtures.ts': long(300) }, 0],
  ['Keep imports at the top of the file.', { 'src/pay.py': 'def pay():\n    import torch\n' }, 0],
  ['Avoid non-null assertions.', { 'src/pay.ts': 'pay(cards[0]!, process.env.KEY!);\n' }, 0],
  ['No `Any`.', { 'src/pay.py': 'def pay(**options: Any):\n' }, 0],
  ['No `Any`.', { 'src/pay.py': 'def pay(options: Any):\n' }, 1],
  ['Never add `#[allow(...)]`.', { 'src/pay.ts': '/* eslint-disable no-var */\n' }, 0],
  ['Public APIs must have docstrings.', { 'src/pay.py': 'def pay():\n    r"""Pays."""\n' }, 0],
  ['Keep this file under 200 lines.', { 'src/pay.ts': long(221) }, 0],
])('a rule for all code needs new code that goes against it (%#): %s', async (text, files, count) => {
  expect(await atCommit(withRules(text), files)).toHaveLength(count);
});

test('what was already there, or only moves, brings up no rule for all code', async () => {
  const code = `let a: any;\n${long(200)}`;
  const project = () => withRules('No `any`. Keep files under 200 lines.', { 'src/old.ts': code });
  expect(await atCommit(project(), { 'src/old.ts': `${code}more();\n` })).toEqual([]);
  expect(await atCommit(project(), { 'src/old.ts': null, 'lib/new.ts': code })).toEqual([]);
});

describe.each([
  ['No `any`.', 'let a: any;\n'],
  ['Keep files under 200 lines.', long(300)],
  ['Keep functions under 30 lines.', `function pay() {\n${body(40)}}\n`],
])('a rule that the nearest files ignore is silent: %s', (rule, breach) => {
  const breaking = (...paths) => Object.fromEntries(paths.map((path) => [path, breach]));
  test.each([
    ['one of a few', breaking('lib/a.ts'), 1],
    ['two of a few', breaking('lib/a.ts', 'lib/b.ts'), 0],
    ['a tenth', { ...edits(...many(40)), ...breaking(...many(4)) }, 1],
    ['over a tenth', { ...edits(...many(40)), ...breaking(...many(5)) }, 0],
    ['files farther away', { ...edits(...many(40)), ...breaking(...many(9).map((path) => `api/${path}`)) }, 1],
    ['tests, and another type', breaking('lib/a.test.ts', 'lib/b.test.ts', 'lib/a.tsx', 'lib/b.tsx'), 1],
  ])('%s', async (_, files, count) => {
    expect(await atCommit(withRules(rule, files), breaking('lib/new.ts'))).toHaveLength(count);
  });
});

test('a long function that only moves is not new', async () => {
  const code = `def pay():\n${body(34)}`;
  const project = withRules('Keep functions under 30 lines.', { 'src/old.py': code });
  expect(await atCommit(project, { 'src/old.py': '', 'src/new.py': code })).toEqual([]);
});

test.each([
  ['db/migrations/0001_cards.sql', 1],
  ['db/migrations/0002_fees.sql', 0],
  ['db/migrations/env.py', 0],
])('a ban on editing old migrations needs no path: %s', async (path, count) => {
  const files = { 'db/migrations/0001_cards.sql': '1\n', 'db/migrations/env.py': '1\n' };
  expect(await atCommit(withRules('Never edit an applied migration.', files), edits(path))).toHaveLength(count);
});

test.each(['不要在 `src/pay.ts` 里取整。', 'Никогда не округляйте в `src/pay.ts`.'])(
  'a rule with no word that code could hold is shown for any edit of its file alone: %s',
  async (text) => {
    expect(await atCommit(withRules(text), { 'src/pay.ts': 'round(a)\n' })).toHaveLength(1);
  },
);

test('the length of a partly staged file is that of its staged part', async () => {
  const withMoreOnDisk = (staged, onDisk) => {
    const project = withRules('Keep files under 200 lines.', { 'src/pay.ts': long(150) });
    project.stage({ 'src/pay.ts': long(staged) }).write({ 'src/pay.ts': long(onDisk) });
    return remindersAtCommit(project.change(), configOf());
  };
  expect((await withMoreOnDisk(199, 400)).lines).toEqual([]);
  expect((await withMoreOnDisk(221, 400)).lines).toHaveLength(1);
});

test("a ban in a host's rule file holds for the paths of its front matter", async () => {
  const project = () => withRules('# Shop\n', { '.cursor/rules/api.mdc': '---\npaths: api/**\n---\nNo `any`.\n' });
  expect(await atCommit(project(), { 'src/pay.ts': 'let a: any;\n' })).toEqual([]);
  expect(await atCommit(project(), { 'api/pay.ts': 'let a: any;\n' })).toHaveLength(1);
});

test('a ban in a rule file that is named for tests is not for other code', async () => {
  const project = withRules('# Shop\n', { '.claude/rules/testing.md': 'No `any`.\n' });
  expect(await atCommit(project, { 'src/pay.ts': 'let a: any;\n' })).toEqual([]);
});

test("a ban on one of the project's names is silent when the code in its scope uses it freely", async () => {
  const files = { 'lib/a.ts': 'useClock();\n'.repeat(3) };
  const use = { 'src/pay.ts': 'useClock();\n' };
  expect(await atCommit(withRules('Avoid `useClock`.', files), use)).toEqual([]);
  expect(await atCommit(withRules('# Shop', { ...files, 'src/AGENTS.md': 'Avoid `useClock`.' }), use)).toHaveLength(1);
});

test.each([
  ['No `any`.', 'Never use `any`.'],
  ['No `as any`.', 'Avoid any types.'],
  ['After changing `src/pay.ts`, run `make gen`.', 'Run `make gen` after changing `pay.ts`.'],
])('a rule that two files state is shown once: %s', async (root, nested) => {
  const project = withRules(root, { 'src/AGENTS.md': nested });
  expect(places(await atCommit(project, { 'src/pay.ts': 'a as any;\n' }))).toEqual(['src/AGENTS.md:1']);
});

test.each([
  '- No `any`.\n- Never use `console.log`.',
  '- After changing `src/pay.ts`, run `make gen`.\n- After changing `src/pay.ts`, add a changeset.',
])('two rules for one file are both shown: %j', async (rules) => {
  const lines = await atCommit(withRules(rules), { 'src/pay.ts': 'let a: any;\nconsole.log(a);\n' });
  expect(places(lines)).toEqual(['AGENTS.md:1', 'AGENTS.md:2']);
});

test('a ban on a part of the language is silent only in a file that already uses it freely', async () => {
  const uses = (count) => 'let a: any;\n'.repeat(count);
  const project = () => withRules('No `any`.', { 'src/old.ts': uses(3) });
  expect(await atCommit(project(), { 'src/old.ts': uses(4) })).toEqual([]);
  expect(await atCommit(project(), { 'src/pay.ts': uses(1) })).toHaveLength(1);
});

test('a rule about what a file holds is silent when the file is deleted', async () => {
  expect(await atCommit(withRules('Never round in `src/pay.ts`.'), { 'src/pay.ts': null })).toEqual([]);
});

test('a new version of a submodule is no edit of it', async () => {
  const project = withRules('Never edit `engine/`.', { 'engine/.keep': '' });
  const pin = (digit) =>
    project.git('update-index', '--add', '--replace', '--cacheinfo', `160000,${digit.repeat(40)},engine`);
  pin('1');
  project.git('commit', '-qm', 'Pin the engine');
  pin('2');
  expect((await remindersAtCommit(project.change(), configOf())).lines).toEqual([]);
});

test('of two bans on a file, the one that names it is shown', async () => {
  const project = withRules('Never edit `src/gen/`.\n\nNever edit `src/gen/a.ts`: run `make a`.\n');
  expect(places(await atCommit(project, edits('src/gen/a.ts')))).toEqual(['AGENTS.md:3']);
});

test('"update this file" is kept by an edit of the instructions', async () => {
  const rule = 'After any change under `src/gen/`, update this file.\n';
  expect(await atCommit(withRules(rule), edits('src/gen/a.ts'))).toHaveLength(1);
  expect(await atCommit(withRules(rule), { ...edits('src/gen/a.ts'), 'AGENTS.md': `${rule}\nMore.\n` })).toEqual([]);
});

test('a generator that speaks of generated files is a source for those that a rule names', async () => {
  const project = withRules('`src/gen/` is generated.', { 'gen.py': '# Writes the generated types.\n' });
  expect(await atCommit(project, { ...edits('src/gen/a.ts'), 'gen.py': '# Writes generated types.\n' })).toEqual([]);
});

describe('a file that says it is generated', () => {
  const header = '# This file was autogenerated via the following command:\n#    nox -s pins\n';
  const files = (pin) => ({ 'pins.txt': `${header}${pin}\n`, 'uv.lock': `${header}${pin}\n` });

  test('is shown with its command when it changes alone, and a lockfile is not', async () => {
    const project = Project.committed(files('a'));
    expect(await atCommit(project, { 'pins.txt': files('b')['pins.txt'] })).toMatchObject([
      { file: 'pins.txt', line: 1, text: 'This file was autogenerated via the following command: nox -s pins' },
    ]);
    expect(await atCommit(Project.committed(files('a')), { 'uv.lock': files('b')['uv.lock'] })).toEqual([]);
  });

  test('is quoted with its tags whole, after a byte order mark and with CRLF', async () => {
    const text = (code) =>
      `\uFEFF// <auto-generated>\r\n//   Generated by a tool.\r\n// </auto-generated>\r\n${code}\r\n`;
    expect(await atCommit(Project.committed({ 'A.cs': text('a') }), { 'A.cs': text('b') })).toMatchObject([
      { text: '<auto-generated> Generated by a tool. </auto-generated>' },
    ]);
  });

  test('is silent beside its generator, which speaks of generated files too', async () => {
    const project = Project.committed({ ...files('a'), 'pin.py': 'print("generated")\n' });
    expect(await atCommit(project, { 'pins.txt': files('b')['pins.txt'], 'pin.py': 'print("generated!")\n' })).toEqual(
      [],
    );
  });

  test('is silent when it changes in two places, as its program changes it', async () => {
    const pins = (version) => files([...'ab'].map((name) => `${name}==${version}\n# via shop`).join('\n'));
    expect(await atCommit(Project.committed(pins(1)), { 'pins.txt': pins(2)['pins.txt'] })).toEqual([]);
  });

  test('is silent when many of its lines change', async () => {
    const pins = files(Array.from({ length: 4 }, (_, index) => `pin${index}`).join('\n'));
    expect(await atCommit(Project.committed(files('a')), { 'pins.txt': pins['pins.txt'] })).toEqual([]);
  });

  test('is silent when it gains a line that nobody would type', async () => {
    const pins = files(`a==2 ${`--hash=${'0f'.repeat(32)} `.repeat(4)}`);
    expect(await atCommit(Project.committed(files('a')), { 'pins.txt': pins['pins.txt'] })).toEqual([]);
  });

  test('is silent when git shows no lines of it', async () => {
    const project = Project.committed({ ...files('a'), '.gitattributes': '*.csv -diff\n', 'a.csv': `${header}a\n` });
    expect(await atCommit(project, { 'a.csv': `${header}${long(100)}` })).toEqual([]);
  });

  test('is silent when a scaffolder wrote it once', async () => {
    const text = (code) => `// This file was generated by Shopkit, and needs a database.\n${code}\n`;
    expect(await atCommit(Project.committed({ 'shop.ts': text('a') }), { 'shop.ts': text('b') })).toEqual([]);
  });

  test.each([
    ['site.yml.tmpl', '# Auto-generated by the deploy script. Do not edit.'],
    ['Call.java', '/* Generated by a parser tool. Do not edit this line. */'],
  ])('is silent when the header is not about the whole file itself: %s', async (path, start) => {
    expect(await atCommit(Project.committed({ [path]: `${start}\na\n` }), { [path]: `${start}\nb\n` })).toEqual([]);
  });

  test('is silent beside a possible source', async () => {
    expect(await atCommit(Project.committed(files('a')), { ...files('b'), 'pins.in': 'b\n' })).toEqual([]);
  });
});

test("a nested file's ban on another folder is not for those who work there", async () => {
  const project = withRules('# Shop\n', { 'api/AGENTS.md': 'Do not touch `src/` or `src/pay.ts`.\n' });
  expect(await atCommit(project, edits('src/pay.ts'))).toEqual([]);
});

test('a rule rests for ten commits and then for longer, but not for a second try of the same one', async () => {
  const project = withRules('No `any`.', edits(...many(40)));
  const use = (commit) => ({ [`lib/pay${commit}.ts`]: 'let a: any;' });
  expect(await atCommit(project, use(0))).toHaveLength(1);
  const shownAt = [];
  for (let commit = 0; commit <= 31; commit++) {
    if ((await atCommit(project, use(commit))).length > 0) shownAt.push(commit);
    project.git('commit', '-qm', 'change');
  }
  expect(shownAt).toEqual([0, 10, 30]);
});

test.each([
  ['No `any`.', 'Avoid any types.'],
  ['After changing `src/pay.ts`, run `make gen`.', '# Shop\n\nRun `make all` after editing `pay.ts` or `user.proto`.'],
])('a rule goes on resting when it is reworded: %s', async (before, after) => {
  const project = withRules(before);
  expect(await atCommit(project, { 'src/pay.ts': 'let a: any;\n' })).toHaveLength(1);
  project.stage({ 'AGENTS.md': after }).git('commit', '-qm', 'Reword');
  expect(await atCommit(project, { 'src/pay.ts': 'let a: any;\nlet b: any;\n' })).toEqual([]);
});

test('a pair that one file states twice is shown once', async () => {
  const rules = ['Keep the version in `a.toml` and `b.toml` in sync.', 'The version in `a.toml` must match `b.toml`.'];
  const project = withRules(rules.join('\n\n'), { 'a.toml': 'version = 1\n', 'b.toml': 'version = 1\n' });
  expect(places(await atCommit(project, { 'a.toml': 'version = 2\n' }))).toEqual(['AGENTS.md:1']);
});

test('a ban on editing much of the repository is not for a commit', async () => {
  const project = withRules('## `lib/`\n\nThe colors are exact: do not change.', edits(...many(60)));
  expect(await atCommit(project, { 'lib/1.ts': 'pay();\n' })).toEqual([]);
});

test('two follow-ups that give one command are shown as one', async () => {
  const project = withRules('- After changing `api/`, run `make gen`.\n- Run `make gen` after editing `user.proto`.');
  expect(places(await atCommit(project, edits('api/user.proto')))).toEqual(['AGENTS.md:1']);
});

test('what is kept of the instructions follows an edit, an import and a new nested file', async () => {
  const project = withRules('@docs/more.md\n', { 'docs/more.md': 'Nothing.\n' });
  const about = async () => places(await linesFor(project.repository(), configOf(), ['src/pay.ts']));
  expect(await about()).toEqual([]);
  project.write({ 'docs/more.md': 'Never edit `src/pay.ts`.\n' });
  expect(await about()).toEqual(['docs/more.md:1']);
  project.write({ 'src/AGENTS.md': '`pay.ts` retries once.\n' });
  expect(await about()).toEqual(['docs/more.md:1', 'src/AGENTS.md:1']);
  project.write({ 'AGENTS.md': null });
  expect(await about()).toEqual(['src/AGENTS.md:1']);
});

test('a line that repeats a note of the map is left to the map', async () => {
  const risks = [{ text: 'generated, so do not edit: regenerate with `make api`' }];
  const project = withRules('Never edit the generated `src/gen/`: regenerate with `make api`.', {
    '.agents/map.json': { groups: [{ id: 'gen', files: ['src/gen'], risks }] },
  });
  expect(await atCommit(project, edits('src/gen/a.ts'))).toEqual([]);
});
