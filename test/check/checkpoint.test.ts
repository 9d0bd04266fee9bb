// Whatever happened since the last run, `check` must say what it would say with no checkpoint.
import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { runCheck } from '../../src/check/request.js';
import { Project } from '../support/project.js';

const CHECKPOINTS = '.git/agents-guard/cache/checkpoints';
const SKILL = '.claude/skills/mail/SKILL.md';
const AGENTS = `# Shop

- Copy the retry loop from \`mailer.go\`, and the layout from \`menu.go\`.
- Round with \`roundPrice()\`, and add with \`sumPrices()\`.
- Sample data comes from \`make seed\`.
`;
const source = (name) => `package app\n\nfunc ${name}() {}\n`;
const START = {
  'AGENTS.md': AGENTS,
  [SKILL]: '---\nname: mail\ndescription: Send mail\n---\n\nEdit `app/queue.go`, then `app/main.go`.\n',
  Makefile: 'seed:\n\tgo run .\n',
  'app/main.go': source('main'),
  'app/mailer.go': source('retry'),
  'app/menu.go': source('layout'),
  'app/queue.go': source('queue'),
  'app/round.go': source('roundPrice'),
  'app/sum.go': source('sumPrices'),
};

afterEach(() => vi.unstubAllEnvs());

async function said(project, request) {
  return JSON.parse(JSON.stringify((await runCheck(project.repository(), request)).findings));
}

/** The subjects of the findings, once it is shown that the checkpoints make no difference. They then stay as they were left. */
async function subjects(project, request) {
  const withCheckpoints = await said(project, request);
  const kept = fs.readFileSync(project.path(CHECKPOINTS));
  expect(withCheckpoints).toEqual(await said(project.write({ [CHECKPOINTS]: null }), request));
  project.write({ [CHECKPOINTS]: kept });
  return withCheckpoints.map(({ subject }) => subject);
}

/** Two claims are stale, and a checkpoint knows it. */
async function checked() {
  const project = Project.committed(START);
  project.commit({ 'app/mailer.go': null, 'app/round.go': 'package app\n' });
  project.commit({ 'notes.txt': '' });
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
  return project;
}

test.each([
  ['changes nothing of note', [{ 'notes.txt': 'more' }], ['mailer.go', 'roundPrice']],
  ['deletes a named file', [{ 'app/menu.go': null }], ['mailer.go', 'menu.go', 'roundPrice']],
  ["deletes a skill's file", [{ 'app/queue.go': null }], ['app/queue.go', 'mailer.go', 'roundPrice']],
  ['removes a name', [{ 'app/sum.go': 'package app\n' }], ['mailer.go', 'roundPrice', 'sumPrices']],
  ['removes a task', [{ Makefile: 'all:\n' }], ['mailer.go', 'roundPrice', 'seed']],
  ['brings both back', [{ 'app/mailer.go': source('again'), 'app/new.go': source('roundPrice') }], []],
  ['mends a line', [{ 'AGENTS.md': AGENTS.replace('`roundPrice()`', 'care') }], ['mailer.go']],
  ['moves the lines down', [{ 'AGENTS.md': `# Top\n\nRead on.\n\n${AGENTS}` }], ['mailer.go', 'roundPrice']],
  ['turns a rule off', [{ '.agentsrc': { rules: { 'stale-name': 'off' } } }], ['mailer.go']],
  [
    'brings a file back, and the next deletes it again',
    [{ 'app/mailer.go': source('again') }, { 'app/mailer.go': null }],
    ['mailer.go', 'roundPrice'],
  ],
])('after a commit that %s', async (_, commits, expected) => {
  const project = await checked();
  for (const files of commits) project.commit(files);
  expect(await subjects(project)).toEqual(expected);
  expect(await subjects(project)).toEqual(expected);
});

const cart = (lines) => `package app\n${'// cart\n'.repeat(lines)}`;
const LISTED = { 'app/jobs/mail.go': '', 'app/jobs/bill.go': '', 'app/jobs/ship.go': '', 'app/jobs/wipe.go': '' };

// The files at first, then each commit. The last one must alter the findings, or the story shows nothing.
test.each([
  ['a missing file is added', '`app/tax.go` has the rates.', {}, { 'app/tax.go': source('tax') }],
  ['a missing file is ignored', '`app/tax.go` has the rates.', {}, { '.gitignore': 'tax.go\n' }],
  ['a missing file gets its folder', '`lib/tax/rates.json` has them.', {}, { 'lib/tax/tax.go': source('tax') }],
  ['the code names a missing file', '`app/tax.csv` has the rates.', {}, { 'app/main.go': 'read("app", "tax.csv")\n' }],
  ['a cited file loses a few lines', 'See `app/cart.go:30`.', { 'app/cart.go': cart(30) }, { 'app/cart.go': cart(20) }],
  ['a missing task is added', 'Run `make tax`.', {}, { Makefile: 'seed:\ntax:\n' }],
  ['a folder that a command enters goes', 'Run `cd web && make seed`.', { 'web/a.go': '' }, { 'web/a.go': null }],
  [
    'a listed folder grows and shrinks again',
    '`mail.go`\n- `bill.go`\n- `ship.go`\n- `wipe.go`',
    LISTED,
    { 'app/jobs/sync.go': '' },
    { 'app/jobs/sync.go': null },
  ],
  [
    'a version moves on and back',
    'Use Node 18.',
    { '.nvmrc': '18\n' },
    { '.nvmrc': '20\n' },
    { '.nvmrc': '22\n' },
    { '.nvmrc': '18\n' },
  ],
  [
    'a feature goes',
    'Run `cargo test --features vat`.',
    { 'Cargo.toml': '[package]\nname = "shop"\n[features]\nvat = []\ntoll = []\n' },
    { 'Cargo.toml': '[package]\nname = "shop"\n[features]\ntoll = []\n' },
  ],
  [
    'a manifest stops parsing',
    'Run `npm test`.',
    { 'package.json': { scripts: { test: 'x' } } },
    { 'package.json': '{' },
  ],
  ['a rule is repeated below', 'Never round a price twice.', {}, { 'app/AGENTS.md': '- Never round a price twice.\n' }],
  ["a skill's front matter breaks", 'Be brief in logs.', {}, { [SKILL]: '---\nname: mail\n' }],
])('after %s', async (_, line, files, ...commits) => {
  const project = Project.committed({ ...START, ...files, 'AGENTS.md': `${AGENTS}- ${line}\n` });
  let before;
  for (const commit of commits) {
    before = await said(project);
    project.commit(commit);
    await subjects(project);
  }
  expect(await said(project)).not.toEqual(before);
});

test('a finding moves with its section, and history is not searched for it again', async () => {
  const text = (top) => `# Shop\n\n## Style\n\n${top}\n\n## Mail\n\nCopy the retry loop from \`mailer.go\`.\n`;
  const project = Project.committed({ ...START, 'AGENTS.md': text('Indent with tabs.') });
  project.commit({ 'app/mailer.go': null, 'app/post.go': START['app/mailer.go'] });
  await subjects(project);
  project.commit({ 'AGENTS.md': text('Indent with tabs.\nWrap long lines.') });
  vi.stubEnv('GIT_TRACE', project.path('.git/trace'));
  expect(await said(project)).toMatchObject([{ subject: 'mailer.go', line: 10, repair: { text: 'post.go' } }]);
  expect(project.read('.git/trace')).not.toContain('--find-renames');
  await subjects(project);
});

test('a deletion that an untracked file hides is found once that is gone', async () => {
  const project = await checked();
  project.commit({ 'app/menu.go': null });
  expect(await subjects(project.write({ 'app/menu.go': source('draft') }))).toEqual(['mailer.go', 'roundPrice']);
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
  expect(await subjects(project.write({ 'app/menu.go': null }))).toEqual(['mailer.go', 'menu.go', 'roundPrice']);
});

test('--verbose lists the unknown claims, which a checkpoint leaves out', async () => {
  const project = Project.committed({ 'AGENTS.md': '# Shop\n\nEdit `src/cart/MyThing.ts`.\n', 'src/cart/a.ts': '' });
  await said(project);
  const { unknowns } = await runCheck(project.repository(), { verbose: true });
  expect(unknowns.map(({ doubtIds }) => doubtIds())).toEqual([expect.arrayContaining(['placeholder'])]);
});

test('after the file that took the place of another moves on', async () => {
  const project = await checked();
  for (const [from, to] of [
    ['menu', 'nav'],
    ['nav', 'bar'],
  ]) {
    project.commit({ [`app/${from}.go`]: null, [`app/${to}.go`]: START['app/menu.go'] });
    await subjects(project);
    expect((await said(project)).find(({ subject }) => subject === 'menu.go').repair.text).toBe(`${to}.go`);
  }
});

test('after a rebase, on another branch, and back again', async () => {
  const project = await checked();
  project.git('checkout', '-qb', 'other', 'HEAD~2');
  project.commit({ 'app/menu.go': null });
  expect(await subjects(project)).toEqual(['menu.go']);
  project.git('checkout', '-q', 'main');
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
  expect(await subjects(project, { rev: 'other' })).toEqual(['menu.go']);
  project.git('rebase', '-q', 'other');
  expect(await subjects(project)).toEqual(['mailer.go', 'menu.go', 'roundPrice']);
  project.git('rebase', '-q', '--onto', 'other', 'HEAD~1');
  expect(await subjects(project)).toEqual(['menu.go']);
});

test('an uncommitted edit leaves no trace once it is taken back', async () => {
  const project = await checked();
  project.write({ [CHECKPOINTS]: null, 'app/mailer.go': source('roundPrice'), 'app/menu.go': null });
  expect(await subjects(project)).toEqual(['menu.go']);
  project.write({ 'app/mailer.go': null, 'app/menu.go': START['app/menu.go'] });
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
  expect(await subjects(project.write({ 'app/mailer.go': source('untracked') }))).toEqual(['roundPrice']);
  expect(await subjects(project.write({ 'app/mailer.go': null }))).toEqual(['mailer.go', 'roundPrice']);
});

test('a line that is moved to another file keeps its age once that is committed', async () => {
  const project = await checked();
  await subjects(project.write({ 'AGENTS.md': '# Shop\n', 'app/AGENTS.md': AGENTS.replace(/.*seed.*/, '') }));
  project.commit({});
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['edited', (bytes) => bytes.toString().replaceAll('mailer', 'tailor')],
])('with checkpoints that are %s', async (_, damage) => {
  const project = await checked();
  project.write({ [CHECKPOINTS]: damage(fs.readFileSync(project.path(CHECKPOINTS))) });
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
});

test('a shallow clone that gets its history is searched anew', async () => {
  const origin = await checked();
  const project = new Project(`${origin.dir}-shallow`);
  origin.git('clone', '-q', '--depth=1', `file://${origin.dir}`, project.dir);
  expect(await subjects(project)).toEqual([]);
  project.git('fetch', '-q', '--unshallow');
  expect(await subjects(project)).toEqual(['mailer.go', 'roundPrice']);
});

test('only the commits since the checkpoint are read', async () => {
  const project = await checked();
  project.commit({ 'notes.txt': 'more' });
  vi.stubEnv('GIT_TRACE', project.path('.git/trace'));
  expect(await project.findings()).toHaveLength(2);
  expect(project.read('.git/trace').match(/git log .*/g)).toEqual([expect.stringContaining('--max-count=2 ')]);
});
