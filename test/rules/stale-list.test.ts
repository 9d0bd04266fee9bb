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

test.each([
  ['a list', each((name) => `- \`plugins/${name}/\`: does its part`)],
  ['a list with Windows line ends', `${each((name) => `- **${name}**: does its part\r`)}`],
  ['a table', `| Plugin | Job |\n|---|---|\n${each((name) => `| ${name} | its part |`)}`],
  ['a tree', `\`\`\`\nplugins/\n${each((name) => `├── ${name}/`)}\n\`\`\``],
  ['a series in a sentence', `## Key folders\n\nThe shop has plugins (${NAMES.join(', ')}).`],
  ['a list of entry files', each((name) => `- \`plugins/${name}/main.go\``)],
  ['a list with labels', each((name) => `- **The ${name} part**: \`plugins/${name}/\``)],
  ['a list of labelled groups', '- Selling: cart, till\n- Others: stock, mailer'],
  ['an item with commas', `- ${NAMES.join(', ')} - the plugins`],
])('%s that was complete lacks a new member, at the commit and afterwards', async (_, text) => {
  const project = adding(text);
  expect(await said(project, { staged: true })).toEqual([
    'warn: This commit introduces plugins/refunds/, which this list of all in plugins/ lacks.',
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
  ['the list goes on', `${LIST}\n- …`],
  ['the text names the new member elsewhere', `${LIST}\n\nSoon also \`plugins/refunds\`.`],
  ['a member only grows', LIST, { 'plugins/cart/tax.go': '// tax\n' }],
  ['tests and files of another sort are added', LIST, { 'plugins/tests/a.go': '', 'plugins/load.go': '' }],
  ['the count was never right', 'There are 6 plugins.'],
  ['the count is a minimum', 'There are 4+ plugins.'],
])('is silent when %s', async (_, text, added, others) => {
  const project = adding(text, added, others);
  expect(await said(project, { staged: true })).toEqual([]);
  project.commit({});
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

test('the folders at the root are a choice, even when a list names them all', async () => {
  const atRoot = (...names) => Object.fromEntries(names.map((name) => [`${name}/main.go`, `// ${name}\n`]));
  const project = Project.committed({ 'AGENTS.md': `${each((name) => `- \`${name}/\``)}\n`, ...atRoot(...NAMES) });
  expect(await said(project.stage(atRoot('reviews')), { staged: true })).toEqual([]);
});
