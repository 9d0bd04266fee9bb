// No shortcut may change a verdict.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { judgeCommit } from '../../src/check/commit.js';
import { judge } from '../../src/check/gate.js';
import { fullPlan, gatePlan } from '../../src/check/plan.js';
import { loadConfig } from '../../src/config/load.js';
import { Project } from '../support/project.js';
import { AGENTS, MAP, SCRIPTS, SHOP } from '../support/shop.js';

const scripts = { ...SCRIPTS, spare: 'node spare.js', audit: 'node audit.js', tidy_up: 'node tidy.js' };
const manifest = { ...SHOP['package.json'], version: '1.0.0', scripts, devDependencies: { vitest: '1' } };
const withScripts = (edits) => ({ ...manifest, scripts: { ...scripts, ...edits } });
const MAKEFILE = 'include tools.mk\nseed:\n\t@echo seeded\nidle:\n\t@true\n';
const server = (script) => ({ mcpServers: { shop: { command: 'node', args: [script] } } });
const pool = (port, retries) => `const PORT = ${port};\nconst MAX_RETRIES = ${retries};\n`;
const [cart, rest] = MAP.groups;
const map = {
  ignore: ['docs/**', 'seeds/**'],
  rules: [{ rule: 'keep the seeds small', files: ['src/**'], evidence: [{ file: 'seeds' }] }],
  groups: [
    { id: 'database', files: ['db/**'] },
    {
      ...cart,
      checks: [{ run: 'npm run audit' }],
      risks: [{ text: 'cents', evidence: [{ file: 'src/cart/total.ts', contains: 'priceCents' }] }],
    },
    { ...rest, risks: [{ text: 'src/pages/home.ts:1 is read by the router' }, { text: 'see `src/pages/about.ts`' }] },
  ],
};

/** For each file: how it starts, then what a commit may make of it. */
const FILES = {
  'AGENTS.md': [
    `${AGENTS}- \`pnpm vitest\`, \`make docs\`, \`make stale\`, npm run tidy\\_up\n`,
    `${AGENTS}- \`make new\`\n`,
  ],
  'docs/guide.md': ['- Build with `npm run build`.\n', '- Build with `npm run bundle`.\n', null],
  'src/CLAUDE.md': [{ link: '../docs/guide.md' }, null],
  'db/AGENTS.md': [
    'Needs Node 18 and shop version 1.0.0.\n\nIt listens on port 4100.\n\nA query is retried at most 3 times.\n',
  ],
  '.nvmrc': ['18.1.0\n', '18.2.0\n', '22\n', null],
  'db/pool.ts': [pool(4100, 3), pool(4200, 3), pool(4100, 5), `${pool(4100, 3)}let tries = 1;\n`],
  'GEMINI.md': ['@docs/flow.md\n\nRead [the notes](docs/notes.md#idling), then use the `/ship-it` command.\n'],
  'docs/flow.md': ['Run `npm run spare`.\n', 'Run `npm run spare`, `npm run extra`.\n', 'A step.\n'.repeat(130)],
  'docs/notes.md': [
    '# Idling\n\nRun `make idle` on `db/schema.sql`.\n',
    '# Idling\n\nRun `make other`.\n',
    '# Resting\n\nRun `make idle` on `db/schema.sql`.\n',
  ],
  '.claude/commands/ship-it.md': ['Open a pull request.\n', null],
  '.claude/skills/seed/SKILL.md': ['Run `make seed` on `seeds/books.sql`.\n', 'Run `make seed`, `make sow`.\n'],
  '.mcp.json': [server('src/api/client.ts'), server('src/api/server.ts')],
  'package.json': [
    manifest,
    { ...manifest, version: '2.0.0' },
    { ...manifest, devDependencies: {} },
    { ...manifest, packageManager: 'yarn@4.0.0' },
    { ...manifest, 'agents-guard': { maxLines: 3 } },
    withScripts({ extra: 'node extra.js' }),
    withScripts({ 'test:e2e': undefined, e2e: scripts['test:e2e'] }),
    ...Object.keys(scripts).map((name) => withScripts({ [name]: undefined })),
    '{ "scripts": ',
  ],
  'package-lock.json': [{}, { lockfileVersion: 3 }, null],
  Makefile: [
    MAKEFILE,
    `${MAKEFILE}stale:\n\t@true\n`,
    MAKEFILE.replace('seeded', 'done'),
    MAKEFILE.replace('seed:', 'sample:'),
    MAKEFILE.replace('idle:', 'busy:'),
    MAKEFILE.replace('include tools.mk\n', ''),
  ],
  'tools.mk': ['docs:\n\t@true\n', 'docs:\n\t@false\n', 'manual:\n\t@true\n'],
  '.agents/map.json': [map, { ...map, groups: [cart] }],
  'src/cart/total.ts': [SHOP['src/cart/total.ts'], 'export const total = 0;\n', '// priceCents\n'],
  'src/api/client.ts': [SHOP['src/api/client.ts'], 'export {};\n', null],
  'src/pages/home.ts': [SHOP['src/pages/home.ts'], 'export const other = 2;\n'],
  'README.md': ['# Shop\n', '# The shop\n', null],
  'db/schema.sql': ['', null],
  'seeds/books.sql': ['', null],
  'src/pages/about.ts': ['', null],
  'src/cart/tax.ts': [null, 'export {};\n'],
  'search/index.ts': [null, 'export {};\n'],
};
const EDITS = Object.entries(FILES).flatMap(([path, [, ...later]]) => later.map((content) => [path, content]));

test('the plan gives the verdict of every rule on every text', async () => {
  const project = Project.committed(Object.fromEntries(Object.entries(FILES).map(([path, [start]]) => [path, start])));
  const seen = { quick: 0, findings: 0, values: new Set() };
  const agree = async (edits) => {
    project.git('reset', '-q', '--hard');
    project.stage(Object.fromEntries(edits));
    const change = project.change();
    const { findings } = (await judgeCommit(change)).report;
    if ((await gatePlan(change, await loadConfig(change.snapshot, PRESETS))).length === 0) seen.quick++;
    if (findings.length > 0) seen.findings++;
    for (const { rule, subject } of findings) if (rule === 'stale-version') seen.values.add(subject);
    const whole = project.change();
    const config = await loadConfig(whole.snapshot, PRESETS);
    const plain = (all) => all.map((each) => ({ ...each, doubtIds: each.doubtIds?.() }));
    expect(plain(findings)).toEqual(plain((await judge(whole, config, fullPlan(whole.snapshot, config))).findings));
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.constantFrom(...EDITS), { minLength: 2, maxLength: 3 }), agree), {
    seed: 7,
    numRuns: EDITS.length + 60,
    examples: EDITS.map((edit) => [[edit]]),
  });
  expect([...seen.values].sort()).toEqual(['1.0.0', '18', '3', '4100']);
  expect(seen.quick).toBeGreaterThan(8);
  expect(seen.findings).toBeGreaterThan(20);
});

describe.each([
  ['guide.tmpl', { 'AGENTS.md': { link: 'guide.tmpl' } }],
  ['docs/guide.v2', { 'src/AGENTS.md': { link: '../docs/guide.v2' } }],
  ['ai.yaml', { '.cursorrules': { link: 'ai.yaml' } }],
  ['ai/ui.mdc', { '.cursor/rules': { link: '../ai' } }],
  ['ai/rules/ui.md', { 'src/.claude': { link: '../ai' } }],
  ['ai/ui.md', { '.claude/rules/shared': { link: '../../ai' } }],
  ['ai/ui.instructions.md', { '.github/instructions': { link: '../next' }, next: { link: 'ai' } }],
])('%s, which agents reach through a link', (target, links) => {
  const DEAD = { [target]: '- Stock: `make restock`\n' };
  const blocking = [{ file: target, rule: 'unknown-command', severity: 'error' }];
  const verdictOn = async (project) =>
    (await judgeCommit(project.change())).report.findings.filter(({ severity }) => severity === 'error');

  test('is judged when it is edited', async () => {
    const project = Project.committed({ ...SHOP, ...links, [target]: '- Seed: `make seed`\n' }).stage(DEAD);
    expect(await verdictOn(project)).toMatchObject(blocking);
    expect(await project.findings({ rule: 'unknown-command' })).toMatchObject(blocking);
  });

  test('is judged when the last link to it is made', async () => {
    const [last] = Object.keys(links).slice(-1);
    const project = Project.committed({ ...SHOP, ...links, ...DEAD, [last]: null }).stage(links);
    expect(await verdictOn(project)).toMatchObject(blocking);
  });
});

test('an imported document in a folder where mise looks for tasks is judged when it is edited', async () => {
  const file = 'tasks/howto.md';
  const project = Project.committed({ ...SHOP, 'CLAUDE.md': `@${file}\n`, [file]: 'Run `npm run build`.\n' });
  project.stage({ [file]: 'Run `npm run build`, then `npm run restock`.\n' });
  expect(await project.findings({ staged: true, rule: 'unknown-command' })).toMatchObject([
    { file, subject: 'restock', severity: 'error' },
  ]);
});
