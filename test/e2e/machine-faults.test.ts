// What goes wrong underneath git: permissions, the disk, a pipe, a kill, an old Node.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { blocked, CART, FALSE_CLAIM, guarded, passed, succeeds } from '../support/hooks.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, RISK, SHOP } from '../support/shop.js';

const GUARD = [process.execPath, CLI];
const COMMIT = ['git', 'commit', '-qm', 'change'];
const HOOK = '.git/hooks/pre-commit';
const OWN_HOOK = { [HOOK]: '#!/bin/sh\ntest ! -e embargo\n' };

const start = (project, [command, ...args], options) => project.run(command, args, options);

function works(command) {
  try {
    return start(new Project(scratchFolder()), command).code === 0;
  } catch {
    return false;
  }
}

/** Root writes anywhere, unless it gives up the capability to. */
const MORTAL = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];

describe.runIf(works([...MORTAL, 'sh', '-c', 'touch f && chmod a-w f && ! echo >f']))('read-only', () => {
  function whileReadOnly(project, folder, command) {
    succeeds(project.run('chmod', ['-R', 'a-w', folder]));
    const result = start(project, [...MORTAL, ...command]);
    succeeds(project.run('chmod', ['-R', 'u+w', folder]));
    return result;
  }

  test('a git directory still gets its verdict', () => {
    const project = guarded().stage({ ...CART, ...FALSE_CLAIM });
    expect(whileReadOnly(project, '.git', [HOOK])).toMatchObject(blocked('"restock"'));
    expect(whileReadOnly(project, '.git', [...GUARD, 'check'])).toMatchObject(blocked('"restock"'));
    succeeds(whileReadOnly(project, '.git', [...GUARD, 'doctor']));
  });

  test('a private copy costs a commit only its cache', () => {
    const project = guarded().stage(CART);
    expect(succeeds(whileReadOnly(project, '.git/agents-guard', COMMIT))).toContain(RISK);
    expect(project.exists('.git/agents-guard/cache')).toBe(false);
  });

  test('a git directory stops install and uninstall, which say why and change nothing', () => {
    const refused = { code: 2, stderr: expect.stringMatching(/permission denied.*\nNo hook or setting was changed/is) };
    const project = Project.committed(SHOP);
    expect(whileReadOnly(project, '.git', [...GUARD, 'install'])).toMatchObject(refused);
    expect(project.exists(HOOK)).toBe(false);
    succeeds(project.guard('install'));
    expect(whileReadOnly(project, '.git', [...GUARD, 'uninstall'])).toMatchObject(refused);
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('"restock"'));
  });
});

/** Runs `command` with a small file system, filled up, in place of `folder`. Afterwards `folder` has what it held. */
function onFullDisk(folder, command) {
  const script = `set -e; folder=$1 disk=$2; shift 2
    mount -t tmpfs -o size=16m none "$disk"; cp -a "$folder/." "$disk"; mount --bind "$disk" "$folder"
    cat /dev/zero >"$disk/filler" 2>/dev/null || true
    code=0; "$@" || code=$?
    rm "$disk/filler"; umount "$folder"; rm -r "$folder"; cp -a "$disk" "$folder"; exit $code`;
  return [
    'unshare',
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    script,
    'sh',
    folder,
    scratchFolder('disk-'),
    ...command,
  ];
}

describe.runIf(works(onFullDisk(scratchFolder(), ['true'])))('a full disk', () => {
  test('changes no verdict, and leaves no half-written cache', () => {
    const project = guarded().stage(CART);
    expect(succeeds(start(project, onFullDisk('.git/agents-guard', COMMIT)))).toContain(RISK);
    expect(start(project.stage(FALSE_CLAIM), onFullDisk('.git', [HOOK]))).toMatchObject(blocked('"restock"'));
    expect(fs.readdirSync(project.path('.git/agents-guard/cache'))).toEqual([]);
  });

  test.each(['.git', '.git/hooks'])("under %s is named by install, and the user's hook is as it was", (folder) => {
    const project = Project.committed(SHOP).write(OWN_HOOK);
    const before = fs.readdirSync(project.path('.git/hooks'));
    expect(start(project, onFullDisk(folder, [...GUARD, 'install']))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('the disk is full'),
    });
    expect([project.read(HOOK), fs.readdirSync(project.path('.git/hooks'))]).toEqual([OWN_HOOK[HOOK], before]);
    succeeds(project.guard('install'));
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('"restock"'));
  });
});

describe("when a commit's output has nowhere to go, the verdict stands", () => {
  /** The only reader opens the pipe and leaves before git starts. */
  const CLOSED_PIPE = 'mkfifo .git/pipe; true <.git/pipe & exec >.git/pipe 2>&1; wait; rm .git/pipe';

  test.each([
    ['a closed pipe', CLOSED_PIPE],
    ...(fs.existsSync('/dev/full') ? [['a full log', 'exec >/dev/full 2>&1']] : []),
  ])('%s', (_, redirect) => {
    const project = guarded();
    const commit = (files) => start(project.stage(files), ['sh', '-c', `${redirect}; exec "$@"`, 'sh', ...COMMIT]);
    expect(commit(CART).code).toBe(0);
    expect(commit(FALSE_CLAIM).code).toBe(1);
    expect(project.git('rev-list', '--count', 'HEAD')).toBe('2\n');
  });
});

describe('a kill in mid-write', () => {
  const PRELOAD = path.join(import.meta.dirname, '../support/kill-in-write.js');

  function killedAt(pattern, project, ...args) {
    const command = [process.execPath, '--import', PRELOAD, CLI, ...args];
    expect(start(project, command, { env: { KILL_AT: pattern } }).code).toBeNull();
  }

  test("of install leaves the user's hook working at each step, and the next run finishes the job", () => {
    const project = Project.committed(SHOP).write(OWN_HOOK);
    const before = fs.readdirSync(project.path('.git/hooks'));
    for (const file of ['hooks\\.cjs', 'agents-guard/\\.?paths', 'pre-commit', 'post-merge']) {
      killedAt(file, project, 'install');
      expect(project.commit({ embargo: '' }).code).toBe(1);
      expect(project.commit({ embargo: null }, '--allow-empty')).toMatchObject(passed(''));
    }
    succeeds(project.guard('install'));
    succeeds(project.guard('doctor'));
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('"restock"'));

    killedAt('pre-commit', project, 'uninstall');
    expect(project.commit({})).toMatchObject(blocked('"restock"'));
    succeeds(project.guard('uninstall'));
    expect([project.read(HOOK), fs.readdirSync(project.path('.git/hooks'))]).toEqual([OWN_HOOK[HOOK], before]);
  });

  test("of a hook's cache does not affect the next commit", () => {
    const project = guarded().stage(CART);
    killedAt('cache', project, 'hook', 'pre-commit');
    expect(succeeds(project.commit({}))).toContain(RISK);
    const kept = fs.readdirSync(project.path('.git/agents-guard/cache'));
    expect(kept.filter((name) => name.includes('hooks'))).toEqual(['hooks']);
  });

  test('of fix leaves the instructions whole, and the next run mends them and tidies up', () => {
    const project = guarded().stage({ Makefile: SHOP.Makefile.replace('seed:', 'sample:') });
    killedAt('AGENTS', project, 'fix');
    expect(project.read('AGENTS.md')).toBe(AGENTS);
    succeeds(project.guard('fix'));
    expect(project.git('status', '--porcelain')).toBe(' M AGENTS.md\nM  Makefile\n');
  });
});

describe('our own failure', () => {
  const cutShort = (name) => (project) => {
    const copy = project.read('.git/agents-guard/paths').split('\n')[0];
    fs.truncateSync(project.path(`.git/agents-guard/${copy}/dist/${name}`), 3000);
  };
  const preloading = (script) => (project) => {
    project.write({ '.git/fault.cjs': `if (process.argv.includes('hook')) { ${script} }` });
    return { NODE_OPTIONS: `--max-old-space-size=32 --require "${project.path('.git/fault.cjs')}"` };
  };

  test.each([
    ['a damaged bin', cutShort('agents-guard.cjs')],
    ['a damaged first script', cutShort('hooks.cjs')],
    ['a damaged second script', cutShort('gate.cjs')],
    ['a full heap', preloading('for (const all = []; ; ) all.push(new Array(1e5).fill(all));')],
    ['a bug', preloading('Array.prototype.flatMap = () => null.oops;')],
  ])('%s lets the commit through with one line, but fails in CI', (_, damage) => {
    const project = guarded().stage(FALSE_CLAIM);
    const env = damage(project);
    expect(start(project, COMMIT, { env: { ...env, CI: 'true' } }).code).toBe(1);
    const oneLine = expect.stringMatching(/^agents-guard: .*so nothing was checked\..*AGENTS_GUARD_DEBUG.*\n$/);
    expect(start(project, COMMIT, { env })).toMatchObject(passed(oneLine));
  });

  test('is not a broken config, which still blocks', () => {
    expect(guarded().commit({ '.agentsrc': { maxLine: 1 } })).toMatchObject(blocked('maxLines'));
  });
});

test('a Node that is too old says so, and lets the commit through', () => {
  const project = guarded().write({ '.git/old-node.cjs': 'delete process.getBuiltinModule;\n' });
  const env = { NODE_OPTIONS: `--require "${project.path('.git/old-node.cjs')}"` };
  const tooOld = expect.stringMatching(/^agents-guard: Node [\d.]+ is too old.*\n$/);
  expect(start(project.stage(FALSE_CLAIM), COMMIT, { env })).toMatchObject(passed(tooOld));
  expect(start(project, [...GUARD, 'check'], { env })).toMatchObject({ code: 2, output: tooOld });
  expect(start(project, [...GUARD, 'hook', 'agent', 'claude'], { env })).toMatchObject({ code: 0, stdout: '{}\n' });
});
