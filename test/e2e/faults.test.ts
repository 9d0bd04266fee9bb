// The states that git can be in, through the installed hooks. commit.test.ts has the plain forms of `commit -a`, a commit
// of one path, the first commit and a linked worktree; machine-faults.test.ts has what goes wrong underneath git.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { blocked, CART, FALSE_CLAIM, guarded, passed, succeeds } from '../support/hooks.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, MAP, RISK, SHOP } from '../support/shop.js';

const RENAMED = { Makefile: SHOP.Makefile.replace('seed:', 'sample:') };
const MENDED = { 'AGENTS.md': AGENTS.replace('make seed', 'make sample') };
const reminded = () => passed(expect.stringContaining(RISK));
const commit = (project, ...args) => project.run('git', ['commit', '-qm', 'change', ...args]);

/** Instructions at the root whose tasks are defined in a folder of their own. */
const WITH_ADMIN = {
  'AGENTS.md': `${AGENTS}- Admin site: \`cd admin && npm run serve\`, \`make -C admin assets\`; see \`admin/notes.txt\`.\n`,
  'admin/AGENTS.md': '# Admin\n\n- Start it with `npm run serve`, after `make -C .. seed`.\n',
  'admin/package.json': { scripts: { serve: 'node serve.js' } },
  'admin/Makefile': 'assets:\n\t@true\n',
  'admin/notes.txt': 'notes\n',
  '.agents/map.json': { ...MAP, ignore: ['admin/**'] },
};
const withLine = (line) => ({ 'AGENTS.md': `${WITH_ADMIN['AGENTS.md']}${line}\n` });

describe.each(['--sparse-index', '--no-sparse-index'])('a sparse checkout with %s', (index) => {
  test('judges by the files that are not on disk, and brings none of them there', () => {
    const project = guarded({ ...SHOP, ...WITH_ADMIN });
    project.git('sparse-checkout', 'set', index, 'src/cart');
    expect(project.commit(CART)).toMatchObject(reminded());
    expect(project.commit(withLine('- Prices are never floats.'))).toMatchObject(passed(''));
    expect(project.commit(withLine('- Ship: `cd admin && npm run ship`'))).toMatchObject(blocked('"ship"'));
    project.git('reset', '-q', '--hard');
    expect(project.commit({ ...RENAMED, ...MENDED })).toMatchObject(blocked('admin/AGENTS.md'));
    expect(['admin', '.agents'].filter((folder) => project.exists(folder))).toEqual([]);
  });
});

describe('a partial clone', () => {
  /** Has only the root's files and src/cart. `fetches` counts the times that git has turned to the remote since. */
  function partialClone(files) {
    const origin = Project.committed({ ...SHOP, ...WITH_ADMIN, ...files });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = new Project(scratchFolder());
    clone.git('clone', '-q', '--filter=blob:none', '--sparse', `file://${origin.dir}`, '.');
    clone.git('sparse-checkout', 'set', 'src/cart');
    const log = clone.path('.git/fetches');
    clone.write({ '.git/fetches': '' }).git('config', 'remote.origin.uploadpack', `echo >>'${log}'; git-upload-pack`);
    return { origin, clone, fetches: () => fs.statSync(log).size };
  }

  test('downloads nothing, takes what it cannot read as unknown, and still stops what it can prove', () => {
    const { clone, fetches } = partialClone();
    succeeds(clone.guard('install'));
    expect(clone.commit(CART)).toMatchObject(passed(''));
    expect(clone.commit(withLine('- Ship: `cd admin && npm run ship`'))).toMatchObject(passed(''));
    expect(clone.commit({ 'src/cart/total.ts': null, 'src/cart/sum.ts': 'sum' })).toMatchObject(passed(''));
    expect(clone.commit({ '.agentsrc': { block: 'all' } }).code).toBe(0);
    expect(clone.commit(withLine('- Stock: `make -C . restock`'))).toMatchObject(blocked('"restock"'));
    succeeds(clone.guard('doctor'));
    expect(fetches()).toBe(0);
    clone.git('cat-file', '-p', 'HEAD:admin/notes.txt');
    expect(fetches()).toBe(1);
  });

  test('lets commits through although the map was never fetched, and doctor says how to get it', () => {
    const { clone, fetches } = partialClone({ '.agentsrc': { map: '.agents/map.json' } });
    succeeds(clone.guard('install'));
    expect(clone.commit(CART)).toMatchObject(passed(''));
    expect(clone.commit({ '.agentsrc': { map: '.agents/map.json', block: 'all' } }).code).toBe(0);
    const [, mend] = /never fetched.*\n +\$ (.*)/.exec(succeeds(clone.guard('doctor')));
    expect(fetches()).toBe(0);
    succeeds(clone.run('sh', ['-c', mend]));
    expect(clone.commit({ 'src/cart/tax.ts': '' })).toMatchObject(reminded());
  });

  test('without old files is checked with few calls to git, and told how to get them', () => {
    const modules = (name) =>
      Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`m${at}.js`, `export function ${name}${at}() {}\n`]));
    const origin = Project.committed({ 'AGENTS.md': '- Round with `roundPrice7()`.\n', ...modules('roundPrice') });
    origin.commit(modules('other'));
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = new Project(scratchFolder());
    clone.git('clone', '-q', '--filter=blob:none', `file://${origin.dir}`, '.');
    const output = succeeds(
      clone.run(process.execPath, [CLI, 'check'], { env: { GIT_TRACE: clone.path('.git/trace') } }),
    );
    expect(clone.read('.git/trace').match(/built-in: /g).length).toBeLessThan(30);
    succeeds(clone.run('sh', ['-c', /partial clone.*`(.*)`/.exec(output)[1]]));
    expect(succeeds(clone.guard('check'))).toMatch(/^(?![^]*partial)[^]*stale-name/);
  });

  test('downloads nothing for the notice after a merge', () => {
    const { origin, clone, fetches } = partialClone();
    succeeds(clone.guard('install'));
    origin.commit({ 'admin/package.json': { scripts: { start: 'node serve.js' } }, 'admin/notes.txt': null });
    clone.git('fetch', '-q');
    const before = fetches();
    expect(succeeds(clone.run('git', ['merge', '-q', 'origin/main']))).toContain('admin/notes.txt');
    expect(fetches()).toBe(before);
  });
});

test('nothing in a submodule is judged, checked out or not, but removing it is', () => {
  const library = Project.committed({ Makefile: 'lib:\n', 'AGENTS.md': '- Run `make nothing`.\n' });
  const project = guarded({ ...SHOP, '.agents/map.json': null });
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'libs/tax');
  const text = `${AGENTS}- Rates: \`make -C libs/tax rates\`, from \`libs/tax/rates.csv\`. They live in \`libs/tax/\`.\n`;
  expect(project.commit({ 'AGENTS.md': text }).code).toBe(0);
  succeeds(new Project(project.path('libs/tax')).commit({ Makefile: null }));
  expect(project.commit({}).code).toBe(0);
  project.git('submodule', 'deinit', '-f', 'libs/tax');
  expect(project.commit({ 'AGENTS.md': `${text}- Prices are never floats.\n` })).toMatchObject(passed(''));
  project.git('rm', '-q', 'libs/tax');
  expect(commit(project)).toMatchObject(blocked('libs/tax'));
});

test('a file added with -N counts only once the commit takes it in', () => {
  const project = guarded();
  project.write({ 'src/pages/AGENTS.md': '- Run `make nothing`.\n' }).git('add', '-N', 'src/pages/AGENTS.md');
  project.write(CART).git('add', 'src/cart');
  expect(commit(project)).toMatchObject(reminded());
  expect(commit(project, '-a')).toMatchObject(blocked('"nothing"'));
  expect(project.git('status', '--porcelain')).toBe(' A src/pages/AGENTS.md\n');
});

test('an amend is judged by what it adds, also to the first commit', () => {
  const project = guarded();
  expect(project.commit(RENAMED, '--amend')).toMatchObject(blocked('"seed"'));
  expect(project.commit(MENDED, '--amend')).toMatchObject(passed(''));
  expect(project.commit(CART, '--amend')).toMatchObject(reminded());
  expect(project.git('rev-list', '--count', 'HEAD')).toBe('1\n');
});

test('a commit of some paths is judged without the rest of the index, which stays as it was', () => {
  const project = guarded().stage({ ...RENAMED, ...MENDED, ...CART });
  const index = project.git('ls-files', '--stage');
  expect(commit(project, 'Makefile')).toMatchObject(blocked('"seed"'));
  expect(project.git('ls-files', '--stage')).toBe(index);
  expect(project.run('git', ['commit', '-qm', 'x', 'total.ts'], { cwd: project.path('src/cart') })).toMatchObject(
    reminded(),
  );
  expect(commit(project, 'Makefile', 'AGENTS.md')).toMatchObject(passed(''));
});

test('commit -a in a linked worktree sees its deletions, and not those of the other', () => {
  const project = guarded();
  const linked = new Project(`${project.dir}-linked`);
  project.git('worktree', 'add', '-q', linked.dir);
  expect(commit(linked.write({ Makefile: null }), '-a')).toMatchObject(blocked('make seed'));
  expect(commit(project.write(CART), '-a')).toMatchObject(reminded());
  expect(linked.git('status', '--porcelain')).toBe(' D Makefile\n');
});

test('a worktree of a bare repository is guarded', () => {
  const bare = new Project(scratchFolder());
  bare.git('clone', '-q', '--bare', Project.committed(SHOP).dir, 'shop.git');
  bare.git('-C', 'shop.git', 'worktree', 'add', '-q', '../main', 'main');
  const project = new Project(bare.path('main'));
  succeeds(project.guard('install'));
  expect(project.commit(CART)).toMatchObject(reminded());
  expect(project.commit(RENAMED)).toMatchObject(blocked('"seed"'));
});

test('the first commit of an orphan branch is judged alone', () => {
  const project = guarded();
  project.git('switch', '-q', '--orphan', 'pages');
  expect(project.commit({ 'index.html': '' })).toMatchObject(passed(''));
  project.git('checkout', '-q', '--orphan', 'fresh', 'main');
  expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('"restock"'));
});

test('a detached HEAD is guarded, as when a rebase has stopped for an edit', () => {
  const project = guarded();
  succeeds(project.commit(CART));
  succeeds(project.run('git', ['rebase', '-qi', 'HEAD~'], { env: { GIT_SEQUENCE_EDITOR: 'echo break >>' } }));
  expect(project.git('branch', '--show-current')).toBe('');
  expect(project.commit(RENAMED, '--amend')).toMatchObject(blocked('"seed"'));
  expect(project.commit(MENDED, '--amend')).toMatchObject(passed(''));
  expect(succeeds(project.run('git', ['rebase', '--continue']))).not.toContain('agents-guard');
});

test('an unmerged index is named, and the merge is judged once it is resolved', () => {
  const project = guarded();
  project.git('checkout', '-qb', 'side');
  succeeds(project.commit({ ...RENAMED, ...MENDED }));
  project.git('checkout', '-q', 'main');
  succeeds(project.commit({ 'AGENTS.md': AGENTS.replace('Sample data', 'Books to try') }));
  expect(project.run('git', ['merge', 'side']).code).toBe(1);
  const [stages, conflicted] = [project.git('ls-files', '--stage'), project.read('AGENTS.md')];

  for (const args of [
    ['hook', 'pre-commit'],
    ['check', '--staged'],
  ])
    expect(project.guard(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('conflicts in AGENTS.md'),
    });
  expect([project.git('ls-files', '--stage'), project.read('AGENTS.md')]).toEqual([stages, conflicted]);

  project.git('checkout', '--ours', 'AGENTS.md');
  expect(project.stage({}).guard('hook', 'pre-commit')).toMatchObject(blocked('no target "seed"'));
  expect(commit(project.write(FALSE_CLAIM), '-a')).toMatchObject(blocked('"restock"'));
  expect(project.exists('.git/MERGE_HEAD')).toBe(true);
  expect(commit(project.write(MENDED), '-a')).toMatchObject(passed(''));
});
