// `install --team` and `prepare`. test/tools/team.test.ts tells the whole story with real package managers.
import { describe, expect, test } from 'vitest';
import { committedCommand, GIT_HOOKS } from '../../src/install/launch-line.js';
import { blocked, cloneOf, FALSE_CLAIM, guarded, succeeds, wholeStory } from '../support/hooks.js';
import { CLI, Project } from '../support/project.js';
import { SHOP } from '../support/shop.js';

const STEP = '(agents-guard prepare || echo skipped)';
const shopWith = (manifest, files) =>
  Project.committed({ ...SHOP, 'package.json': { ...SHOP['package.json'], ...manifest }, ...files });
const scriptsOf = (project) => JSON.parse(project.read('package.json')).scripts;

test('--team shares a package.json with simple-git-hooks, and uninstall takes both out', () => {
  const project = shopWith({ 'simple-git-hooks': { 'pre-commit': 'echo linted' } });
  const afterInstall = () => {
    expect(scriptsOf(project).prepare).toBe(STEP);
    expect(project.read('package.json')).toContain('agents-guard hook pre-commit');
  };
  wholeStory(project, { flags: ['--team'], afterInstall });
});

test.each([
  ['exit 3', 3],
  ['false || true', 0],
])('with neither program, "prepare" ends as the project\'s own does: %s', (own, code) => {
  const project = shopWith({ scripts: { prepare: own } });
  succeeds(project.guard('install', '--husky'));
  expect(project.run('/bin/sh', ['-c', scriptsOf(project).prepare], { env: { PATH: '' } }).code).toBe(code);
});

test('a git dependency is to be replaced, and a Dockerfile is warned of the tarball', () => {
  const project = shopWith(
    { devDependencies: { 'agents-guard': 'github:acme/agents-guard' } },
    { 'web/Dockerfile': '' },
  );
  const output = succeeds(project.guard('install', '--team'));
  expect(output).toMatch(/npm install -D agents-guard@file:\.\/agents-guard-[\d.]+tgz\n.*git add -f/);
  expect(output).toContain('A Dockerfile');
});

test('doctor says when the project runs agents-guard but does not depend on it', () => {
  const doctorSays = (manifest) => shopWith({ scripts: { prepare: STEP }, ...manifest }).guard('doctor').output;
  expect(doctorSays({})).toContain('does not depend on it');
  expect(doctorSays({ devDependencies: { 'agents-guard': '0.1.0' } })).not.toContain('does not depend on it');
});

test('under a new Yarn the step goes in "postinstall", with a warning for a package that may be published', () => {
  const project = shopWith({ private: false, packageManager: 'yarn@4.1.0' });
  expect(succeeds(project.guard('install', '--team'))).toContain('pinst');
  expect(scriptsOf(project)).toEqual({ ...SHOP['package.json'].scripts, postinstall: STEP });
});

test('--team is refused for a package.json that does not parse, before anything is written', () => {
  const project = Project.committed({ 'package.json': '{' });
  expect(project.guard('install', '--team')).toMatchObject(blocked('package.json does not parse'));
  expect(project.exists('.git/agents-guard')).toBe(false);
});

test('--husky names the worktrees in which husky runs nothing', () => {
  const project = guarded();
  project.git('worktree', 'add', '-q', `${project.dir}-linked`);
  expect(succeeds(project.guard('install', '--husky'))).toContain(`\n  ${project.dir}-linked\n`);
});

describe('prepare', () => {
  test("guards the clone in silence, and leaves the team's files alone", () => {
    const teammate = cloneOf(shopWith({}, { 'lefthook.yml': 'pre-push: {}\n' }));
    expect(succeeds(teammate.guard('prepare'))).toBe('');
    expect(teammate.git('status', '--porcelain')).toBe('');
    expect(teammate.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
  });

  test("does nothing for a dependency's package.json, or with HUSKY=0", () => {
    const project = shopWith({}).write({ 'node_modules/shop/package.json': {} });
    succeeds(project.run(process.execPath, [CLI, 'prepare'], { cwd: project.path('node_modules/shop') }));
    succeeds(project.run(process.execPath, [CLI, 'prepare'], { env: { HUSKY: '0' } }));
    expect(project.exists('.git/agents-guard')).toBe(false);
  });
});

describe('the command in a shared config', () => {
  test('has no double quote, which older lefthook breaks on Windows', () => {
    for (const hook of GIT_HOOKS) expect(committedCommand(['hook', hook]).join(' ')).not.toContain('"');
  });

  test.each(['sh', 'bash'])('finds the private copy by a path with spaces, under %s', (shell) => {
    const project = guarded(SHOP, { prefix: 'my [shop] ' });
    const linked = new Project(`${project.dir}-linked`);
    project.git('worktree', 'add', '-q', '--detach', linked.dir);
    const [, ...args] = committedCommand(['hook', 'pre-commit']);
    expect(linked.stage(FALSE_CLAIM).run(shell, args)).toMatchObject(blocked('restock'));
  });
});
