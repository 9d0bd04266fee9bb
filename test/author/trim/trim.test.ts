import { describe, expect, test } from 'vitest';
import { trim } from '../../../src/author/trim/index.js';
import { Project } from '../../support/project.js';
import { AGENTS, MAP, ruleLines, SHOP } from '../../support/shop.js';

const steps = (topic, count = 12) =>
  Array.from({ length: count }, (_, i) => `${i + 1}. For ${topic}, carry box ${i} to shelf ${i + 3}.\n`).join('');
const RELEASING = `\n## Releasing\n\n${steps('a release')}`;
const BACKUP = `\n## Restoring a backup\n\n${steps('a restore', 10)}`;
const MARKER = '<!-- agents-guard: moved from AGENTS.md -->';
const RELEASE_POINTER = 'Before you release or deploy, read `.agents/docs/releasing.md`.';

const shop = (text, files = {}, maxLines = 16) =>
  Project.committed({ ...SHOP, '.agents/map.json': null, '.agentsrc': { maxLines }, 'AGENTS.md': text, ...files });
const trimmed = (project, options) => trim(project.repository(), options);
const status = (project) => project.git('status', '--porcelain', '-uall');

test('a procedure moves out whole, behind a line that says when to read it', async () => {
  const project = shop(AGENTS + RELEASING);
  const { files } = await trimmed(project);
  expect(project.read('AGENTS.md')).toBe(`${AGENTS}\n## Releasing\n\n${RELEASE_POINTER}\n`);
  expect(project.read('.agents/docs/releasing.md')).toBe(`${MARKER}\n\n# Releasing\n\n${steps('a release')}`);
  expect(files).toMatchObject([{ linesBefore: 20, lines: 9, moved: [{ line: 15, lastLine: 26, saved: 11 }] }]);
  expect(status(project)).toBe(' M AGENTS.md\n?? .agents/docs/releasing.md\n');
  expect((await trimmed(project)).changes).toEqual([]);
});

test('a file whose paths are mostly missing gets under its cap in one run', async () => {
  const section = (title) =>
    `\n## ${title}\n\n${Array.from({ length: 8 }, (_, i) => `- \`src/cart/${title}${i}.ts\`: aisle ${i}\n`).join('')}`;
  const project = shop(`# Shop\n${['Layout', 'Architecture', 'Endpoints'].map(section).join('')}`, {}, 10);
  const { files } = await trimmed(project);
  expect(files).toMatchObject([{ linesBefore: 28, lines: 3 }]);
  expect((await trimmed(project)).changes).toEqual([]);
});

test('filler and repeats go first, with a heading that they leave empty, and nothing moves if that is enough', async () => {
  const rule = '- Never edit `src/api/client.ts`; `npm run build` writes it.\n';
  const project = shop(
    `${AGENTS}${rule}\n## Attitude\n\n- Write clean code.\n- Follow best practices.\n${RELEASING}`,
    {},
    23,
  );
  const { files } = await trimmed(project);
  expect(files[0].deleted.map(({ line, reason }) => [line, reason])).toEqual([
    [12, 'it repeats line 11'],
    [14, 'nothing is left under it'],
    [16, 'it is filler'],
    [17, 'it is filler'],
  ]);
  expect(project.read('AGENTS.md')).toBe(AGENTS + RELEASING);
});

describe('what stays', () => {
  test('a prohibition before or after a procedure, which its document gets too', async () => {
    const project = shop(`${AGENTS}${RELEASING}\nNever push a tag\nby hand.\n`);
    await trimmed(project);
    expect(project.read('AGENTS.md')).toBe(
      `${AGENTS}\n## Releasing\n\nNever push a tag\nby hand.\n\n${RELEASE_POINTER}\n`,
    );
    expect(project.read('.agents/docs/releasing.md')).toContain('Never push a tag\nby hand.\n');
  });

  test('not a prohibition among the steps, which matters only for that job', async () => {
    const text = `${AGENTS}${RELEASING}13. Never push a tag by hand.\n`;
    expect((await trimmed(shop(text))).files).toMatchObject([{ moved: [{ rulesMoved: 1, kept: 0 }] }]);
  });

  test.each([
    'What follows holds on release branches alone.\n\n- Never commit `package.json`.\n',
    '- Never push to `main`.\n- The version bump goes straight there, though.\n',
    'Never push to `main`.\n\nHotfixes are another matter.\n',
    '这些规则只适用于发布分支。\n\n- 禁止提交 `package.json`。\n',
  ])('a prohibition keeps its condition and its exception: %j', async (rule) => {
    const project = shop(`# Shop\n\n## Releasing\n\n${rule}\n${steps('a release', 20)}`);
    await trimmed(project);
    for (const line of rule.split('\n')) expect(project.read('AGENTS.md')).toContain(line);
    expect(project.read('AGENTS.md')).not.toContain('carry box');
  });

  test('not a line that only says what a command never does', async () => {
    const others = Array.from(
      { length: 20 },
      (_, i) => `- Fetch shelf ${i}: \`shop pull ${i}\` (safe, never deletes a file)\n`,
    );
    const project = shop(`# Shop\n\n## Other commands\n\n${others.join('')}`);
    await trimmed(project);
    expect(project.read('AGENTS.md')).toMatch(/commands\.md`\.\n$/);
  });

  test.each([
    [
      'a block that a tool generates',
      `<!-- nx configuration start-->\n\n${steps('nx', 6)}\n<!-- nx configuration end-->\n`,
    ],
    ['an import', '@notes.md\n'],
  ])('a section with %s', async (_, block) => {
    const project = shop(`${AGENTS}${RELEASING}\n${block}${BACKUP}`, { 'notes.md': 'Tags are signed.\n' });
    await trimmed(project);
    expect(project.read('AGENTS.md')).toContain(`${RELEASING}\n${block}`);
  });

  test('a heading that another file links to', async () => {
    const text = `${AGENTS}\n## Operations\n\n### Releasing\n\n${steps('a release')}\n### Paging\n\nCall Ops.\n`;
    const project = shop(text, { 'README.md': 'See [paging](AGENTS.md#paging).\n' });
    await trimmed(project);
    expect(project.read('AGENTS.md')).toContain(`### Releasing\n\n${RELEASE_POINTER}\n\n### Paging\n\nCall Ops.\n`);
  });
});

test('links lead where they did', async () => {
  const links = 'See [totals](src/cart/total.ts#L1), [rules](#rules), [tags](#tags), [home][h] and <img src="src/">.';
  const text = `${AGENTS}- Read [tags](#tags).\n\n[h]: ./src/pages/home.ts\n${RELEASING}\n### Tags\n\n${links}\n`;
  const project = shop(text);
  await trimmed(project);
  expect(project.read('AGENTS.md')).toContain('[tags](.agents/docs/releasing.md#tags)');
  expect(project.read('.agents/docs/releasing.md')).toContain(
    'See [totals](../../src/cart/total.ts#L1), [rules](../../AGENTS.md#rules), [tags](#tags), [home][h] and ' +
      '<img src="../../src/">.\n\n[h]: ../../src/pages/home.ts\n',
  );
  expect(await project.findings()).toEqual([]);
});

test('a footnote goes wherever its reference does', async () => {
  const [tag, box] = ['[^tag]: Tags are signed,\n  as [the wiki][w] says.\n\n    Ask Ops.\n', '[^box]: Cardboard\n'];
  const wiki = '[w]: https://example.com/wiki\n';
  const project = shop(
    `${AGENTS}- Boxes[^box] are brown.\n\n${tag}\n${wiki}${RELEASING}13. Tag it[^tag].\n\n${box}`,
    {},
    20,
  );
  await trimmed(project);
  expect(project.read('AGENTS.md')).toContain(box);
  expect(project.read('.agents/docs/releasing.md')).toContain(`${tag}\n${wiki}`);
});

test('a rule that was silenced in the text stays silenced', async () => {
  const project = shop(
    `<!-- agents-guard disable unknown-command -->\n\n${AGENTS}${RELEASING}13. Run \`make gone\`.\n`,
  );
  await trimmed(project);
  expect(project.exists('.agents/docs/releasing.md')).toBe(true);
  expect(await project.findings()).toEqual([]);
});

test('a task that moved text names is still guarded', async () => {
  const project = shop(`${AGENTS}${RELEASING}13. Run \`make freeze\`.\n`, {
    Makefile: `${SHOP.Makefile}freeze:\n\techo\n`,
  });
  await trimmed(project);
  project.commit({});
  expect(await project.stage({ Makefile: SHOP.Makefile }).findings({ staged: true })).toMatchObject([
    { severity: 'error', file: '.agents/docs/releasing.md', subject: 'freeze' },
  ]);
});

test("a nested file's documents stand in its folder, and are named from the root", async () => {
  const project = shop(AGENTS, { 'src/cart/AGENTS.md': `${ruleLines(4)}${RELEASING}13. Open \`./total.ts\`.\n` });
  await trimmed(project);
  expect(project.read('src/cart/AGENTS.md')).toContain('read `src/cart/.agents/docs/releasing.md`');
  project.commit({});
  expect(await project.stage({ 'src/cart/total.ts': null }).findings({ staged: true })).toMatchObject([
    { severity: 'error', file: 'src/cart/.agents/docs/releasing.md', subject: './total.ts' },
  ]);
});

describe('a section about one folder', () => {
  const cart = `## Cart (\`src/cart/\`)\n\n${ruleLines(12)}- Never round a total twice.\n`;
  const files = { 'src/pages/about.ts': '' };

  test("goes to that folder's file when every agent in use loads it", async () => {
    const project = shop(null, { ...files, 'CLAUDE.md': `${AGENTS}\n${cart}` });
    await trimmed(project);
    expect(project.read('src/cart/CLAUDE.md')).toBe(cart);
    expect(project.read('CLAUDE.md')).toContain('When you change code in `src/cart/`, read `src/cart/CLAUDE.md`.');
  });

  test('goes to a document when one would not, as Codex would not', async () => {
    const { changes } = await trimmed(shop(`${AGENTS}\n${cart}`, files));
    expect(changes.map(({ path }) => path)).toEqual(['AGENTS.md', '.agents/docs/cart.md']);
  });

  test("goes to a document when the folder's file would pass its own cap", async () => {
    const full = Array.from({ length: 10 }, (_, i) => `- Coupon \`c${i}\` lasts ${i} days.\n`).join('');
    const project = shop(null, { ...files, 'CLAUDE.md': `${AGENTS}\n${cart}`, 'src/cart/CLAUDE.md': full });
    expect((await trimmed(project)).changes.map(({ path }) => path)).toEqual(['CLAUDE.md', '.agents/docs/cart.md']);
  });
});

test.each([
  [
    '## 数据库迁移',
    '第 N 步：把第 N 张表的数据复制到新的表中。',
    '改动数据库之前，先阅读 `.agents/docs/database.md`。',
  ],
  [
    '## Релиз',
    'Перенесите ящик N на полку.',
    'Перед релизом или развёртыванием прочитайте `.agents/docs/releasing.md`.',
  ],
  [
    '## Key Rotation Runbook',
    'Copy key N.',
    'When you need the key rotation runbook, read `.agents/docs/key-rotation-runbook.md`.',
  ],
  ['## Adding a New API', 'Copy table N.', 'Before adding a new API, read `.agents/docs/adding-api.md`.'],
])('%s gets a pointer in its language, and a name in ASCII', async (heading, step, pointer) => {
  const list = Array.from({ length: 20 }, (_, i) => `${i + 1}. ${step.replaceAll('N', i)}\n`).join('');
  const project = shop(`${heading}\n\n${list}`);
  await trimmed(project);
  expect(project.read('AGENTS.md')).toBe(`${heading}\n\n${pointer}\n`);
});

test('a Chinese document of several sections has a Chinese title', async () => {
  const list = (name) => Array.from({ length: 12 }, (_, i) => `- 第 ${i} 个${name}在货架上。\n`).join('');
  const project = shop(`# 书店\n\n## 目录结构\n\n${list('目录')}\n## 技术栈\n\n${list('工具')}`, {}, 8);
  await trimmed(project);
  expect(project.read('.agents/docs/architecture.md')).toContain('\n# 架构\n\n## 目录结构\n');
  expect(project.read('AGENTS.md')).toMatch(/^# 书店\n\n## 按需阅读\n\n- 查找代码.*其中有：目录结构；技术栈。\n$/);
});

test('a file that only speaks of generated code is trimmed', async () => {
  const project = shop(`# Shop\n\nThe client is generated from the schema. Do not edit it.\n${RELEASING}${BACKUP}`);
  expect((await trimmed(project)).files).toMatchObject([{ linesBefore: 26, moved: [{ title: 'Releasing' }] }]);
});

test('a file that was generated once and is kept by hand is trimmed', async () => {
  const project = shop(`<!-- Generated by scaffold, and then maintained by hand. -->\n\n${AGENTS}${RELEASING}`);
  expect((await trimmed(project)).files).toMatchObject([{ moved: [{ title: 'Releasing' }] }]);
});

describe('the files around it', () => {
  test('copies and links stay in step, and line ends and a byte order mark are kept', async () => {
    const text = `\uFEFF${(AGENTS + RELEASING).replaceAll('\n', '\r\n')}`;
    const project = shop(text, { 'CLAUDE.md': { link: 'AGENTS.md' }, 'GEMINI.md': text });
    await trimmed(project);
    const expected = `\uFEFF${AGENTS}\n## Releasing\n\n${RELEASE_POINTER}\n`.replaceAll('\n', '\r\n');
    expect(['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'].map((file) => project.read(file))).toEqual(Array(3).fill(expected));
    expect(status(project)).not.toContain('CLAUDE.md');
  });

  test('none is overwritten, and none is put where git ignores it', async () => {
    const project = shop(AGENTS + RELEASING, { '.gitignore': '.agents/\n', 'docs/agents/releasing.md': 'Ours.\n' });
    await trimmed(project);
    expect(status(project)).toBe(' M AGENTS.md\n?? docs/agents/development.md\n');
  });

  test('the text of an ignored file goes only where git ignores it too', async () => {
    const text = `${AGENTS}${RELEASING}\n## \`src/cart\`\n\n${ruleLines(12)}`;
    const project = shop(null, { '.gitignore': '/CLAUDE.md\n', 'CLAUDE.md': text, '.agents/map.json': MAP });
    await expect(trimmed(project, { files: ['CLAUDE.md'] })).rejects.toThrow('Git ignores CLAUDE.md');
    expect(project.read('CLAUDE.md')).toBe(text);

    await trimmed(project.write({ '.git/info/exclude': '/agent-docs/\n' }), { files: ['CLAUDE.md'] });
    expect(project.read('agent-docs/releasing.md')).toContain(steps('a release'));
    expect(status(project)).toBe('');
  });

  test('the map still covers every file', async () => {
    const project = shop(AGENTS + RELEASING, { '.agents/map.json': MAP });
    await trimmed(project);
    expect(JSON.parse(project.read('.agents/map.json')).groups[1].files).toContain('.agents/docs/releasing.md');
    expect(await project.findings()).toEqual([]);
  });

  test.each([
    ['says that a tool generates it', `<!-- Generated by Ruler -->\n\n${AGENTS}${RELEASING}`],
    ['says that a tool generates it', `# Shop\n\n<!-- Generated by sync.sh -->\n\n${AGENTS}${RELEASING}`],
    ['says that a tool generates it', `# Shop\n\n> **This file is generated** from rules/.\n\n${AGENTS}${RELEASING}`],
    ['says that a tool generates it', `# Shop\n\nAuto-generated by sync.sh.\n\n${AGENTS}${RELEASING}`],
    ['merge conflict', `${AGENTS}<<<<<<< HEAD\n- One.\n=======\n- Two.\n>>>>>>> other\n${RELEASING}`],
  ])('a file is left alone: %s', async (cause, text) => {
    const project = shop(text);
    await expect(trimmed(project)).rejects.toThrow(cause);
    expect(status(project)).toBe('');
  });
});

test('a move that the user skips stays, and another takes its place', async () => {
  const project = shop(AGENTS + RELEASING + BACKUP, {}, 25);
  const asked = [];
  const move = async (_, { title }) => asked.push(title) > 1;
  await trimmed(project, { review: { move } });
  expect(asked).toEqual(['Releasing', 'Restoring a backup']);
  expect(project.read('AGENTS.md')).toContain(RELEASING);
  expect(project.exists('.agents/docs/restoring-backup.md')).toBe(true);
});

test('nothing is written when the file is edited while a question stands', async () => {
  const project = shop(AGENTS + RELEASING);
  const move = async () => !!project.write({ 'AGENTS.md': AGENTS });
  await expect(trimmed(project, { review: { move } })).rejects.toThrow('changed while this was running');
  expect(status(project)).toBe(' M AGENTS.md\n');
});
