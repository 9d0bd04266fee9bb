import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { AGENTS, ruleLines, SCRIPTS, SHOP } from '../support/shop.js';

const TOPICS = ['cart', 'search', 'stock', 'prices', 'orders', 'refunds', 'reviews'];
const guides = (folder, text = (topic) => `# All about ${topic}\n`) =>
  Object.fromEntries(TOPICS.map((topic) => [`${folder}/shop/${topic}.md`, text(topic)]));
const links = (topics) => topics.map((topic) => `- For ${topic}, see [this](guides/shop/${topic}.md).\n`).join('');
const withoutGuides = guides('guides', () => null);

test('a deleted folder is one finding for people, and one for each place for programs', () => {
  const project = Project.committed({ ...guides('guides'), 'AGENTS.md': links(TOPICS) });
  project.commit(withoutGuides);
  const commit = project
    .git('log', '-1', '--format=%H (%cs)')
    .replace(/(?<=^\w{9})\w+/, '')
    .trim();
  const cause = `Commit ${commit} deleted guides/, and 7 places still describe it.`;
  expect(project.guard('check').stdout).toBe(`AGENTS.md:1:24  warn  missing-path
  1 │ - For cart, see [this](guides/shop/cart.md).
    │                        ^^^^^^^^^^^^^^^^^^^
  ${cause}
    also AGENTS.md:2, 3, 4, 5, 6, 7
  Correct these lines or remove them.

agents-guard: 1 warning, in 7 places.
`);
  expect(project.guard('check', '--format', 'markdown').stdout).toContain(
    `${cause}  \n  Correct these lines or remove them.\n  - also \`AGENTS.md:2, 3, 4, 5, 6, 7\``,
  );
  expect(JSON.parse(project.guard('check', '--format', 'json').stdout).findings).toHaveLength(7);
  expect(JSON.parse(project.guard('check', '--format', 'sarif').stdout).runs[0].results).toHaveLength(7);
});

test('what different commits took from a folder stays apart', () => {
  const project = Project.committed({ ...guides('guides'), 'AGENTS.md': links(TOPICS) });
  project.commit({ 'guides/shop/cart.md': null });
  project.commit(withoutGuides);
  expect(project.guard('check').stdout).toContain('2 warnings, in 7 places.');
});

test('the hook tells of a moved folder once, with each repair and every file to stage', () => {
  const project = Project.committed({
    ...guides('guides'),
    'AGENTS.md': links(['cart', 'stock']),
    'GEMINI.md': links(['orders']),
  });
  const { code, output } = project.stage({ ...withoutGuides, ...guides('manual') }).guard('hook', 'pre-commit');
  expect(code).toBe(1);
  expect(output).toContain(`  This commit moves guides/ to manual/, and 3 places still describe it.
    also AGENTS.md:2:25  guides/shop/stock.md → manual/shop/stock.md
    also GEMINI.md:1:26  guides/shop/orders.md → manual/shop/orders.md
`);
  expect(output).toContain('then stage AGENTS.md and GEMINI.md.');
  expect(output).toContain('commit blocked by 1 error, in 3 places.');
});

test('one subject is told of once, and a place where it means something else keeps its own words', () => {
  const project = Project.committed({
    ...SHOP,
    'AGENTS.md': `${AGENTS}- Lint: \`npm run vet\`\n- Before a release, \`npm run vet\` must pass.\n- Ship: \`npm run ship\`\n- Site: \`npm --prefix web run vet\`\n`,
    '.agents/map.json': null,
    'web/package.json': { scripts: SCRIPTS },
  });
  const { stdout } = project.guard('check');
  expect(stdout).toContain(`  package.json has no script "vet".
    also AGENTS.md:13:30
    also AGENTS.md:15:31  web/package.json has no script "vet".
`);
  expect(stdout).toContain('2 errors, in 4 places.');
});

test('the table lists only the files that are near their cap, and with --verbose all', () => {
  const project = Project.committed({
    '.agentsrc': { maxLines: 10 },
    'AGENTS.md': ruleLines(9),
    'web/AGENTS.md': '- Sizes are in rem.\n',
  });
  expect(project.guard('check').stdout).toBe('AGENTS.md  9 of 10 lines, 1 free\n\nagents-guard: no problems.\n');
  expect(project.guard('check', '--format', 'markdown').stdout).not.toContain('web/');
  expect(project.guard('check', '--verbose').stdout).toContain('web/AGENTS.md  1 of 10 lines');
});

test.each([
  ['is empty', { '.agentsrc': '# nothing yet\n' }, false],
  [
    'spells out defaults',
    { '.agentsrc': { $schema: 'a.json', extends: 'recommended', maxLines: 120, ignore: [] } },
    false,
  ],
  ['changes a setting', { '.agentsrc': { maxLines: 200 } }, true],
  ['adds an override', { '.agentsrc': { overrides: [{ files: ['web'], maxLines: 9 }] } }, true],
])('a new config that %s: are older problems reprinted?', (_, files, reprints) => {
  const project = Project.committed({ 'AGENTS.md': '- Stock: `make restock`\n', Makefile: 'seed:\n\t@true\n' });
  const { code, output } = project.stage(files).guard('hook', 'pre-commit');
  expect(code).toBe(0);
  expect(output).toEqual(reprints ? expect.stringContaining('restock') : '');
});

test('the names that a deleted file declared are told of with the file', () => {
  const project = Project.committed({
    'src/tax.ts': 'export function computeTax() {}\nexport function roundTax() {}\n',
    'src/main.ts': 'export {};\n',
    'AGENTS.md': '- Tax comes from `computeTax()`.\n- Round it with `roundTax()`.\n',
  });
  expect(project.stage({ 'src/tax.ts': null }).guard('check', '--staged').stdout).toContain(
    '  This commit deletes src/tax.ts, and 2 places still describe it.\n    also AGENTS.md:2:18  roundTax\n',
  );
});
