// The main job, through the installed hooks and real git.
import { expect, test } from 'vitest';
import { blocked, guarded, passed } from '../support/hooks.js';
import { CLI, Project } from '../support/project.js';
import { AGENTS, CHECK, MAP, RISK, ruleLines, SCRIPTS, SHOP } from '../support/shop.js';

const CART = { 'src/cart/total.ts': 'export const total = 0;\n' };
const PAGE = { 'src/pages/home.ts': 'edited' };
const STALE = { 'AGENTS.md': `${AGENTS}- Warm the cache with \`make warm\`.\n` };
const REMINDER = `the cart  src/cart/total.ts\n  risk   ${RISK}\n  check  ${CHECK}  (totals)\n`;

/** A colleague commits `files` on the branch "side", without the hooks. */
function onSide(project, files) {
  project.git('checkout', '-qb', 'side');
  project.commit(files, '--no-verify');
  project.git('checkout', '-q', 'main');
  return project;
}

test('a commit shows the notes of its paths, and is otherwise silent', () => {
  const project = guarded();
  expect(project.commit(CART)).toMatchObject(passed(REMINDER));
  expect(project.commit(PAGE)).toMatchObject(passed(''));
  expect(project.commit({ 'src/cart/total.ts': null, 'src/cart/sum.ts': '' }).output).toContain(
    'src/cart/sum.ts and 1 more',
  );
  expect(project.commit({}, '--amend')).toMatchObject(passed(''));
});

test('renaming a script blocks, and the hinted command mends it', () => {
  const project = guarded();
  const scripts = { test: SCRIPTS.test, e2e: SCRIPTS['test:e2e'], build: SCRIPTS.build };
  expect(project.commit({ 'package.json': { scripts } })).toMatchObject({
    code: 1,
    output: [
      'AGENTS.md:6:27  error  unknown-command',
      '  6 │ - Browser tests: `npm run test:e2e`',
      '    │                           ^^^^^^^^',
      '  package.json has no script "test:e2e": this commit renames it to "e2e".',
      '  Run `git agents-guard fix`, then stage AGENTS.md.',
      '',
      'agents-guard: commit blocked by 1 error.\n',
    ].join('\n'),
  });
  project.git('agents-guard', 'fix');
  expect(project.commit({})).toMatchObject(passed(''));
});

test('the cap, filler, a dead command and a broken map each block', () => {
  const project = guarded({ ...SHOP, '.agentsrc': 'maxLines: 10\n' });
  expect(project.commit({ 'AGENTS.md': AGENTS + ruleLines(4) })).toMatchObject(blocked('max-lines'));
  expect(project.commit({ 'AGENTS.md': `${AGENTS}- Always write clean, readable code.\n` })).toMatchObject(
    blocked('no-filler'),
  );
  expect(project.commit(STALE)).toMatchObject(blocked('"warm"'));
  expect(project.commit({ 'AGENTS.md': AGENTS, '.agents/map.json': '{ "groups": [' })).toMatchObject(
    blocked('map-invalid'),
  );
});

test('what is being committed is judged, by commit -a and by a path too, and the disk is left alone', () => {
  const project = guarded().stage(CART).write(STALE);
  expect(project.run('git', ['commit', '-qam', 'x'])).toMatchObject(blocked('"warm"'));
  expect(project.run('git', ['commit', '-qm', 'x', 'AGENTS.md'])).toMatchObject(blocked('"warm"'));
  expect(project.run('git', ['commit', '-qm', 'x'])).toMatchObject(passed(REMINDER));
  expect(project.read('AGENTS.md')).toBe(STALE['AGENTS.md']);
});

test('the first commit of a SHA-256 repository with a space and a line break in its path', () => {
  const project = Project.staged({ ...SHOP, ...STALE }, { prefix: 'my\nshop ', init: ['--object-format=sha256'] });
  project.guard('install');
  expect(project.commit({})).toMatchObject(blocked('"warm"'));
  expect(project.commit({ 'AGENTS.md': AGENTS })).toMatchObject(passed(REMINDER));
});

test('a subfolder of a linked worktree with a detached HEAD', () => {
  const project = guarded();
  const linked = new Project(`${project.dir}-linked`);
  project.git('worktree', 'add', '-q', '--detach', linked.dir);
  expect(linked.stage(CART).run('git', ['commit', '-qm', 'x'], { cwd: linked.path('src') })).toMatchObject(
    passed(REMINDER),
  );
  expect(linked.commit(STALE)).toMatchObject(blocked('"warm"'));
});

test('with no map, the lines of the instructions that name a staged file are shown', () => {
  const project = guarded({ ...SHOP, '.agents/map.json': null });
  expect(project.commit({ 'src/api/client.ts': '' })).toMatchObject(
    passed('AGENTS.md:11  Never edit `src/api/client.ts`; `npm run build` writes it.\n'),
  );
  expect(project.commit({ 'src/api/other.ts': '' })).toMatchObject(passed(''));
});

test('a commit that touches many groups gets about a screen', () => {
  const ids = Array.from({ length: 40 }, (_, index) => `g${index}`);
  const groups = [...MAP.groups, ...ids.map((id) => ({ id, files: [id], risks: [{ text: `risk of ${id}` }] }))];
  const project = guarded({ ...SHOP, '.agents/map.json': { groups } });
  const lines = project
    .commit(Object.fromEntries(ids.map((id) => [id, ''])))
    .output.trimEnd()
    .split('\n');
  const base = project.git('rev-parse', 'HEAD^').slice(0, 12);
  expect([lines.length, lines.at(-1)]).toEqual([21, `30 more notes: \`git agents-guard read --base ${base}\``]);
  expect(project.git('agents-guard', 'read', '--base', base)).toContain('risk of g39');
});

test.each([
  ['a fast-forward', (project) => project.run('git', ['merge', '-q', 'side'])],
  ['a squash', (project) => project.run('git', ['merge', '-q', '--squash', 'side'])],
  ['a rebase', (project) => project.commit(PAGE) && project.run('git', ['rebase', '-q', 'side'])],
  [
    'a merge that a commit concludes',
    (project) => project.run('git', ['merge', '--no-ff', '--no-commit', 'side']) && project.commit({}),
  ],
])('after %s, new gaps in the map are named and older ones counted', (_, merge) => {
  const { code, output } = merge(onSide(guarded({ ...SHOP, 'old/a.ts': '' }), { 'search/index.ts': 'export {};\n' }));
  expect(code).toBe(0);
  expect(output).toContain('No group covers search/index.ts.');
  expect(output).toContain('the map has 1 older gap');
  expect(output).not.toContain('old/a.ts');
});

test('a merge is silent while the map holds, and its hint mends what it made false', () => {
  expect(onSide(guarded(), CART).run('git', ['merge', '-q', 'side'])).toMatchObject(passed(''));
  const project = onSide(guarded(), { Makefile: SHOP.Makefile.replace('seed:', 'sample:') });
  const [, hinted] = /`(git agents-guard fix[^`]*)`/.exec(project.run('git', ['merge', '-q', 'side']).output);
  expect(project.git('status', '--porcelain')).toBe('');
  project.run('sh', ['-c', hinted]);
  expect(project.read('AGENTS.md')).toContain('`make sample`');
});

test('a clean merge warns when the two sides together pass the cap', () => {
  const maxLines = AGENTS.split('\n').filter(Boolean).length + 1;
  const project = onSide(guarded({ ...SHOP, '.agentsrc': { maxLines } }), {
    'AGENTS.md': `${AGENTS}- Dates are in UTC.\n`,
  });
  expect(project.commit({ 'AGENTS.md': `Sizes are in rem.\n\n${AGENTS}` }).code).toBe(0);
  const { code, output } = project.run('git', ['merge', '-q', '--no-edit', 'side']);
  expect(code).toBe(0);
  expect(output).toMatch(/^AGENTS.md:\d+:1 {2}warn {2}max-lines/m);
});

test('a damaged code cache is rebuilt', () => {
  const project = guarded();
  project.commit(PAGE);
  const cache = project.run('cat', ['.git/agents-guard/cache/hooks'], { encoding: 'buffer' }).stdout;
  project.write({ '.git/agents-guard/cache/hooks': cache.fill(0xff, 4096, 8192) });
  expect(project.commit(CART)).toMatchObject(passed(REMINDER));
});

test('the results that hooks keep change no verdict, whether they are fresh, old or damaged', () => {
  const project = guarded();
  const sections = ['Build', 'Ship'].map((title) => `## ${title}\n\n${`The ${title} step has a log. `.repeat(20)}\n`);
  const verdictOn = (line) => {
    project.write({ 'AGENTS.md': `# Shop\n\n${line}\n\n${sections.join('\n')}\n- Run \`npm run coffee\`.\n` });
    project.git('add', 'AGENTS.md');
    const { code, output } = project.run('git', ['commit', '-qm', 'edit']);
    return { code, places: output.match(/^AGENTS\.md:\d+:\d+ +\w+ +\S+/gm) };
  };
  const blockedAt = (line) => ({ code: 1, places: [`AGENTS.md:${line}:16  error  unknown-command`] });
  expect(verdictOn('Prices are in cents.')).toEqual(blockedAt(13));
  expect(verdictOn('Prices are in cents.\nDates are in UTC.')).toEqual(blockedAt(14));
  const file = '.git/agents-guard/cache/results';
  expect(project.read(file)).toContain('coffee');
  project.write({ [file]: project.read(file).replaceAll('inlineCode', 'text') });
  expect(verdictOn('Prices are in cents.')).toEqual(blockedAt(13));
});

test('a closed pipe ends quietly, and a full disk is named', () => {
  const project = Project.staged({ ...SHOP, ...STALE });
  const redirected = (redirect) => project.run('sh', ['-c', `"$@" ${redirect}`, 'sh', process.execPath, CLI, 'check']);
  expect(redirected('| true').output).toBe('');
  if (project.run('test', ['-w', '/dev/full']).code === 0)
    expect(redirected('>/dev/full')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('could not be written'),
    });
});

test('a rebase is reviewed from its start, though a commit was split on the way', () => {
  const project = onSide(guarded(), { 'search/index.ts': 'export {};\n' });
  project.commit(PAGE);
  project.git('-c', 'sequence.editor=echo break >>', 'rebase', '-qi', 'side');
  project.git('reset', '-q', 'HEAD~');
  project.commit({});
  expect(project.run('git', ['rebase', '--continue']).output).toContain('No group covers search/index.ts.');
});

test('a rebase that changes no file, and a squash that stops at a conflict, add nothing to what git says', () => {
  const project = onSide(guarded({ ...SHOP, 'old/a.ts': '' }), { 'src/pages/home.ts': 'theirs' });
  project.commit(PAGE);
  project.commit(CART);
  expect(project.run('git', ['rebase', '-q', '--signoff', 'HEAD~2'])).toMatchObject(passed(''));
  const { output } = project.run('git', ['merge', '--squash', 'side']);
  expect(output).toContain('CONFLICT');
  expect(output).not.toContain('agents-guard');
});

test('a merge that brings many problems shows a false command first, and names the gaps in a line each', () => {
  const gaps = [...'abcdef'].map((name) => `${name}/index.ts`);
  const incoming = { ...Object.fromEntries(gaps.map((path) => [path, path])), Makefile: 'other:\n' };
  const { output } = onSide(guarded(), incoming).run('git', ['merge', '-q', 'side']);
  expect(output).toMatch(/^AGENTS.md:7:\d+ {2}warn {2}unknown-command/);
  for (const path of gaps) expect(output).toContain(path);
  expect(output.split('\n').length).toBeLessThan(25);
});

test('a very long note is cut, and a line break in a file name starts no line', () => {
  const groups = [{ ...MAP.groups[0], risks: [{ text: 'cents '.repeat(9000) }] }, MAP.groups[1]];
  const { output } = guarded({ ...SHOP, '.agents/map.json': { groups } }).commit({ ...CART, 'new\nfolder/a.ts': '' });
  expect(output.length).toBeLessThan(1000);
  expect(output).toContain('No group covers new folder/a.ts.');
});
