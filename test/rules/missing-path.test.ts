import { beforeAll, describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';

let project;
beforeAll(() => {
  project = Project.committed({
    '.gitignore': 'site/\n*.db\n',
    'docs/shipping.md': '',
    'docs/price list.md': '',
    latest: { link: 'docs' },
    'scripts/seed.sh': '',
    'settings.toml.example': '',
    'src/cart/total.ts': '',
    'web/.gitignore': 'stats/\n',
    'web/app/(shop)/[id]/page.tsx': '',
    'web/tools/serve.sh': '',
  });
});

const findings = (text, file = 'AGENTS.md') =>
  project.write({ 'AGENTS.md': null, 'web/AGENTS.md': null, [file]: `${text}\n` }).findings({ rule: 'missing-path' });
const reported = async (...args) => (await findings(...args)).map(({ subject }) => subject);

describe('is reported', () => {
  test.each([
    ['Taxes are worked out in `src/cart/tax.ts:40`.', 'src/cart/tax.ts'],
    ['Never edit `src/cart/prices.ts` by hand.', 'src/cart/prices.ts'],
    ['| `src/stock/` | stock levels |', 'src/stock/'],
    ['Reducers are `src/store/*.ts`.', 'src/store/'],
    ['Reports are in `packages/reports/index.ts`.', 'packages/reports/index.ts'],
    ['`discounts.ts` holds the coupons.', 'discounts.ts'],
    ['See `RELEASING.md` for the steps.', 'RELEASING.md'],
    ['Fixtures are in the `samples/` folder.', 'samples/'],
    ['[`docs/returns.md`](docs/returns.md#refunds)', 'docs/returns.md'],
    ['[returns]: ./docs/returns.md', './docs/returns.md'],
    ['Also follow @docs/style.md.', 'docs/style.md'],
    ['```sh\nCI=1 bash scripts/deploy.sh --fast\n```', 'scripts/deploy.sh'],
    ['Run `pytest src/cart/test_total.py::test_sum`.', 'src/cart/test_total.py'],
    ['Run `scripts\\deploy.bat`.', 'scripts\\deploy.bat'],
    ['运费规则见`docs/freight.md`。', 'docs/freight.md'],
    ['Скидки описаны в `docs/discounts.md`.', 'docs/discounts.md'],
  ])('%s', async (text, subject) => expect(await reported(text)).toEqual([subject]));
});

describe('is not reported', () => {
  test.each([
    '`cart/total.ts`, `total.ts`, `src/cart/total`, `src/cart/total.js` and `src/cart/total.ts#L3` are one file.',
    '[Prices](docs/price%20list.md), [shipping](/docs/shipping.md), [a route](/cart) and `latest/shipping.md`.',
    'The page is `app/(shop)/[id]/page.tsx`.',
    'Open `site/index.html`, `src/shop.db`, `stats/size.json`, `src/dist/a.js` or `settings.toml`.',
    'The sibling project has `../warehouse/src/main.ts`.',
    'Import `@src/cart/tax`, `@/cart/tax.ts`, `net/http` or `react-dom/client`.',
    'Branches are called `docs/short-topic`.',
    'Name modules like `snake_case.ts`; try `src/path/to/file.ts` or `src/cart/MyThing.ts`.',
    'Do not add `src/cart/helpers.ts`.',
    'There is no `src/index.ts`.',
    'Read `docs/local-notes.md` if it exists.',
    'The build writes its report to `docs/size.md`.',
    '新建 `src/cart/tax.ts`。',
    'Создайте `src/cart/tax.ts`.',
    '```sh\nmkdir src/tax && cp docs/shipping.md docs/tax.md\nnode build.js --out docs/a.html || true\n```',
    '```sh\ncd warehouse && ./scripts/count.sh\n```',
    'Their [`src/parser.ts`](https://example.com/parser.ts) is the model.',
    'Plain prose about src/cart/tax.ts is too loose to judge.',
  ])('%s', async (text) => expect(await reported(text)).toEqual([]));
});

test('a nested file may speak from its own folder or from the root', async () => {
  const text = '`./tools/serve.sh`, `scripts/seed.sh`, [up](../docs/shipping.md) and [not here](shipping.md)';
  expect(await reported(text, 'web/AGENTS.md')).toEqual(['shipping.md']);
});

test('the hint names a file that differs only in its case or its folder', async () => {
  const hints = (await findings('`docs/Shipping.md` and `src/total.ts`')).map(({ hint }) => hint);
  expect(hints).toEqual(['Did you mean docs/shipping.md?', 'Did you mean src/cart/total.ts?']);
});
