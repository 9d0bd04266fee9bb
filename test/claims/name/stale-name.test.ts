import { describe, expect, test } from 'vitest';
import { nameEntry } from '../../../src/claims/kinds/name/entry.js';
import { Project } from '../../support/project.js';

const rule = 'stale-name';
const told = (findings) => findings.map(({ subject, repair }) => [subject, repair?.text].filter(Boolean).join(' → '));

/** What the commit is told, which `check` must still say once it is made. */
async function toldOf(instructions, before, after) {
  const project = Project.committed({ 'AGENTS.md': `${instructions}\n`, ...before }).stage(after);
  const atCommit = told(await project.findings({ rule, staged: true }));
  project.git('commit', '-qm', 'change');
  expect(told(await project.findings({ rule }))).toEqual(atCommit);
  return atCommit;
}

const SHOP = { 'package.json': { name: 'shop', bin: 'cli.js' } };

describe('a rename is followed', () => {
  test.each([
    ['Call `NAME()`.', 'a.ts', 'export function NAME(n) {}', 'roundCents', 'toCents'],
    ['Set `order.NAME`.', 'a.ts', 'interface Order {\n  id: string;\n  NAME?: number;\n}', 'paidAt', 'settledAt'],
    ['```sh\nNAME=1 npm test\n```', 'a.js', 'use(process.env.NAME);', 'SHOP_DB_URL', 'SHOP_STORE_URL'],
    ['Go through NAME for that.', 'a.py', 'class Cart:\n    def NAME(self):\n        pass', 'add_item', 'put_item'],
    ['Use `cart.NAME`.', 'a.go', 'const (\n\tOther = 1\n\tNAME = 2\n)', 'MaxItems', 'MostItems'],
    ['The key is `NAME`.', 'a.go', 'type C struct {\n\tA int `yaml:"NAME"`\n}', 'max_items', 'most_items'],
    ['Return `Error::NAME`.', 'a.rs', 'pub enum Error {\n    NAME(u8),\n}', 'OutOfStock', 'SoldOut'],
    ['Extend `NAME`.', 'A.java', 'public abstract class NAME {\n}', 'BaseRoute', 'Route'],
    ['Call `NAME`.', 'A.kt', 'suspend fun NAME() {}', 'loadCart', 'fetchCart'],
    ['Call `NAME`.', 'A.cs', '    public async Task<Cart> NAME(int id)', 'LoadAsync', 'FetchAsync'],
    ['Call `Cart.NAME`.', 'a.rb', '  def self.NAME\n  end', 'find_open', 'find_live'],
    ['Use `NAME`.', 'a.php', 'final class NAME\n{\n}', 'CartLoader', 'CartReader'],
    ['Try `shop NAME` first.', 'cli.js', "program.option('NAME');", '--dry-run', '--preview'],
    ['Run `shop NAME`.', 'cli.py', '@app.command()\ndef NAME():\n    pass', 'sync', 'pull'],
    ['Run `cargo test -p NAME`.', 'Cargo.toml', '[package]\nname = "NAME"', 'tally', 'tally-cli'],
    ['Run `NAME --all`.', 'pyproject.toml', '[project.scripts]\nNAME = "shop:main"', 'shop-sync', 'shop-pull'],
    ['Run `./gradlew :app:NAME`.', 'build.gradle.kts', 'tasks.register("NAME") {\n}', 'seedData', 'loadData'],
    [
      'Run `bundle exec rake data:NAME`.',
      'Rakefile',
      'namespace :data do\n  task :NAME do\n  end\nend',
      'seed',
      'fill',
    ],
    ['Run `python tools/load.py NAME`.', 'tools/load.py', 'p.add_argument("NAME")', '--skip-cache', '--fresh'],
    ['Pass `NAME` in CI.', 'cli.js', "program.option('--all').option('NAME');", '--no-banner', '--hush'],
    ['Emit through `NAME`.', 'a.ex', 'defmodule NAME do\nend', 'Shop.Telemetry', 'Shop.Metrics'],
    ['Look orders up by `NAME`.', 'a.sql', 'CREATE TABLE orders (\n  NAME TEXT\n);', 'buyer_ref', 'buyer_key'],
    ['Call `GET NAME/:id`.', 'a.js', "app.get('NAME/:id', show);", '/api/coupons', '/api/vouchers'],
    [
      'Wait for the `NAME` job.',
      '.github/workflows/ci.yml',
      'jobs:\n  NAME:\n    steps: []',
      'unit-tests',
      'checks-all',
    ],
    ['Run `shop NAME`.', 'cli.js', "switch (verb) {\n  case 'NAME':\n}", 'make-lock', 'lock'],
    ['Summaries use NAME.', 'a.py', 'MODEL = "NAME"', 'sage-large-2', 'sage-large-3'],
    ['Call the `NAME` tool.', 'a.ts', "server.tool('NAME', run);", 'cart/read', 'cart/show'],
    ['The module is `NAME`.', 'go.mod', 'module NAME', 'shop.example/till', 'shop.example/desk'],
    ['Pass `NAME`.', 'run.sh', 'case $1 in\n  NAME) quiet=1 ;;\nesac', '--no-banner', '--hush'],
    ['We publish `NAME`.', 'package.json', '{\n  "name": "NAME"\n}', 'shop-client', 'shop-sdk'],
    ['Run `shop NAME`.', 'cli.py', '@cli.command()\n@click.argument("id")\ndef NAME(id):\n    pass', 'sync', 'pull'],
    ['Run `./NAME up`.', 'release.yaml', 'binary: NAME', 'shop-server', 'shop-daemon'],
    ['Enable `NAME`.', 'site.yaml', 'plugins:\n  - NAME', 'auto-nav', 'flat-nav'],
    ['Set `cache.NAME`.', 'config/app.yaml', 'cache:\n  NAME: 5', 'ttlSeconds', 'maxAge'],
    ['Run `docker compose exec NAME sh`.', 'compose.yaml', 'services:\n  NAME:\n    image: a', 'api', 'site'],
    ['Run `docker compose up -d NAME`.', 'compose.yaml', 'services:\n  NAME:\n    image: postgres', 'db', 'store'],
  ])('%j in %s', async (line, file, source, old, next) => {
    const files = (name) => ({ [file]: `${source.replace('NAME', name)}\n` });
    expect(await toldOf(line.replace('NAME', old), { ...SHOP, ...files(old) }, files(next))).toEqual([
      `${old} → ${next}`,
    ]);
  });
});

const FUNCTION = { 'a.ts': 'export function roundCents() {}\n' };
const GONE = { 'a.ts': 'export {};\n' };
const needing = (...names) => ({
  'package.json': { devDependencies: Object.fromEntries(names.map((name) => [name, '1'])) },
});

test.each([
  ['a dependency in prose', 'Prettier formats the code.', needing('prettier'), needing('oxfmt'), 'Prettier'],
  ['a tool that is run', '```sh\nnpx jest a.test.ts\n```', needing('jest'), needing(), 'jest'],
  ['a package whose name is a word', 'The API is built on Express.', needing('express'), needing('hono'), 'Express'],
  [
    'a Go module by its owner',
    'Route with `gorilla/mux`.',
    { 'go.mod': 'require github.com/gorilla/mux v1.0.0\n' },
    { 'go.mod': '' },
    'gorilla/mux',
  ],
  [
    'a flag with one dash',
    'Run `go run . -listen-addr :80`.',
    { 'main.go': 'var a = flag.String("listen-addr", "", "")\n' },
    { 'main.go': '' },
    '-listen-addr',
  ],
  [
    'a flag after `cargo run --`',
    'Run `cargo run -- --deep`.',
    { 'a.rs': 'arg.long("deep")\n' },
    { 'a.rs': '' },
    '--deep',
  ],
  [
    'a Go module by its last part',
    'Commands use `cobra`.',
    { 'go.mod': 'require github.com/spf13/cobra v1.0.0\n' },
    { 'go.mod': '' },
    'cobra',
  ],
  [
    'a name that is left only in a comment, a changelog and a lockfile',
    'Call `roundCents`.',
    FUNCTION,
    { 'a.ts': '// roundCents was here\n', 'CHANGELOG.md': 'roundCents\n', 'yarn.lock': 'roundCents\n' },
    'roundCents',
  ],
  [
    'a function in whose place another is written',
    'Call `roundCents`.',
    { 'a.ts': 'function roundCents() {\n  return 1;\n}\n' },
    { 'a.ts': 'function sendMail() {\n  post();\n}\n' },
    'roundCents',
  ],
  [
    'a function whose file another one moves into',
    'Call `roundCents`.',
    { ...FUNCTION, 'b.ts': 'export function toCents() {}\n' },
    { 'a.ts': 'export function toCents() {}\n', 'b.ts': null },
    'roundCents',
  ],
  [
    'a name that is left only in the title of a test',
    'Call `roundCents`.',
    FUNCTION,
    { ...GONE, 'a.test.ts': "test('roundCents is gone', check);\n" },
    'roundCents',
  ],
  [
    'a dependency that is left only in tests and in the name of another',
    'Parse with `yargs`.',
    needing('yargs'),
    { ...needing('yargs-parser'), 'a.test.ts': 'mock(yargs);\n' },
    'yargs',
  ],
  [
    'a library by the name that its group and artifact share',
    'We serve with Ktor.',
    { 'build.gradle': 'implementation "io.ktor:ktor-server:2.0"\n' },
    { 'build.gradle': '' },
    'Ktor',
  ],
  ['a scope of packages', 'Charts use **@plot/**.', needing('@plot/axis'), needing(), '@plot'],
  [
    'a scoped package of its own',
    'We publish `@shop/client`.',
    { 'client/package.json': '{\n  "name": "@shop/client"\n}\n' },
    { 'client/package.json': null },
    '@shop/client',
  ],
  [
    'a subcommand of its Python module',
    'Run `python -m shop reprint`.',
    { 'shop/__main__.py': 'sub.add_parser("reprint")\n' },
    { 'shop/__main__.py': 'pass\n' },
    'reprint',
  ],
  [
    'a flag whose word stays in use',
    'Pass `--tags`.',
    { 'cli.py': 'click.option("--tags")\n', 'play.yml': 'tags: web\n' },
    { 'cli.py': '' },
    '--tags',
  ],
  [
    "a field that is left only in a test's data",
    'Set `paidAt`.',
    { 'a.ts': 'interface Order {\n  paidAt: number;\n}\n' },
    { ...GONE, 'a.test.ts': 'make({\n  paidAt: 1,\n});\n' },
    'paidAt',
  ],
  [
    'a label among others in a comment',
    '```\ncli.ts  # init/make-lock\n```',
    { 'cli.ts': "run('make-lock');\n" },
    { 'cli.ts': '' },
    'make-lock',
  ],
  ['a class in prose', 'Prices come from PriceBook.', { 'a.ts': 'export class PriceBook {}\n' }, GONE, 'PriceBook'],
])('%s is reported, with no replacement', async (_, line, before, after, subject) => {
  expect(await toldOf(line, before, after)).toEqual([subject]);
});

test.each([
  ['a move to another file', 'Call `roundCents`.', FUNCTION, { ...GONE, 'b.ts': FUNCTION['a.ts'] }],
  ['a name that now comes from a library', 'Call `roundCents`.', { ...FUNCTION, 'b.ts': 'roundCents();\n' }, GONE],
  ["one word of someone else's", 'Return a `Promise`.', { 'a.ts': 'new Promise(go);\n' }, GONE],
  [
    'a product in a message',
    '```sh\nmake types # TypeScript\n```',
    { 'a.ts': "log('Fix TypeScript errors');\n" },
    GONE,
  ],
  [
    'a library that a skill teaches',
    'Be exact.',
    { 'a.ts': 'useEffect(go);\n', '.claude/skills/ui/SKILL.md': 'Avoid loops in `useEffect`.\n' },
    GONE,
  ],
  [
    'a flag that CI only passed on',
    'Run `./run_tests --fail-fast`.',
    { 'ci.sh': './run_tests --fail-fast\n' },
    { 'ci.sh': '' },
  ],
  [
    'a member that is still declared',
    'Start as `Status.Open`.',
    { 'a.ts': 'set(Status.Open);\n', 'b.ts': 'enum Status {\n  Open,\n}\n' },
    GONE,
  ],
  [
    'a route whose prefix moves to the router',
    'Call `GET /api/orders`.',
    { 'a.ts': "app.get('/api/orders', list);\n" },
    { 'a.ts': "api.get('/orders', list);\n" },
  ],
  [
    'a subcommand that moves from a switch to a table',
    'Run `shop sync`.',
    { ...SHOP, 'cli.js': "case 'sync':\n" },
    { 'cli.js': 'const all = {\n  sync: runSync,\n};\n' },
  ],
  [
    'a name that a file still has',
    'Wrap it in `CartGuard`.',
    { 'a.ts': 'use(CartGuard);\n', 'CartGuard.vue': '<p/>\n' },
    GONE,
  ],
  [
    "a library's method",
    'Mind that `get_event_loop` throws.',
    { 'a.py': 'asyncio.get_event_loop()\n' },
    { 'a.py': '' },
  ],
  [
    'a name that only a playbook used',
    'Test `host_os_family`.',
    { 'a.yml': 'when: host_os_family\n' },
    { 'a.yml': '' },
  ],
  ['a flag of another program', 'Do a `dry-run`.', { 'a.sh': 'apply \\\n  --dry-run=client\n' }, { 'a.sh': '' }],
  ['a word in a message', 'Link to `file:line`.', { 'a.ts': "log('give file:line here');\n" }, GONE],
  ['a placeholder in a path', 'Add `pages/<PageName>.tsx`.', { 'a.ts': 'const PageName = 1;\n' }, GONE],
  [
    'a flag that becomes a typed parameter',
    'Pass `--tags`.',
    { 'cli.py': 'click.option("--tags")\n' },
    { 'cli.py': 'def run(tags: str):\n    pass\n' },
  ],
  ['a product in prose', 'We write TypeScript.', { 'a.ts': 'load(TypeScript);\n' }, GONE],
  ['a name that a test still calls', 'Call `roundCents`.', FUNCTION, { ...GONE, 'a.test.ts': 'roundCents();\n' }],
  [
    'a variable that a test still reads',
    'Set `SHOP_DB`.',
    { 'a.py': 'getenv("SHOP_DB")\n' },
    { 'a.py': '', 'test_a.py': 'getenv("SHOP_DB")\n' },
  ],
  ["a platform's variable", 'Set `GITHUB_TOKEN`.', { 'a.ts': 'use(process.env.GITHUB_TOKEN);\n' }, GONE],
  ['a line that forbids the name', 'Never call `roundCents()`.', FUNCTION, GONE],
  ['a sample of style', 'Declare with the keyword, e.g. `function roundCents()`.', FUNCTION, GONE],
  ['a file in braces', 'See `src/{roundCents,b}.ts`.', FUNCTION, GONE],
  ['a line that tells of the past', '`roundCents` was removed.', FUNCTION, GONE],
  ['a line that the same commit writes', 'Be exact.', FUNCTION, { ...GONE, 'AGENTS.md': 'Farewell, `roundCents`.\n' }],
  ["a test's own name", 'Call `roundCents`.', { 'a.test.ts': FUNCTION['a.ts'] }, { 'a.test.ts': '' }],
  ['an ordinary word that was a package', 'Open the history first.', needing('open', 'history'), needing()],
  ['a verb that was a package', 'Express amounts in cents.', needing('express'), needing()],
  [
    "a key of a tool's settings",
    'Set `rustc_wrapper`.',
    { '.cargo/config.toml': 'rustc_wrapper = "a"\n' },
    { '.cargo/config.toml': '' },
  ],
  [
    "another program's subcommand",
    'Run `uv sync`.',
    { ...SHOP, 'cli.js': "program.command('sync');\n" },
    { 'cli.js': '' },
  ],
  [
    'a manifest that no longer parses',
    'Validate with `zod`.',
    needing('zod'),
    { 'package.json': '{ "devDependencies": { "zod" ' },
  ],
])('%s is nothing', async (_, line, before, after) => {
  expect(await toldOf(line, before, after)).toEqual([]);
});

test("a subagent's name in bold is reported once its file is gone", async () => {
  const project = Project.committed({
    'AGENTS.md': 'Each ticket then goes to **price-checker**.\n',
    '.claude/agents/price-checker.md': 'Compare the prices with the catalogue.\n',
  }).stage({ '.claude/agents/price-checker.md': null });
  expect(told(await project.findings({ staged: true }))).toEqual(['price-checker']);
});

test('a commit that drops one of several uses plans no rule, so that no Markdown is parsed', async () => {
  const project = Project.committed({
    'AGENTS.md': 'Call `roundCents`.\n',
    ...FUNCTION,
    'far/b.ts': 'roundCents(1);\n',
  });
  const change = project.stage({ 'far/b.ts': 'export {};\n' }).change();
  expect(await nameEntry.affectedBy(change, () => [{ text: project.read('AGENTS.md') }])).toBeUndefined();
});

test('history follows a name through a move and two renames, and blames the first rename', async () => {
  const project = Project.committed({ 'AGENTS.md': 'Call `roundCents()`.\n', ...FUNCTION });
  project.commit({ ...GONE, 'b.ts': FUNCTION['a.ts'] });
  project.commit({ 'b.ts': 'export function toCents() {}\n' });
  const commit = project.git('rev-parse', 'HEAD').trim();
  project.commit({ 'b.ts': 'export function asCents() {}\n' });
  expect(await project.findings({ rule })).toMatchObject([
    { severity: 'warn', subject: 'roundCents', since: { commit } },
  ]);
  project.guard('fix', '--suggested');
  expect(project.read('AGENTS.md')).toBe('Call `asCents()`.\n');
});

test('a name that was declared only after its line was written is still reported once it is gone', async () => {
  const project = Project.committed({ 'AGENTS.md': 'Call `roundCents()`.\n' });
  for (const files of [FUNCTION, GONE, { 'b.txt': 'b' }]) project.commit(files);
  expect(told(await project.findings({ rule }))).toEqual(['roundCents']);
});

test('a name that went before its line was written, or that an untracked file has, is nothing', async () => {
  const project = Project.committed({ ...FUNCTION, 'b.ts': 'export class Cart {}\n' });
  project.commit({ ...GONE });
  project.commit({ 'AGENTS.md': 'Call `roundCents()` on a `Cart`.\n' });
  project.write({ 'b.ts': null });
  expect(told(await project.findings({ rule }))).toEqual(['Cart']);
  project.write({ 'c.ts': 'export class Cart {}\n' });
  expect(await project.findings({ rule })).toEqual([]);
});
