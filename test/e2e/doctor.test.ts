import fs from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { blocked, copyIn, FALSE_CLAIM, succeeds, withEnvironment } from '../support/hooks.js';
import { Project, scratchFolder } from '../support/project.js';
import { SHOP } from '../support/shop.js';

const HOOK = '.git/hooks/pre-commit';

let healthy;
beforeAll(() => {
  healthy = Project.committed({ ...SHOP, '.agentsrc': { maxLines: 80 } });
  succeeds(healthy.guard('install'));
});

function copied() {
  const project = new Project(scratchFolder());
  fs.cpSync(healthy.dir, project.dir, { recursive: true });
  return project;
}

function problemsIn(project) {
  const { code, stdout } = project.guard('doctor', '--format', 'json');
  const problems = JSON.parse(stdout).checks.filter(({ status }) => status === 'problem');
  expect(code).toBe(problems.length > 0 ? 1 : 0);
  return problems;
}

test('names the hooks, the program, the config and the map in force', () => {
  const output = succeeds(healthy.guard('doctor'));
  expect(output).toMatch(/pre-commit +runs from \.git\/hooks\/pre-commit/);
  expect(output).toMatch(/program +the private copy/);
  expect(output).toMatch(/config +\.agentsrc: 80 lines/);
  expect(output).toMatch(/map +\.agents\/map\.json: 2 groups/);
});

test.each([
  ['does not call', (project) => project.write({ [HOOK]: '#!/bin/sh\nlint\n' })],
  ['is not executable', (project) => fs.chmodSync(project.path(HOOK), 0o644)],
  ['ends before it calls', (project) => project.write({ [HOOK]: project.read(HOOK).replace('\n', '\nexec lint\n') })],
  ['CRLF', (project) => project.write({ [HOOK]: project.read(HOOK).replaceAll('\n', '\r\n') })],
  ['sends git past our hook', (project) => project.git('config', 'core.hooksPath', '.githooks')],
  ['finds no agents-guard', (project) => fs.rmSync(project.path(copyIn(project)), { recursive: true })],
  ['is damaged', (project) => project.write({ [`${copyIn(project)}/dist/hooks.cjs`]: '' })],
])('finds that a hook or its program %s, and its command mends that', (words, damage) => {
  const project = copied();
  damage(project);
  const [{ message, mend }] = problemsIn(project);
  expect(message).toContain(words);
  succeeds(project.run('sh', ['-c', mend]));
  expect(problemsIn(project)).toEqual([]);
});

test('reports a config and a map that do not parse', () => {
  const project = copied();
  expect(problemsIn(project.write({ '.agents/map.json': '{' }))).toMatchObject([
    { subject: 'map', mend: 'git agents-guard check' },
  ]);
  expect(problemsIn(project.write({ '.agentsrc': { maxLine: 1 } }))).toMatchObject([
    { subject: 'config', message: expect.stringContaining('maxLines') },
  ]);
});

describe.each(['install', 'doctor'])('%s', (command) => {
  test('names the copy and the version that a hook starts', () => {
    const project = copied().write({
      'node_modules/agents-guard/package.json': { version: '7.1.0' },
      'node_modules/agents-guard/dist/agents-guard.cjs': '',
    });
    expect(succeeds(project.guard(command))).toContain("the project's own, 7.1.0 in node_modules/agents-guard");
  });

  test("names a subfolder's config and map, but not those of test data", () => {
    const files = ['app/.agentsrc', 'app/.agents/map.json', 'fixtures/a/.agentsrc'].map((file) => [file, {}]);
    const project = copied().write({ ...Object.fromEntries(files), 'web/package.json': { 'agents-guard': {} } });
    const output = succeeds(project.guard(command));
    expect(output).toContain('app/.agentsrc and web/package.json are not in force');
    expect(output).toContain('app/.agents/map.json is not in force');
  });

  test('gives the command that tracks a map which git ignores', () => {
    const project = copied().write({ '.gitignore': '.agents/\n' });
    project.git('rm', '-q', '--cached', '.agents/map.json');
    expect(succeeds(project.guard(command))).toContain('$ git add -f .agents/map.json');
  });
});

/** A folder with these programs, ahead of the PATH. */
function withPrograms(project, programs) {
  const bin = new Project(scratchFolder('bin-')).write(programs);
  return withEnvironment(project, { PATH: `${bin.dir}:${process.env.PATH}` });
}

test('reports a node that does not start', () => {
  const project = withPrograms(copied(), { node: '#!/bin/sh\nexit 126\n' });
  const paths = project.read('.git/agents-guard/paths').split('\n').with(1, '/gone/node');
  project.write({ '.git/agents-guard/paths': paths.join('\n') });
  expect(problemsIn(project)).toMatchObject([{ subject: 'program', message: expect.stringContaining('not start') }]);
});

test('counts a copy on the PATH only for a hook that looks there', () => {
  const project = withPrograms(copied(), {
    'agents-guard': { link: 'lib/dist/agents-guard.cjs' },
    'lib/dist/agents-guard.cjs': '#!/usr/bin/env node\n',
    'lib/package.json': { version: '7.1.0' },
  });
  fs.rmSync(project.path('.git/agents-guard'), { recursive: true });
  expect(problemsIn(project)).toMatchObject([{ subject: 'program' }]);
  project.write({ [HOOK]: '#!/bin/sh\nagents-guard hook pre-commit\n' });
  expect(succeeds(project.guard('doctor'))).toContain('the one on the PATH, 7.1.0 at ');
});

test('reports a husky that Yarn 4 never sets up, and its command mends that', () => {
  const manifest = { private: true, packageManager: 'yarn@4.9.0', scripts: { prepare: 'husky' } };
  const project = copied().write({ 'package.json': manifest, 'yarn.lock': '', '.husky/pre-commit': 'lint\n' });
  expect(succeeds(project.guard('install'))).toContain('never run "prepare"');
  const [{ subject, mend }] = problemsIn(project);
  expect(subject).toBe('team');
  succeeds(project.run('sh', ['-c', mend]));
  expect(problemsIn(project)).toEqual([]);
});

describe("a hooks folder of the team's", () => {
  function shared(settings = {}) {
    const project = Project.committed(SHOP);
    for (const [key, value] of Object.entries({ 'core.hooksPath': '.githooks', ...settings }))
      project.git('config', key, value);
    return project;
  }

  function expectGuardedClone(project, ...settings) {
    const clone = new Project(scratchFolder());
    project.git(
      'clone',
      '-q',
      ...[...settings, 'core.hooksPath=.githooks'].flatMap((each) => ['-c', each]),
      '.',
      clone.dir,
    );
    fs.cpSync(project.path('.git/agents-guard'), clone.path('.git/agents-guard'), { recursive: true });
    expect(clone.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
  }

  test('that is committed with mode 644 is reported, before and after', () => {
    const project = shared({ 'core.fileMode': 'false' });
    expect(succeeds(project.guard('install'))).toContain('$ git add --chmod=+x .githooks/pre-commit');
    succeeds(project.commit({}));
    const [{ message, mend }] = problemsIn(project);
    expect(message).toContain('mode 644');
    succeeds(project.run('sh', ['-c', `${mend} && git commit -qm modes`]));
    expect(problemsIn(project)).toEqual([]);
    expectGuardedClone(project);
  });

  test('guards a clone with core.autocrlf', () => {
    const project = shared();
    succeeds(project.guard('install'));
    succeeds(project.commit({}));
    expectGuardedClone(project, 'core.autocrlf=true');
  });

  test('is missing from an older worktree, which doctor names', () => {
    const [project, linked] = [shared(), scratchFolder()];
    project.git('worktree', 'add', '-q', '--detach', linked);
    succeeds(project.guard('install'));
    expect(succeeds(project.guard('doctor'))).toContain(`${linked} is not guarded`);
    expect(problemsIn(new Project(linked))[0].subject).toBe('pre-commit');
  });
});

describe('a core.hooksPath that outlived husky', () => {
  const GENERATED = { '.husky/_/.gitignore': '*', '.husky/_/pre-commit': '#!/bin/sh\n' };
  const withHooksPath = (files) => {
    const project = Project.committed({ ...SHOP, ...files }).write(GENERATED);
    project.git('config', 'core.hooksPath', '.husky/_');
    return project;
  };

  test.each([
    ['lefthook', { 'lefthook.yml': 'pre-commit:\n  jobs:\n    - run: "true"\n' }, ' M lefthook.yml\n'],
    ['no manager', {}, ''],
  ])('does not win over %s, and its mend is all that is left to do', (_, files, changes) => {
    const project = withHooksPath(files);
    expect(succeeds(project.guard('install'))).toContain('git config --unset core.hooksPath');
    expect(project.git('status', '--porcelain')).toBe(changes);
    expect(project.guard('doctor')).toMatchObject(blocked('although husky is gone'));
    project.git('config', '--unset', 'core.hooksPath');
    succeeds(project.guard('doctor'));
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
  });

  test("is not suspected while it runs a script of the team's", () => {
    const project = withHooksPath({ '.husky/pre-push': 'make test\n', 'lefthook.yml': '' });
    expect(succeeds(project.guard('install'))).not.toContain('husky is gone');
  });
});
