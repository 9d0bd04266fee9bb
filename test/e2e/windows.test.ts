// What differs on Windows, as far as another system can stand in for it.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { blocked, FALSE_CLAIM, guarded, succeeds } from '../support/hooks.js';
import { CLI, PACKAGE_ROOT, Project, run, scratchFolder } from '../support/project.js';
import { MAP, RISK, SHOP } from '../support/shop.js';

const AS_WINDOWS = path.join(PACKAGE_ROOT, 'test/support/as-windows.js');
const onWindows = (project, args, options) =>
  project.run(process.execPath, ['--import', AS_WINDOWS, CLI, ...args], options);

/** A PATH with these programs and no other. */
function pathWith(...programs) {
  const folder = scratchFolder('bin-');
  for (const name of programs)
    fs.symlinkSync(run('sh', ['-c', `command -v ${name}`]).stdout.trim(), path.join(folder, name));
  return folder;
}

describe.skipIf(process.platform === 'win32')('simulated', () => {
  test('install and doctor need no sh on the PATH', () => {
    const project = Project.committed(SHOP);
    const env = { PATH: pathWith('git', 'node') };
    expect(succeeds(onWindows(project, ['install'], { env }))).not.toContain('problem');
    expect(succeeds(onWindows(project, ['doctor'], { env }))).toContain('the private copy');
  });

  test("verify runs a check in git's shell, with none of an alias's variables", () => {
    const checks = ["node -e 'process.exit(3)'", 'CI=1 ./check.sh', 'test -z "$GIT_DIR${GIT_PREFIX+set}"'];
    const main = Project.committed({
      'check.sh': '#!/bin/sh\ntest "$CI" = 1\n',
      '.agents/map.json': { groups: [{ id: 'all', files: ['check.sh'], checks: checks.map((run) => ({ run })) }] },
    });
    const worktree = new Project(scratchFolder());
    main.git('worktree', 'add', '-q', '--detach', worktree.dir);
    const env = { PATH: pathWith('git', 'node') };
    const { stdout } = onWindows(worktree, ['verify', 'check.sh', '--format', 'json'], { env });
    expect(JSON.parse(stdout).checks.map(({ exitCode }) => exitCode)).toEqual([3, 0, 0]);
  });

  // Here "C:/…" is a relative path, so a link of that name stands in for the drive.
  test.each([
    ['claude', { tool_name: 'Bash', tool_input: { command: 'cat /c/src/cart/total.ts' } }],
    ['cursor', { tool_name: 'Read', tool_input: { file_path: '/c:/src/cart/total.ts' } }],
    ['cursor', { workspace_roots: ['/c:/src'], tool_name: 'Read', tool_input: { file_path: 'cart/total.ts' } }],
  ])('%s gets notes for %j', (host, payload) => {
    const project = Project.committed(SHOP).write({ 'C:': { link: '.' } });
    expect(onWindows(project, ['hook', 'agent', host], { input: JSON.stringify(payload) }).stdout).toContain(RISK);
  });

  test("doctor finds the version of a global install, whose command is npm's script", () => {
    const prefix = new Project(scratchFolder()).write({
      'agents-guard': '#!/bin/sh\n',
      'node_modules/agents-guard/package.json': { version: '7.8.9' },
    });
    const env = { PATH: `${prefix.dir}:${process.env.PATH}` };
    expect(succeeds(onWindows(guarded(), ['doctor'], { env }))).toContain('the one on the PATH, 7.8.9');
  });

  test("the pre-commit framework's entry needs only the sh that git finds", () => {
    const project = guarded({ ...SHOP, '.pre-commit-config.yaml': 'repos: []\n' }).stage(FALSE_CLAIM);
    const { entry } = parse(project.read('.pre-commit-config.yaml')).repos[0].hooks[0];
    const env = { PATH: pathWith('git'), GIT_EXEC_PATH: pathWith('sh') };
    expect(project.run('/bin/sh', ['-c', entry], { env })).toMatchObject(blocked('restock'));
  });

  test('a link that git checked out as text is named, and never written into', () => {
    const origin = Project.committed({
      ...SHOP,
      'CLAUDE.md': { link: 'AGENTS.md' },
      'docs/latest': { link: '../AGENTS.md' },
      'package.json': { scripts: { prepare: 'husky' } },
      '.husky/pre-commit': { link: '../scripts/hook.sh' },
      '.claude/settings.json': { link: '../settings.json' },
    });
    const clone = new Project(scratchFolder());
    origin.git('clone', '-q', '-c', 'core.symlinks=false', '.', clone.dir);
    const output = succeeds(clone.guard('install', '--agents', 'claude'));
    expect(output).toContain('.husky/pre-commit is a link');
    expect(output).toContain('.claude/settings.json is a link');
    expect(clone.git('diff')).toBe('');
    const links = () =>
      JSON.parse(clone.guard('doctor', '--format', 'json').stdout).checks.filter(({ subject }) => subject === 'links');
    const [{ message, mend }] = links();
    expect(message).toContain('core.symlinks=false, .claude/settings.json, .husky/pre-commit and CLAUDE.md hold');
    succeeds(clone.run('sh', ['-c', mend]));
    expect([links(), clone.read('CLAUDE.md'), clone.git('diff')]).toEqual([[], clone.read('AGENTS.md'), '']);
  });

  test('a hint quotes a name as cmd.exe does, unless another shell would expand it', () => {
    const hint = (name) => {
      const project = Project.committed({ ...SHOP, '.gitignore': '*.json\n', '.agentsrc': { map: name } });
      return onWindows(project.write({ [name]: MAP }), ['doctor']).stdout;
    };
    expect(hint('our map.json')).toContain('git add -f "our map.json"');
    expect(hint('$map.json')).toContain("git add -f '$map.json'");
  });
});

test("an agent's command for Windows answers, and is silent in a clone without us", () => {
  const project = Project.committed(SHOP);
  succeeds(project.guard('install', '--agents', 'codex'));
  const [{ commandWindows }] = JSON.parse(project.read('.codex/hooks.json')).hooks.PostToolUse[0].hooks;
  // Outside its one pair of double quotes stand only plain words, and inside nothing that cmd.exe or PowerShell expands.
  expect(commandWindows).toMatch(/^[\w -]+"[^"$%`]+"[\w -]+$/);
  const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'cat src/cart/total.ts' } });
  expect(project.run('sh', ['-c', commandWindows], { input }).stdout).toContain(RISK);
  project.git('config', '--unset', 'alias.agents-guard');
  expect(project.run('sh', ['-c', commandWindows], { input })).toMatchObject({ code: 0, output: '{}\n' });
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a pattern in %s gives its notes to a name in %s', (ofPattern, ofName) => {
  const groups = [{ id: 'menu', files: ['café/crème*.ts'.normalize(ofPattern)], risks: [{ text: RISK }] }];
  const name = 'café/crème.ts'.normalize(ofName);
  const project = Project.committed({ '.agents/map.json': { groups }, [name]: '' });
  expect(succeeds(project.guard('read', name))).toContain(RISK);
});
