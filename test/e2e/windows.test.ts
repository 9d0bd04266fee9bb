// What differs on Windows, as far as another system can stand in for it.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { guarded, succeeds } from '../support/hooks.js';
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
