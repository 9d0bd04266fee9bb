import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const NAMES = ['cart', 'till', 'stock', 'mailer'];
const plugins = (...names) => Object.fromEntries(names.map((name) => [`plugins/${name}/main.go`, `// ${name}\n`]));
const each = (line) => NAMES.map(line).join('\n');
const said = async (project, request) =>
  (await project.findings({ rule: 'stale-list', ...request })).map(
    ({ severity, message }) => `${severity}: ${message}`,
  );
const adding = (text, added = plugins('refunds'), others = {}) =>
  Project.committed({ 'AGENTS.md': `${text}\n`, ...plugins(...NAMES), ...others }).stage(added);

test('a translation is no member of a list of documents', async () => {
  const guides = Object.fromEntries(NAMES.map((name) => [`guides/${name}.md`, `${name}\n`]));
  const project = adding(`# Guides\n\n${each((name) => `- ${name}.md`)}`, { 'guides/cart.zh-CN.md': 'cart\n' }, guides);
  expect(await said(project, { staged: true })).toEqual([]);
  expect(await said(project.stage({ 'guides/tax.md': 'tax\n' }), { staged: true })).toHaveLength(1);
});

test.each([
  ['a list', each((name) => `- \`plugins/${name}/\`: does its part`)],
  ['a list with Windows line ends', `${each((name) => `- **${name}**: does its part\r`)}`],
  ['a table', `| Plugin | Job |\n|---|---|\n${each((name) => `| ${name} | its part |`)}`],
  ['a tree', `\`\`\`\nplugins/\n${each((name) => `├── ${name}/`)}\n\`\`\``],
  ['a series in a sentence', `## Key folders\n\nThe shop has plugins (${NAMES.join(', ')}).`],
  ['a list of entry files', each((name) => `- \`plugins/${name}/main.go\``)],
  ['a list with labels', each((name) => `- **The ${name} part**: \`plugins/${name}/\``)],
  ['a list of labelled groups', '- Selling: cart, till\n- Others: stock, mailer'],
  ['a numbered list', NAMES.map((name, at) => `${at + 1}. **${name}** does its part`).join('\n')],
  ['a series with asides', `Our plugins: ${NAMES.map((name) => `${name} (in Go, mostly)`).join(', ')}.`],
  ['a cell of code spans', `| Folder | Holds |\n|---|---|\n| \`plugins/\` | \`${NAMES.join('` `')}\` |`],
  ['a list that its lead completes', '- Besides `cart`, there are:\n  - `till`\n  - `stock`\n  - `mailer`'],
  ['a series that wraps', 'Our plugins: cart, till,\nstock, mailer.'],
  ['an item with commas', `- ${NAMES.join(', ')} - the plugins`],
])('%s that was complete lacks a new member, at the commit and afterwards', async (_, text) => {
  const project = adding(`# Plugins\n\n${text}`);
  expect(await said(project, { staged: true })).toEqual([
    'warn: This commit introduces plugins/refunds/, which this list of plugins/ lacks.',
  ]);
  project.commit({});
  project.commit({ 'plugins/refunds/more.go': '// more\n' });
  expect(await said(project)).toEqual([expect.stringMatching(/^warn: Commit \w+ .* introduced plugins\/refunds\/,/)]);
});

const LIST = each((name) => `- \`plugins/${name}/\``);

test.each([
  ['the list was a choice', LIST, undefined, plugins('search')],
  ['the list says that it is one', `Key plugins:\n\n${LIST}`],
  ['a series says that it is open', `Plugins include ${NAMES.join(', ')}, etc.`],
  ['the list is an order of reading', `Read in this order:\n\n${LIST}`],
  ['a number beside the folder is a measure', 'Indent `plugins/` with 4 spaces.\n\nWait 4 seconds for `plugins/`.'],
  [
    'a number beside the folder is a limit',
    'In `plugins/`, take at most 4 arguments.\n\n`plugins/` 的函数最多 4 个参数。',
  ],
  ['a count is of another folder', '`themes/` has 4 parts.'],
  ['the list goes on', `${LIST}\n- …`],
  ['the text names the new member elsewhere', `${LIST}\n\nSoon also \`plugins/refunds\`.`],
  ['a member only grows', LIST, { 'plugins/cart/tax.go': '// tax\n' }],
  [
    'tests and files of another sort are added',
    LIST,
    { 'plugins/tests/a.go': '', 'plugins/assets/a.png': '', 'plugins/load.go': '' },
  ],
  ['a short series does not name the folder', `We test ${NAMES.join(', ')} each night.`],
  ['a series trails off', `The plugins (${NAMES.join(', ')}...) are in Go.`],
  ['sentences start with the names', each((name) => `- ${name} data is kept for a year`)],
  ['the entries are of another folder', each((name) => `- \`themes/${name}/\``)],
  ['the count was never right', 'There are 6 plugins.'],
  ['the count is a minimum', 'There are 4+ plugins.'],
])('is silent when %s', async (_, text, added, others) => {
  const project = adding(text, added, others);
  expect(await said(project, { staged: true })).toEqual([]);
  project.commit({});
  expect(await said(project)).toEqual([]);
});

test('"key" files that are many, and all that there are, are no choice', async () => {
  const project = adding(`## Key plugins\n\n${LIST}\n- \`plugins/search/\``, undefined, plugins('search'));
  expect(await said(project, { staged: true })).toEqual([expect.stringContaining('plugins/refunds/')]);
});

test('two members make a list only in a tree', async () => {
  const files = { 'sql/tables.sql': '', 'sql/seeds.sql': '' };
  const lacking = (text) => said(adding(text, { 'sql/views.sql': '' }, files), { staged: true });
  expect(await lacking('```\nsql/\n├── tables.sql\n└── seeds.sql\n```')).toHaveLength(1);
  expect(await lacking('- `sql/tables.sql`\n- `sql/seeds.sql`')).toEqual([]);
});

test.each([
  ['a suffix', (name) => `${name}.service.ts`, 'tax.module.ts'],
  ['tests', (name) => `test_${name}.py`, 'helpers.py'],
])('files with %s are a sort of their own', async (_, fileOf, other) => {
  const files = (...names) => Object.fromEntries(names.map((name) => [`shop/${name}`, `// ${name}\n`]));
  const text = each((name) => `- \`${fileOf(name)}\``);
  const project = adding(text, files(fileOf('tax'), other), files(...NAMES.map(fileOf)));
  expect(await said(project, { staged: true })).toEqual([
    `warn: This commit introduces shop/${fileOf('tax')}, which this list of shop/ lacks.`,
  ]);
});

test('check names all that a list lacks, though it gained another member since', async () => {
  const project = adding(LIST);
  project.commit({});
  project.commit({ ...plugins('search'), 'AGENTS.md': `${LIST}\n- \`plugins/search/\`\n` });
  project.commit(plugins('a', 'b', 'c', 'd', 'e', 'f'));
  expect(await said(project)).toEqual([
    expect.stringMatching(/introduced plugins\/refunds\/, .* It also lacks a\/, b\/, c\/, d\/, e\/ and f\/\.$/),
  ]);
});

test('a list that was written after a member came is a choice', async () => {
  const project = adding('Prices are in `plugins/cart/`.');
  project.commit({});
  project.commit({ 'AGENTS.md': `${LIST}\n` });
  expect(await said(project)).toEqual([]);
});

test('a count that was right', async () => {
  expect(await said(adding('There are 4 built-in plugins.'), { staged: true })).toEqual([
    'warn: This commit changes the number of plugins in plugins/ from 4 to 5.',
  ]);
});

test('a count goes stale when a member is deleted', async () => {
  const project = adding('There are 5 plugins.', { 'plugins/refunds/main.go': null }, plugins('refunds'));
  expect(await said(project, { staged: true })).toEqual([
    'warn: This commit changes the number of plugins in plugins/ from 5 to 4.',
  ]);
});

test("a count of a catalogue's list, at the commit and afterwards", async () => {
  const catalogue = (...themes) => ({ 'registry.json': { themes: [...NAMES, ...themes] } });
  const project = adding('We ship 4 themes.', catalogue('dusk'), catalogue());
  expect(await said(project, { staged: true })).toEqual([
    'warn: This commit changes the number of themes in registry.json from 4 to 5.',
  ]);
  project.commit({});
  expect(await said(project)).toEqual([expect.stringContaining('changed the number of themes in registry.json')]);
});

test.each([
  ['`plugins/` has 4 small programs.', 'programs'],
  ['`./plugins/` has 4 programs.', 'programs'],
  ['Four programs are in `plugins/`.', 'programs'],
  ['```\nplugins/  # 4 个插件\n```', 'members'],
])('%j counts what is in the folder that its line names', async (text, noun) => {
  const project = adding(text);
  const change = `the number of ${noun} in plugins/ from 4 to 5.`;
  expect(await said(project, { staged: true })).toEqual([`warn: This commit changes ${change}`]);
  project.commit({});
  expect(await said(project)).toEqual([expect.stringContaining(change)]);
});

test('a long list that left one member out lacks a new one, but a series in passing does not', async () => {
  const lacking = (text) => adding(text, undefined, plugins('search', 'debug'));
  const project = lacking(`${LIST}\n- \`plugins/search/\``);
  const message = /plugins\/refunds\/, which this list of plugins\/ lacks\. It also lacks debug\/\.$/;
  expect(await said(project, { staged: true })).toEqual([expect.stringMatching(message)]);
  project.commit({});
  expect(await said(project)).toEqual([expect.stringMatching(message)]);
  expect(await said(lacking(`We test ${NAMES.join(', ')}, search each night.`), { staged: true })).toEqual([]);
});

test('the folders at the root make a list only from five on', async () => {
  const atRoot = (...names) => Object.fromEntries(names.map((name) => [`${name}/main.go`, `// ${name}\n`]));
  const lacking = (names) => {
    const text = names.map((name) => `- \`${name}/\`\n`).join('');
    const project = Project.committed({ 'AGENTS.md': text, ...atRoot(...names) });
    return said(project.stage(atRoot('reviews', 'scripts')), { staged: true });
  };
  expect(await lacking(NAMES)).toEqual([]);
  expect(await lacking([...NAMES, 'search'])).toEqual([
    'warn: This commit introduces reviews/, which this list of ./ lacks.',
  ]);
});
