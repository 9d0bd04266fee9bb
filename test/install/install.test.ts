// The states that real repositories are in, planned and applied in this process.
import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diagnoseHooks } from '../../src/install/doctor/hooks.js';
import { planInstall, planUninstall } from '../../src/install/install.js';
import { sharedHookLine } from '../../src/install/launch-line.js';
import { huskyFolder } from '../../src/install/managers/husky.js';
import { carryOut, install, siteOf, uninstall } from '../support/hooks.js';
import { Project, scratchFolder } from '../support/project.js';

const HOOK = '.git/hooks/pre-commit';
const projectWith = (files = {}) => Project.staged({}).write(files);
const modeOf = (project, file) => fs.statSync(project.path(file)).mode & 0o777;
const preCommit = async (project) => diagnoseHooks(await siteOf(project))[0];

const anyHook = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(null, { link: '../../lint.sh' }, { link: 'nowhere' }) },
  {
    weight: 4,
    arbitrary: fc.record({
      start: fc.constantFrom('', '#!/bin/sh', '#!/bin/sh\n', '#!/bin/bash\r\n', '#!/usr/bin/env python3\n', '\uFEFF'),
      rest: fc.uint8Array({ maxLength: 20 }),
      mode: fc.constantFrom(0o755, 0o700, 0o555, 0o644),
    }),
  },
);

test.each(['.git/hooks', '.githooks'])('install then uninstall restores any hooks in %s', async (folder) => {
  const project = projectWith({ 'lint.sh': '#!/bin/sh\nlint\n' });
  if (folder === '.githooks') project.git('config', 'core.hooksPath', folder);
  const site = await siteOf(project);
  const contents = () =>
    fs.readdirSync(project.path(folder)).map((name) => {
      const file = project.path(`${folder}/${name}`);
      const stats = fs.lstatSync(file);
      return [name, stats.mode, stats.isSymbolicLink() ? fs.readlinkSync(file) : fs.readFileSync(file)];
    });
  const restores = fc.asyncProperty(anyHook, anyHook, async (preCommit, postMerge) => {
    project.write({ [`${folder}/pre-push`]: '' });
    for (const [name, hook] of Object.entries({ 'pre-commit': preCommit, 'post-merge': postMerge })) {
      const file = `${folder}/${name}`;
      project.write({ [file]: hook?.mode ? Buffer.concat([Buffer.from(hook.start), hook.rest]) : hook });
      if (hook?.mode) fs.chmodSync(project.path(file), hook.mode);
    }
    const before = contents();
    await carryOut(planInstall(site));
    expect(contents()).not.toEqual(before);
    await carryOut(planUninstall(site));
    expect(contents()).toEqual(before);
  });
  await fc.assert(restores, { seed: 7, numRuns: 60 });
  expect(project.read('lint.sh')).toBe('#!/bin/sh\nlint\n');
});

describe('a hook that is there', () => {
  test('keeps its bytes and its mode', async () => {
    const bytes = Buffer.from('#!/bin/bash\n# \xC4\xE3\xBA\xC3\nexit 0', 'latin1');
    const project = projectWith({ [HOOK]: bytes });
    fs.chmodSync(project.path(HOOK), 0o700);
    await install(project);
    expect(await preCommit(project)).toMatchObject({ status: 'ok' });
    await uninstall(project);
    expect([fs.readFileSync(project.path(HOOK)), modeOf(project, HOOK)]).toEqual([bytes, 0o700]);
  });

  test('and disabled is set aside, not revived, and put back', async () => {
    const project = projectWith({ [HOOK]: '#!/bin/sh\nslow-lint\n' });
    fs.chmodSync(project.path(HOOK), 0o644);
    await install(project);
    expect(project.read(HOOK)).not.toContain('slow-lint');
    expect(await preCommit(project)).toMatchObject({ status: 'ok' });
    await uninstall(project);
    expect([project.read(HOOK), modeOf(project, HOOK)]).toEqual(['#!/bin/sh\nslow-lint\n', 0o644]);
  });

  test.each([
    ['in Python', { [HOOK]: '#!/usr/bin/env python3\nprint(1)\n' }, 'git agents-guard hook pre-commit'],
    ['as a link', { 'lint.sh': '#!/bin/sh\nlint\n', [HOOK]: { link: '../../lint.sh' } }, 'hook pre-commit || exit $?'],
  ])('%s is left alone, and the line to add is given', async (_, files, line) => {
    const project = projectWith(files);
    const before = project.read(HOOK);
    expect(await install(project)).toContain(line);
    expect([project.read(HOOK), project.exists('.git/hooks/post-merge')]).toEqual([before, true]);
    expect(await preCommit(project)).toMatchObject({
      status: 'problem',
      message: expect.stringContaining('cannot take our line'),
    });
  });
});

describe('.git/hooks', () => {
  const linkedTo = (target, files) => {
    const project = projectWith(files);
    fs.rmSync(project.path('.git/hooks'), { recursive: true });
    return target ? project.write({ '.git/hooks': { link: target } }) : project;
  };

  test('is made when it is missing', async () => {
    const project = linkedTo(undefined);
    await install(project);
    expect(await preCommit(project)).toMatchObject({ status: 'ok' });
  });

  test("as a link to a folder of the team's gets the line that works on any machine", async () => {
    const project = linkedTo('../tools', { 'tools/pre-push': '#!/bin/sh\n' });
    await install(project);
    expect(project.read('tools/pre-commit')).toContain(sharedHookLine('pre-commit'));
    await uninstall(project);
    expect(fs.readdirSync(project.path('tools'))).toEqual(['pre-push']);
  });

  test('as a link out of the repository is not written to', async () => {
    const outside = scratchFolder();
    await install(linkedTo(outside));
    expect(fs.readdirSync(outside)).toEqual([]);
  });
});

test('with hooks turned off by core.hooksPath=/dev/null, the setting stays', async () => {
  const project = projectWith();
  project.git('config', 'core.hooksPath', '/dev/null');
  const before = project.read('.git/config');
  await install(project);
  expect(project.git('config', 'core.hooksPath')).toBe('/dev/null\n');
  await uninstall(project);
  expect(project.read('.git/config')).toBe(before);
});

test.each([
  ['lefthook.yml', 'pre-commit:\n  commands: [\n', 'agents-guard:'],
  ['lefthook.yml', 'pre-commit: { commands: { lint: { run: x } } }\n', 'agents-guard:'],
  ['lefthook.toml', 'pre-commit = { commands = { lint = { run = "x" } } }\n', '[pre-commit.commands.agents-guard]'],
  ['.pre-commit-config.yaml', 'repos:\n\t- repo: local\n', 'always_run: true'],
  ['prek.toml', 'repos = []\n', '[[repos.hooks]]'],
  ['.simple-git-hooks.cjs', 'module.exports = { "pre-commit": "lint" };\n', '"pre-commit": "sh -c'],
])('%s as %j is left alone, the lines are given, and the clone is guarded anyway', async (file, text, line) => {
  const project = projectWith({ [file]: text });
  const notices = await install(project);
  expect([project.read(file), notices]).toEqual([text, expect.stringContaining(line)]);
  expect(notices).toContain(file);
  expect(await preCommit(project)).toMatchObject({ status: 'ok' });
});

test.each([
  ['lefthook.yml', '\uFEFF# only comments\r\n'],
  ['lefthook.yaml', 'min_version: 1.0.0\n\npost-merge:\n    commands:\n        deps:\n            run: npm ci'],
  ['lefthook.jsonc', '{\n\t// ours\n\t"pre-commit": { "parallel": true }\n}\n'],
  ['lefthook.toml', 'colors = false'],
  ['.pre-commit-config.yaml', 'default_install_hook_types: [pre-commit, post-merge]\nrepos: []\n'],
  ['lefthook.toml', '[pre-commit]\nexclude = ["*.md"]\n'],
  ['prek.toml', '# ours\r\ndefault_install_hook_types = ["pre-commit", "post-merge"]'],
  ['.simple-git-hooks.json', '{\n    "pre-commit": "a && b"\n}'],
])('%s as %j takes our entries once, and comes back byte for byte', async (file, text) => {
  const project = projectWith({ [file]: text });
  expect(await install(project)).toBe('');
  const once = project.read(file);
  await install(project);
  expect([once.includes('agents-guard'), project.read(file)]).toEqual([true, once]);
  await uninstall(project);
  expect(project.read(file)).toBe(text);
});

test("an entry for our own repository in pre-commit's config is neither doubled nor removed", async () => {
  const text =
    'repos:\n  - repo: https://example.com/agents-guard\n    rev: v1\n    hooks:\n      - id: agents-guard\n';
  const project = projectWith({ '.pre-commit-config.yaml': text });
  await install(project);
  await uninstall(project);
  expect(project.read('.pre-commit-config.yaml')).toBe(text);
});

test('a lefthook config that would hide the notes is pointed out', async () => {
  expect(await install(projectWith({ 'lefthook.yml': 'output: [summary]\n' }))).toContain('add execution_out');
});

describe('husky', () => {
  test('is found from the script that sets it up', async () => {
    const project = projectWith();
    const site = await siteOf(project);
    const found = (file, prepare) => {
      project.write({ [file]: { scripts: { prepare } } });
      const folder = huskyFolder(site);
      project.write({ [file]: null });
      return folder;
    };
    expect(found('package.json', 'husky install && npm run build')).toBe('.husky');
    expect(found('package.json', 'is-ci || husky .config/husky')).toBe('.config/husky');
    expect(found('web/package.json', 'cd .. && husky web/.husky')).toBe('web/.husky');
    expect(found('examples/blog/package.json', 'husky')).toBeUndefined();
    expect(found('package.json', 'husky ../elsewhere')).toBeUndefined();
    expect(found('package.json', 'husky-init-notes')).toBeUndefined();
    project.write({ 'package.json': { devDependencies: { husky: '9' } }, '.husky/install.mjs': '' });
    expect(huskyFolder(site)).toBe('.husky');
  });

  test.each([
    ['lefthook', { 'package.json': {}, 'lefthook.yml': '' }],
    ['does not parse', { 'package.json': '{' }],
    ['husky 4', { 'package.json': { devDependencies: { husky: '^4.3.8' } } }],
  ])('is not set up, and the reason is given: %s', async (reason, files) => {
    await expect(install(projectWith(files), { husky: true })).rejects.toThrow(reason);
  });

  test('that we set up stays on uninstall once the team has hooks in it', async () => {
    const project = projectWith({ 'package.json': { name: 'shop' } });
    await install(project, { husky: true });
    project.write({ '.husky/pre-push': 'npm test\n' });
    expect(await uninstall(project)).toContain('husky stays');
    expect([project.exists('.husky/pre-commit'), project.git('config', 'core.hooksPath')]).toEqual([
      false,
      '.husky/_\n',
    ]);
  });
});
