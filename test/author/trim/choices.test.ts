// What moves, what stays, and how a reader is sent to what has moved.
import { expect, test } from 'vitest';
import { trim } from '../../../src/author/trim/index.js';
import { trimBlocks } from '../../../src/author/trim/report.js';
import { BY_NAME } from '../../../src/text/hint.js';
import { Project } from '../../support/project.js';
import { SHOP } from '../../support/shop.js';

const times = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
const steps = (job, count = 12) => times(count, (i) => `${i + 1}. For ${job}, carry box ${i}.`);
const table = (name, count = 12) =>
  `| ${name} | Use |\n| --- | --- |\n${times(count, (i) => `| ${name} ${i} | aisle ${i} |`)}`;
const code = (name, count = 12) => `\`\`\`ts\n${times(count, (i) => `${name}(${i});`)}\`\`\`\n`;
const orders = (name, count = 12) => times(count, (i) => `- Keep ${name} ${i} under ${i + 2} kilos.`);

async function trimmed(sections, { maxLines = 12, files = {} } = {}) {
  const text = `# Shop\n${Object.entries(sections)
    .map(([title, body]) => `\n## ${title}\n\n${body}`)
    .join('')}`;
  const project = Project.committed({
    ...SHOP,
    '.agents/map.json': null,
    '.agentsrc': { maxLines },
    'AGENTS.md': text,
    ...files,
  });
  const result = await trim(project.repository());
  const written = result.changes.map(({ path }) => path).filter((path) => path !== 'AGENTS.md');
  return { project, result, written, text, rest: project.read('AGENTS.md') };
}

test('kindred sections share a document and one pointer, and a section with no occasion joins them', async () => {
  const { project, written, rest } = await trimmed(
    {
      'Tech stack': table('Tool'),
      Releasing: steps('a release'),
      'Message flow': table('Queue'),
      'Adding a till': steps('a till'),
    },
    { maxLines: 6 },
  );
  expect(written).toEqual(['.agents/docs/architecture.md', '.agents/docs/workflows.md']);
  expect(rest).toBe(
    '# Shop\n\n## Tech stack\n\nBefore you look for code, add a file or change the design, read ' +
      '`.agents/docs/architecture.md`. It covers: Tech stack; Message flow.\n\n## Releasing\n\n' +
      'Before adding a till, or before you release or deploy, read `.agents/docs/workflows.md`. It covers: Releasing.\n',
  );
  expect(project.read(written[0])).toContain(`# Architecture\n\n## Tech stack\n\n${table('Tool')}\n## Message flow\n`);
});

test('where there is room, each occasion keeps its heading and has its own pointer', async () => {
  const { rest } = await trimmed({ 'Tech stack': table('Tool'), '2.1 Message queue': table('Queue') });
  expect(rest).toBe(
    '# Shop\n\n## Tech stack\n\nBefore you choose a library or a tool, read `.agents/docs/architecture.md`.\n\n' +
      '## 2.1 Message queue\n\nBefore you look for code, add a file or change the design, read `.agents/docs/architecture.md`.\n',
  );
});

test('where the cap is out of reach, only what a title calls a listing or a procedure moves', async () => {
  const { rest, written } = await trimmed({
    'General rules': orders('crate', 20),
    'Clock pitfall': `Backdate each event by a minute:\n\n${code('emit')}`,
    Skills: table('Skill'),
    Triage: `Rank each report.\n\n### Recording the rank\n\n${steps('a rank')}`,
    Releasing: steps('a release'),
  });
  expect(written).toEqual(['.agents/docs/releasing.md']);
  expect(rest).toContain(table('Skill'));
});

test('listings and procedures go before rules, although the rules are longer', async () => {
  const sections = { 'Code style': orders('crate', 20), 'Tech stack': table('Tool'), Releasing: steps('a release') };
  const { rest } = await trimmed(sections, { maxLines: 30 });
  expect(rest).toContain(orders('crate', 20));
  expect(rest).not.toMatch(/Tool 1|carry box/);
});

test.each([
  ['Clock pitfall', times(20, (i) => `- Till ${i} runs ${i} seconds late.`)],
  ['Talking to customers', `Never promise a date.\n\n${orders('letter', 20)}`],
  ['Commits', `- Never amend a commit of another.\n${orders('commit', 20)}`],
  ['General rules', orders('crate', 20)],
  ['Tools for every task', table('Tool', 20)],
  ['Event pitfall', `**Wrong**:\n\n${code('emit')}`],
])('"%s" stays although the cap is missed: nothing would bring it back', async (title, body) => {
  const { rest, text, result } = await trimmed({ [title]: body });
  expect(rest).toBe(text);
  expect(result.files[0].largest[0].title).toBe(title);
});

test('a rule stays, and links to its example', async () => {
  const { project, rest } = await trimmed({ 'Clock pitfall': `Backdate each event by a minute:\n\n${code('emit')}` });
  expect(rest).toContain('Backdate each event by a minute: [examples.md](.agents/docs/examples.md#clock-pitfall)\n');
  expect(project.read('.agents/docs/examples.md')).toContain(
    `# Clock pitfall\n\nBackdate each event by a minute:\n\n${code('emit')}`,
  );
  expect(await project.findings()).toEqual([]);
});

test('a rule that a reminder shows moves with its section, and is still shown', async () => {
  const rule = 'Never edit `src/api/client.ts`.';
  const { project, rest } = await trimmed({
    Architecture: `${times(14, (i) => `- Layer ${i} calls layer ${i + 1}.`)}- ${rule}\n`,
  });
  expect(rest).not.toContain(rule);
  expect(project.guard('read', 'src/api/client.ts').stdout).toContain(rule);
});

test.each([
  ['Testing', 'test/', 'test/cart.test.ts', orders('fixture')],
  ['Code style', '*.ts', 'src/pages/home.ts', orders('module')],
  ['测试', 'test/', 'test/cart.test.ts', times(12, (i) => `- 第 ${i} 个夹具必须在结束时清理干净。`)],
  ['Тесты', 'test/', 'test/cart.test.ts', times(12, (i) => `- Очищайте фикстуру ${i} после теста.`)],
])('the pointer to the rules of "%s" names %s, and comes back for such a file', async (title, pattern, file, body) => {
  const { project, rest, written } = await trimmed({ [title]: body }, { files: { 'test/cart.test.ts': '' } });
  expect(rest).toContain(`\`${pattern}\``);
  expect(project.guard('read', file).stdout).toContain(written[0]);
  project.commit({});
  expect(project.stage({ [file]: '// edited\n' }).guard('hook', 'pre-commit').output).toBe('');
});

test.each([
  'uv run pytest -x',
  './gradlew testDebugUnitTest',
  './scripts/format.sh',
  'npx prettier --write .',
  'cargo fmt',
  'ninja shop',
  'shopctl build',
])('`%s` stays', async (command) => {
  const { rest } = await trimmed({
    Commands: `\`\`\`sh\n${times(20, (i) => `curl localhost/${i}`)}${command}\n\`\`\`\n`,
  });
  expect(rest).toContain(`\`\`\`sh\n${command}\n\`\`\``);
});

test('a dead link is reported, and gets into no document', async () => {
  const link = 'See [the plan](docs/plan.md).\n';
  const { project, rest, result } = await trimmed({ Releasing: `${steps('a release')}13. ${link}` });
  expect(rest).toContain(link);
  expect(project.read('.agents/docs/releasing.md')).not.toContain('plan.md');
  expect(trimBlocks(result, false, BY_NAME).flat()).toContain('  line 17: docs/plan.md');
});

test("a folder's file that a tool generates gets no text", async () => {
  const body = `- Never round a total twice.\n${orders('coupon')}`;
  const files = {
    'AGENTS.md': null,
    'CLAUDE.md': `# Shop\n\n## \`src/cart\`\n\n${body}`,
    'src/cart/CLAUDE.md': '<!-- Generated by Ruler -->\n',
  };
  const project = Project.committed({ ...SHOP, '.agents/map.json': null, '.agentsrc': { maxLines: 14 }, ...files });
  expect((await trim(project.repository())).changes.map(({ path }) => path)).toEqual([
    'CLAUDE.md',
    '.agents/docs/cart.md',
  ]);
});

test("an earlier release's document is still guarded, and its pointer stays through another trim", async () => {
  const pointer =
    'When your task involves "Shelves", read `.agents/docs/releasing.md`, of which only excerpts follow.\n';
  const document = '<!-- agents-guard: moved from AGENTS.md -->\n\n# Shelves\n\nFill them with `make seed`.\n';
  const { project, rest } = await trimmed(
    { Releasing: `${pointer}\n${steps('a release')}` },
    { files: { '.agents/docs/releasing.md': document } },
  );
  expect(rest).toContain(pointer);
  expect(project.read('.agents/docs/releasing.md')).toBe(document);
  project.commit({});
  expect(await project.stage({ Makefile: 'other:\n\techo\n' }).findings({ staged: true })).toMatchObject([
    { severity: 'error', file: '.agents/docs/releasing.md' },
  ]);
});

const subsections = (bodies) =>
  Object.entries(bodies)
    .map(([title, body]) => `### ${title}\n\n${body}`)
    .join('\n');

test('a chapter moves as one, with its short subsections and whatever their titles mention', async () => {
  const { rest, written } = await trimmed({
    Endpoints: subsections({
      Core: table('Route', 3),
      Admin: '- `PUT /shelf` renames a shelf\n- `DELETE /shelf` empties it, and never drops a crate\n',
      Orders: `${table('Order')}\n#### Publishing flow\n\nIt goes to the queue.\n`,
    }),
  });
  expect(written).toEqual(['.agents/docs/endpoints.md']);
  expect(rest).toMatch(/^# Shop\n\n## Endpoints\n\nBefore .*It covers: Core; Admin; Orders\.\n$/);
});

test('a chapter of rules keeps the table among them', async () => {
  const body = subsections({ Packing: `Never stack glass.\n\n${orders('crate', 20)}`, Sizes: table('Box', 8) });
  const { rest, text } = await trimmed({ Shipping: body }, { maxLines: 30 });
  expect(rest).toBe(text);
});

test('a short section stays where a longer one is enough', async () => {
  const commands = `\`\`\`sh\n${times(14, (i) => `curl localhost/${i}`)}\`\`\`\n`;
  const { written } = await trimmed({ 'Tech stack': table('Tool', 4), Commands: commands }, { maxLines: 20 });
  expect(written).toEqual(['.agents/docs/commands.md']);
});

test('steps stay together across the code between them, and a long title tells no topic', async () => {
  const body = times(6, (i) => `${i + 1}. Shelf ${i}\n\n\`\`\`sh\ngit fetch shelf${i}\n\`\`\`\n`);
  const { rest } = await trimmed({ 'Git mirror recovery after a flood': `${body}7. Done\n` });
  expect(rest).toMatch(/flood\n\nWhen you need the steps for "Git mirror recovery after a flood", read \S+\n$/);
});

test('each package keeps its own test command', async () => {
  const others = times(20, (i) => `curl localhost/${i}`);
  const { rest } = await trimmed({
    Commands: `\`\`\`sh\ncd src/cart\npytest -x\n${others}cd ../api\npytest -q\n\`\`\`\n`,
  });
  expect(rest).toContain('```sh\ncd src/cart\npytest -x\ncd ../api\npytest -q\n```');
});

test.each([
  ['Korean', (i) => `- \`box${i}\` 상자는 절대 쌓지 마세요.`],
  ['Portuguese', (i) => `- Não empilhe a caixa \`box${i}\` no depósito.`],
])('prose in %s stays, since a ban in it would be missed', async (_, line) => {
  const { rest, text } = await trimmed({ Architecture: times(20, line) });
  expect(rest).toBe(text);
});

test('of a section in such a language, only the tree moves', async () => {
  const tree = `\`\`\`\nsrc/\n${times(14, (i) => `├── till${i}.ts`)}\`\`\`\n`;
  const { rest } = await trimmed({ 構成: `${tree}\nレジのファイルは手で直さないでください。\n` });
  expect(rest).toContain('レジのファイルは手で直さないでください。');
  expect(rest).not.toContain('till1');
});

test('of a list of files, an entry that holds a ban stays', async () => {
  const entries = times(14, (i) => `- \`src/cart/\`: aisle ${i}`);
  const { rest } = await trimmed({
    Layout: `${entries}- \`src/api/\`: the client; do not log a card number here\n`,
  });
  expect(rest).toContain('do not log a card number here');
  expect(rest).not.toContain('aisle');
});
