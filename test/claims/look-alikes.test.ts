// Lines that look stale and are not, each beside the like line that is. They restate findings from real repositories.
import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const told = (findings) => findings.map(({ rule, subject }) => `${rule} ${subject}`);
const go = (version) => ({ 'go.mod': `module shop\n\ngo ${version}\n` });
const compose = (image) => ({ 'compose.yml': `services:\n  search:\n    image: ${image}\n` });
const TAX = { 'src/tax.ts': 'export const rate = 20;\n', 'src/cart.ts': 'export const cart = [];\n' };

/** Each row: the stale line, its finding, the look-alike, the files before, and what the commit does. */
test.each([
  [
    '`src/tax.ts` is moved by the build.',
    'removed-path src/tax.ts',
    '`src/tax.ts` moved under `lib/`.',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Use `scanShelves`/`scanTills`.',
    'stale-name scanTills',
    'No `scanShelves`/`scanTills`.',
    { 'a.ts': 'function scanShelves() {}\nfunction scanTills() {}\n' },
    { 'a.ts': 'function scanShelves() {}\n' },
  ],
  [
    'Rows use `TextLayout`.',
    'stale-name TextLayout',
    'Rows use `XxxLayout`.',
    { 'a.swift': 'struct TextLayout {}\nlet help = [XxxLayout]\n' },
    { 'a.swift': '\n' },
  ],
  [
    '| Package | Path |\n|-|-|\n| tax | `src/tax.ts` |',
    'removed-path src/tax.ts',
    '| Package | Old path |\n|-|-|\n| tax | `src/tax.ts` |',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    '- Shipped with the app: `src/tax.ts`.',
    'removed-path src/tax.ts',
    '- Shipped: rounding in `src/tax.ts`.',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'The schema sets `tax_rate_2026`.',
    'stale-name tax_rate_2026',
    'That step makes the version `2026_07_27_000001`.',
    { 'schema.rb': 'tax_rate_2026 = 1\ndefine(version: 2026_07_27_000001)\n' },
    { 'schema.rb': 'define(version: 2026_07_28_000001)\n' },
  ],
  [
    '| File | State |\n|-|-|\n| `src/tax.ts` | ✅ kept |',
    'removed-path src/tax.ts',
    '| File | State |\n|-|-|\n| `src/tax.ts` | 🗑️ deleted |',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Taxes (`src/tax.ts`).',
    'removed-path src/tax.ts',
    'Taxes (`src/cart.ts`, ex `src/tax.ts`).',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    '```\nwatch(HeartbeatMonitor)\n```',
    'stale-name HeartbeatMonitor',
    '```\nfix(ws): stop a leak in HeartbeatMonitor\n```',
    { 'src/a.ts': 'export class HeartbeatMonitor {}\n' },
    { 'src/a.ts': null },
  ],
  [
    'See `changes/search/design.md`.',
    'removed-path changes/search/design.md',
    'Write down choices: see `design.md`.',
    { 'changes/search/design.md': 'Use an index.\n' },
    { 'changes/search/design.md': null },
  ],
  ['Needs Go 1.21+.', 'stale-version 1.21+', 'Sort with the slices package (Go 1.21+).', go('1.21'), go('1.24')],
  [
    'Core modules:\n\n| Module |\n|-|\n| `src/tax.ts` |',
    'removed-path src/tax.ts',
    'Removed core modules:\n\n| Module |\n|-|\n| `src/tax.ts` |',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    '**模块**：\n\n- `src/tax.ts`',
    'removed-path src/tax.ts',
    '**已删除模块**：\n\n- `src/tax.ts`',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Hooks are `src/use*.ts`.',
    'removed-path src/use*.ts',
    'Hooks are `src/use<Name>.ts`.',
    { ...TAX, 'src/useCart.ts': 'go();\n' },
    { 'src/useCart.ts': null },
  ],
  [
    '## File naming\n\n- `src/tax.ts`',
    'removed-path src/tax.ts',
    '## File naming\n\n- `tax.ts`',
    TAX,
    { 'src/tax.ts': null },
  ],
  ['税率在 `src/tax.ts`。', 'removed-path src/tax.ts', '已删 `src/tax.ts`。', TAX, { 'src/tax.ts': null }],
  [
    '税率は `src/tax.ts` にある。',
    'removed-path src/tax.ts',
    '税率は `billing` リポジトリの `src/tax.ts` にある。',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    '脚本在 bringup/ 里。',
    'removed-path bringup/',
    '这是 bringup/标定 工具。',
    { 'bringup/a.py': 'a = 1\n' },
    { 'bringup/a.py': null },
  ],
  [
    '```\ndraw(paneWidth)\n```',
    'stale-name paneWidth',
    '```\ninner = paneWidth - 2\n```',
    { 'ui/a.go': 'func paneWidth() int {\n}\n' },
    { 'ui/a.go': 'package ui\n' },
  ],
  [
    'Build with `till/`.',
    'removed-path till/',
    'Build, then run `./till ls`.',
    { 'tools/till/a.go': 'package till\n' },
    { 'tools/till/a.go': null },
  ],
  [
    'Search runs on Meilisearch.',
    'stale-name Meilisearch',
    'Search no longer runs on Meilisearch.',
    compose('getmeili/meilisearch:v1.9'),
    compose('typesense/typesense:27.0'),
  ],
  [
    '```\nconfigs/  # dev.yaml and live.yaml\n└── README.md\n```',
    'removed-path live.yaml',
    '```\nconfigs/  # dev.yaml and others\n└── README.md\n```',
    { 'configs/dev.yaml': 'a: 1\n', 'configs/live.yaml': 'b: 2\n', 'configs/README.md': 'Settings.\n' },
    { 'configs/live.yaml': null },
  ],
  [
    'The form is at `/admin/orders`.',
    'removed-path /admin/orders',
    'The form is at `/orders`.',
    { 'app/admin/orders/page.tsx': 'export default 1;\n', 'app/admin/page.tsx': 'export default 2;\n' },
    { 'app/admin/orders/page.tsx': null },
  ],
  [
    '```\n/ship-it  # tags the release\n```',
    'removed-path ship-it',
    '```\nGET /ship-it/1\n```',
    { '.claude/commands/ship-it.md': 'Tag the release.\n' },
    { '.claude/commands/ship-it.md': null },
  ],
  [
    'The shade has an opacity of 0.12.',
    'stale-version 0.12',
    'The shade is `rgba(0.12)`.',
    { 'src/theme.ts': 'const OPACITY = 0.12;\nconst line = rgba(0.12);\n' },
    { 'src/theme.ts': 'const OPACITY = 0.4;\nconst line = rgba(0.4);\n' },
  ],
  ['`src/tax.ts` is small.', 'removed-path src/tax.ts', '`src/tax.ts` is a placeholder.', TAX, { 'src/tax.ts': null }],
  [
    'Needs Postgres 15.',
    'stale-version 15',
    'Stage 15 adds the search.',
    { 'compose.yml': 'services:\n  db:\n    image: postgres:15\n', 'plan.toml': 'stage = 15\n' },
    { 'compose.yml': 'services:\n  db:\n    image: postgres:16\n', 'plan.toml': 'stage = 16\n' },
  ],
  [
    'Feeds use `LiveFeed`.',
    'stale-name LiveFeed',
    'Feeds use `EventSource`.',
    { 'src/feed.ts': "import { LiveFeed } from 'feeds';\nnew LiveFeed(new EventSource(url));\n" },
    { 'src/feed.ts': 'poll(url);\n' },
  ],
  [
    'Plans are in `docs/plans/`.',
    'removed-path docs/plans/',
    'Plans are in `docs/plans/`, each as `docs/plans/<topic>.md`.',
    { 'docs/plans/search.md': 'Index the titles.\n', 'docs/tax.md': 'Rates.\n' },
    { 'docs/plans/search.md': null },
  ],
  [
    'Drawn with Chart 4.1.',
    'stale-version 4.1',
    'Milestone 4.1 brought the search.',
    { 'src/page.tsx': 'const chart = "4.1";\nconst title = <h1>Milestone 4.1</h1>;\n' },
    { 'src/page.tsx': 'const chart = "4.2";\nconst title = <h1>Milestone 4.2</h1>;\n' },
  ],
  [
    'Rates come from `TAX_TABLE`.',
    'stale-name TAX_TABLE',
    'Constants are in `UPPER_SNAKE`.',
    { 'src/tax.ts': "export const TAX_TABLE = { style: 'UPPER_SNAKE' };\n" },
    { 'src/tax.ts': 'export default 20;\n' },
  ],
  [
    'Release with\n`/ship-it`.',
    'removed-path ship-it',
    'The team plugin brings\n`/ship-it`.',
    { '.claude/commands/ship-it.md': 'Tag the release.\n' },
    { '.claude/commands/ship-it.md': null },
  ],
  [
    'Built on Redis 16 and Postgres 15.',
    'stale-version 15',
    'Built on Postgres 16 and, until May, Postgres 15.',
    compose('postgres:15'),
    compose('postgres:16'),
  ],
  [
    'Sums use `line_total`.',
    'stale-name line_total',
    'In Rust: `let cents = line_total * 100;`',
    { 'src/sum.rs': 'fn line_total() {}\n' },
    { 'src/sum.rs': 'fn sum() {}\n' },
  ],
  [
    'Read `src/tax.ts`.',
    'removed-path src/tax.ts',
    '`src/tax.ts` (now archived) had rates.',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Commands: `add`, `pay`, `ship`.',
    'stale-list src/commands/',
    'Commands: `add`, `pay`, `ship`, `take-back`.',
    { 'src/commands/add.py': 'a = 1\n', 'src/commands/pay.py': 'b = 1\n', 'src/commands/ship.py': 'c = 1\n' },
    { 'src/commands/take_back.py': 'd = 1\n' },
  ],
  [
    'Use `src/tax.ts` + `src/cart.ts`.',
    'removed-path src/tax.ts',
    '`src/tax.ts` + `src/fee.ts` were deleted.',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'The table extends `src/tax.ts`.',
    'removed-path src/tax.ts',
    'The table retires `src/tax.ts`.',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    '### Rates\n\nThey are in `src/tax.ts`.',
    'removed-path src/tax.ts',
    '### Mar 9, 2026\n\nThey are in `src/tax.ts`.',
    TAX,
    { 'src/tax.ts': null },
  ],
  ['需要 Go 1.21+。', 'stale-version 1.21+', '路径参数使用标准库的路由来读取（Go 1.21+）。', go('1.21'), go('1.24')],
  ['批准使用 `src/tax.ts`。', 'removed-path src/tax.ts', '批准退役 `src/tax.ts`。', TAX, { 'src/tax.ts': null }],
  [
    'A shop. **v2.15.0**',
    'stale-version v2.15.0',
    'Built on Ledger v2.15.0.',
    { 'package.json': { name: 'shop', version: '2.15.0' } },
    { 'package.json': { name: 'shop', version: '2.16.0' } },
  ],
  [
    'Styles use Tailwind.',
    'stale-name Tailwind',
    'Each Element has a name.',
    { 'package.json': { dependencies: { tailwindcss: '4', 'element-ui': '2' } } },
    { 'package.json': { dependencies: {} } },
  ],
  [
    'Grey is `GreyTone`.',
    'stale-name GreyTone',
    'Draw with `color: "#A3B4C5"` or `A3B4C5`.',
    { 'src/a.ts': "export const GreyTone = 1;\nexport const A3B4C5 = '#A3B4C5';\n" },
    { 'src/a.ts': 'export {};\n' },
  ],
  [
    'Check with `bin/vet plan.md`.',
    'removed-path bin/vet',
    'Check with `vet plan.md`.',
    { 'bin/vet': 'true\n', 'bin/go': 'true\n' },
    { 'bin/vet': null },
  ],
  [
    '- Pages → `build-shop-pages`',
    'removed-path build-shop-pages',
    '- Search → `ast-grep`',
    { '.claude/skills/build-shop-pages/SKILL.md': 'Build.\n', '.claude/skills/ast-grep/SKILL.md': 'Search.\n' },
    { '.claude/skills/build-shop-pages/SKILL.md': null, '.claude/skills/ast-grep/SKILL.md': null },
  ],
  [
    '## Services\n\n- `src/io/auth.ts`\n- `src/io/till.ts`\n- `src/io/mail.ts`',
    'stale-list src/io/',
    '## Data flow\n\n- `src/io/auth.ts`\n- `src/io/till.ts`\n- `src/io/mail.ts`',
    Object.fromEntries(['auth', 'till', 'mail'].map((name) => [`src/io/${name}.ts`, name])),
    { 'src/io/clock.ts': 'new' },
  ],
  [
    'Slides use Deck 10.5.',
    'stale-version 10.5',
    'The Deck (10 slides).',
    { 'src/deck.ts': 'const Deck = 10.5;\n' },
    { 'src/deck.ts': 'const Deck = 11.5;\n' },
  ],
  [
    '<rules>\nRates are in `src/tax.ts`.\n</rules>',
    'removed-path src/tax.ts',
    '<!--\nRates are in `src/tax.ts`.\n-->',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Copy a small module, e.g. `src/tax.ts`.',
    'removed-path src/tax.ts',
    'Name a module in kebab-case, e.g. `src/tax.ts`.',
    TAX,
    { 'src/tax.ts': null },
  ],
  [
    'Read `RELEASING.md` first.',
    'removed-path RELEASING.md',
    'Start from `server.ts`.',
    { 'RELEASING.md': 'Tag it.\n', 'server.ts': 'listen();\n' },
    { 'RELEASING.md': null, 'server.ts': null, 'docs/RELEASING.md': 'Tag it.\n', 'src/server.ts': 'listen();\n' },
  ],
  [
    '## Adapters\n\n- auth\n- till\n- mail',
    'stale-list src/adapters/',
    '## Commit scopes\n\n- auth\n- till\n- mail',
    Object.fromEntries(['auth', 'till', 'mail'].map((name) => [`src/adapters/${name}.ts`, name])),
    { 'src/adapters/clock.ts': 'new' },
  ],
  [
    '## Adapters\n\n- `auth.ts`\n- `till.ts`\n- `mail.ts`',
    'stale-list src/adapters/',
    '## Adapters\n\n- `auth.ts`\n- `till.ts`\n- `mail.ts`\n\nTime comes from `clock.ts`.',
    Object.fromEntries(['auth', 'till', 'mail'].map((name) => [`src/adapters/${name}.ts`, name])),
    { 'src/adapters/clock.ts': 'new' },
  ],
  [
    'The page size is 40.',
    'stale-version 40',
    'The line height is 22.',
    { 'src/list.ts': 'const PAGE_SIZE = 40;\nconst row = { lineHeight: 22 };\n' },
    { 'src/list.ts': 'const PAGE_SIZE = 50;\nconst row = { lineHeight: 24 };\n' },
  ],
  [
    '最新版本: v1.4.0',
    'stale-version v1.4.0',
    'v1.4.0 shipped without a tag.',
    { VERSION: '1.4.0\n' },
    { VERSION: '1.5.0\n' },
  ],
  [
    '- Latest release: **v1.4.0**',
    'stale-version v1.4.0',
    '## Refunds (v1.4.0)',
    { 'package.json': { name: 'shop', version: '1.4.0' } },
    { 'package.json': { name: 'shop', version: '1.5.0' } },
  ],
  [
    'The pin size is 70.',
    'stale-version 70',
    'The pin hash is `7abe41`.',
    { 'pin.toml': 'pin_size = 70\npin_hash = "7abe41"\n' },
    { 'pin.toml': 'pin_size = 90\npin_hash = "9cfe02"\n' },
  ],
  [
    '- **till-checker**: counts the cash',
    'removed-path till-checker',
    '- **till-report**: prints the day',
    { 'agents/till-checker.md': 'Count.\n', 'docs/commands/till-report.md': 'Print.\n' },
    { 'agents/till-checker.md': null, 'docs/commands/till-report.md': null },
  ],
  [
    'Read `SETUP.md`.',
    'removed-path SETUP.md',
    'Guides are in `docs/`: `SETUP.md`.',
    { 'SETUP.md': 'Install.\n', 'docs/a.md': 'Use.\n' },
    { 'SETUP.md': null, 'docs/SETUP.md': 'Install.\n' },
  ],
  [
    'Call the `cart/read` tool.',
    'stale-name cart/read',
    'It answers with `application/json`.',
    { 'a.ts': "tool('cart/read');\nsend('application/json');\n" },
    { 'a.ts': 'export {};\n' },
  ],
  [
    'Filter by `buyer_id`.',
    'stale-name buyer_id',
    'Filter by `tenant_id`.',
    { 'a.py': 'buyer_id = 2\ntenant_id = 3\n', 'q.py': 'run("select tenant_id from a group by 1 order by 2")\n' },
    { 'a.py': 'pass\n' },
  ],
  [
    'Call `roundCents`.',
    'stale-name roundCents',
    'Call `splitCents`.',
    {
      'a.py': 'def roundCents(): pass\ndef splitCents(): pass\n',
      'b.py': '"""It does the work of roundCents to the end."""\nsay(f"The sum of the parts is {splitCents()}")\n',
    },
    { 'a.py': 'pass\n' },
  ],
  [
    '```ts\nask({ model: "sage-large-2" });\n```',
    'stale-name sage-large-2',
    'Any image will do, `acme/slim-base` too.',
    { 'a.ts': 'const model = "sage-large-2";\n', 'build.sh': 'build --base "acme/slim-base"\n' },
    { 'a.ts': 'export {};\n', 'build.sh': 'build\n' },
  ],
])('%s', async (stale, finding, lookAlike, before, change) => {
  const atCommit = async (text) =>
    told(
      await Project.committed({ ...before, 'AGENTS.md': `${text}\n` })
        .stage(change)
        .findings({ staged: true }),
    );
  expect(await atCommit(stale)).toEqual([finding]);
  expect(await atCommit(lookAlike)).toEqual([]);
});

test('everyday words in a code span are a command only where the sentence runs them', async () => {
  const standing = async (text) => told(await Project.staged({ 'AGENTS.md': `${text}\n` }).findings());
  expect(await standing('Run `just loaded` first.')).toEqual(['unknown-command loaded']);
  expect(await standing('The log has a `just loaded` line for each plugin.')).toEqual([]);
});

test('a deleted path blocks at the start of a sentence, and only warns deep in one or in an unread language', async () => {
  const severityOf = async (text) => {
    const project = Project.committed({ ...TAX, 'AGENTS.md': `${text}\n` }).stage({ 'src/tax.ts': null });
    return (await project.findings({ staged: true })).map(({ severity }) => severity);
  };
  expect(await severityOf('`src/tax.ts` holds the DI container.')).toEqual(['error']);
  expect(await severityOf('Before you change any of the pricing rules, update `src/tax.ts` too.')).toEqual(['error']);
  expect(await severityOf('The rounding that we took over from the first shop (`src/tax.ts`) is odd.')).toEqual([
    'warn',
  ]);
  expect(await severityOf('Las tasas: `src/tax.ts` con el IVA.')).toEqual(['warn']);
});

test('a version below what the manifests accept is reported with no history', async () => {
  const standing = async (text, more) => {
    const web = { 'web/package.json': { dependencies: { next: '^15.2.0', mongodb: '^6.1.0', uuid: '^9.0.0' } } };
    return told(await Project.staged({ ...web, ...more, 'AGENTS.md': `${text}\n` }).findings());
  };
  expect(await standing('- Framework: Next.js 14')).toEqual(['stale-version 14']);
  expect(
    await standing('- Framework: Next.js 14', { 'old/package.json': { dependencies: { next: '14.1.0' } } }),
  ).toEqual([]);
  expect(await standing('- Framework: Next.js 15.1, MongoDB 5')).toEqual([]);
  expect(await standing('- IDs: UUID v4')).toEqual([]);
  expect(await standing('- Framework: Next.js 14+')).toEqual([]);
});

test('a command of a runner that nobody uses must be one that the sentence runs', async () => {
  const standing = async (text) => told(await Project.staged({ ...TAX, 'AGENTS.md': `${text}\n` }).findings());
  expect(await standing('Finish with `npm run pack`.')).toEqual(['unknown-command pack']);
  expect(await standing('Their job lost `npm run pack`.')).toEqual([]);
});

test('a path that a skill names warns when it is deleted, and one in its sample is passed over', async () => {
  const skill = '---\nname: tax\ndescription: Adds a tax.\n---\nSee `src/tax.ts`.\n\n```\nsrc/\n└── cart.ts\n```\n';
  const project = Project.committed({
    ...TAX,
    'src/a.ts': '',
    'AGENTS.md': 'Cents.\n',
    '.claude/skills/tax/SKILL.md': skill,
  });
  const findings = await project.stage({ 'src/tax.ts': null, 'src/cart.ts': null }).findings({ staged: true });
  expect(findings.map(({ severity, subject }) => `${severity} ${subject}`)).toEqual(['warn src/tax.ts']);
});

test('the AGENTS.md that an installed skill brings along has no cap, and its wording is not judged', async () => {
  const long = `Write clean code.\n${'- A rule.\n'.repeat(200)}`;
  const project = Project.staged({ 'AGENTS.md': 'Amounts are in cents.\n', '.agents/skills/forms/AGENTS.md': long });
  expect(await project.findings({ staged: true })).toEqual([]);
});

test("a tree's entry is stale although a namesake stays, but not when it moves with its folder", async () => {
  const tree = '```\nsrc/\n├── cart.ts\n└── fees/\n    └── tax.ts\n```\n';
  const files = { 'src/cart.ts': 'cart\n', 'src/fees/tax.ts': 'tax\n', 'web/cart.ts': 'view\n', 'src/a.ts': '' };
  const project = Project.committed({ ...files, 'AGENTS.md': tree });
  project.stage({ 'src/cart.ts': null, 'src/fees/tax.ts': null, 'src/dues/tax.ts': 'tax\n' });
  expect(told(await project.findings({ staged: true }))).toEqual(['removed-path cart.ts', 'removed-path fees/']);
  project.commit({});
  expect(told(await project.findings())).toEqual(['missing-path cart.ts', 'missing-path fees/']);
});

test('a deleted file that was also a name in the code is reported once', async () => {
  const project = Project.committed({
    'AGENTS.md': 'Prices come from `data/prices.csv`.\n',
    'data/prices.csv': 'a,1\n',
    'src/load.ts': "read('prices.csv');\n",
  }).stage({ 'data/prices.csv': null, 'src/load.ts': 'query();\n' });
  expect(told(await project.findings({ staged: true }))).toEqual(['removed-path data/prices.csv']);
});

test('a renamed crate is stale in a command, although its folder and its binary keep the name', async () => {
  const crate = (name) => ({ 'crates/till/Cargo.toml': `[package]\nname = "${name}"\n\n[[bin]]\nname = "till"\n` });
  const project = Project.committed({ 'AGENTS.md': 'Run `cargo test -p till`.\n', ...crate('till') });
  expect(told(await project.stage(crate('till-cli')).findings({ staged: true }))).toEqual(['stale-name till']);
  project.commit({});
  expect(told(await project.findings())).toEqual(['stale-name till']);
});

test('a task that was never here is no error in a rule whose paths lead nowhere', async () => {
  const standing = async (folder) => {
    const rule = `In \`${folder}/tax.ts\` and \`${folder}/cart.ts\`, finish with \`npm run verify\`.\n`;
    return told(await Project.staged({ ...TAX, 'package.json': {}, '.claude/rules/site.md': rule }).findings());
  };
  expect(await standing('src')).toEqual(['unknown-command verify']);
  expect(await standing('site/pages')).toEqual([]);
});

test('a link into a home folder is reported once', async () => {
  const text = 'See [the rates](/Users/kim/code/shop/src/tax.ts).\n';
  const findings = await Project.staged({ ...TAX, 'AGENTS.md': text }).findings();
  expect(findings.map(({ hint }) => hint)).toEqual(['Write src/tax.ts.']);
});

test('a doubtful loss warns in the instructions, and not in a skill', async () => {
  const line = 'Each change has `changes/open/<name>/tasks.md`.\n';
  const project = Project.committed({
    'AGENTS.md': line,
    '.claude/skills/plan/SKILL.md': `---\nname: plan\ndescription: Plans a change.\n---\n${line}`,
    'changes/open/search/tasks.md': 'Index.\n',
    'changes/open/README.md': 'Open changes.\n',
  }).stage({ 'changes/open/search/tasks.md': null });
  expect((await project.findings({ staged: true })).map(({ file }) => file)).toEqual(['AGENTS.md']);
});

test('a path that moved under another folder is reported at the commit and afterwards', async () => {
  const project = Project.committed({ ...TAX, 'AGENTS.md': 'Rates are in `src/tax.ts`.\n' });
  project.stage({ 'src/tax.ts': null, 'api/src/tax.ts': TAX['src/tax.ts'] });
  expect(told(await project.findings({ staged: true }))).toEqual(['removed-path src/tax.ts']);
  project.commit({});
  expect(told(await project.findings())).toEqual(['missing-path src/tax.ts']);
});

test.each([
  [100, ['missing-path references/steps.md']],
  [101, []],
])('with %i skills for any project, only a catalogue goes unjudged', async (count, expected) => {
  const skill = (at) =>
    `---\nname: s${at}\ndescription: Step ${at}.\n---\n${at ? '' : 'Read `references/steps.md`.\n'}`;
  const skills = Array.from({ length: count }, (_, at) => [`skills/s${at}/SKILL.md`, skill(at)]);
  expect(told(await Project.staged(Object.fromEntries(skills)).findings())).toEqual(expected);
});

test.each([
  [
    'After a change, run `make parser`.',
    'unknown-command parser',
    'The parser has its own repo. Run `make parser` there.',
  ],
  ['Read @src/chain.js first.', 'missing-path src/chain.js', 'Payments use @ledger/chain.js.'],
  ['Steps are `src/step_*.sql`.', 'missing-path src/step_*.sql', 'Steps are `src/NNN_*.sql`.'],
  ['Views are in `src/news.ts`.', 'missing-path src/news.ts', 'A view is in `src/new_view.ts`.'],
  ['Run `npm verbs`.', 'unknown-command verbs', 'Look for `npm verbose oidc`.'],
  ['Run `make scan`.', 'unknown-command scan', 'Run `make scan`, or `npx scan`.'],
  ['Slow tests are in `src/slow/`.', 'missing-path src/slow/', 'Slow tests go in a future `src/slow/` lane.'],
  ['Hooks are in `src/[id].ts`.', 'missing-path src/[id].ts', 'Hooks are in `src/[verb]-[noun].ts`.'],
  ['Symbols are in `src/symbols/`.', 'missing-path src/symbols/', 'Symbols are in `src/.symbols/`.'],
  ['`src/cases/` is a large folder.', 'missing-path src/cases/', '`src/cases/` is an empty leftover.'],
  [
    'Views are in `src/views/`.',
    'missing-path src/views/',
    'Once the page has grown too long to read, split it up under `src/views/`.',
  ],
  [
    '```\nsrc/\n├── cart/\n├── till/\n└── stock/\n```',
    'missing-path stock/',
    '```\nsrc/\n├── cart/\n├── till/\n└── fixtures/\n```',
  ],
  [
    'The checkout is `/Users/dana/work/shop`.',
    'missing-path /Users/dana/work/shop',
    'It runs in `/home/dana/work/shop`.',
  ],
  [
    'The loop is in `src/loop.ts`.',
    'missing-path src/loop.ts',
    'It behaves just as the editor that we imitate does (`src/loop.ts`).',
  ],
  ['Forms are in `src/form.ts`.', 'missing-path src/form.ts', '예: `src/form.ts` 같은 파일.'],
  ['Apps are in `src/apps/`.', 'missing-path src/apps/', 'Apps are in `src/[namespace]/`.'],
  ['Tests; see `make check`.', 'unknown-command check', 'Run `make test`; was `make check`.'],
  ['Gates are in `src/gate.ts`.', 'missing-path src/gate.ts', 'Gates are in `src/Gxx.ts`.'],
  ['Views go in `src/(shop)/cart.ts`.', 'missing-path src/(shop)/cart.ts', 'Views go in `src/(group)/cart.ts`.'],
  [
    '- Run these:\n- `make test`\n- `make lint`',
    'unknown-command lint',
    '- Run a gate, such as:\n- `make test`\n- `make lint`',
  ],
  ['Orders are in `src/orders/`.', 'missing-path src/orders/', 'Decisions are in `docs/adr/`.'],
  ['Hooks are in `src/hooks/`.', 'missing-path src/hooks/', 'Hooks are in `src/[ドメイン]/`.'],
  ['Runs are in `src/run-A.ts`.', 'missing-path src/run-A.ts', 'Runs are in `src/run-X.ts` and `src/stepNN.ts`.'],
  ['Settings are in `src/config.py`.', 'missing-path src/config.py', 'Settings are in `src/settings.py`.'],
  ['```sh\nmake e2e  # slow\n```', 'unknown-command e2e', '```sh\nmake e2e  # when we add them\n```'],
  [
    '## Spec\n\nIt is open.\n\nRun `make lint`.',
    'unknown-command lint',
    '## Spec\n\nRepo: `acme/spec`.\n\nRun `make lint`.',
  ],
  [
    '| Command | What | How |\n|-|-|-|\n| up | Migrates. | Calls `make migrate`. |',
    'unknown-command migrate',
    '| Command | What | How |\n|-|-|-|\n| up | Migrates inside the `api` container. | Calls `make migrate`. |',
  ],
  ['Fees are in `src/fees/`.', 'missing-path src/fees/', '## Adding a new module\n\n1. Its package: `src/fees/`'],
  ['The plan is `src/plan.md`.', 'missing-path src/plan.md', 'One `src/plan.md` may exist.'],
  [
    'Never call `tsc` directly.\n\n```sh\nmake lint\n```',
    'unknown-command lint',
    'Never call these:\n\n```sh\nmake lint\n```',
  ],
  ['Tasks are in `src/phaseA.ts`.', 'missing-path src/phaseA.ts', 'Tasks are in `src/phaseN.ts`.'],
  ['`src/solver/` is large.', 'missing-path src/solver/', '`src/solver/` is planned for spring.'],
  ['Run `cd shop && make serve`.', 'unknown-command shop', 'Run `cd my-app && make serve`.'],
  ['El motor es `src/motor.ts`.', 'missing-path src/motor.ts', 'Implementar `src/motor.ts`.'],
  ['- Defaults:\n  - `make dev`', 'unknown-command dev', '- Suggested defaults:\n  - `make dev`'],
])('with no history: %s', async (stale, finding, lookAlike) => {
  const standing = async (text) =>
    told(
      await Project.staged({
        ...TAX,
        'src/cart/a.ts': '',
        'src/till/a.ts': '',
        'docs/intro.md': '',
        'web/Makefile': 'serve:\n\ttrue\n',
        'starter/src/settings.py.jinja': '',
        Makefile: 'test:\n\ttrue\n',
        'AGENTS.md': `${text}\n`,
      }).findings(),
    );
  expect(await standing(stale)).toEqual([finding]);
  expect(await standing(lookAlike)).toEqual([]);
});

test('a number in nested JSON is a setting only where the path says that it configures something', async () => {
  const stale = async (path) => {
    const project = Project.committed({ 'AGENTS.md': 'We keep 6 workers.\n', [path]: { workers: 6 } });
    return told(await project.stage({ [path]: { workers: 3 } }).findings({ staged: true }));
  };
  expect(await stale('config/queue.json')).toEqual(['stale-version 6']);
  expect(await stale('content/metrics.json')).toEqual([]);
});

test("a nested text does not mean another package's file, unless it names that package", async () => {
  const lost = async (text) => {
    const project = Project.committed({ 'tool/AGENTS.md': text, 'tool/a.go': '', 'apps/iam/api/gen.yaml': 'a: 1\n' });
    return told(await project.stage({ 'apps/iam/api/gen.yaml': null }).findings({ staged: true }));
  };
  expect(await lost('See `api/gen.yaml` of iam.\n')).toEqual(['removed-path api/gen.yaml']);
  expect(await lost('See `api/gen.yaml` of a service.\n')).toEqual([]);
});

test('a path whose first folder is beside the text does not mean a namesake deep in another tree', async () => {
  const lost = async (files) => {
    const project = Project.committed({ 'AGENTS.md': 'See `docs/tax.md`.\n', 'trial/docs/tax.md': 'Tax.\n', ...files });
    return told(await project.stage({ 'trial/docs/tax.md': null }).findings({ staged: true }));
  };
  expect(await lost({})).toEqual(['removed-path docs/tax.md']);
  expect(await lost({ 'docs/intro.md': 'Hi.\n' })).toEqual([]);
});

test('a linked document keeps the versions of its time, and a dated one its paths too', async () => {
  const line = 'Needs Postgres 15, and rates are in `src/tax.ts`.\n';
  const project = Project.committed({
    ...TAX,
    ...compose('postgres:15'),
    'AGENTS.md': 'See [the set-up](docs/setup.md) and [the review](docs/review-2026-07.md).\n',
    'docs/setup.md': line,
    'docs/review-2026-07.md': line,
  }).stage({ ...compose('postgres:16'), 'src/tax.ts': null });
  const findings = await project.findings({ staged: true });
  expect(findings.map(({ file, subject }) => `${file} ${subject}`)).toEqual(['docs/setup.md src/tax.ts']);
});

test("a rule's spare extension is no loss while another of its patterns matches", async () => {
  const rule = (globs) => `---\nglobs: ${globs}\n---\nRound half up.\n`;
  const project = Project.committed({
    ...TAX,
    'src/page.tsx': 'export default 1;\n',
    '.cursor/rules/all.mdc': rule('*.ts, *.tsx'),
    '.cursor/rules/views.mdc': rule('*.tsx'),
  }).stage({ 'src/page.tsx': null });
  expect((await project.findings({ staged: true })).map(({ file }) => file)).toEqual(['.cursor/rules/views.mdc']);
});

test("a comma inside nested braces does not end a rule's pattern", async () => {
  const text = "---\napplyTo: '{lib/**,app/**/*.{ts,tsx}}, src/gone/**'\n---\nRound half up.\n";
  const findings = await Project.staged({ ...TAX, '.github/instructions/tax.instructions.md': text }).findings();
  expect(findings.map(({ subject }) => subject)).toEqual(['src/gone/**']);
});

test('a section that is titled as done on a date records past work', async () => {
  const text = '## 税率の計算を直して、端数の扱いをそろえた（完了・2025-07-12）\n\n- `src/tax.ts` - 端数処理\n';
  const project = Project.committed({ ...TAX, 'AGENTS.md': text }).stage({ 'src/tax.ts': null });
  expect(await project.findings({ staged: true })).toEqual([]);
});

test('a sentence whose object is the thing before it is no filler', async () => {
  const text = 'This is the map of `src/`. Keep it accurate when you change the code.\n';
  expect(await Project.staged({ ...TAX, 'AGENTS.md': text }).findings()).toEqual([]);
});

test('the end of an XML tag is no sign of a range', async () => {
  const props = (version) => ({
    'Version.props': `<Project>\n  <KotlinVersion>${version}</KotlinVersion>\n</Project>\n`,
  });
  const project = Project.committed({ 'AGENTS.md': 'Built with Kotlin 2.1.0.\n', ...props('2.1.0') });
  const [{ message }] = await project.stage(props('2.2.0')).findings({ staged: true });
  expect(message).toContain('from 2.1.0 to 2.2.0');
});

test('a skill is told of the code that went, and not of the documents that it works on', async () => {
  const project = Project.committed({
    ...TAX,
    '.claude/commands/plan.md': 'Read `src/tax.ts`, `src/cart.ts`, `README.md`, `docs/GOALS.md` and `docs/adr/`.\n',
    'README.md': 'Shop.\n',
    'docs/GOALS.md': 'Sell.\n',
    'docs/adr/1.md': 'Cents.\n',
  }).stage({ 'src/tax.ts': null, 'docs/GOALS.md': null, 'docs/adr/1.md': null });
  expect(told(await project.findings({ staged: true }))).toEqual(['removed-path src/tax.ts']);
});

test('a SKILL.md with no front matter is a fault only in a folder of skills', async () => {
  const project = Project.staged({
    'skills/seo/SKILL.md': '# SEO\n',
    'prompts/seo/SKILL.md': '# Search\n',
    'skills/own/ads/SKILL.md': '# Ads\n',
  });
  expect((await project.findings()).map(({ file }) => file)).toEqual(['skills/seo/SKILL.md']);
});

test("a skill's own script is not the namesake that went", async () => {
  const project = Project.committed({
    ...TAX,
    '.claude/skills/rates/SKILL.md': '---\nname: rates\ndescription: Prints rates.\n---\nRun `tax.ts`.\n',
    '.claude/skills/rates/scripts/tax.ts': 'print(20);\n',
  }).stage({ 'src/tax.ts': null });
  expect(await project.findings({ staged: true })).toEqual([]);
});

test("a field lives on in documents' front matter, and not in their prose", async () => {
  const lost = async (entry) => {
    const project = Project.committed({
      'AGENTS.md': 'Each entry has a `shelfLife`.\n',
      'src/check.py': 'def shelfLife(entry): pass\n',
      'stock/milk.md': entry,
    });
    return told(await project.stage({ 'src/check.py': 'pass\n' }).findings({ staged: true }));
  };
  expect(await lost('---\ntitle: The shelfLife of milk\n---\nshelfLife: short\n')).toEqual(['stale-name shelfLife']);
  expect(await lost('---\nshelfLife: 7\n---\nMilk.\n')).toEqual([]);
});

test('an example that is a name must be there, and one that is a piece of code need not', async () => {
  const lost = async (text) => {
    const project = Project.committed({ 'AGENTS.md': text, 'src/a.ts': 'export const cartSchema = 1;\n' });
    return told(await project.stage({ 'src/a.ts': 'export {};\n' }).findings({ staged: true }));
  };
  expect(await lost('Use a schema, for example `cartSchema`.\n')).toEqual(['stale-name cartSchema']);
  expect(await lost('Use a schema, for example `await cartSchema.parse(x)`.\n')).toEqual([]);
});

test('an entry of a tree is false once its folder moves to another branch', async () => {
  const project = Project.committed({
    'AGENTS.md': '```\nsrc/\n├── tax/\n└── cart.ts\n```\n',
    'src/cart.ts': '',
    'src/tax/vat.ts': 'export const vat = 20;\n',
  });
  project.stage({ 'src/tax/vat.ts': null, 'src/modules/tax/vat.ts': 'export const vat = 20;\n' });
  expect(await project.findings({ staged: true })).toMatchObject([{ subject: 'tax/', severity: 'warn' }]);
});

test('a file that was never there is reported in the instructions, and not in a command, which may write it', async () => {
  const line = 'Read `src/tax.ts`, `src/cart.ts` and `src/state.json`.\n';
  const project = Project.staged({ ...TAX, 'AGENTS.md': line, '.claude/commands/resume.md': line });
  expect((await project.findings()).map(({ file }) => file)).toEqual(['AGENTS.md']);
});

test('a bare name in a skill is the file that went only if the skill names its folder', async () => {
  const lost = async (text) => {
    const project = Project.committed({ ...TAX, '.claude/commands/rates.md': text }).stage({ 'src/tax.ts': null });
    return told(await project.findings({ staged: true }));
  };
  expect(await lost('The code is in `src/`. Read `tax.ts`.\n')).toEqual(['removed-path tax.ts']);
  expect(await lost('Read `tax.ts`.\n')).toEqual([]);
});

test("a plugin's skill is not told of settings that it writes in any project", async () => {
  const project = Project.committed({
    ...TAX,
    'plugins/kit/skills/setup/SKILL.md':
      '---\nname: setup\ndescription: Sets up.\n---\nUses `src/tax.ts`, `src/cart.ts` and `.github/kit.yml`.\n',
    '.github/kit.yml': 'a: 1\n',
  }).stage({ '.github/kit.yml': null });
  expect(await project.findings({ staged: true })).toEqual([]);
});

test('a subagent that is now kept as a template is still offered', async () => {
  const agent = '---\nname: tax-checker\ndescription: Checks rates.\n---\nCheck each rate.\n';
  const lost = async (place) => {
    const project = Project.committed({
      'AGENTS.md': 'Ask the `@tax-checker` agent.\n',
      '.claude/agents/tax-checker.md': agent,
    });
    return told(
      await project.stage({ '.claude/agents/tax-checker.md': null, [place]: agent }).findings({ staged: true }),
    );
  };
  expect(await lost('docs/tax-checker.md')).toEqual(['removed-path tax-checker']);
  expect(await lost('templates/agents/tax-checker.md')).toEqual([]);
});

test('a tree in a rule may show a layout for any project', async () => {
  const tree = '```\nsrc/\n├── tax.ts\n├── cart.ts\n└── theme.ts\n```\n';
  const project = Project.staged({ ...TAX, 'AGENTS.md': tree, '.claude/rules/layout.md': `Lay out:\n\n${tree}` });
  expect((await project.findings({ rule: 'missing-path' })).map(({ file }) => file)).toEqual(['AGENTS.md']);
});

test.each([
  [3, ['stale-version 3']],
  [1, []],
])('a setting that was %i is followed only if the number says something', async (number, expected) => {
  const build = (value) => ({ 'config.py': `BUILD_NUMBER = ${value}\n` });
  const project = Project.committed({ 'AGENTS.md': `\`BUILD_NUMBER\` is ${number}.\n`, ...build(number) });
  expect(told(await project.stage(build(5)).findings({ staged: true }))).toEqual(expected);
});

test("a rule's pattern that never matched is a slip only below a folder that is there", async () => {
  const text = '---\npaths:\n  - "src/routes/**"\n  - "swift/**"\n  - "app/api/**"\n---\nRound half up.\n';
  const findings = await Project.staged({ ...TAX, '.claude/rules/tax.md': text }).findings();
  expect(told(findings)).toEqual(['missing-path src/routes/**']);
});

test("a host's workflow is not told of the documents that it works on", async () => {
  const project = Project.committed({
    ...TAX,
    '.agent/workflows/plan.md': 'Read `src/tax.ts`, `src/cart.ts` and `.kit/STATE.md`.\n',
    '.kit/STATE.md': 'Open.\n',
  }).stage({ 'src/tax.ts': null, '.kit/STATE.md': null });
  expect(told(await project.findings({ staged: true }))).toEqual(['removed-path src/tax.ts']);
});

test('the end of a path is not stale while a later copy has it', async () => {
  const project = Project.committed({
    'AGENTS.md': 'Tables are in `latex/tables.py`.\n',
    'v5/latex/tables.py': 'a = 1\n',
  });
  project.commit({ 'v5/latex/tables.py': null });
  expect(told(await project.findings())).toEqual(['missing-path latex/tables.py']);
  project.commit({ 'paper/latex/tables.py': 'b = 2\n' });
  expect(await project.findings()).toEqual([]);
});

test('commands that are written down before any code do not block', async () => {
  const severities = async (files) => {
    const project = Project.staged({ 'AGENTS.md': 'Start it with `npm run dev`.\n', '.gitignore': 'dist\n', ...files });
    return (await project.findings({ staged: true })).map(({ severity }) => severity);
  };
  expect(await severities({ 'docs/plan.md': 'First the till.\n' })).toEqual(['warn']);
  expect(await severities(TAX)).toEqual(['error']);
});

test('a deleted folder blocks only a line that gives its whole path', async () => {
  const severities = async (path) => {
    const project = Project.committed({
      'AGENTS.md': `Requests go through \`${path}\`.\n`,
      'old/src/api/a.ts': 'a();\n',
    });
    const findings = await project.stage({ 'old/src/api/a.ts': null }).findings({ staged: true });
    return findings.map(({ severity }) => severity);
  };
  expect(await severities('old/src/api/')).toEqual(['error']);
  expect(await severities('src/api/')).toEqual(['warn']);
});

test('a pattern that never matched is a precaution while another of its rule does', async () => {
  const standing = async (globs) =>
    told(await Project.staged({ ...TAX, '.cursor/rules/a.mdc': `---\nglobs: ${globs}\n---\nRound up.\n` }).findings());
  expect(await standing('src/java/**')).toEqual(['missing-path src/java/**']);
  expect(await standing('src/java/**, src/*.ts')).toEqual([]);
});

test.each([
  ['Round with `toCents`.', '- Functions are in `camelCase`: `toCents`'],
  ['Fields are camelCase; they are rounded by `toCents`.', '`camelCase` → `getTotal`, `toCents`'],
  ['Round with `toCents`.', '## Migrating from `toCents()`'],
  ['```ts\nshow(toCents(1));\n```', '```ts\nexport function toCents(amount) {}\n```'],
])('a name that only shows a pattern outlives its code: %s', async (stale, lookAlike) => {
  const lost = async (text) => {
    const project = Project.committed({ 'AGENTS.md': `${text}\n`, 'src/a.ts': 'export function toCents() {}\n' });
    return told(await project.stage({ 'src/a.ts': 'export {};\n' }).findings({ staged: true }));
  };
  expect(await lost(stale)).toEqual(['stale-name toCents']);
  expect(await lost(lookAlike)).toEqual([]);
});

test('a test may be named without its two extensions', async () => {
  const standing = async (path) =>
    told(await Project.staged({ 'AGENTS.md': `See \`${path}\`.\n`, 'tests/api/cart.test.mjs': '' }).findings());
  expect(await standing('tests/api/till')).toEqual(['missing-path tests/api/till']);
  expect(await standing('tests/api/cart')).toEqual([]);
});

test('a note on work that is deleted may be written again, and does not block', async () => {
  const severities = async (path) => {
    const project = Project.committed({ 'AGENTS.md': `Follow \`${path}\`.\n`, [path]: 'First the till.\n' });
    return (await project.stage({ [path]: null }).findings({ staged: true })).map(({ severity }) => severity);
  };
  expect(await severities('STYLE.md')).toEqual(['error']);
  expect(await severities('AUDIT_REPORT.md')).toEqual(['warn']);
  expect(await severities('FEATURE_TODO.md')).toEqual([]);
});

test("what an eval's run left behind is not judged, and a nested text for a runner that nobody uses does not block", async () => {
  const severities = async (folder) => {
    const project = Project.staged({ [`${folder}/AGENTS.md`]: 'Run `npm run ship`.\n', [`${folder}/app.py`]: '' });
    return (await project.findings({ staged: true })).map(({ severity }) => severity);
  };
  expect(await severities('evals/setup/runs/1')).toEqual([]);
  expect(await severities('site')).toEqual(['warn']);
});

test('a line in a script that we cannot read may tell of a loss, if it was worded later', async () => {
  const project = Project.committed({ ...TAX, 'AGENTS.md': '세율은 `src/tax.ts` 에 있다.\n' });
  project.commit({ 'src/tax.ts': null });
  expect(told(await project.findings())).toEqual(['missing-path src/tax.ts']);
  project.commit({ 'AGENTS.md': '과거 `src/tax.ts` 가 그 일을 했다.\n' });
  expect(told(await project.findings())).toEqual([]);
});

test('any package manager may be meant while a package outside the workspace has no lockfile', async () => {
  const standing = async (root) => {
    const files = { 'package.json': root, 'package-lock.json': '{}', 'kiosk/package.json': {} };
    return told(await Project.staged({ ...files, 'AGENTS.md': 'Run `pnpm install`.\n' }).findings());
  };
  expect(await standing({ workspaces: ['kiosk'] })).toEqual(['wrong-package-manager pnpm']);
  expect(await standing({})).toEqual([]);
});

test('a series goes on past an entry that is not read', async () => {
  const lacking = async (last) => {
    const pages = Object.fromEntries(['cart', 'till', 'stock'].map((name) => [`src/pages/${name}.astro`, name]));
    const text = `src/pages/ — cart, till, stock (kiosk), ${last}, shelf/[id]\n`;
    const project = Project.committed({ ...pages, 'AGENTS.md': text });
    return told(await project.stage({ 'src/pages/refund.astro': 'new' }).findings({ staged: true }));
  };
  expect(await lacking('other')).toEqual(['stale-list src/pages/']);
  expect(await lacking('refund')).toEqual([]);
});

test('a folder is not gone while git ignores files in it', async () => {
  const lost = async (ignored) => {
    const project = Project.committed({ 'AGENTS.md': 'See `app/editor/`.\n', 'app/editor/page.html': '<p>\n' });
    return told(
      await project.stage({ 'app/editor/page.html': null, '.gitignore': ignored }).findings({ staged: true }),
    );
  };
  expect(await lost('app/bundle.js\n')).toEqual(['removed-path app/editor/']);
  expect(await lost('app/editor/page.html\n')).toEqual([]);
});

test.each(['Round with `@/lib/money`.', '```ts\nimport { round } from "@/lib/money";\n```'])(
  'an import through an alias goes stale with its file, and not with its last user: %s',
  async (text) => {
    const money = 'export const round = Math.round;\n';
    const user = (path) => `import { round } from '${path}';\n`;
    const files = { 'AGENTS.md': `${text}\n`, 'src/lib/money.ts': money, 'src/a.ts': user('@/lib/money') };
    const unused = Project.committed(files).stage({ 'src/a.ts': 'export {};\n' });
    expect(await unused.findings({ staged: true })).toEqual([]);

    const move = { 'src/lib/money.ts': null, 'src/lib/till/cash.ts': money, 'src/a.ts': user('@/lib/till/cash') };
    const project = Project.committed(files).stage(move);
    expect(told(await project.findings({ staged: true }))).toEqual(['stale-name @/lib/money']);
    project.commit({});
    expect(told(await project.findings())).toEqual(['stale-name @/lib/money']);
  },
);

test.each([
  ['a product in prose', 'Open pull requests on GitHub.', { 'src/a.ts': 'export function GitHub() {}\n' }],
  [
    'a use after an apostrophe in a test',
    'Call `resetDb` first.',
    { 'src/a.ts': 'kit.resetDb();\n', 'a.test.ts': 'test("won\'t leak", () => kit.resetDb());\n' },
  ],
])('no name is lost: %s', async (_, text, files) => {
  const project = Project.committed({ 'AGENTS.md': `${text}\n`, ...files }).stage({ 'src/a.ts': 'export {};\n' });
  expect(await project.findings({ staged: true })).toEqual([]);
});

test('three names in a sentence are a list of their folder only where it is written as one', async () => {
  const lacking = async (text) => {
    const services = Object.fromEntries(['auth', 'till', 'mail'].map((name) => [`src/services/${name}.ts`, name]));
    const project = Project.committed({ ...services, 'AGENTS.md': `${text}\n` });
    return told(await project.stage({ 'src/services/search.ts': 'new' }).findings({ staged: true }));
  };
  expect(await lacking('In `src/services/` are auth, till and mail.')).toEqual(['stale-list src/services/']);
  expect(await lacking('The services auth, till and mail must not call each other.')).toEqual([]);
});

test.each([
  ['Run `make lint`.', { Makefile: 'test:\n\ttrue\n', 'tests/a.sh': 'cmake lint\n# make lint\n' }, {}],
  ['See `src/till/`.', { 'src/till/a.ts': 'a();\n', '.gitignore': 'src/till/*.log\n' }, { 'src/till/a.ts': null }],
  ['Read `docs/audit-logging.md`.', { 'docs/audit-logging.md': 'Log it.\n' }, { 'docs/audit-logging.md': null }],
  ['Shipped binaries come from `src/tax.ts`.', TAX, { 'src/tax.ts': null }],
  ['`src/tax.ts` moved to the top of the order.', TAX, { 'src/tax.ts': null }],
  ['Read `docs/query-plan.md`.', { 'docs/query-plan.md': 'Index it.\n' }, { 'docs/query-plan.md': null }],
  ['See `Dockerfile`.', { Dockerfile: 'FROM a\n', 'kit/Dockerfile.j2': 'FROM b\n' }, { Dockerfile: null }],
  ['Fields are camelCase; see `src/tax.ts`.', TAX, { 'src/tax.ts': null }],
])('no doubt excuses: %s', async (text, files, change) => {
  const project = Project.committed({ ...files, 'AGENTS.md': `${text}\n` });
  project.stage({ ...change, 'AGENTS.md': `${text}\n\nAmounts are in cents.\n` });
  expect(await project.findings({ staged: true })).toMatchObject([{ severity: 'error' }]);
});

test('a linked document of ticked boxes or tickets, or with a banner, is a record, whatever its name', async () => {
  const stale = async (entry) => {
    const entries = Array.from({ length: 10 }, (_, i) => entry.replace('N', 10 + i)).join('\n\n');
    const files = { ...TAX, 'AGENTS.md': 'See docs/work.md.\n', 'docs/work.md': `See \`src/tax.ts\`.\n\n${entries}` };
    return told(await Project.committed(files).stage({ 'src/tax.ts': null }).findings({ staged: true }));
  };
  expect(await stale('## Shelf N')).toEqual(['removed-path src/tax.ts']);
  expect(await stale('## T-N | Shelf')).toEqual([]);
  expect(await stale('- [x] Shelf N')).toEqual([]);
  expect(await stale('> **SUPERSEDED** by version N.')).toEqual([]);
  expect(await stale('> Archived on day N.')).toEqual([]);
  expect(await stale('> Historical document N, kept for reference.')).toEqual([]);
  expect(await stale('Deprecated shelves stay N days.')).toEqual(['removed-path src/tax.ts']);
});

test("a version that only another agent's rules still give is gone", async () => {
  const manifest = (version) => ({ 'package.json': JSON.stringify({ packageManager: `bun@${version}` }) });
  const files = { ...manifest('1.3.13'), 'AGENTS.md': 'Runtime: Bun 1.3.13\n', '.cursorrules': 'Bun 1.3.13\n' };
  const project = Project.committed(files);
  project.commit(manifest('1.3.14'));
  const findings = await project.findings();
  expect(findings.map(({ file, rule }) => `${file} ${rule}`)).toContain('AGENTS.md stale-version');
});

test.each([
  [
    'a release that dates a feature, after a line break',
    {
      ...go('1.24'),
      'AGENTS.md': 'Route with the patterns of the standard library\n(Go 1.22+), and no other router.\n',
    },
  ],
  [
    'an agent that the product runs',
    {
      'CLAUDE.md': 'Amounts are in cents.\n',
      'agents/qa/AGENTS.md': 'Answer in French.\n',
      'agents/qa/run.py': 'go()\n',
    },
  ],
  [
    'an id inside a heading',
    { 'AGENTS.md': 'See [it](#it) and [that](#that).\n\n## Releasing <a id="it"></a>\n\n## Tagging {#that}\n' },
  ],
  ['a package with a dot in its scope', { 'AGENTS.md': 'Archives use @zip.js/zip.js 2.8.\n' }],
  [
    "a skill's sample skill",
    { 'skills/a/examples/b/SKILL.md': '---\ndescription: B.\n---\n\nRead `references/c.md`.\n' },
  ],
])('nothing is wrong: %s', async (_, files) => {
  expect(await Project.committed({ ...TAX, ...files }).findings()).toEqual([]);
});

test('a file that gives way to its template is still made by each user', async () => {
  const project = Project.committed({ 'AGENTS.md': 'Set it in `gate/config.yaml`.\n', 'gate/config.yaml': 'key: 1\n' });
  project.stage({ 'gate/config.yaml': null, 'gate/config.yaml.example': 'other: none\n' });
  expect(await project.findings({ staged: true })).toEqual([]);
});

test.each([
  ['DROP TABLE public.fuel_budgets;', ['stale-name fuel_budgets']],
  ['DROP TABLE IF EXISTS fuel_budgets;\nCREATE TABLE fuel_budgets (day int);', []],
  ['DROP TABLE fuel_budgets_old;', []],
  ['remove_column :fuel_budgets, :note', []],
  ['DROP TABLE fuel_budgets; ALTER TABLE fresh RENAME TO fuel_budgets;', []],
  ['-- TODO: drop table fuel_budgets next year', []],
  ['op.drop_table("fuel_budgets")\nop.create_table("fuel_budgets")', []],
  ['CREATE TABLE days (id int);\nDROP TABLE fuel_budgets;', ['stale-name fuel_budgets']],
])('a table that only migrations name is gone when the newest drops it: %s', async (newest, findings) => {
  const project = Project.committed({
    'AGENTS.md': 'Days are in `fuel_budgets`.\n',
    'db/migrations/V9.sql': 'CREATE TABLE fuel_budgets (id int);\n',
    'src/a.ts': "db.from('fuel_budgets');\n",
  }).stage({ 'src/a.ts': 'export {};\n', 'db/migrations/V10.sql': `${newest}\n` });
  expect(told(await project.findings({ staged: true }))).toEqual(findings);
  project.commit({});
  expect(told(await project.findings())).toEqual(findings);
});

test.each([
  ['# SHOP_MODE=private', []],
  ['# 不再有 SHOP_MODE。', ['stale-name SHOP_MODE']],
])('in an example of settings, only a comment that sets a name keeps it alive: %s', async (comment, findings) => {
  const files = { 'AGENTS.md': 'Set `SHOP_MODE`.\n', '.env.example': `${comment}\n`, 'a.ts': 'use(env.SHOP_MODE);\n' };
  const project = Project.committed(files).stage({ 'a.ts': 'export {};\n' });
  expect(told(await project.findings({ staged: true }))).toEqual(findings);
});

test.each([
  ['## Plugins (6)', 'stale-list 6'],
  [
    '## Front\n\n- `cart.go`\n- `till.go`\n- `mail.go`\n\n## Back\n\n- `stock.go`\n- `tax.go`\n- `fees.go`',
    'stale-list plugins/',
  ],
])('a count in a title, and a list in two parts, go stale: %j', async (text, finding) => {
  const names = ['cart', 'till', 'mail', 'stock', 'tax', 'fees'];
  const plugins = Object.fromEntries(names.map((name) => [`plugins/${name}.go`, name]));
  const project = Project.committed({ ...plugins, 'AGENTS.md': `${text}\n` }).stage({ 'plugins/refunds.go': 'new' });
  expect(told(await project.findings({ staged: true }))).toEqual([finding]);
  project.commit({});
  expect(told(await project.findings())).toEqual([finding]);
});

test('a path that leaves out the source root and the package is there, until its file goes', async () => {
  const router = 'core/src/main/kotlin/com/shop/routing/Router.kt';
  const files = { [router]: 'class Router\n', 'core/build.gradle': '', 'AGENTS.md': 'See `core/routing/Router.kt`.\n' };
  const project = Project.committed(files);
  expect(await project.findings()).toEqual([]);
  const findings = await project.stage({ [router]: null }).findings({ staged: true });
  expect(findings).toMatchObject([{ rule: 'removed-path', subject: 'core/routing/Router.kt' }]);
  project.commit({});
  expect(await project.findings()).toMatchObject([{ message: expect.stringContaining(`deleted ${router}`) }]);
});

test('a task of mise that git would ignore may be there', async () => {
  const text = 'Run `mise run build`, `mise run build:web` and `mise run seed`.\n';
  const project = Project.committed({ 'AGENTS.md': text, '.mise/tasks/lint': 'true\n', '.gitignore': 'build/\n' });
  expect(told(await project.findings())).toEqual(['unknown-command seed']);
});

test("a user's own instructions, kept among dotfiles, never block on a command", async () => {
  const project = Project.staged({
    'package.json': { scripts: {} },
    'pi/.pi/agent/AGENTS.md': 'Run `npm run seed`.\n',
  });
  expect(await project.findings({ staged: true })).toMatchObject([{ subject: 'seed', severity: 'warn' }]);
});

test('a skill lives on under the prefix that it has for another host', async () => {
  const skill = '---\ndescription: Syncs.\n---\n';
  const lost = async (twin) => {
    const files = { 'AGENTS.md': 'Use the `board-sync` skill.\n', '.agents/skills/board-sync/SKILL.md': skill };
    const project = Project.committed({ ...files, [`.claude/skills/${twin}/SKILL.md`]: `${skill}More.\n` });
    return (await project.stage({ '.agents/skills/board-sync/SKILL.md': null }).findings({ staged: true })).length;
  };
  expect(await lost('ai-review')).toBeGreaterThan(0);
  expect(await lost('ai-board-sync')).toBe(0);
});

const moving = (from, to) => [{ [from]: 'The only such text.\n' }, { [from]: null, [to]: 'The only such text.\n' }];
const WORKERS = Object.fromEntries([...'abcde'].map((name) => [`src/workers/${name}.ts`, name]));

test.each([
  [
    'Data is in `server/data/`.',
    ...moving('server/src/main/java/shop/data/T.java', 'server/src/main/java/shop/db/T.java'),
  ],
  ['Read `docs/working/plan.md`.', ...moving('docs/working/plan.md', 'docs/archive/round-1/plan.md')],
  ['Specs go in `docs/working/specs/`.', ...moving('docs/working/specs/a.md', 'docs/archive/round-1/a.md')],
  ['The limit on concurrent workers (5) must stay.', WORKERS, { 'src/workers/f.ts': 'f' }],
  [
    'Set `SHOP_REGION`.',
    { '.aws/ecs/prod/task.json': { SHOP_REGION: 'eu' }, 'a.ts': 'use(env.SHOP_REGION);\n' },
    { 'a.ts': null },
  ],
])('the commit leaves it true: %s', async (text, files, change) => {
  const project = Project.committed({ ...files, 'docs/README.md': 'Docs.\n', 'AGENTS.md': `${text}\n` }).stage(change);
  expect(await project.findings({ staged: true })).toEqual([]);
});

test('a task under one of several options is missed only once it has been there', async () => {
  const under = (title) => `## ${title}\n\n\`\`\`sh\nmake helm-deploy\n\`\`\`\n`;
  const Makefile = 'build:\n\ttrue\n';
  expect(await Project.committed({ Makefile, 'AGENTS.md': under('Options') }).findings()).toHaveLength(1);
  const project = Project.committed({ Makefile, 'AGENTS.md': under('Option 2: Helm') });
  expect(await project.findings()).toEqual([]);
  project.stage({ Makefile: `${Makefile}helm-deploy:\n\ttrue\n` }).commit({});
  expect(await project.stage({ Makefile }).findings({ staged: true })).toMatchObject([{ severity: 'error' }]);
});

test.each([
  ['.', 1],
  [', etc.', 0],
  [' …', 0],
  [' 等', 0],
  [' など', 0],
  [' 등', 0],
  [' と同等', 1],
])('a list in a sentence that ends in "%s" gives %i findings', async (ending, count) => {
  const text = `\`src/workers/\`: \`a.ts\`, \`b.ts\`, \`c.ts\`, \`d.ts\`, \`e.ts\`${ending}\n`;
  const project = Project.committed({ ...WORKERS, 'AGENTS.md': text }).stage({ 'src/workers/f.ts': 'f' });
  expect(await project.findings({ staged: true })).toHaveLength(count);
});

test.each([
  ['- **Taxes** (`src/tax.ts`, `src/cart.ts`) - Legacy rates, for backwards compatibility', 'error'],
  ['- Taxes (`src/tax.ts`): we removed it in favour of the SDK, do not bring it back.', 'warn'],
  ['Taxes (`src/tax.ts`) were the heart of the first shop, and show how it all began', 'warn'],
])('a path in brackets is the subject only after a label: %s', async (text, severity) => {
  const project = Project.committed({ ...TAX, 'AGENTS.md': `${text}\n` }).stage({ 'src/tax.ts': null });
  expect(await project.findings({ staged: true })).toMatchObject([{ severity }]);
});

test('words with a slash in a nested file are not the end of a folder far away', async () => {
  const lost = async (folder) => {
    const files = { 'app/AGENTS.md': 'It reads config.\n\n- `mail/inbox`\n', [`${folder}/mail/inbox/a.ts`]: 'a();\n' };
    const project = Project.committed({ ...files, 'app/b.ts': 'b();\n' });
    return project.stage({ [`${folder}/mail/inbox/a.ts`]: null }).findings({ staged: true });
  };
  expect(await lost('app/config')).toHaveLength(1);
  expect(await lost('config')).toEqual([]);
});

test.each([
  ['Nombre descriptivo: `src/tax.ts`, etc.', 'warn'],
  ['Modules: `src/cart.ts`, `src/tax.ts`, etc.', 'error'],
])('one name before "etc." is an example: %s', async (text, severity) => {
  const project = Project.committed({ ...TAX, 'AGENTS.md': `${text}\n` }).stage({ 'src/tax.ts': null });
  expect(await project.findings({ staged: true })).toMatchObject([{ severity }]);
});

test.each(['## Workers (5)', '## 3. Available queue workers (5)'])(
  'a count in a heading is followed: %s',
  async (title) => {
    const project = Project.committed({ ...WORKERS, 'AGENTS.md': `${title}\n` }).stage({ 'src/workers/f.ts': 'f' });
    expect(told(await project.findings({ staged: true }))).toEqual(['stale-list 5']);
  },
);

test.each([
  ['completed-tasks.md', 0],
  ['2024-session-notes.md', 0],
  ['background-tasks.md', 1],
])('the linked document %s gets %i findings', async (name, count) => {
  const files = { ...TAX, 'AGENTS.md': `Read [it](docs/${name}).\n`, [`docs/${name}`]: 'Edit `src/tax.ts`.\n' };
  expect(await Project.committed(files).stage({ 'src/tax.ts': null }).findings({ staged: true })).toHaveLength(count);
});
