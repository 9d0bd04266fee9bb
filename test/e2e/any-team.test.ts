// What is written for others, by where the running copy came from. test/tools/any-team.test.ts has npx really fetch it.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { TARBALL } from '../../src/install/team/tarball.js';
import { VERSION } from '../../src/text/version.js';
import { cloneOf, FALSE_CLAIM, guarded, succeeds } from '../support/hooks.js';
import { CLI, PACKAGE_ROOT, Project, scratchFolder } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';

const SCRIPT = '.agents/setup.mjs';
const GO = {
  'go.mod': 'module shop\n',
  Makefile: 'seed:\n\t@echo seeded\n',
  'AGENTS.md': '- Sample data: `make seed`\n',
};
const COMMIT = 'a1'.repeat(20);

/** Our package as npx leaves it in its cache. Returns the cache's folder. */
function fetched(asked, resolved) {
  const cache = new Project(scratchFolder('npx-')).write({
    'package.json': { dependencies: { 'agents-guard': asked } },
    'node_modules/.package-lock.json': { packages: { 'node_modules/agents-guard': { resolved } } },
  });
  for (const part of ['package.json', 'dist', 'hooks', 'skills'])
    fs.cpSync(path.join(PACKAGE_ROOT, part), cache.path(`node_modules/agents-guard/${part}`), { recursive: true });
  return cache;
}
const runFrom = (cache, project, ...args) =>
  project.run(process.execPath, [cache.path('node_modules/agents-guard/dist/agents-guard.cjs'), ...args]);
const untracked = (project) => project.git('ls-files', '--others').trim().split('\n');

test.each([
  ['the registry', '^0.1.0', undefined, `agents-guard@${VERSION}`],
  ['a branch', 'github:acme/guard', `git+ssh://git@github.com/acme/guard.git#${COMMIT}`],
  [
    'a URL with a token',
    'git+https://me:secret@git.example/guard.git',
    `git+https://me:secret@git.example/guard.git#${COMMIT}`,
    `--allow-git=all git+https://git.example/guard.git#${COMMIT}`,
  ],
  [
    'a clone on this machine',
    'git+file:///home/me/guard',
    `git+file:///home/me/guard#${COMMIT}`,
    `file:.agents/${TARBALL}`,
  ],
])(
  'a copy from %s is pinned, also once npx has dropped it',
  (_, asked, resolved, pin = `--allow-git=all ${resolved}`) => {
    const [cache, project] = [fetched(asked, resolved), Project.committed(GO)];
    succeeds(runFrom(cache, project, 'install'));
    fs.rmSync(cache.dir, { recursive: true });
    expect(succeeds(project.run('git', ['agents-guard', 'install', '--team', '--ci']))).toContain(`\`node ${SCRIPT}\``);
    const written = [SCRIPT, '.github/workflows/agents-guard.yml'];
    expect(untracked(project)).toEqual([...(pin.startsWith('file:') ? [`.agents/${TARBALL}`] : []), ...written]);
    for (const file of written) expect(project.read(file)).toContain(`npx --yes ${pin} `);
    expect(succeeds(project.run('git', ['agents-guard', 'doctor']))).not.toContain('pins');
    succeeds(project.run('git', ['agents-guard', 'uninstall']));
    expect(project.git('status', '--porcelain')).toBe('');
  },
);

test("another version's --team moves the pin, drops the tarball, and doctor tells a clone that is behind", () => {
  const project = Project.committed({ ...GO, '.gitignore': '*.tgz\n' });
  expect(succeeds(project.guard('install', '--team'))).toContain(`git add -f .agents/${TARBALL}`);
  succeeds(runFrom(fetched('^0.1.0'), project, 'install', '--team'));
  expect(untracked(project)).toEqual([SCRIPT]);
  project.write({ [SCRIPT]: project.read(SCRIPT).replace(VERSION, '9.0.0') });
  expect(succeeds(project.guard('doctor'))).toMatch(/does not have the version.*\n *\$ node \.agents\/setup\.mjs/);
});

test('only whoever commits the script is asked to tell newcomers of it', () => {
  const project = Project.committed(GO);
  expect(succeeds(project.guard('install', '--team'))).toContain('where newcomers look');
  succeeds(project.commit({}));
  expect(succeeds(cloneOf(project).guard('install'))).toContain(`once \`node ${SCRIPT}\` has run in it.\n`);
});

test('a package.json is told to add the exact version', () => {
  expect(succeeds(runFrom(fetched('^0.1.0'), Project.committed(SHOP), 'install', '--team'))).toContain(
    `npm install -D -E agents-guard@${VERSION}`,
  );
});

test('a script of the same name that is not ours is left alone', () => {
  const project = Project.committed({ ...GO, [SCRIPT]: 'mine\n' });
  expect(succeeds(project.guard('install', '--team'))).toContain(`${SCRIPT} is not ours`);
  succeeds(project.guard('uninstall'));
  expect(project.git('status', '--porcelain')).toBe('');
});

test.each([
  [GO, `node ${SCRIPT}`],
  [{ ...SHOP, 'pnpm-lock.yaml': '' }, 'pnpm install'],
])(
  'a shared hook names the command to a teammate who has not run it, also when --team came later',
  (files, command) => {
    const project = Project.committed({ ...files, '.githooks/pre-push': '#!/bin/sh\n' });
    project.git('config', 'core.hooksPath', '.githooks');
    for (const flags of [[], ['--team'], []]) succeeds(project.guard('install', ...flags));
    succeeds(project.commit({}));
    const teammate = cloneOf(project);
    teammate.git('config', 'core.hooksPath', '.githooks');
    expect(succeeds(teammate.commit(FALSE_CLAIM))).toBe(
      `agents-guard is not installed here. To install it, run ${command}\n`,
    );
  },
);

describe('a hint names a command that exists', () => {
  const withFiller = () =>
    Project.committed({ ...GO, 'AGENTS.md': '- Write clean, maintainable code.\n- Dates are in UTC.\n' });

  test('after npx, in a clone with no install', () => {
    expect(runFrom(fetched('^0.1.0'), withFiller(), 'check').stdout).toContain(
      `\`npx --yes agents-guard@${VERSION} fix\``,
    );
  });

  test('under the pre-commit framework, whose PATH lasts for the hook only', () => {
    const [project, bin] = [
      withFiller(),
      new Project(scratchFolder()).write({ 'agents-guard': `#!/usr/bin/env node\nrequire(${JSON.stringify(CLI)});\n` }),
    ];
    const env = { PRE_COMMIT: '1', PATH: bin.dir + path.delimiter + process.env.PATH };
    const [, hinted] = /`([^`]* fix)`/.exec(project.run('agents-guard', ['check'], { env }).stdout);
    succeeds(project.run('sh', ['-c', hinted]));
    expect(project.read('AGENTS.md')).toBe('- Dates are in UTC.\n');
  });
});

test("the line that init drafts gives a file's notes, in a fresh clone too", () => {
  const project = guarded({ ...SHOP, 'AGENTS.md': null });
  succeeds(project.guard('init', '--yes'));
  succeeds(project.commit({}));
  const line = /`(git agents-guard read.*?)`/.exec(project.read('AGENTS.md'))[1].replace('<path>', 'src/cart/total.ts');
  expect(succeeds(project.run('sh', ['-c', line]))).toMatch(new RegExp(`risk +${RISK}`));
  expect(succeeds(cloneOf(project).run('sh', ['-c', line]))).toContain(RISK);
});
