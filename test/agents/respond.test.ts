import fs from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { respond } from '../../src/agents/respond.js';
import { Project, scratchFolder } from '../support/project.js';
import { AGENTS, CHECK, MAP, RISK, ruleLines, SHOP } from '../support/shop.js';

const CART = 'src/cart/total.ts';
let conversations = 0;
const newId = () => `conversation-${(conversations += 1)}`;

const nested = (event, tool, input) => (id, file) => ({
  session_id: id,
  hook_event_name: event,
  tool_name: tool,
  tool_input: input(file),
});
const byPath = (file) => ({ file_path: file });
const patch = (file) => `*** Begin Patch\n*** Update File: ${file}\n@@\n-a\n+b\n*** End Patch\n`;
const claudeRead = nested('PostToolUse', 'Read', byPath);
const claudeEdit = nested('PostToolUse', 'Edit', byPath);
const cursorWrite = (id, file) => ({ conversation_id: id, tool_name: 'Write', tool_input: byPath(file) });
const copilotView = (id, file) => ({ sessionId: id, toolName: 'view', toolArgs: { path: file } });
const copilotAsClaude = (id, file) => ({
  ...claudeRead(id),
  tool_input: { path: file },
  tool_result: { result_type: 'success' },
});

const ask = async (project, host, payload) => JSON.parse(await respond(host, JSON.stringify(payload), project.dir));
const told = async (project, payload) => (await ask(project, 'claude', payload)).hookSpecificOutput?.additionalContext;

describe('notes', () => {
  let shop;
  beforeAll(() => void (shop = Project.committed(SHOP)));

  const context = expect.stringContaining(`the cart  ${CART}\n  risk   ${RISK}\n  check  ${CHECK}  (totals)`);
  const inEvent = (hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext: context } });

  test.each([
    ['claude', 'a read', claudeRead, inEvent('PostToolUse')],
    ['claude', 'a call to come', nested('PreToolUse', 'Edit', byPath), inEvent('PreToolUse')],
    [
      'codex',
      'a patch',
      nested('PostToolUse', 'apply_patch', (file) => ({ command: patch(file) })),
      inEvent('PostToolUse'),
    ],
    [
      'codex',
      'a shell read',
      nested('PostToolUse', 'Bash', (file) => ({ command: `nl -ba '${file}'|sed -n 1,9p` })),
      inEvent('PostToolUse'),
    ],
    ['gemini', 'a read', nested('AfterTool', 'read_file', byPath), inEvent('AfterTool')],
    ['cursor', 'a write', cursorWrite, { additional_context: context }],
    ['copilot', 'a view', copilotView, { additionalContext: context }],
    [
      'copilot',
      'arguments in a string',
      (id, path) => ({ sessionId: id, toolName: 'edit', toolArgs: JSON.stringify({ path }) }),
      { additionalContext: context },
    ],
    [
      'copilot',
      'a patch',
      (id, file) => ({ sessionId: id, toolName: 'apply_patch', toolArgs: patch(file) }),
      { additionalContext: context },
    ],
    [
      'claude',
      'a shell read',
      nested('PostToolUse', 'Bash', (file) => ({ command: `grep -n let ${file}` })),
      inEvent('PostToolUse'),
    ],
    [
      'gemini',
      'a shell read',
      nested('AfterTool', 'run_shell_command', () => ({ command: 'cat total.ts', dir_path: 'src/cart' })),
      inEvent('AfterTool'),
    ],
    [
      'copilot',
      'a read in VS Code',
      (id, filePath) => ({ sessionId: id, timestamp: 'now', tool_name: 'read_file', tool_input: { filePath } }),
      inEvent('PostToolUse'),
    ],
    ['claude', "Cursor's payload", cursorWrite, { additional_context: context }],
    ['claude', "Copilot's payload", copilotAsClaude, { additionalContext: context }],
  ])('the hook of %s answers %s, once', async (host, _, payloadOf, answer) => {
    const payload = payloadOf(newId(), shop.path(CART));
    expect(await ask(shop, host, payload)).toEqual(answer);
    expect(await ask(shop, host, payload)).toEqual({});
  });

  test('a subagent is told too, and a conversation with no id every time', async () => {
    const payload = claudeRead(newId(), CART);
    await told(shop, payload);
    expect(await told(shop, { ...payload, agent_id: 'explorer' })).toContain(RISK);
    await told(shop, claudeRead(undefined, CART));
    expect(await told(shop, claudeRead(undefined, CART))).toContain(RISK);
  });

  test("a relative path starts from the agent's folder", async () => {
    expect(await told(shop, { ...claudeRead(newId(), 'total.ts'), cwd: shop.path('src/cart') })).toContain(RISK);
  });

  test.each(['src/pages/home.ts', '../src/cart/total.ts', '.git/config'])(
    'there is nothing to say of %s',
    async (file) => {
      expect(await ask(shop, 'claude', claudeRead(newId(), file))).toEqual({});
    },
  );

  test('a command that prints no file brings no notes', async () => {
    const payload = nested('PostToolUse', 'Bash', (file) => ({ command: `git add ${file}` }))(newId(), CART);
    expect(await ask(shop, 'codex', payload)).toEqual({});
  });

  test("a host with a hook of its own gets nothing from Claude's", async () => {
    const project = Project.staged({ ...SHOP, '.cursor/hooks.json': '"agents-guard hook agent cursor"' });
    const payload = cursorWrite(newId(), CART);
    expect(await ask(project, 'claude', payload)).toEqual({});
    expect(await ask(project, 'cursor', payload)).toEqual({ additional_context: context });
  });

  test('a linked worktree has its own map', async () => {
    const worktree = new Project(scratchFolder());
    shop.git('worktree', 'add', '-q', '--detach', worktree.dir);
    worktree.write({ '.agents/map.json': JSON.stringify(MAP).replace(RISK, 'prices are in pence') });
    expect(await told(worktree, claudeRead(newId(), worktree.path(CART)))).toContain('pence');
  });

  test("the file decides the checkout, wherever the agent stands, but a stranger's map is not passed on", async () => {
    const project = Project.committed(SHOP);
    const read = (file, cwd) => told(project, { ...claudeRead(newId(), file), cwd });
    project.git('worktree', 'add', '-q', '--detach', 'trees/next');
    project.write({ 'trees/next/.agents/map.json': JSON.stringify(MAP).replace(RISK, 'prices are in pence') });
    expect(await read(project.path(`trees/next/${CART}`), project.dir)).toContain('pence');
    expect(await read(project.path(CART), project.path('trees/next'))).toContain(RISK);

    project.git('init', '-q', 'vendor/lib');
    expect(await read(project.path(CART), project.path('vendor/lib'))).toContain(RISK);
    const link = `${scratchFolder()}/link`;
    fs.symlinkSync(project.dir, link);
    expect(await read(project.path(CART), link)).toContain(RISK);
    expect(await read(shop.path(CART), project.dir)).toBeUndefined();
  });

  test.each([{ command: 'cd src && cd cart && cat total.ts' }, { command: 'cat total.ts', workdir: 'src/cart' }])(
    'a shell read is followed into its folder: %j',
    async (input) => {
      const answer = await ask(shop, 'codex', nested('PostToolUse', 'Bash', () => input)(newId()));
      expect(answer).toEqual(inEvent('PostToolUse'));
    },
  );

  test('what does not fit is counted, and comes the next time', async () => {
    const risks = Array.from({ length: 60 }, (_, i) => ({ text: `第${i}条：${'价格'.repeat(i === 0 ? 9000 : 40)}` }));
    const project = Project.staged({ '.agents/map.json': { groups: [{ id: 'cart', files: ['src'], risks }] } });
    const payload = claudeRead(newId(), CART);
    const answers = [];
    for (let text; (text = await told(project, payload));) answers.push(text);
    expect(answers[0]).toMatch(/\n\d+ more: run `agents-guard read src\/cart\/total.ts`\.$/);
    expect(Math.max(...answers.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(10_000);
    expect(answers.join('').match(/第\d+条/g)).toEqual(risks.map((_, i) => `第${i}条`));
  });

  test('a new conversation clears those of more than a week ago', async () => {
    const project = Project.staged(SHOP);
    const folder = project.path('.git/agents-guard/conversations');
    await told(project, claudeRead(newId(), CART));
    const [old] = fs.readdirSync(folder);
    fs.utimesSync(`${folder}/${old}`, 0, 0);
    await told(project, claudeRead(newId(), CART));
    expect(fs.readdirSync(folder)).toEqual([expect.not.stringContaining(old)]);
  });

  test('notes come although the config is broken and nothing can be remembered', async () => {
    const project = Project.staged(SHOP).write({ '.agentsrc': '{"maxLine": 3}', '.git/agents-guard': 'a file' });
    expect(await told(project, claudeRead(newId(), CART))).toContain(RISK);
  });

  test('any input gets valid JSON', async () => {
    const keys = ['session_id', 'cwd', 'tool_name', 'tool_input', 'toolName', 'toolArgs', 'workspace_roots'];
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.record({ file_path: fc.string({ unit: 'binary-ascii' }) }),
    );
    const payload = fc.oneof(
      fc.string(),
      fc.dictionary(fc.constantFrom(...keys), value).map((each) => JSON.stringify(each)),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('claude', 'copilot', 'cursor', 'nobody'), payload, async (host, text) => {
        expect(JSON.parse(await respond(host, text, shop.dir))).toBeTypeOf('object');
      }),
      { seed: 6, numRuns: 200 },
    );
    expect(await respond('claude', JSON.stringify(claudeRead('a', CART)), scratchFolder())).toBe('{}');
  });
});

describe('findings', () => {
  const LONG = AGENTS + ruleLines(130);

  test('an edit that breaks the instructions is told at once, and again only if it was mended in between', async () => {
    const shop = Project.committed(SHOP).write({ 'AGENTS.md': LONG });
    const id = newId();
    expect(await told(shop, claudeRead(id, 'AGENTS.md'))).toBeUndefined();
    const edit = () => told(shop, claudeEdit(id, 'AGENTS.md'));
    expect(await edit()).toMatch(/^AGENTS\.md:\d+:1 {2}error {2}max-lines$/m);
    expect(await edit()).toBeUndefined();
    shop.write({ 'AGENTS.md': AGENTS });
    expect(await edit()).toBeUndefined();
    shop.write({ 'AGENTS.md': LONG });
    expect(await edit()).toContain('max-lines');
  });

  test('an edit of a manifest brings what it broke, and not what was broken before', async () => {
    const shop = Project.committed({ ...SHOP, 'AGENTS.md': AGENTS + '- Coffee: `make coffee`\n' });
    shop.write({ Makefile: 'sow:\n\t@echo seeded\n' });
    const text = await told(shop, claudeEdit(newId(), 'Makefile'));
    expect(text).toMatch(/unknown-command[^]*make seed/);
    expect(text).not.toContain('coffee');
  });

  test('a warning that HEAD has too is no news', async () => {
    const shop = Project.committed({ ...SHOP, 'AGENTS.md': LONG }).write({ 'AGENTS.md': AGENTS + ruleLines(129) });
    expect(await told(shop, claudeEdit(newId(), 'AGENTS.md'))).toBeUndefined();
  });

  test('a broken map or config is told to the agent that broke it', async () => {
    const shop = Project.committed(SHOP).write({ '.agents/map.json': '{"groups": [' });
    expect(await ask(shop, 'claude', claudeEdit(newId(), CART))).toEqual({});
    expect(await told(shop, claudeEdit(newId(), '.agents/map.json'))).toContain('map-invalid');
    shop.write({ '.agentsrc': '{"maxLine": 3}' });
    expect(await told(shop, claudeEdit(newId(), '.agentsrc'))).toContain('maxLines');
  });
});

test("a file's rule comes with the first read, and the line that describes it with the first edit", async () => {
  const lines = [`Never round in \`${CART}\`.`, `\`${CART}\` adds the tax.`];
  const project = Project.committed({ [CART]: '', 'AGENTS.md': `- ${lines.join('\n- ')}\n` });
  const id = newId();
  const tell = (call) => told(project, call(id, project.path(CART)));
  expect([await tell(claudeRead), await tell(claudeEdit), await tell(claudeEdit)]).toEqual([
    `agents-guard: rules for these files.\nAGENTS.md:1  ${lines[0]}`,
    `agents-guard: these lines describe what you edited. Update any that your change makes false.\nAGENTS.md:2  ${lines[1]}`,
    undefined,
  ]);
});
