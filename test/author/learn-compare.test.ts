import { expect, test } from 'vitest';
import { relatedRules } from '../../src/author/learn/compare.js';
import { lostFrom } from '../../src/author/learn/wording.js';
import pairs from './learn-pairs.json';

test.each([
  ['equivalent', 'Never push to `main`.', "Don't push to main!"],
  ['equivalent', 'Run `make seed` after changing a model.', 'After you change a model, always run `make seed`.'],
  ['equivalent', 'Never edit `gen/`; the build writes it.', 'Do not modify `gen/`.'],
  ['equivalent', '提交前必须运行测试。', '提交之前运行测试'],
  ['equivalent', 'Перед коммитом запускайте линтер.', 'Запускай линтер перед коммитом.'],
  ['contradiction', 'Always squash commits.', 'Never squash commits.'],
  ['contradiction', 'Keep functions under 40 lines.', 'Keep functions under 60 lines.'],
  ['contradiction', 'Use `pnpm` for installs.', 'Use `npm` for installs.'],
  ['contradiction', '代码注释使用中文。', '代码注释使用英文。'],
  ['contradiction', 'Запускайте тесты перед коммитом.', 'Не запускайте тесты перед коммитом.'],
  ['contradiction', 'Never use `any`.', 'Use `any` where types are unknown.'],
  ['narrower', 'Never force-push.', 'Never force-push to shared branches.'],
  ['narrower', '金额以分为单位。', '所有金额都以分为单位存储，不要用浮点数。'],
  ['narrower', 'Суммы хранятся в копейках.', 'Все суммы храним в копейках, без float.'],
  ['broader', 'Never edit generated files in the client.', 'Never edit generated files.'],
  ['overlap', 'Never push to main.', 'Never push to main or to a tag.'],
  ['overlap', 'Run lint before build.', 'Run build before lint.'],
  ['overlap', 'Never edit `src/gen/`.', 'Never edit `src/gen/api.ts`.'],
  ['overlap', 'Run `make lint` before a commit.', 'Run `make lint` after editing SQL.'],
  [undefined, 'Sample data: `make seed`', 'Run `make seed` after changing a model.'],
  [undefined, '部署：`make deploy`', '发布前不要运行 `make deploy`。'],
  [undefined, 'Never edit `a.ts`.', 'Never edit `b.ts`.'],
  [undefined, 'Run the tests before pushing.', 'Run the migrations before starting the server.'],
  [undefined, '修改文章后检查图片。', '修改配置后重启服务。'],
  [undefined, 'Запускайте тесты перед коммитом.', 'Обновляйте версию перед релизом.'],
])('%s: "%s", then "%s"', (relation, text, lesson) => {
  expect(relatedRules(lesson, [{ file: 'AGENTS.md', line: 1, text }])[0]?.relation).toBe(relation);
});

test.each(Object.entries(pairs))('other wordings that are %s', (expected, list) => {
  const verdictOn = ([text, lesson]) => {
    const [{ relation = 'unrelated' } = {}] = relatedRules(lesson, [{ file: 'AGENTS.md', line: 1, text }]);
    return relation in pairs ? relation : 'related';
  };
  expect(list.filter((pair) => verdictOn(pair) !== expected)).toEqual([]);
});

test.each([
  ['Never push with --force.', 'Never push with force.'],
  ['Never commit .env files.', 'Never commit env files.'],
  ['Never use casts.', 'Never use `any` casts.'],
  ['Run `git add -A`.', 'Run `git add -a`.'],
])('"%s" does not drop "%s"', (text, lesson) => {
  expect(relatedRules(lesson, [{ file: 'AGENTS.md', line: 1, text }])[0]?.relation).not.toBe('equivalent');
});

test('a replacement loses the commands, paths and numbers that it does not repeat in full', () => {
  const old = 'Run `npm test` in web/app with 4 workers, and read CONTRIBUTING.md.';
  expect(lostFrom(old, 'Run `npm test:e2e` in `web/app` with 40 workers.')).toEqual([
    'npm test',
    '4',
    'CONTRIBUTING.md',
  ]);
  expect(lostFrom(old, `${old} Then rest.`)).toEqual([]);
});
