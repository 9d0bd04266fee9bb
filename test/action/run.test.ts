import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { runAction } from '../../src/action/run.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, CHECK, MAP, RISK, ruleLines, SHOP } from '../support/shop.js';
import { startGitHub, TOKENS } from './github.js';

const CART = { 'src/cart/total.ts': 'export const total = 2;\n' };
const TOO_LONG = { 'AGENTS.md': AGENTS + ruleLines(130) };
const cartMap = (changes) => ({ '.agents/map.json': { groups: [{ ...MAP.groups[0], ...changes }, MAP.groups[1]] } });

vi.mock('node:timers/promises');
beforeEach(() => void sleep.mockClear());
const pauses = () => sleep.mock.calls.map(([ms]) => ms / 1000);

let shop;
beforeAll(() => {
  shop = Project.committed(SHOP);
  shop.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  shop.git('config', 'uploadpack.allowFilter', 'true');
});

const idOf = (revision) => shop.git('rev-parse', revision).trim();

/** Commits `files` on top of `from`, and returns the commit. */
function commitOn(from, files) {
  shop.git('checkout', '-q', '--detach', from);
  shop.commit(files, '--allow-empty');
  return idOf('HEAD');
}

const pullRequest = (head, base = idOf('main')) => ({
  pull_request: { number: 7, base: { sha: base }, head: { sha: head } },
});
const proposing = (files) => pullRequest(commitOn('main', files));

async function githubWith(comments) {
  const github = await startGitHub(shop.dir, comments);
  onTestFinished(github.stop);
  return github;
}

function jobFor(event, github, more) {
  const folder = scratchFolder('job-');
  fs.writeFileSync(path.join(folder, 'event.json'), JSON.stringify(event));
  fs.writeFileSync(path.join(folder, 'summary.md'), '');
  return {
    GITHUB_EVENT_PATH: path.join(folder, 'event.json'),
    GITHUB_STEP_SUMMARY: path.join(folder, 'summary.md'),
    GITHUB_REPOSITORY: 'books/shop',
    ...(github && { GITHUB_API_URL: github.url, GITHUB_SERVER_URL: github.url, GITHUB_TOKEN: TOKENS.workflow }),
    ...more,
  };
}

async function act(event, github, { checkout = shop, ...more } = {}) {
  const env = jobFor(event, github, more);
  const { lines, exitCode } = await runAction(checkout.dir, env);
  return { log: lines.join('\n'), failed: exitCode !== 0, summary: fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8') };
}

/** One commit and no history, as actions/checkout leaves it. */
function shallowCheckout(commit, ...flags) {
  const checkout = new Project(scratchFolder());
  checkout.git('init', '-q');
  checkout.git('remote', 'add', 'origin', `file://${shop.dir}`);
  checkout.git('fetch', '-q', '--depth=1', ...flags, 'origin', commit);
  checkout.git('update-ref', '--no-deref', 'HEAD', commit);
  return checkout;
}

test('one comment follows the pull request from push to push', async () => {
  const github = await githubWith();
  expect(await act(proposing({ 'src/pages/home.ts': '' }), github)).toMatchObject({ failed: false, summary: '' });
  expect(github.comments).toEqual([]);

  const cart = proposing(CART);
  await act(cart, github);
  await act(cart, github);
  expect(github.writes).toEqual(['POST']);
  expect(github.comments[0].body.split('\n').filter(Boolean)).toEqual([
    '<!-- agents-guard -->',
    '## agents-guard: no problems',
    '### the cart',
    '`src/cart/total.ts`',
    `- **risk** ${RISK}`,
    `- **check** \`${CHECK}\` (totals)`,
    `This is about commit ${cart.pull_request.head.sha.slice(0, 12)}.`,
  ]);

  const blocked = await act(proposing(TOO_LONG), github);
  expect(blocked.failed).toBe(true);
  expect(blocked.log).toMatch(/^::error file=AGENTS\.md,line=\d+,.*max-lines::/m);
  expect(github.comments[0].body).toContain('agents-guard: 1 error');

  await act(proposing({}), github);
  expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('no problems') })]);
});

test('a file that the map does not cover fails the job', async () => {
  const { failed, log } = await act(proposing({ 'src/search/find.ts': '' }));
  expect(failed).toBe(true);
  expect(log).toMatch(/^::error .*map-coverage::No group covers src\/search\/find\.ts/m);
});

test.each([
  [TOKENS.workflow, { login: 'github-actions[bot]', type: 'Bot' }],
  [TOKENS.personal, { login: 'keeper', type: 'User' }],
])("with the %s, our comment is found on a later page, past a reader's copy of it", async (token, user) => {
  const pasted = { user: { login: 'reader', type: 'User' }, body: '<!-- agents-guard -->\nmine' };
  const talk = Array.from({ length: 230 }, (_, id) => ({ id, ...pasted }));
  const github = await githubWith([...talk, { id: 230, user, body: '<!-- agents-guard -->\nold' }]);
  await act(proposing(CART), github, { GITHUB_TOKEN: token });
  expect(github.writes).toEqual(['PATCH']);
  expect(github.comments.filter(({ body }) => body.includes(RISK)).map(({ id }) => id)).toEqual([230]);
});

test('the job summary takes the report when no comment can, or should, be written', async () => {
  const [github, event] = [await githubWith(), proposing(CART)];
  const refused = await act(event, github, { GITHUB_TOKEN: TOKENS.readOnly });
  expect(refused).toMatchObject({ failed: false, summary: expect.stringContaining(RISK) });
  expect(refused.log).toMatch(/^::notice::The report is in the job summary\. GitHub answered 403/);
  expect((await act(event, github, { INPUT_COMMENT: 'false' })).summary).toContain(RISK);
  expect(github.comments).toEqual([]);
  github.stop();
  const unreached = await act(event, github);
  expect(unreached).toMatchObject({ failed: false, summary: expect.stringContaining(RISK) });
  expect([refused, unreached].map(({ log }) => log.includes('pull-requests: write'))).toEqual([true, false]);
});

test('a long report is cut to fit, and says how to see the rest', async () => {
  const github = await githubWith();
  const risks = Array.from({ length: 900 }, (_, i) => ({ text: `${i} ${'<价>'.repeat(i === 0 ? 30_000 : 20)}` }));
  await act(proposing({ ...CART, ...cartMap({ risks, checks: [] }) }), github);
  const [{ body }] = github.comments;
  const [, left] = /(\d+) more notes did not fit\. `git agents-guard read --base [0-9a-f]{12}` shows them all\.$/m.exec(
    body,
  );
  expect(Buffer.byteLength(body)).toBeLessThan(65_536);
  expect(body.match(/^- \*\*risk/gm).length + Number(left)).toBe(900);
});

test("the repository's text stays text, and its checks are not run", async () => {
  const github = await githubWith();
  const text = 'ask @books/staff <img src=x>\n::warning::made up';
  const files = { ...CART, ...cartMap({ title: text, risks: [{ text }], checks: [{ run: 'touch ran' }] }) };
  const { log } = await act(proposing({ ...files, 'src/new\n::warning::made up': '' }), github);
  expect(github.comments[0].body).toContain('made up');
  expect(github.comments[0].body).not.toMatch(/@books|<img|^::/m);
  expect(log).toContain('made up');
  expect(log).not.toMatch(/^::warning/m);
  expect(shop.exists('ran')).toBe(false);
});

test('a shallow checkout is deepened to the true merge base, although an older one comes into view first', async () => {
  const fork = commitOn('main', TOO_LONG);
  const head = commitOn(fork, CART);
  const tree = idOf(`${fork}^{tree}`);
  let tip = fork;
  for (let i = 0; i < 60; i++) tip = shop.git('commit-tree', tree, '-p', tip, '-m', 'later').trim();
  const base = shop.git('commit-tree', tree, '-p', tip, '-p', 'main', '-m', 'an old branch').trim();
  const result = await act(pullRequest(head, base), undefined, { checkout: shallowCheckout(head) });
  expect(result).toMatchObject({ failed: false, summary: expect.stringContaining(RISK) });
});

test('the trial merge knows the base better than an event that is out of date', async () => {
  const base = commitOn('main', TOO_LONG);
  const head = commitOn(base, CART);
  const merge = shop.git('commit-tree', `${head}^{tree}`, '-p', base, '-p', head, '-m', 'trial').trim();
  const result = await act(pullRequest(head), undefined, { checkout: shallowCheckout(merge) });
  expect(result).toMatchObject({ failed: false, summary: expect.stringContaining(RISK) });
});

test('a checkout of the base alone, with no file contents, still gets the verdict', async () => {
  const checkout = shallowCheckout(idOf('main'), '--filter=blob:none');
  const { log, summary } = await act(proposing({ ...CART, ...TOO_LONG }), undefined, { checkout });
  expect(log).toContain('max-lines');
  expect(summary).toContain(RISK);
});

test('a merge queue gets the gate, and any other event a check of the whole commit', async () => {
  const base = commitOn('main', TOO_LONG);
  const queued = { merge_group: { base_sha: base, head_sha: commitOn(base, CART) } };
  expect(await act(queued)).toMatchObject({ failed: false, summary: expect.stringContaining(RISK) });
  expect(await act({ ref: 'refs/heads/main' })).toMatchObject({ failed: true });
});

test('the built action exits 1 on an error, and 2 with an annotation when it cannot run', () => {
  const start = (event) => shop.run(process.execPath, [CLI, 'action'], { env: jobFor(event) });
  expect(start(proposing(TOO_LONG))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('::error file=AGENTS.md'),
  });
  expect(start(pullRequest('f'.repeat(40)))).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/^::error title=agents-guard::The commits of the change could not be fetched.*\n$/),
  });
});

test('the built action fetches with the token when the checkout kept no credentials, and comments', async () => {
  const [github, event] = [await githubWith(), proposing(CART)];
  const checkout = shallowCheckout(event.pull_request.head.sha);
  checkout.git('remote', 'set-url', 'origin', `${github.url}/books/shop`);
  const env = { ...process.env, no_proxy: '127.0.0.1', ...jobFor(event, github) };
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'action'], { cwd: checkout.dir, env });
  expect(stdout).toBe('agents-guard: no problems.\n');
  expect(github.comments[0].body).toContain(RISK);
  expect(checkout.read('.git/config')).not.toContain('extraheader');
});

test('a hint can be pasted in a clone that has run install', async () => {
  const manifest = JSON.stringify(SHOP['package.json'], null, 2).replace('"test":', '"unit":');
  const { summary, log } = await act(proposing({ 'package.json': manifest }));
  for (const text of [summary, log]) expect(text).toMatch(/`git agents-guard fix --base [0-9a-f]{12}`/);
});

test("a push that cannot be judged takes back the comment's verdict", async () => {
  const github = await githubWith();
  await act(proposing(CART), github);
  const broken = await act(proposing({ ...CART, '.agentsrc': { '@team': 1 } }), github);
  expect(broken).toMatchObject({ failed: true, log: expect.stringContaining('not a known key') });
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(/could not run\n\n\.agentsrc.*"@\u2060team" is not a known key/);
});

test("a checkout that git distrusts gets git's own advice, and takes back the verdict", async () => {
  const [github, event] = [await githubWith(), proposing(CART)];
  await act(event, github);
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { failed, log } = await act(event, github);
  expect(failed).toBe(true);
  expect(log).toContain(`git config --global --add safe.directory ${shop.dir}`);
  expect(github.comments[0].body).toContain('could not run');
});

test('with no checkout, the job says which step is missing', async () => {
  const { failed, log } = await act(proposing(CART), undefined, { checkout: { dir: scratchFolder() } });
  expect(failed).toBe(true);
  expect(log).toMatch(/^::error .*not in a git repository.*actions\/checkout/);
});

test("a merge queue's shallow checkout is judged against the entry before it, with no comment", async () => {
  const github = await githubWith();
  const base = commitOn('main', TOO_LONG);
  const head = commitOn(base, { 'src/search/find.ts': '' });
  const event = { merge_group: { base_sha: base, head_sha: head } };
  const { failed, log } = await act(event, github, { checkout: shallowCheckout(head) });
  expect([failed, log.match(/map-coverage|max-lines/g)]).toEqual([true, ['map-coverage']]);
  expect(github.comments).toEqual([]);
});

const OUTAGE = { status: 502, message: 'Bad Gateway' };
const LIMIT = { status: 403, message: 'API rate limit exceeded' };
const resetIn = (seconds) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
});

test.each([
  [
    'server errors',
    [
      { route: 'GET', ...OUTAGE },
      { route: 'POST', ...OUTAGE },
    ],
    [1, 4],
  ],
  ['an error for a comment that was stored', [{ route: 'POST', ...OUTAGE, handled: true }], [1]],
  ['a 429 that names a time', [{ route: 'POST', status: 429, headers: { 'retry-after': '30' } }], [30]],
  ['a rate limit that names none', [{ route: 'POST', ...LIMIT }], [60]],
  ['a rate limit that has just ended', [{ route: 'GET', ...LIMIT, headers: resetIn(0) }], [1]],
])('after %s, the comment is written once', async (_, faults, expected) => {
  const github = await githubWith();
  github.faults.push(...faults);
  expect(await act(proposing(CART), github)).toEqual({ failed: false, log: 'agents-guard: no problems.', summary: '' });
  expect([github.writes, pauses()]).toEqual([['POST'], expected]);
});

test('a server error about whose token it is starts no second comment', async () => {
  const github = await githubWith();
  await act(proposing(CART), github, { GITHUB_TOKEN: TOKENS.personal });
  github.faults.push({ route: 'GET /user', ...OUTAGE });
  await act(proposing(TOO_LONG), github, { GITHUB_TOKEN: TOKENS.personal });
  expect(github.writes).toEqual(['POST', 'PATCH']);
});

test.each([
  ['an outage that lasts', TOO_LONG, Array(4).fill({ route: 'PATCH', ...OUTAGE }), [1, 4, 16]],
  ['a rate limit that ends in an hour', TOO_LONG, [{ route: 'GET', ...LIMIT, headers: resetIn(3600) }], []],
  ['a refusal, when the push cannot be judged', { '.agentsrc': '{' }, [{ route: 'PATCH', status: 403 }], []],
])('the job says that the old "no problems" stands after %s', async (_, files, faults, expected) => {
  const github = await githubWith();
  await act(proposing(CART), github);
  github.faults.push(...faults);
  const { failed, log, summary } = await act(proposing(files), github);
  expect(github.comments[0].body).toContain('no problems');
  expect([failed, pauses()]).toEqual([true, expected]);
  expect(log).toMatch(/^::warning::The comment on the pull request could not be updated/);
  expect(summary).toMatch(
    /^> The comment on the pull request could not be updated.*\n\n## agents-guard: (1 error|could not run)/,
  );
});

test('the comment has the rules for the changed files, and folds away the lines that describe them', async () => {
  const lines = '- Never round in `src/cart/total.ts`.\n- `src/cart/total.ts` adds the tax </details> @all.\n';
  const base = commitOn('main', { 'AGENTS.md': lines });
  const { summary } = await act(pullRequest(commitOn(base, CART), base));
  expect(summary).toContain(
    '### Rules for these files\n\n- `AGENTS.md:1` Never round in `src/cart/total.ts`.\n\n<details>',
  );
  expect(summary).toContain(
    '- `AGENTS.md:2` `src/cart/total.ts` adds the tax &lt;/details&gt; @\u2060all.\n\n</details>',
  );
});
