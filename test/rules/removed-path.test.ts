import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';

const content = (name) => `the content of ${name}\n`;
const files = (...paths) => Object.fromEntries(paths.map((path) => [path, content(path)]));
const without = (...paths) => Object.fromEntries(paths.map((path) => [path, null]));
const move = (from, to) => ({ [from]: null, [to]: content(from) });

/** Each line stands under a heading of its own, so that one commit judges them all. */
async function verdicts(lines, before, change) {
  const sections = lines.map((line) => `## Part\n\n${line}\n\n`);
  const findings = await Project.committed({ ...before, 'AGENTS.md': sections.join('') })
    .stage(change)
    .findings({ staged: true, rule: 'removed-path' });
  let end = 0;
  return sections.map((section, index) => {
    const own = findings.filter(({ span }) => span.start >= end && span.start < end + section.length);
    end += section.length;
    const said = own.map(({ severity, repair }) => [severity, repair?.text].filter(Boolean).join(' '));
    return [lines[index], said.join(', ') || 'silent'];
  });
}

const expectVerdicts = async (cases, before, change) =>
  expect(
    await verdicts(
      cases.map(([line]) => line),
      before,
      change,
    ),
  ).toEqual(cases);

test('a deleted file blocks where the text surely means it and says that it is there', async () => {
  const gone = ['src/cart/tax.ts', 'scripts/seed.sh', 'lib/index.ts', 'build/rules.mk', 'api/v1/a.ts', 'shop.md'];
  await expectVerdicts(
    [
      ['Taxes are in `src/cart/tax.ts:3`.', 'error'],
      ['Never edit `cart/tax.ts`.', 'error'],
      ['`tax.ts` rounds up.', 'error'],
      ['Taxes are in src/cart/tax.ts.', 'error'],
      ['税率在src/cart/tax.ts中。', 'error'],
      ['```sh\n./scripts/seed.sh --all\n```', 'error'],
      ['The `build` folder has the rules.', 'error'],
      ['Seeds match `scripts/*.sh`.', 'error'],
      ['```\nsrc/\n├── cart/\n│   ├── total.ts\n│   └── tax.ts  # rates\n```', 'error'],
      ['```\nshop/\n  scripts/\n    seed.sh\n```', 'error'],
      ['Keep modules small, for example `src/cart/tax.ts`.', 'warn'],
      ['```ts\n// src/cart/tax.ts\nimport { rate } from "./tax.ts";\n```', 'warn'],
      ['`src/cart/tax.ts` was removed.', 'silent'],
      ['Do not bring back `src/cart/tax.ts`.', 'silent'],
      ['Run `scripts/seed.sh` if it exists.', 'silent'],
      ['Run `rm -f scripts/seed.sh`.', 'silent'],
      ['Each module has an `index.ts`.', 'silent'],
      ['Run `build` first, then call `/api/v1`.', 'silent'],
      ['The package is `@shop.md`, and imports go through `@api/v1`.', 'silent'],
      ['Syntax is in src/cart/syntax.ts and old/src/cart/tax.tsx.', 'silent'],
    ],
    files(...gone, 'src/cart/total.ts'),
    without(...gone),
  );
});

test('a move is followed in the way the path was written', async () => {
  await expectVerdicts(
    [
      ['`src/cart/tax.ts:3`', 'error src/cart/vat.ts'],
      ['`./src/cart/tax.ts`', 'error ./src/cart/vat.ts'],
      ['`cart/tax.ts`', 'error cart/vat.ts'],
      ['`src\\cart\\tax.ts`', 'error src\\cart\\vat.ts'],
      ['```\nsrc/cart/\n└── tax.ts\n```', 'error vat.ts'],
      ['[Returns](docs/returns.md#fees)', 'error guide/sending%20back.md'],
      ['@docs/returns.md', 'error'],
      ['`src/stock/` and `src/stock/**/*.ts`', 'error src/shelves/, error src/shelves/'],
      ['`tools/seed.sh`', 'warn dev/tools/seed.sh'],
      ['`seed.sh`', 'silent'],
    ],
    files('src/cart/tax.ts', 'docs/returns.md', 'src/stock/a.ts', 'src/stock/b.ts', 'tools/seed.sh'),
    {
      ...move('src/cart/tax.ts', 'src/cart/vat.ts'),
      ...move('docs/returns.md', 'guide/sending back.md'),
      ...move('src/stock/a.ts', 'src/shelves/a.ts'),
      ...move('src/stock/b.ts', 'src/shelves/b.ts'),
      ...move('tools/seed.sh', 'dev/tools/seed.sh'),
    },
  );
});

test('a folder whose files scatter has no one new place', async () => {
  const change = {
    ...move('app/a.png', 'public/a.png'),
    ...move('app/b.png', 'public/b.png'),
    ...move('app/main.ts', 'src/start.ts'),
  };
  await expectVerdicts([['Sources are in `app/`.', 'error']], files('app/a.png', 'app/b.png', 'app/main.ts'), change);
});

test('a folder that is merged into another is not renamed to it', async () => {
  await expectVerdicts(
    [['Carts are in `cart/`.', 'error']],
    files('cart/a.ts', 'shop/b.ts'),
    move('cart/a.ts', 'shop/a.ts'),
  );
});

test('a folder is not followed when some of its files may have been rewritten elsewhere', async () => {
  const change = { ...move('app/a.png', 'public/a.png'), ...without('app/main.ts'), 'src/start.ts': 'all new\n' };
  await expectVerdicts([['Sources are in `app/`.', 'error']], files('app/a.png', 'app/main.ts'), change);
});

test('a name that only a fixture had does not block', async () => {
  const fixture = 'test/fixtures/app/vite.config.ts';
  await expectVerdicts([['The plugin reads `vite.config.ts`.', 'warn']], files(fixture), without(fixture));
});

describe('stays silent', () => {
  const start = { 'AGENTS.md': '- Rates are in `src/rates.json`.\n', ...files('src/rates.json', 'src/a.ts') };
  const staged = (project) => project.findings({ staged: true });

  test('when the file only became git-ignored', async () => {
    const project = Project.committed(start).stage({ '.gitignore': 'rates.json\n' });
    project.git('rm', '-q', '--cached', 'src/rates.json');
    expect(await staged(project)).toEqual([]);
  });

  test('when the name still fits another file', async () => {
    const project = Project.committed({ ...start, ...files('web/src/rates.json') });
    expect(await staged(project.stage(without('src/rates.json')))).toEqual([]);
  });

  test('when the same change writes of the removal, in any words', async () => {
    const change = { 'AGENTS.md': '- The database took over from `src/rates.json`.\n', ...without('src/rates.json') };
    expect(await staged(Project.committed(start).stage(change))).toEqual([]);
  });

  test('when the instructions move along with their folder', async () => {
    const inFolder = (folder, value) =>
      Object.fromEntries(
        Object.entries(start).map(([path, text]) => [`${folder}/${path}`, value === null ? null : text]),
      );
    const project = Project.committed(inFolder('web')).stage({ ...inFolder('web', null), ...inFolder('apps/site') });
    expect(await staged(project)).toEqual([]);
  });
});

test('a mention is reported under one rule, also when its file is edited', async () => {
  const project = Project.committed({
    'AGENTS.md': '- See `src/a.ts`, `src/b.ts`.\n',
    ...files('src/a.ts', 'src/b.ts', 'src/c.ts'),
  });
  project.stage({ 'AGENTS.md': '- See `src/c.ts`, `src/b.ts`.\n', ...without('src/a.ts', 'src/b.ts') });
  const findings = await project.findings({ staged: true });
  expect(findings.map(({ rule, severity, subject }) => [rule, severity, subject])).toEqual([
    ['removed-path', 'error', 'src/b.ts'],
  ]);
});
