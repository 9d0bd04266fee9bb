import { beforeAll, describe, expect, test } from 'vitest';
import { runCheck } from '../../src/check/request.js';
import { Project } from '../support/project.js';

const rule = 'unknown-command';
const sh = (...lines) => ['```sh', ...lines, '```'].join('\n');
const untagged = (...lines) => ['```', ...lines, '```'].join('\n');

const FILES = {
  'package.json': { name: 'library', workspaces: ['apps/*'], scripts: { build: 'tsc', 'test:unit': 'vitest' } },
  'apps/desk/package.json': { name: '@library/desk', scripts: { open: 'vite' } },
  'apps/kiosk/package.json': { name: '@library/kiosk', scripts: { flash: 'x' } },
  Makefile: 'stock:\n\techo\n',
  'manual/Makefile': '%:\n\tsphinx-build -M $@\n',
  'art/logo.svg': '',
};

/** Each is a text, and then the tasks that it is wrong about. */
const TEXTS = {
  'where it runs': [
    ['`npm run open` and `npm run lend`', 'lend'],
    ['`cd apps/desk && npm run open && npm run build`', 'build'],
    [sh('cd apps/desk', 'npm run open', 'cd apps/kiosk', 'npm run flash', 'npm run lend'), 'lend'],
    ['`cd art && make icons`', 'icons'],
    ['`make coffee`', 'coffee'],
    ['## The manual\n\n`make latexpdf`'],
    [sh('git clone https://example.com/tools.git', 'cd tools', 'make all', 'cd ..', 'make lend'), 'lend'],
    [sh('git clone https://example.com/library.git', 'cd library', 'make lend'), 'lend'],
    ['`cd ~/code/library/apps/desk && npm run flash`', 'flash'],
    ['1. `cd ../other`\n2. `make all`'],
    ['`cd apps/<name> && npm run lend`, `cd $APP && make all`'],
    ['`docker run --rm -v .:/src builder make all`, `ssh box make all`'],
    ['In the generated project, run `make deploy`.'],
  ],
  'what is no command': [
    [
      untagged(
        'make sure the shelf is full',
        'just ask the desk',
        'pnpm workspace monorepo',
        'yarn 4.1',
        'npm ERR! code 1',
      ),
    ],
    [untagged('$ make stock', 'make all done', 'yarn run v1.22.19')],
    [untagged('make buttons blue', 'make changes')],
    [untagged('desk.ts  the counter (a rule, and not', '         just style) — it lends', '         just works')],
    [
      untagged('desk.ts  the counter (it helps to', '         make sense) of loans', 'To lend:', '    make lend'),
      'lend',
    ],
    ['`make stock shelf.py`, `task list`'],
    ['We use `npm workspaces`, `yarn berry` and `pnpm 9`.'],
    ['`make target`, `npm run script-name`, `pnpm your-task`, `make test-xxx`, `npm run test:`, `npm run 脚本名`'],
    ['`make stock NAME`, `make stock [options]`, `make -j N stock`, `make stock ARGS="a b"`'],
    [untagged('make stock        Fills shelves', 'make lend         Lends books'), 'lend'],
    ['`make lint/test` and `make tidy || true`'],
    ['`make tidy || exit 1`', 'tidy'],
    ['Run make lend, then npm run lend.'],
    ['```makefile\nall:\n\tmake lend\n```'],
  ],
  'what is no claim': [
    ['There is no lint script yet, so `npm run lint` has nothing to do.'],
    ['No tests are set up (`npm test` will error).'],
    ["We don't have `make lint`. `make fmt` isn't a thing either."],
    ['`npm run lint` is not defined; run `npm run tidy`.', 'tidy'],
    ['Once tests are added, run `npm test`.'],
    ['When you add tests, wire them up as `npm test`.'],
    ['If you introduce a linter, document it here (`npm run lint`).'],
    ['`npm run lint` - not configured yet'],
    ['- Lint: `npm run lint` (if configured)'],
    ['`npm run e2e` (coming soon), `make docs` (TODO)'],
    ['Unlike most projects, `npm test` does nothing here.'],
    ['`make lint` was replaced by `make vet`.', 'vet'],
    ['Agents often try `npm test`, which does not exist.'],
    ['Use `pnpm build`, not `npm build`.'],
    ['Avoid `make all` and `make world`: they take an hour.'],
    ['**Forbidden commands**\n\n- `make wipe`\n\n**Allowed commands**\n\n- `make peek`', 'peek'],
    [`Never run any of these:\n\n${sh('make wipe', 'npm run nuke')}`],
    [sh('# Wrong', 'npm build', '# Right', 'npm run bundle'), 'bundle'],
    ['Prefer make targets over calling the tools.\n\n- `make lend`', 'lend'],
    ['- [ ] No cycles remain (`make graph`)', 'graph'],
    ['## Running the examples\n\nBuild the examples with `make demos`.', 'demos'],
    ['本项目没有配置测试，`npm test` 不可用。'],
    ['请勿执行 `make wipe`；提交前必须运行 `make vet`。', 'vet'],
    ['Скрипта `npm run lint` пока нет.'],
    ['Никогда не пушьте, не запустив `make vet`.', 'vet'],
    ['`make stock` (was `make fill`)'],
    ['`npm run lint` stops at once: there is no `lint` script.'],
  ],
  'what is a claim all the same': [
    ['Delete obsolete covers with `make prune`.', 'prune'],
    [['## Changelog', '- Added `make wipe`', sh('make entry')].join('\n\n'), 'entry'],
    ['Add a shelf using `make shelf`.', 'shelf'],
    ['Never push work that fails `make vet`.', 'vet'],
    ['Hold the release if `make vet` fails.', 'vet'],
    ['不要在没有运行 `make vet` 的情况下合并。', 'vet'],
    ['## Frequent mistakes\n\n- Forgetting `make vet`', 'vet'],
    ['Führe `make vet` aus.\n\n`make lend` を実行してください。', 'vet', 'lend'],
    ['The non-blocking checks are in `make vet`.', 'vet'],
  ],
  'what may be no claim': [
    ['`npm start` has no effect.'],
    ['Run the tests (`npm test`, `pytest`, etc.).'],
    ['In your application, run `npm run dev`.'],
    ['If you add a test suite, run it with `npm test`.'],
    ['## Frequent mistakes\n\n- Running `npm test`'],
    ["## Targets that don't exist\n\n- `make all`"],
    ['No ejecutes `make all`.'],
    ['Ne lancez jamais `make all`.'],
    ['`make all` gibt es nicht.'],
    ['Não execute:\n\n- `make all`'],
    ['`make all` は実行しないでください。'],
    ['`make all` 타깃은 없습니다.'],
    ['專案沒有 `make all`。'],
  ],
};

describe('in a repository as it stands', () => {
  let project;
  beforeAll(() => void (project = Project.committed(FILES)));
  const findingsIn = (text) => project.write({ 'AGENTS.md': `${text}\n` }).findings({ rule });

  describe.each(Object.entries(TEXTS))('%s', (_, cases) => {
    test.each(cases.map(([text, ...wrong]) => [text, wrong]))('%j', async (text, wrong) => {
      expect((await findingsIn(text)).map(({ subject }) => subject)).toEqual(wrong);
    });
  });

  test.each([
    ['`npm run biuld`', 'package.json has no script "biuld".', 'Did you mean "build"?'],
    ['`pnpm unit:test`', 'package.json has no script "unit:test".', 'Did you mean "test:unit"?'],
    ['`npm test`', 'package.json has no script "test".', 'Did you mean "test:unit"?'],
    [
      '`npm run stock`',
      'package.json has no script "stock".',
      'Makefile has a target of that name; if that is meant, name its runner.',
    ],
    [
      '`cd apps/desk && npm run flash`',
      'apps/desk/package.json has no script "flash".',
      'apps/kiosk/package.json has a script of that name; run it there, or correct the command.',
    ],
    ['`npm build`', 'npm has no command "build".', 'Write `npm run build`.'],
    [
      '`make -C art icons`',
      'There is no Makefile in art, and so no target "icons".',
      expect.stringContaining('commands.allow'),
    ],
  ])('says what is wrong with %s', async (text, message, hint) => {
    expect(await findingsIn(text)).toMatchObject([{ message, hint }]);
  });

  test('lists what it could not tell, with the reason', async () => {
    project.write({ 'AGENTS.md': '`npm run flash`, `docker exec db make all`, `cd gone && make all`\n' });
    const { unknowns } = await runCheck(project.repository(), {});
    expect(unknowns.filter((each) => each.rule === rule).map(({ message }) => message)).toEqual([
      'It is in apps/kiosk/package.json, but the text does not say to run it there.',
      'The command runs on another machine, or allows for its failure.',
      'It may be the clone itself, or a folder that the reader makes.',
      'It runs in "gone", which is no folder of the repository.',
    ]);
  });
});

test('commands.allow takes a name, a command or a pattern', async () => {
  const project = Project.staged({
    ...FILES,
    '.agentsrc': { commands: { allow: ['a', 'npm run b', 'make local-*'] } },
    'AGENTS.md': '`make a`, `npm run b -- -v`, `make local-db`, `make b`\n',
  });
  expect(await project.findings({ rule })).toMatchObject([{ subject: 'b', column: 53 }]);
});

test("a map's checks run from the root and nowhere else", async () => {
  const checks = [
    { run: 'npm run build' },
    { run: 'echo "go" && npm run open' },
    { run: 'cd apps/desk && npm run open' },
  ];
  const project = Project.staged({ ...FILES, '.agents/map.json': { groups: [{ id: 'all', files: ['**'], checks }] } });
  const [finding, ...others] = await project.findings({ rule });
  expect(others).toEqual([]);
  expect(project.read('.agents/map.json').slice(finding.span.start, finding.span.end)).toBe('open');
});
