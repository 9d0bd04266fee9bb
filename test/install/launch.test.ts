// hooks/launch with stand-ins for the programs that it chooses between. Each prints its name and what it was given.
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { PACKAGE_ROOT, Project, run, scratchFolder } from '../support/project.js';

const SHELL = ['/bin/dash', '/bin/sh'].find((file) => fs.existsSync(file));
const BIN = 'dist/agents-guard.cjs';
const LAUNCHER = fs.readFileSync(path.join(PACKAGE_ROOT, 'hooks/launch'), 'utf8');
const SKIP_FLAGS = 'while [ "${1#--}" != "$1" ]; do shift; done';
const fakeNode = (name) =>
  `#!/bin/sh\n${SKIP_FLAGS}\necho "${name} $* certs=\${NODE_EXTRA_CA_CERTS-} in \${PWD##*/}"\n`;

let place;
beforeEach(() => {
  place = new Project(scratchFolder());
  place.write({
    'shop/.git/agents-guard/launch': LAUNCHER,
    'shop/.git/agents-guard/paths': ['copy-1', place.path('my node'), place.path('origin'), '1.2.3', ''].join('\n'),
    [`shop/.git/agents-guard/copy-1/${BIN}`]: '',
    'shop/src/a.ts': '',
    'my node': fakeNode('recorded'),
    [`origin/${BIN}`]: '',
    'origin/package.json': { version: '1.2.3' },
  });
});

/** The PATH holds nothing but what a story puts there, so any use of git, dirname and the like would show. */
function launch(args, { env, from = '.git/agents-guard/launch' } = {}) {
  const settings = { PATH: place.path('bin'), NODE_EXTRA_CA_CERTS: 'extra.pem', ...env };
  const { code, output } = run(SHELL, [from, ...args], { cwd: place.path('shop'), env: settings });
  return `${code}: ${output.replaceAll(place.dir, '').trim()}`;
}

test('a hook starts the copy with the recorded node, no other program and no extra certificates', () => {
  expect(launch(['hook', 'post-merge', '0'])).toBe(
    `0: recorded .git/agents-guard/copy-1/${BIN} hook post-merge 0 certs= in shop`,
  );
});

test("a hook prefers the project's own install, then the PATH", () => {
  place.write({ 'bin/node': fakeNode('other'), 'bin/agents-guard': '#!/bin/sh\necho global "$@"\n' });
  expect(launch(['hook', 'pre-commit'])).toBe('0: global hook pre-commit');
  place.write({ [`shop/node_modules/agents-guard/${BIN}`]: '' });
  expect(launch(['hook', 'pre-commit'])).toContain(`recorded node_modules/agents-guard/${BIN}`);
});

test('run from a package, it starts that package', () => {
  place.write({ [`shop/web/pkg/${BIN}`]: '', 'shop/web/pkg/hooks/launch': LAUNCHER });
  expect(launch(['hook', 'pre-commit'], { from: 'web/pkg/hooks/launch' })).toContain(`recorded web/pkg/${BIN}`);
});

test('an amend starts nothing, also under the pre-commit framework', () => {
  expect(launch(['hook', 'post-rewrite', 'amend'])).toBe('0: ');
  expect(launch(['hook', 'post-rewrite'], { env: { PRE_COMMIT_REWRITE_COMMAND: 'amend' } })).toBe('0: ');
  expect(launch(['hook', 'post-rewrite'], { env: { PRE_COMMIT_REWRITE_COMMAND: 'rebase' } })).toContain(
    'post-rewrite rebase',
  );
});

test("the alias keeps the user's folder and certificates, and uses the package while its version is unchanged", () => {
  const env = { GIT_PREFIX: 'src/' };
  expect(launch(['verify'], { env })).toBe(`0: recorded /origin/${BIN} verify certs=extra.pem in src`);
  place.write({ 'origin/package.json': { version: '1.2.30' } });
  expect(launch(['verify'], { env })).toContain(`recorded /shop/.git/agents-guard/copy-1/${BIN}`);
});

test("when the recorded node is gone the PATH's serves; with none, a hook says so and passes", () => {
  place.write({ 'my node': null });
  expect(launch(['hook', 'pre-commit'])).toBe('0: agents-guard: node was not found, so nothing was checked.');
  expect(launch(['hook', 'agent', 'claude'])).toBe('0: {}');
  expect(launch(['check'])).toMatch(/^2: /);
  place.write({ 'bin/node': fakeNode('other') });
  expect(launch(['hook', 'pre-commit'])).toMatch(/^0: other /);
});

test('a node that cannot start lets a commit through with one line, whatever its exit code', () => {
  for (const code of [1, 126, 134]) {
    place.write({ 'my node': null, 'bin/node': `#!/bin/sh\nexit ${code}\n` });
    expect(launch(['hook', 'pre-commit'])).toBe('0: agents-guard: node could not start, so nothing was checked.');
    expect(launch(['hook', 'agent', 'claude'])).toBe('0: {}');
  }
});

test('a blocked commit exits with 1, and starts node once', () => {
  place.write({ 'my node': '#!/bin/sh\necho started >>starts\nexit $AGENTS_GUARD_BLOCKED_CODE\n' });
  expect(launch(['hook', 'pre-commit'])).toBe('1: ');
  expect(place.read('shop/starts')).toBe('started\n');
});

test("a recorded node that is broken gives way to the PATH's, whose verdict stands", () => {
  place.write({
    'my node': '#!/bin/sh\nexit 134\n',
    'bin/node': '#!/bin/sh\n[ "$1" = -e ] && exit 0\necho blocked\nexit 1\n',
  });
  expect(launch(['hook', 'pre-commit'])).toBe('1: blocked');
});

test('a node that refuses the tuning runs without it', () => {
  place.write({ 'my node': '#!/bin/sh\ncase $1 in --*) exit 9 ;; -e) exit 0 ;; esac\necho passed\n' });
  expect(launch(['hook', 'pre-commit'])).toBe('0: passed');
});

test("an agent that was started from a git hook still gets its own hook's answer", () => {
  const env = { AGENTS_GUARD_DONE: '1' };
  expect(launch(['hook', 'pre-commit'], { env })).toBe('0: ');
  expect(launch(['hook', 'agent', 'claude'], { env })).toContain('hook agent claude');
});
