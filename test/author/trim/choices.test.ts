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
const facts = (name, count) => times(count, (i) => `- ${name} ${i} calls ${i + 1}.`);
const orders = (name, count = 12) => times(count, (i) => `- Keep ${name} ${i} under ${i + 2} kilos.`);

const EXPLORE = 'Before you explore the code or change how a part works';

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

test('kindred sections share a document, and one list says when to read each', async () => {
  const { project, written, rest } = await trimmed(
    {
      'Tech stack': table('Tool'),
      Releasing: steps('a release'),
      'Message flow': table('Queue'),
      'Adding a till': steps('a till'),
      Rules: orders('crate', 1),
    },
    { maxLines: 9 },
  );
  expect(written).toEqual(['.agents/docs/architecture.md', '.agents/docs/development.md']);
  expect(rest).toBe(
    `# Shop\n\n## Rules\n\n${orders('crate', 1)}\n## Read when needed\n\n` +
      `- ${EXPLORE}, read \`${written[0]}\`. It covers: Tech stack; Message flow.\n` +
      `- Before you release or deploy, or before adding a till, read \`${written[1]}\`. It covers: Releasing; Adding a till.\n`,
  );
  expect(project.read(written[0])).toContain(`# Architecture\n\n## Tech stack\n\n${table('Tool')}\n## Message flow\n`);
});

test('a long guide gets a document of its own', async () => {
  const sections = { Testing: orders('fixture', 70), 'Code style': orders('module'), Commits: orders('message') };
  const { written, rest } = await trimmed(sections, { maxLines: 5 });
  expect(written).toEqual(['.agents/docs/testing.md', '.agents/docs/conventions.md']);
  expect(rest).toContain('- Before you change code, or branch, commit or open a pull request, read');
});

test('a numbered heading stays, so that the numbers have no gap', async () => {
  const { rest } = await trimmed({ '1. Layout': table('Folder'), '2. Rules': orders('crate', 1), CI: table('Job') });
  expect(rest).toMatch(
    /^# Shop\n\n## 1\. Layout\n\nMore in `.*architecture\.md`\.\n\n## 2\. Rules\n\n.*\n\n## Read when/,
  );
});

test('a chapter leaves with its last subsection, and links to it follow', async () => {
  const tasks = subsections({ 'Adding a till': steps('a till'), 'Adding a shelf': steps('a shelf') });
  const { project, rest } = await trimmed({ Rules: 'Keep to [the steps](#common-tasks).\n', 'Common tasks': tasks });
  expect(rest).not.toContain('# Common tasks');
  expect(rest).toContain('(.agents/docs/development.md#common-tasks)');
  expect(await project.findings()).toEqual([]);
});

test('a section stays if an AGENTS.md that Claude Code does not load would say more than the rest', async () => {
  const layout = `## Layout\n\n${facts('Till', 20)}`;
  const files = { 'AGENTS.md': `# Shop\n\n## Layout\n\n${facts('Till', 8)}`, 'CLAUDE.md': `# Shop\n\n${layout}` };
  const project = Project.committed({ ...SHOP, '.agents/map.json': null, '.agentsrc': { maxLines: 12 }, ...files });
  expect((await trim(project.repository())).changes).toEqual([]);
});

test('a later run adds to the list', async () => {
  const { project, rest } = await trimmed({ Layout: table('Folder'), Endpoints: table('Route') });
  project.write({ 'AGENTS.md': `${rest}\n## Releasing\n\n${steps('a release')}\n## CI\n\n${table('Job')}` });
  await trim(project.repository());
  expect(project.read('AGENTS.md')).toMatch(
    /^# Shop\n\n## Read when needed\n\n- .*architecture.*\n- .*development.*\n$/,
  );
});

test.each([
  ['a generated block', '<!-- nx start -->\n## Nx\n\nRun it.\n<!-- nx end -->\n'],
  ['a fence that is never closed', '## Rules\n\n```sh\nls\n'],
])('the list does not end up in %s', async (_, last) => {
  const { rest } = await trimmed({ Layout: table('Folder'), Endpoints: `${table('Route')}\n${last}` });
  expect(rest).toContain(last);
  expect(rest).toMatch(/^# Shop\n\n## Read when needed\n/);
});

test.each([
  ['Code style', orders('module', 15)],
  ['API guidelines', table('Route', 20)],
])('"%s" is for writing code, and moves only if that reaches the cap', async (title, body) => {
  expect((await trimmed({ [title]: body })).rest).toContain(
    'Before you change code, read `.agents/docs/conventions.md`.',
  );
  expect((await trimmed({ [title]: body, Rules: orders('crate') })).written).toEqual([]);
});

test('a guide leaves its pitfalls and its everyday commands in the file', async () => {
  const body = `Run \`npm test\`.\n\n${orders('fixture', 20)}\n### Gotchas\n\nThe clock runs late.\n`;
  const { rest } = await trimmed({ Testing: body });
  expect(rest).toMatch(/^# Shop\n\n## Testing\n\nRun `npm test`\.\n\nBefore you write or run .*\n\n### Gotchas\n/);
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
  ['General rules', orders('crate', 20)],
  ['Tools for every task', table('Tool', 20)],
  ['Event pitfall', `**Wrong**:\n\n${code('emit')}`],
  ['Start here', table('Step', 20)],
  ['Skills', `\`\`\`\n${times(20, (i) => `/till-${i}`)}\`\`\`\n`],
  ['Architecture', orders('layer', 20)],
  ['Key files', `${table('File', 20)}| README | The design. Read it before any change. |\n`],
  ['Logging rules', `${orders('`line`', 8)}\n${code('log', 20)}`],
  ['Errors', `${times(10, (i) => `- \`sink${i}\` gets them.`)}\nOn a new path, call \`track\`.\n`],
  ['Handing over', times(20, (i) => `- Ask the user about \`till${i}\`.`)],
  ['Guides', times(20, (i) => `- \`till${i}.md\`: aisle ${i}`)],
  ['Tech stack (ask before you replace one)', table('Tool', 20)],
  ['Architecture', `${times(8, (i) => `Never stack till ${i}.\n`)}${facts('Layer', 30)}`],
  ['src/cart', `${table('File', 20)}\n### Read before editing\n\n${table('Guide', 2)}`],
  ['Commands', `\`\`\`sh\n${times(20, (i) => `curl localhost/${i}`)}\`\`\`\n`],
])('"%s" stays although the cap is missed: nothing would bring it back', async (title, body) => {
  const { rest, text, result } = await trimmed({ [title]: body });
  expect(rest).toBe(text);
  expect(result.files[0].largest[0].title).toBe(title);
});

test.each([
  ['Commits', '- Never amend a commit of another.\n', orders('commit', 20)],
  ['Commits', '- Commit only when the user asks.\n- Exception: a fixup of your own.\n', orders('commit', 20)],
  ['Testing', 'Always add a test for a fix.\n', `\n${orders('fixture', 20)}`],
  ['Layout', '**Changes to a client belong in another repository.**\n', `\n${table('Folder', 20)}`],
  ['Architecture', 'On the old tills alone.\n\n- The client is built; do not edit it.\n', facts('Layer', 20)],
  ['Coupons', 'Never stack two.\n\nThis holds for gift cards too.\n', `\n${code('redeem', 20)}`],
  ['Layout', 'Folder rules:\n\n- `web` knows `core`.\n- `core` knows nothing.\n', `\n${table('Folder', 20)}`],
  ['Code style', 'The units are in one file. Always convert before you store.\n', `\n${orders('module', 24)}`],
  ['Layout', 'The clients should not be edited.\n', `\n${table('Folder', 20)}`],
  ['Architecture', 'Never do the following.\n\n- Open a till.\n- Close one.\n', `\n${table('Layer', 20)}`],
  ['Architecture', 'Never write code like this.\n\n```ts\nopen(till);\n```\n', `\n${facts('Layer', 20)}`],
  [
    'Architecture',
    'In the importer only:\n\n```ts\nread(till);\n```\n\nNever use async functions.\n',
    `\n${table('Layer', 20)}`,
  ],
  [
    'Architecture',
    'Never edit a client.\n\nThe two exceptions are its index and its types.\n',
    `\n${table('Layer', 20)}`,
  ],
  ['Layout', '禁止直接修改以下文件：\n\n- `a.ts`\n- `b.ts`\n', `\n${table('Folder', 20)}`],
  ['Code style', '- Never use `any`.\n', orders('module', 24)],
])('"%s" moves whole, and leaves %j above its pointer', async (title, rule, others) => {
  const { project, rest, written } = await trimmed({ [title]: rule + others });
  expect(rest.replace(/^.*, read `.*\n$/m, '')).toBe(`# Shop\n\n## ${title}\n\n${rule}\n`);
  expect(project.read(written[0])).toContain(rule + others);
});

test('items that stay are still one list', async () => {
  const { rest } = await trimmed({ Layout: `- Never open a till.\n${facts('Till', 20)}- Never close one.\n` });
  expect(rest).toContain('## Layout\n\n- Never open a till.\n- Never close one.\n\nBefore you explore');
});

test('a first-level part is taken chapter by chapter', async () => {
  const under = (part) => trimmed({ Tills: `They are old.\n\n# ${part}\n\n## Coupons\n\n${code('redeem', 20)}` });
  expect((await under('Handbook')).rest).toContain('# Handbook\n\n## Coupons\n\nBefore you explore');
  expect((await under('The one rule')).written).toEqual([]);
});

test('a chapter that shows code moves whatever its title is, after those whose title tells', async () => {
  const coupons = subsections({ Redeeming: code('redeem'), Expiry: 'They last a year. Do not extend `expiresAt`.\n' });
  const sections = { Coupons: coupons, Endpoints: table('Route') };
  expect((await trimmed(sections, { maxLines: 24 })).written).toEqual(['.agents/docs/api.md']);
  const { rest, result } = await trimmed(sections);
  expect(rest).toContain('It covers: Coupons (Redeeming); Endpoints.');
  expect(rest).toContain('## Coupons\n\nMore in `.agents/docs/architecture.md`.\n\n### Expiry\n\nThey last a year.');
  expect(result.files[0].moved[0]).toMatchObject({ rulesMoved: 0, everyday: true });
  expect((await trimmed({ Coupons: coupons, 'General rules': orders('crate', 20) })).written).toEqual([]);
});

test('a subsection that is mostly a firm rule stays, and the document gets no copy', async () => {
  const body = subsections({ Layers: table('Layer', 20), Tills: 'NEVER open two tills.\n' });
  const { project, rest, written } = await trimmed({ Architecture: body });
  expect(rest).toMatch(/architecture\.md`\.\n\n### Tills\n\nNEVER open two tills\.\n$/);
  expect(project.read(written[0])).not.toContain('Tills');
});

test('sections on one folder each move together', async () => {
  const { rest } = await trimmed({ '`src/cart`': table('Coupon'), '`src/pages`': table('Page') }, { maxLines: 24 });
  expect(rest).not.toMatch(/Coupon 1|Page 1/);
});

test('where the cap is out of reach, a small part of the file is not worth moving', async () => {
  const { rest, text } = await trimmed({ 'General rules': orders('crate', 150), 'Tech stack': table('Tool') });
  expect(rest).toBe(text);
});

test('how to write tests moves last, and only if that reaches the cap', async () => {
  const sections = { Rules: orders('crate', 5), Testing: orders('fixture'), 'Tech stack': table('Tool') };
  expect((await trimmed(sections, { maxLines: 25 })).written).toEqual(['.agents/docs/architecture.md']);
  expect((await trimmed(sections)).rest).toContain('Before you write or run tests, read `.agents/docs/testing.md`.');
  expect((await trimmed(sections, { maxLines: 8 })).rest).toContain(orders('fixture'));
});

test('a part of the architecture moves alone if its title names its folder', async () => {
  const parts = `### Cart (src/cart/)\n\n${table('Coupon')}\n### Tills\n\n${orders('till', 20)}`;
  const { rest } = await trimmed({ Architecture: parts }, { maxLines: 30 });
  expect(rest).toContain('When you change anything in `src/cart/`, read `.agents/docs/cart.md`.');
  expect(rest).toContain(orders('till', 20));
});

test("the pointer to a folder's rules comes back for a file in it", async () => {
  const { project, written } = await trimmed({ '`src/cart`': `- Never round a total twice.\n${orders('coupon')}` });
  expect(project.guard('read', 'src/cart/total.ts').stdout).toContain(written[0]);
});

test.each([
  'uv run pytest -x',
  './gradlew testDebugUnitTest',
  './scripts/format.sh',
  'npx prettier --write .',
  'cargo fmt',
  'ninja shop',
  'shopctl build',
])('the section with `%s` stays', async (command) => {
  const setup = (last) => ({ Setup: `\`\`\`sh\n${times(20, (i) => `curl localhost/${i}`)}${last}\n\`\`\`\n` });
  expect((await trimmed(setup(command))).written).toEqual([]);
  expect((await trimmed(setup('npm install'))).written).toEqual(['.agents/docs/setup.md']);
});

test('a dead link is reported, and its section stays', async () => {
  const { rest, text, result } = await trimmed({
    Releasing: `${steps('a release')}13. See [the plan](docs/plan.md).\n`,
  });
  expect(rest).toBe(text);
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
  expect(written).toEqual(['.agents/docs/api.md']);
  expect(rest).toMatch(/^# Shop\n\n## Endpoints\n\nWhen .*It covers: Core; Admin; Orders\.\n$/);
});

test('a chapter of rules keeps the table among them', async () => {
  const body = subsections({ Packing: `Never stack glass.\n\n${orders('crate', 20)}`, Sizes: table('Box', 8) });
  const { rest, text } = await trimmed({ Shipping: body }, { maxLines: 30 });
  expect(rest).toBe(text);
});

test('a description leaves its summary, and a subsection of rules, in the file', async () => {
  const body = subsections({ Layers: table('Layer', 20), Conventions: orders('layer', 3) });
  const { rest } = await trimmed({ Architecture: `The shop sells books.\n\n${body}` });
  expect(rest).toBe(
    `# Shop\n\n## Architecture\n\nThe shop sells books.\n\n${EXPLORE}, read \`.agents/docs/architecture.md\`.\n\n### Conventions\n\n${orders('layer', 3)}`,
  );
});

test('numbered subsections move together or not at all', async () => {
  const body = subsections({ '1. Tills': table('Till', 20), '2. Vault': 'See [it](vault.md).\n' });
  expect((await trimmed({ Architecture: body })).written).toEqual([]);
});

test('a subsection that describes and warns stays in one piece', async () => {
  const tills = `${facts('Till', 4)}\nNever open two.\n`;
  const { rest } = await trimmed({ Architecture: subsections({ Layers: table('Layer', 20), Tills: tills }) });
  expect(rest).toContain(`### Tills\n\n${tills}`);
  expect(rest).not.toContain('Layer 1');
});

test('a description is not split where no title tells why a part stays', async () => {
  const body = subsections({ Tables: orders('table', 2), Units: table('Unit', 30) });
  expect((await trimmed({ 'Data model': body })).rest).toMatch(/It covers: Tables; Units\.\n$/);
});

test("a procedure's notes go with its steps", async () => {
  const { rest } = await trimmed({
    Releasing: `${steps('a release')}\nNotes:\n\n- Do not skip box 3.\n${orders('tag', 3)}`,
  });
  expect(rest).not.toContain('Notes');
});

test('a subsection that the text names keeps its heading', async () => {
  const sections = {
    Keys: 'They are copied at night; see "Key sync" below.\n',
    CI: subsections({ 'Key sync': table('Key') }),
  };
  expect((await trimmed(sections)).rest).toContain('### Key sync\n');
});

test('a short section stays where a longer one is enough', async () => {
  const { written } = await trimmed({ 'Tech stack': table('Tool', 4), Endpoints: table('Route') }, { maxLines: 20 });
  expect(written).toEqual(['.agents/docs/api.md']);
});

test('a title that only code quotes is not named by the text', async () => {
  const body = subsections({ Input: '```ts\npatch.add("output");\n```\n', Output: table('Port') });
  expect((await trimmed({ Architecture: body })).rest).toMatch(/It covers: Input; Output\.\n$/);
});

test("the file's footer stays", async () => {
  const { rest } = await trimmed({ Endpoints: `${table('Route')}\n---\n\nKept by the tills team.\n` });
  expect(rest).toMatch(/api\.md`\.\n\n---\n\nKept by the tills team\.\n$/);
});

test.each([
  ['Korean', (i) => `- \`box${i}\` 상자는 절대 쌓지 마세요.`],
  ['Italian', (i) => `- Mai mettere la scatola \`box${i}\` sopra il banco.`],
  ['traditional Chinese', (i) => `- 這個箱子 \`box${i}\` 嚴禁堆疊。`],
  ['Portuguese', (i) => `- Não empilhe a caixa \`box${i}\` no depósito.`],
])('prose in %s stays, since a ban in it would be missed', async (_, line) => {
  const { rest, text } = await trimmed({ Architecture: times(20, line) });
  expect(rest).toBe(text);
});

test('of a layout with a ban, only the tree moves, and a script in it is no command', async () => {
  const tree = `\`\`\`\nsrc/\n${times(14, (i) => `  till${i}.ts   Till ${i}`)}  test.sh    Tests all tills\n\`\`\`\n`;
  const { rest } = await trimmed({ Layout: `${tree}\nNever edit a till by hand.\n` });
  expect(rest).toContain('## Layout\n\nNever edit a till by hand.\n\nBefore you explore');
});
