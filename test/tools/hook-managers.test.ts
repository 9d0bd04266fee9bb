import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  committedCommand,
  forwardingLine,
  GIT_HOOKS,
  privateHookLine,
  sharedHookLine,
} from '../../src/install/launch-line.js';
import {
  blocked,
  CART,
  cloneOf,
  expectGuarded,
  FALSE_CLAIM,
  guarded,
  linkPackage,
  succeeds,
  times,
  wholeStory,
  withEnvironment,
} from '../support/hooks.js';
import { PACKAGE_ROOT, Project, run, scratchFolder } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';
import { findTool, TOOLS, TOOLS_PATH } from '../support/tools.js';

const isInstalled = (program) => Boolean(findTool(program));

const equipped = (project, env) =>
  withEnvironment(project, {
    PATH: TOOLS_PATH,
    PRE_COMMIT_HOME: scratchFolder('home-'),
    PREK_HOME: scratchFolder('home-'),
    ...env,
  });
const shopWith = (files) => equipped(Project.committed({ ...SHOP, ...files }));
const ownHooks = (project) => fs.readdirSync(project.path('.git/hooks')).filter((name) => !name.endsWith('.sample'));

const LEFTHOOK = {
  'lefthook.yml': '# Our hooks\npre-commit:\n    parallel: true\n    jobs:\n        - run: echo linted # quick\n',
  '.lefthook.toml': '[pre-commit.commands.lint]\nrun = "echo linted"\n',
  '.config/lefthook.json': { 'pre-commit': { commands: { lint: { run: 'echo linted' } } } },
};
const SIMPLE = { 'package.json': { ...SHOP['package.json'], 'simple-git-hooks': { 'pre-commit': 'echo linted' } } };
const PRE_COMMIT =
  'repos:\n-   repo: local\n    hooks:\n    -   {id: lint, name: linted, entry: "true", language: system}\n';
const PREK =
  '# Our hooks\n[[repos]]\nrepo = "local"\nhooks = [{ id = "lint", name = "linted", entry = "true", language = "system" }]\n';
const FILTERED =
  'pre-commit:\n  files: echo a.txt\n  exclude: ["*.md", "*.yml", "*.ts", Makefile]\n  commands:\n    lint:\n      run: echo linted {files}\n      files: echo package.json\n';

describe.each([
  ...Object.entries(LEFTHOOK).map(([file, text]) => [file, { [file]: text }, ['lefthook', 'install']]),
  ['simple-git-hooks', SIMPLE, ['simple-git-hooks']],
  ['pre-commit', { '.pre-commit-config.yaml': PRE_COMMIT }, ['pre-commit', 'install']],
  [
    'pre-commit at every stage',
    { '.pre-commit-config.yaml': `default_install_hook_types: [${GIT_HOOKS}]\n${PRE_COMMIT}` },
    ['pre-commit', 'install'],
  ],
  ['lefthook with a filter on the hook', { 'lefthook.yml': FILTERED }, ['lefthook', 'install']],
  ['prek', { '.pre-commit-config.yaml': PRE_COMMIT }, ['prek', 'install']],
  [
    'prek.toml at every stage',
    { 'prek.toml': `default_install_hook_types = ${JSON.stringify(GIT_HOOKS)}\n${PREK}` },
    ['prek', 'install'],
  ],
])('%s', (name, files, [program, ...args]) => {
  const story = test.skipIf(!isInstalled(program));

  story('already installed', () => {
    const project = shopWith(files);
    succeeds(project.run(program, args));
    const before = ownHooks(project);
    expect(wholeStory(project)).toEqual(Object.keys(files));
    expect(project.commit({ 'a.txt': '' }).output).toContain('linted');
    expect(ownHooks(project)).toEqual(before);
  });

  story('installed after agents-guard, and then by a teammate', () => {
    const project = shopWith(files);
    succeeds(project.guard('install'));
    expect(times(succeeds(project.commit(CART)), RISK)).toBe(1);
    const teammate = equipped(cloneOf(project));
    linkPackage(teammate);
    for (const each of [project, teammate]) {
      succeeds(each.run(program, args));
      const output = succeeds(each.commit({ 'src/cart/tax.ts': '' }));
      expect([times(output, RISK), output]).toEqual([1, expect.stringContaining('linted')]);
    }
    succeeds(project.guard('doctor'));
    succeeds(project.guard('uninstall'));
    const output = succeeds(project.commit({ 'src/cart/tax.ts': '1' }));
    expect([output.includes('agents-guard'), output.includes('linted')]).toEqual([false, true]);
  });
});

const gateIn = (project) => JSON.parse(project.guard('doctor', '--format', 'json').stdout).checks[0];

/** The gate lets a false claim through, `doctor` says why, and its command mends that. */
function expectMended(project, cause) {
  succeeds(project.commit(FALSE_CLAIM));
  project.git('reset', '-q', '--hard', 'HEAD~');
  const { status, message, mend } = gateIn(project);
  expect([status, message]).toEqual(['problem', expect.stringContaining(cause)]);
  succeeds(project.run('sh', ['-c', mend]));
  expect(gateIn(project).status).toBe('ok');
  expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
}

function guardedWith(files, ...setUp) {
  const project = shopWith(files);
  succeeds(project.run(setUp[0], setUp.slice(1)));
  succeeds(project.guard('install'));
  succeeds(project.commit({}, '--allow-empty'));
  return project;
}

describe.each(['pre-commit', 'prek'].filter(isInstalled))('%s with a config of another name', (program) => {
  const FILES = { '.pre-commit-config.yaml': PRE_COMMIT, 'ci/our hooks.yaml': PRE_COMMIT };
  const install = ['install', '-c', 'ci/our hooks.yaml'];

  test('gets our entry there', () => {
    const project = shopWith(FILES);
    succeeds(project.run(program, install));
    succeeds(project.guard('install'));
    expect(project.read('.pre-commit-config.yaml')).toBe(PRE_COMMIT);
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
    succeeds(project.guard('uninstall'));
    expect(project.read('ci/our hooks.yaml')).toBe(PRE_COMMIT);
  });

  test('chosen later is reported', () => {
    const project = guardedWith(FILES, program, 'install');
    succeeds(project.run(program, install));
    expectMended(project, `${program} does not call`);
  });

  test('goes on running the hook of ours that it displaced', () => {
    const project = shopWith(FILES);
    succeeds(project.guard('install'));
    succeeds(project.run(program, install));
    expect(times(succeeds(project.commit(CART)), RISK)).toBe(1);
  });
});

describe.skipIf(!isInstalled('prek'))('prek', () => {
  test('reads prek.toml and not the YAML config beside it', () => {
    const project = guardedWith({ '.pre-commit-config.yaml': PRE_COMMIT, 'prek.toml': PREK }, 'prek', 'install');
    expect(project.read('.pre-commit-config.yaml')).toBe(PRE_COMMIT);
    succeeds(project.run('prek', ['install']));
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
  });

  test.each([
    ['--skip agents-guard', ['--skip', 'agents-guard']],
    ['only lint', ['lint']],
  ])('installed with %s is reported', (cause, args) => {
    const project = guardedWith({ 'prek.toml': PREK }, 'prek', 'install');
    succeeds(project.run('prek', ['install', ...args]));
    expectMended(project, cause);
  });

  test('installed for a subfolder gets a line in its script, and doctor says that it will not last', () => {
    const project = guardedWith({ 'src/prek.toml': PREK }, 'prek', '--cd', 'src', 'install');
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
    expect(gateIn(project)).toMatchObject({ status: 'note', message: expect.stringContaining('until `prek install`') });
  });
});

describe('lefthook', () => {
  const withSetting = (settings) => {
    const project = guardedWith({ 'lefthook.yml': LEFTHOOK['lefthook.yml'] }, 'lefthook', 'install');
    succeeds(project.commit({ 'lefthook-local.yml': { 'pre-commit': settings } }, '--no-verify'));
    return project;
  };

  test.each([{ exclude: ['*.md'] }, { files: 'git ls-files none' }])('with %j added later is reported', (settings) => {
    expectMended(withSetting(settings), `"${Object.keys(settings)}" on the pre-commit hook in lefthook-local.yml`);
  });

  test.each([
    ['"exclude" on the pre-commit hook', { exclude: ['*'] }],
    ['"glob" on our command', { commands: { 'agents-guard': { glob: '*.js' } } }],
    ['"skip"', { skip: [{ ref: 'main' }] }],
    ['"only"', { only: ['merge'] }],
    ['"exclude_tags"', { exclude_tags: ['agents-guard'] }],
  ])('skips us for %s, and install says so', (cause, settings) => {
    const project = withSetting(settings);
    expect(succeeds(project.guard('install'))).toContain(cause);
    succeeds(project.commit(FALSE_CLAIM));
    expect(gateIn(project)).toMatchObject({ status: 'problem', message: expect.stringContaining(cause) });
  });
});

test('the scripts that simple-git-hooks writes from our config guard too', () => {
  const project = shopWith(SIMPLE);
  succeeds(project.run('simple-git-hooks', []));
  wholeStory(project, { afterInstall: () => succeeds(project.run('simple-git-hooks', [])) });
  expect(ownHooks(project)).toEqual(['pre-commit']);
});

test('lefthook is not handed a hook for which the user has a script, since it would displace it', () => {
  const project = shopWith({ 'lefthook.yml': LEFTHOOK['lefthook.yml'] });
  succeeds(project.run('lefthook', ['install']));
  project.write({ '.git/hooks/post-merge': '#!/bin/sh\ntouch .git/merged\n' });
  wholeStory(project);
  expect(project.exists('.git/merged')).toBe(true);
});

test.skipIf(!findTool('pre-commit'))('the hooks of .pre-commit-hooks.yaml guard', () => {
  const manifest = fs.readFileSync(path.join(PACKAGE_ROOT, '.pre-commit-hooks.yaml'), 'utf8');
  succeeds(run(findTool('pre-commit'), ['validate-manifest', '.pre-commit-hooks.yaml'], { cwd: PACKAGE_ROOT }));
  // `language: node` would download a node; the built CLI on the PATH stands in for what it installs.
  const source = Project.committed({
    '.pre-commit-hooks.yaml': manifest.replaceAll('language: node', 'language: system'),
  });
  source.write({ 'agents-guard': `#!/bin/sh\nexec node "${PACKAGE_ROOT}/dist/agents-guard.cjs" "$@"\n` });
  const hooks = ['agents-guard', 'agents-guard-post-merge', 'agents-guard-post-rewrite'].map((id) => ({ id }));
  const config = { repos: [{ repo: source.dir, rev: source.git('rev-parse', 'HEAD').trim(), hooks }] };
  const project = equipped(Project.committed({ ...SHOP, '.pre-commit-config.yaml': config }), {
    PATH: `${source.dir}:${TOOLS_PATH}`,
  });
  succeeds(project.run('pre-commit', ['install', ...GIT_HOOKS.flatMap((hook) => ['-t', hook])]));
  expectGuarded(project);
});

describe('husky', () => {
  const [HUSKY, LINT_STAGED] = ['husky/bin.js', 'lint-staged/bin/lint-staged.js'].map((file) =>
    path.join(PACKAGE_ROOT, 'node_modules', file),
  );

  test('in a subfolder', () => {
    const project = shopWith({
      'src/api/package.json': { scripts: { prepare: 'cd ../.. && husky src/api/.husky' } },
      'src/api/.husky/pre-commit': 'cd src/api\necho linted\n',
    });
    succeeds(project.run(process.execPath, [HUSKY, 'src/api/.husky']));
    expect(wholeStory(project)).toEqual(GIT_HOOKS.map((hook) => `src/api/.husky/${hook}`));
    expect(project.commit({ 'a.txt': '' }).output).toContain('linted');
  });

  test('with lint-staged, which goes on running its tasks', () => {
    const project = shopWith({
      '.husky/pre-commit': `node "${LINT_STAGED}" --quiet\n`,
      '.lintstagedrc.json': { '*.txt': 'grep -q spelled' },
    });
    succeeds(project.run(process.execPath, [HUSKY]));
    const afterInstall = () => {
      expect(project.commit({ 'a.txt': 'speled' }).code).toBe(1);
      succeeds(project.commit({ 'a.txt': 'spelled' }));
    };
    wholeStory(project, { afterInstall });
  });
});

/** A user's files, with a git config that makes hooks/ the global hooks folder. */
function homeWith(files) {
  const home = new Project(scratchFolder('home-'));
  const config = `[include]\npath = ${process.env.GIT_CONFIG_GLOBAL}\n[core]\nhooksPath = ${home.path('hooks')}\n`;
  return home.write({ ...files, config });
}

const NEW_GIT = process.env.NEW_GIT_BIN ?? path.join(TOOLS, '.conda/bin');

test.skipIf(!fs.existsSync(path.join(NEW_GIT, 'git')))(
  'git 2.54 runs our hooks beside those of a global folder',
  () => {
    const home = homeWith({ 'hooks/pre-commit': '#!/bin/sh\necho policy checked\n' });
    const project = equipped(Project.committed(SHOP), {
      PATH: `${NEW_GIT}:${TOOLS_PATH}`,
      GIT_CONFIG_GLOBAL: home.path('config'),
    });
    wholeStory(project, {
      afterInstall: () => expect(project.commit({ 'a.txt': '' }).output).toContain('policy checked'),
    });
    expect(fs.readdirSync(home.path('hooks'))).toEqual(['pre-commit']);
  },
);

test.skipIf(!fs.existsSync(path.join(NEW_GIT, 'git'))).each(['pre-commit', 'agents-guard-pre-commit'])(
  'git 2.56 with hook.%s.enabled=false is reported',
  (name) => {
    const project = equipped(Project.committed(SHOP), {
      PATH: `${NEW_GIT}:${TOOLS_PATH}`,
      GIT_CONFIG_GLOBAL: homeWith({}).path('config'),
    });
    project.git('config', `hook.${name}.enabled`, 'false');
    expect(succeeds(project.guard('install'))).toContain(`git config hook.${name}.enabled true`);
    expectMended(project, `hook.${name}.enabled`);
  },
);

test('a global folder that hands over to the repository guards on any git', () => {
  const home = homeWith(
    Object.fromEntries(GIT_HOOKS.map((hook) => [`hooks/${hook}`, `#!/bin/sh\n${forwardingLine(hook)}\n`])),
  );
  wholeStory(equipped(Project.committed(SHOP), { GIT_CONFIG_GLOBAL: home.path('config') }));
});

describe('the shell that we write', () => {
  const SCRIPTS = {
    'hooks/launch': fs.readFileSync(path.join(PACKAGE_ROOT, 'hooks/launch'), 'utf8'),
    'the lines of hook scripts': GIT_HOOKS.flatMap((hook) => [
      privateHookLine(hook),
      sharedHookLine(hook),
      forwardingLine(hook),
    ]).join('\n'),
    'what those give to sh -c': committedCommand([], { folder: 'my site', forAgent: true })[2],
  };

  test.skipIf(!findTool('shellcheck')).each(Object.keys(SCRIPTS))('passes shellcheck: %s', (name) => {
    // The shared line has no double quotes on purpose.
    const unquoted = name === 'hooks/launch' ? [] : ['--exclude=SC2016,SC2046,SC2068,SC2086,SC2164'];
    succeeds(run(findTool('shellcheck'), ['--shell=sh', ...unquoted, '-'], { input: SCRIPTS[name] }));
  });

  test.skipIf(!findTool('dash')).each([privateHookLine, sharedHookLine])('guards under dash -eu: %o', (lineOf) => {
    const bin = new Project(scratchFolder('bin-')).write({ sh: { link: findTool('dash') } });
    const project = withEnvironment(guarded(), { PATH: `${bin.dir}:${TOOLS_PATH}` });
    const underDash = (script) => `#!${findTool('dash')} -eu\n${script}\n`;
    project.write({ '.git/agents-guard/launch': underDash(project.read('.git/agents-guard/launch')) });
    for (const hook of GIT_HOOKS) project.write({ [`.git/hooks/${hook}`]: underDash(lineOf(hook)) });
    expectGuarded(project);
  });
});
