import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../rules/index.js';
import { PACKAGE_ROOT, Project, scratchFolder } from '../support/project.js';
import { AGENTS, CHECK, RISK, SCRIPTS, SHOP } from '../support/shop.js';
import { startEditor, uriOf } from './client.js';

const RENAMED = { 'package.json': { scripts: { ...SCRIPTS, 'test:e2e': undefined, e2e: SCRIPTS['test:e2e'] } } };
const DEAD = '- Stock: `make restock`\n';

async function opened(project, file = 'AGENTS.md', text = project.read(file), capabilities = {}) {
  const editor = await startEditor(project.dir, capabilities);
  return { editor, buffer: editor.open(project.path(file), text) };
}

test.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
])('unsaved text with %s is judged, and the mark goes when it is mended', async (_, saved) => {
  const project = Project.committed(SHOP, { prefix: 'the shöp ' });
  const { buffer } = await opened(project, 'AGENTS.md', saved('🚀 Run `make tea`.\n\n- 价格 `make coffee`\n'));
  await buffer.shows('unknown-command: tea', 'unknown-command: coffee');
  const [{ severity, codeDescription }] = buffer.diagnostics();
  expect(severity).toBe(1);
  expect(fs.readFileSync(new URL(codeDescription.href), 'utf8')).toMatch(/^# `unknown-command`\n/);
  buffer.type(saved(AGENTS));
  await buffer.shows();
});

test('every rule has a page to link to', () => {
  expect(fs.readdirSync(path.join(PACKAGE_ROOT, 'dist/rules')).sort()).toEqual(
    RULES.map(({ id }) => `${id}.md`).sort(),
  );
});

test('a script that is renamed on disk marks the open file, and the quick fix repairs it', async () => {
  const project = Project.committed(SHOP);
  const { editor, buffer } = await opened(project);
  await buffer.shows();
  await editor.changedOnDisk(project.write(RENAMED).path('package.json'));
  await buffer.shows('unknown-command: test:e2e');
  expect(await buffer.actions()).toMatchObject([{ kind: 'quickfix', isPreferred: true }, { kind: 'quickfix' }]);
  await buffer.apply('Change to "e2e" (certain');
  expect(buffer.text()).toBe(AGENTS.replace('test:e2e', 'e2e'));
  await buffer.shows();
});

test('a repair that adds a file is offered only to an editor that can create one', async () => {
  const project = Project.committed({
    ...SHOP,
    'CLAUDE.md': '@AGENTS.md\n',
    'src/cart/AGENTS.md': '- Round half up.\n',
  });
  const editsFor = async (resourceOperations) => {
    const capabilities = { workspace: { workspaceEdit: { resourceOperations } } };
    const { buffer } = await opened(project, 'src/cart/AGENTS.md', undefined, capabilities);
    await buffer.shows('shadowed-file: ');
    return (await buffer.actions()).flatMap(({ edit }) => edit.documentChanges ?? []);
  };
  expect(await editsFor([])).toEqual([]);
  expect(await editsFor(['create'])).toMatchObject([
    { kind: 'create', uri: uriOf(project.path('src/cart/CLAUDE.md')) },
    { edits: [{ newText: '@AGENTS.md\n' }] },
  ]);
});

test("history's findings follow their line while one types, and go when it is edited or silenced", async () => {
  const text = `${AGENTS}- Totals come from \`computeTotal()\`.\n`;
  const code = (name) => ({ 'src/cart/sum.ts': `export function ${name}(items) {\n  return items.length;\n}\n` });
  const project = Project.committed({ ...SHOP, ...code('computeTotal'), 'AGENTS.md': text });
  project.commit(code('computeSum'));
  const { buffer } = await opened(project);
  await buffer.shows('stale-name: computeTotal');
  const [finding] = await project.findings();
  expect(buffer.diagnostics()[0].message).toContain(finding.message);

  buffer.type(`<!-- agents-guard disable stale-name -->\n\n${text}`);
  await buffer.shows();
  buffer.type(`${DEAD}\n${text}`);
  await buffer.shows('unknown-command: restock', 'stale-name: computeTotal');
  buffer.type(`\n\n${text}`);
  await buffer.shows('stale-name: computeTotal');
  expect((await buffer.actions())[0].isPreferred).toBe(false);
  await buffer.apply('(suggested');
  expect(buffer.text()).toBe(`\n\n${text.replace('computeTotal', 'computeSum')}`);
  await buffer.shows();
});

test('history speaks of a line that was typed once the file is saved', async () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': `${AGENTS}- Routes are in \`src/pages/home.ts\`.\n` });
  const text = project.read('AGENTS.md');
  project.commit({ 'src/pages/home.ts': null });
  const { buffer } = await opened(project, 'AGENTS.md', AGENTS);
  await buffer.shows();
  buffer.type(text);
  await buffer.save();
  const [{ since }] = await project.findings();
  await expect.poll(() => buffer.diagnostics()?.[0]?.message, { timeout: 60_000 }).toContain(since.commit.slice(0, 9));
  expect(buffer.diagnostics()).toHaveLength(1);
});

describe('the quick fix that silences a finding', () => {
  const IGNORE = '<!-- agents-guard ignore unknown-command -->';
  test.each([
    ['a list item', '- Run `make tea`.\n- Run `make seed`.\n', `- Run \`make tea\`. ${IGNORE}\n- Run \`make seed\`.\n`],
    ['a code block', '```sh\r\nmake tea\r\n```\r\n', `${IGNORE}\r\n\`\`\`sh\r\nmake tea\r\n\`\`\`\r\n`],
    [
      'a code block in a list',
      '1. ```sh\n   make tea\n   ```\n',
      `1. ${IGNORE}\n   \`\`\`sh\n   make tea\n   \`\`\`\n`,
    ],
    ['a wrapped quote', '> Run `make tea`\n> first.\n', `> ${IGNORE}\n> Run \`make tea\`\n> first.\n`],
    [
      'a table',
      '| Job | Run |\n| - | - |\n| Tea | `make tea` |\n',
      `| Job | Run |\n| - | - |\n| Tea | \`make tea\` ${IGNORE} |\n`,
    ],
  ])('works in %s', async (_, text, silenced) => {
    const { buffer } = await opened(Project.committed(SHOP), 'AGENTS.md', text);
    await buffer.shows('unknown-command: tea');
    await buffer.apply('Silence unknown-command');
    expect(buffer.text()).toBe(silenced);
    await buffer.shows();
  });

  test('covers the file for a cap', async () => {
    const { buffer } = await opened(Project.committed({ ...SHOP, '.agentsrc': { maxLines: 6 } }));
    await expect.poll(() => buffer.diagnostics()?.map(({ code }) => code), { timeout: 60_000 }).toEqual(['max-lines']);
    await buffer.apply('Silence max-lines in this file');
    await buffer.shows();
  });

  test('is not offered in JSON', async () => {
    const project = Project.committed(SHOP);
    const text = project.read('.agents/map.json').replace(CHECK, 'make tea');
    const { buffer } = await opened(project, '.agents/map.json', text);
    await buffer.shows('unknown-command: tea');
    expect(await buffer.actions()).toEqual([]);
  });
});

test('lenses show the lines used, and the notes and rules about a source file', async () => {
  const project = Project.committed(SHOP);
  const { editor, buffer } = await opened(project);
  expect(await buffer.lenses()).toEqual(['7 of 120 lines']);
  buffer.type(AGENTS + DEAD);
  expect(await buffer.lenses()).toEqual(['8 of 120 lines']);
  const lensesOf = (file) => editor.open(project.path(file), '').lenses();
  expect(await lensesOf('src/cart/new/unsaved.ts')).toEqual([`risk: ${RISK}`, `check: ${CHECK}`]);
  expect(await lensesOf('src/api/client.ts')).toEqual([expect.stringMatching(/^AGENTS.md:11 {2}Never edit /)]);
  expect(await lensesOf('src/pages/home.ts')).toEqual([]);
});

test('a link, a copy, an ignored file and a file that was never saved are judged, and other Markdown is not', async () => {
  const text = AGENTS + DEAD;
  const project = Project.committed({
    ...SHOP,
    'AGENTS.md': text,
    'CLAUDE.md': { link: 'AGENTS.md' },
    'GEMINI.md': text,
    '.gitignore': 'src/CLAUDE.md\n',
    'src/CLAUDE.md': DEAD,
    'README.md': DEAD,
  });
  const editor = await startEditor(project.dir);
  for (const file of ['CLAUDE.md', 'GEMINI.md'])
    await editor.open(project.path(file), text).shows('unknown-command: restock');
  for (const file of ['src/CLAUDE.md', 'new/CLAUDE.md'])
    await editor.open(project.path(file), '- Tea: `make tea`\n').shows('unknown-command: tea');
  await editor.open(project.path('README.md'), DEAD).shows();
});

test('each file is judged by its own repository, and closing it clears its marks', async () => {
  const projects = [Project.committed(SHOP), Project.committed({ ...SHOP, Makefile: 'restock:\n\t@true\n' })];
  const editor = await startEditor(scratchFolder());
  const [first, second] = projects.map((project) => editor.open(project.path('AGENTS.md'), AGENTS + DEAD));
  await first.shows('unknown-command: restock');
  await second.shows('unknown-command: seed');
  await first.close();
  await expect
    .poll(() => editor.published.get(uriOf(projects[0].path('AGENTS.md'))).diagnostics, { timeout: 60_000 })
    .toEqual([]);
});

test('a broken config gets one message, and judging resumes when it is mended', async () => {
  const project = Project.committed({ ...SHOP, '.agentsrc': '{ "maxLine": 7 }' });
  const { editor, buffer } = await opened(project);
  await buffer.shows();
  buffer.type(AGENTS + DEAD);
  await buffer.shows();
  expect(await editor.open(project.path('src/cart/total.ts'), '').lenses()).toEqual([]);
  await editor.changedOnDisk(project.write({ '.agentsrc': {} }).path('.agentsrc'));
  await buffer.shows('unknown-command: restock');
  expect(editor.messages).toEqual([expect.stringContaining('.agentsrc:1:3: "maxLine" is not a known key')]);
});

test('instructions outside git get one message, and other files there none', async () => {
  const folder = scratchFolder();
  const editor = await startEditor(folder);
  expect(await editor.open(path.join(folder, 'notes.md'), DEAD).lenses()).toEqual([]);
  const buffer = editor.open(path.join(folder, 'AGENTS.md'), DEAD);
  buffer.type(DEAD + DEAD);
  expect(await buffer.lenses()).toEqual([]);
  expect(editor.messages).toEqual([expect.stringContaining('is not in a git repository')]);
});

test('it writes no file, not even in the git directory', async () => {
  const project = Project.committed(SHOP);
  project.commit(RENAMED);
  const state = () =>
    fs.readdirSync(project.dir, { recursive: true }).map((file) => [file, fs.statSync(project.path(file)).mtimeMs]);
  const before = state();
  const { editor, buffer } = await opened(project);
  await buffer.shows('unknown-command: test:e2e');
  await buffer.apply('Change to');
  expect(await editor.open(project.path('src/api/client.ts'), '').lenses()).toHaveLength(1);
  expect(state()).toEqual(before);
});

test('it goes on when the editor refuses what it asks', async () => {
  const project = Project.committed(SHOP);
  const workspace = { didChangeWatchedFiles: { dynamicRegistration: true }, codeLens: { refreshSupport: true } };
  const editor = await startEditor(project.dir, { workspace }, () => Promise.reject(new Error('not now')));
  const buffer = editor.open(project.path('AGENTS.md'), AGENTS);
  await buffer.save();
  await expect.poll(() => editor.requests, { timeout: 60_000 }).toContain('workspace/codeLens/refresh');
  buffer.type(AGENTS + DEAD);
  await buffer.shows('unknown-command: restock');
});
