import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  CART,
  cloneOf,
  copyIn,
  expectGuarded,
  FALSE_CLAIM,
  guarded,
  linkPackage,
  succeeds,
  times,
  wholeStory,
} from '../support/hooks.js';
import { CLI, PACKAGE_ROOT, Project, run, scratchFolder } from '../support/project.js';
import { AGENTS, RISK, ruleLines, SHOP } from '../support/shop.js';

const HUSKY = path.join(PACKAGE_ROOT, 'node_modules/husky/bin.js');

/** The package somewhere else, as in npx's cache. */
function unpacked() {
  const folder = scratchFolder('package-');
  for (const part of ['dist', 'hooks', 'package.json'])
    fs.cpSync(path.join(PACKAGE_ROOT, part), path.join(folder, part), { recursive: true });
  return { folder, cli: path.join(folder, 'dist/agents-guard.cjs') };
}

describe('plain hooks', () => {
  test('guard a clone whose path has a space and a quote, and leave its working tree clean', () => {
    expect(wholeStory(Project.committed(SHOP, { prefix: "anna's shop " }))).toEqual([]);
  });

  test("run before the user's hooks, which keep their input and their say", () => {
    const project = Project.committed(SHOP).write({
      '.git/hooks/pre-commit': '#!/bin/sh -eu\nexec test ! -e embargo\n',
      '.git/hooks/post-rewrite': '#!/bin/sh\ncat >>.git/rewritten\n',
    });
    succeeds(project.guard('install'));
    expectGuarded(project);
    expect(project.read('.git/rewritten')).toMatch(/^([\da-f]{40} [\da-f]{40}\n){2}$/);
    expect(project.commit({ embargo: '' }).code).toBe(1);
  });

  test('work in a linked worktree and in a submodule, and so does the alias in a subfolder', () => {
    const project = guarded();
    const linked = new Project(`${project.dir}-linked`);
    project.git('worktree', 'add', '-q', linked.dir);
    const outer = Project.committed({});
    outer.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', project.dir, 'shop');
    const inner = new Project(outer.path('shop'));
    succeeds(inner.guard('install'));
    for (const each of [linked, inner]) {
      expect(succeeds(each.commit(CART))).toContain(RISK);
      expect(each.commit(FALSE_CLAIM).code).toBe(1);
      expect(succeeds(run('git', ['agents-guard', 'read', 'total.ts'], { cwd: each.path('src/cart') }))).toContain(
        RISK,
      );
      succeeds(each.run('git', ['agents-guard', 'doctor']));
    }
    expect(outer.exists('.git/hooks/pre-commit')).toBe(false);
  });

  test('say so and let the commit through when the copy has been deleted', () => {
    const project = guarded();
    fs.rmSync(project.path('.git/agents-guard'), { recursive: true });
    expect(succeeds(project.commit(FALSE_CLAIM))).toMatch(/^agents-guard is not installed in this clone.*\n$/);
  });
});

describe('the private copy', () => {
  test('outlives the package, and can install again', () => {
    const project = Project.committed({ ...SHOP, 'package.json': { ...SHOP['package.json'], type: 'commonjs' } });
    const { folder, cli } = unpacked();
    succeeds(project.run(process.execPath, [cli, 'install']));
    fs.rmSync(folder, { recursive: true });
    fs.rmSync(project.path('.git/hooks/pre-commit'));
    expect(succeeds(project.run('git', ['agents-guard', 'install']))).toContain('.git/hooks/pre-commit');
    expect(project.commit(FALSE_CLAIM).code).toBe(1);
    succeeds(project.run('git', ['agents-guard', 'uninstall']));
    expect(project.exists('.git/agents-guard')).toBe(false);
  });

  test('is completed after a run that was killed while it wrote a file', () => {
    const project = guarded();
    project.write({ [`${copyIn(project)}/dist/hooks.cjs`]: '"use', '.git/agents-guard/paths': null });
    succeeds(project.guard('install'));
    expect(project.commit(FALSE_CLAIM).output).toContain('restock');
  });

  test('still guards when its replacement stops halfway, and is then replaced', () => {
    const project = guarded();
    const old = copyIn(project);
    const { folder, cli } = unpacked();
    fs.writeFileSync(path.join(folder, 'dist/newer.txt'), '');
    const rehearsal = Project.committed({});
    succeeds(rehearsal.run(process.execPath, [cli, 'install']));
    const obstacle = `${copyIn(rehearsal)}/hooks`;
    project.write({ [obstacle]: 'a file where a folder must go' });

    const stopped = project.run(process.execPath, [cli, 'install']);
    expect(stopped).toMatchObject({ code: 2, stderr: expect.stringContaining('No hook or setting was changed') });
    expect(project.commit(FALSE_CLAIM).output).toContain('restock');

    succeeds(project.write({ [obstacle]: null }).run(process.execPath, [cli, 'install']));
    expect([project.exists(old), project.exists(`${copyIn(project)}/dist/newer.txt`)]).toEqual([false, true]);
  });
});

describe('the report', () => {
  test('gives the line to set for a file over the cap, and that line works', () => {
    const project = Project.committed({ ...SHOP, 'AGENTS.md': `# Shelves\n\n${ruleLines(129)}` });
    const output = succeeds(project.guard('install'));
    expect(output).toContain('130 of 120 lines');
    expect(output).toContain('this clone only');
    expect(output).toContain('`git agents-guard install --husky`');
    project.write({ '.agentsrc': /put (.*) in \.agentsrc/.exec(output)[1] });
    succeeds(project.guard('check'));
  });

  test('of a later run says only what that run changed', () => {
    expect(succeeds(guarded().guard('install', '--ci', 'books/guard@v1'))).toBe(
      [
        'agents-guard is installed.',
        '  created  .github/workflows/agents-guard.yml  the gate and the notes on pull requests',
        '',
        'Next: commit .github/workflows/agents-guard.yml.',
        '',
      ].join('\n'),
    );
  });

  test('of a run from another package says which program the hooks start, and no sizes', () => {
    const output = succeeds(guarded().run(process.execPath, [unpacked().cli, 'install']));
    expect(output).toContain('The hooks start');
    expect(output).not.toContain('of 120 lines');
  });

  test('ends well although the config is broken, and says what is wrong', () => {
    const output = succeeds(Project.committed({ ...SHOP, '.agentsrc': { maxLine: 3 } }).guard('install'));
    expect(output).toMatch(/could not be checked.*\.agentsrc.*maxLines/s);
  });

  test('points an empty repository to init, and not to husky', () => {
    const output = succeeds(Project.staged({}).guard('install'));
    expect(output).toContain('Next: `git agents-guard init`');
    expect(output).not.toContain('husky');
  });

  test('--dry-run shows the lines and writes nothing; JSON lists the changes', () => {
    const project = Project.committed(SHOP);
    expect(succeeds(project.guard('install', '--husky', '--dry-run'))).toContain(
      '+    "prepare": "(husky || echo skipped)',
    );
    expect([project.git('status', '--porcelain', '--ignored'), project.exists('.git/agents-guard')]).toEqual([
      '',
      false,
    ]);

    const result = JSON.parse(project.guard('install', '--format', 'json').stdout);
    expect(result).toMatchObject({
      version: 1,
      guarded: true,
      standing: { errors: 0, files: [{ path: 'AGENTS.md' }] },
    });
    const undoing = JSON.parse(project.guard('uninstall', '--dry-run', '--format', 'json').stdout);
    const targets = ({ changes }) => changes.map(({ target }) => target).sort();
    expect(targets(undoing)).toEqual(targets(result));
    expect(project.exists('.git/hooks/pre-commit')).toBe(true);
  });
});

describe('husky', () => {
  const withHusky = (prepare) => ({ ...SHOP['package.json'], scripts: { ...SHOP['package.json'].scripts, prepare } });

  test('is found, and its hook goes on running', () => {
    const project = Project.committed({
      ...SHOP,
      'package.json': withHusky('husky'),
      '.husky/pre-commit': 'echo linted\n',
    });
    succeeds(project.run(process.execPath, [HUSKY]));
    expect(wholeStory(project)).toEqual(['.husky/pre-commit', '.husky/post-merge', '.husky/post-rewrite']);
    expect(project.commit({ 'a.txt': '' }).output).toContain('linted');
  });

  test('in a subfolder finds the install that is there', () => {
    const project = Project.committed({
      ...SHOP,
      'src/api/package.json': { scripts: { prepare: 'cd ../.. && husky src/api/.husky' } },
    });
    succeeds(project.guard('install'));
    succeeds(project.commit({}));
    const teammate = cloneOf(project);
    succeeds(teammate.run(process.execPath, [HUSKY, 'src/api/.husky']));
    linkPackage(teammate, 'src/api');
    expectGuarded(teammate);
  });

  test('not yet installed: the clone is guarded before it is, and once after', () => {
    const project = guarded({ ...SHOP, 'package.json': withHusky('husky') });
    expect(times(succeeds(project.commit(CART)), RISK)).toBe(1);
    succeeds(project.run(process.execPath, [HUSKY]));
    expect(times(succeeds(project.commit({ 'src/cart/tax.ts': '' })), RISK)).toBe(1);
  });

  test('--husky keeps the prepare script and the hooks that were there, and uninstall takes it all out', () => {
    const project = Project.committed({ ...SHOP, 'package.json': withHusky('npm run build') }).write({
      '.git/hooks/pre-commit': '#!/usr/bin/env node\nconsole.log("spelling checked");\n',
      '.git/hooks/commit-msg': '#!/bin/sh\n! grep -q WIP "$1"\n',
    });
    const afterInstall = () => {
      expect(JSON.parse(project.read('package.json')).scripts.prepare).toBe(
        '(husky || echo skipped) && (agents-guard prepare || echo skipped) && npm run build',
      );
      const refused = project.run('git', ['commit', '--allow-empty', '-qm', 'WIP']);
      expect(refused).toMatchObject({ code: 1, output: expect.stringContaining('spelling checked') });
    };
    wholeStory(project, { flags: ['--husky'], afterInstall });
    expect(project.exists('.husky')).toBe(false);
  });

  test('--husky guards a teammate once they have the package, and lets them commit before', () => {
    const project = Project.committed(SHOP);
    expect(succeeds(project.guard('install', '--husky'))).toContain('npm install -D husky');
    succeeds(project.commit({}));
    expect(project.read('.husky/pre-commit')).not.toContain(path.dirname(CLI));

    const teammate = cloneOf(project);
    succeeds(teammate.run(process.execPath, [HUSKY]));
    expect(succeeds(teammate.commit(FALSE_CLAIM))).toBe(
      'agents-guard is not installed here. To install it, run npm install\n',
    );
    linkPackage(teammate);
    expect(teammate.commit({ 'AGENTS.md': `${AGENTS}- \`make shelves\`\n` }).code).toBe(1);
  });

  test('--husky is refused without a package.json, before anything is written', () => {
    const project = Project.committed({ 'go.mod': 'module shop\n' });
    expect(project.guard('install', '--husky')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('package.json'),
    });
    expect(project.exists('.git/agents-guard')).toBe(false);
  });

  test('a new worktree has no hooks until install is run in it', () => {
    const project = Project.committed(SHOP);
    succeeds(project.guard('install', '--husky'));
    succeeds(project.commit({}));
    const linked = new Project(`${project.dir}-linked`);
    project.git('worktree', 'add', '-q', linked.dir);
    expect(linked.guard('doctor')).toMatchObject({ code: 1, stdout: expect.stringContaining('.husky/_ is missing') });
    succeeds(linked.run('git', ['agents-guard', 'install']));
    expect(linked.commit(FALSE_CLAIM).code).toBe(1);
  });
});

test("a hooks folder of the team's gets the line", () => {
  const project = Project.committed({ ...SHOP, '.githooks/pre-commit': '#!/bin/sh\nexit 0\n' });
  project.git('config', 'core.hooksPath', '.githooks');
  expect(wholeStory(project)).toContain('.githooks/pre-commit');
});

test('a global hooks folder is left alone, and on any git the printed lines reach the hooks', () => {
  const global = new Project(scratchFolder('global-'));
  const project = Project.committed(SHOP);
  project.git('config', '--global', 'core.hooksPath', global.dir);
  try {
    const { guarded, notices } = JSON.parse(project.guard('install', '--format', 'json').stdout);
    expect(fs.readdirSync(global.dir)).toEqual([]);
    expect(project.run('git', ['config', '--local', 'core.hooksPath']).stdout).toBe('');
    const lines = guarded ? [] : notices[0].lines;
    for (let at = 0; at < lines.length; at += 2)
      global.write({ [path.basename(lines[at])]: `#!/bin/sh\n${lines[at + 1]}\n` });
    succeeds(project.guard('doctor'));
    expectGuarded(project);
  } finally {
    project.git('config', '--global', '--unset', 'core.hooksPath');
  }
});

test('as a task of lint-staged, `check --staged` takes the paths and stops a false claim', () => {
  const lintStaged = path.join(PACKAGE_ROOT, 'node_modules/lint-staged/bin/lint-staged.js');
  const project = Project.committed({ ...SHOP, '.lintstagedrc.json': { '*': `node "${CLI}" check --staged` } });
  project.write({ '.git/hooks/pre-commit': `#!/bin/sh\nexec node "${lintStaged}"\n` });
  succeeds(project.commit(CART));
  expect(project.commit(FALSE_CLAIM)).toMatchObject({ code: 1, output: expect.stringContaining('restock') });
});

test.each([
  ['chekc', 'Commands:'],
  ['check --nope', '--staged'],
])('after `%s`, the way to get help that is named works through the alias', (typed, shown) => {
  const project = guarded();
  const { code, stderr } = project.run('sh', ['-c', `git agents-guard ${typed}`]);
  const [, hinted] = /`(.*)` shows the usage/.exec(stderr);
  expect([code, succeeds(project.run('sh', ['-c', hinted]))]).toEqual([2, expect.stringContaining(shown)]);
});
