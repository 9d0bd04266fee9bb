import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI, Project, run } from '../support/project.js';

const withChecks = (commands, more = {}) =>
  Project.committed({
    '.agents/map.json': {
      groups: [{ id: 'src', files: ['src/**'], checks: commands.map((run) => ({ run })) }],
      ...more,
    },
    'src/a.ts': '',
  });
const statuses = ({ stdout }) => JSON.parse(stdout).checks.map(({ status }) => status);

/** A check whose own child ignores SIGTERM, and writes down its id. */
const STUBBORN = `sh -c 'trap "" TERM; echo $$ > pid.tmp; mv pid.tmp pid; exec sleep 100' & wait`;
/** An ended process stays a zombie where nothing reaps orphans, as in a container. */
const isRunning = (project) => /^\s*[^Z\s]/.test(run('ps', ['-o', 'stat=', '-p', project.read('pid').trim()]).stdout);

test('runs each check from the root, shows its output, and sums up', () => {
  const project = withChecks(['pwd', 'echo warned >&2']);
  const { code, stdout, stderr } = project.run(process.execPath, [CLI, 'verify', 'a.ts'], { cwd: project.path('src') });
  expect(stdout.replace(/[\d.]+ s\)/g, 'N s)')).toBe(
    `$ pwd\n${project.dir}\n\n$ echo warned >&2\n\n` +
      'passed     pwd  (N s)\npassed     echo warned >&2  (N s)\n\nagents-guard: 2 of 2 checks passed.\n',
  );
  expect([code, stderr]).toEqual([0, 'warned\n']);
});

test('a failure is exit 1 and does not stop the rest; with JSON, output goes to stderr', () => {
  const { code, stdout, stderr } = withChecks(['exit 3', 'echo later']).guard('verify', 'src', '--format', 'json');
  expect(JSON.parse(stdout)).toEqual({
    version: 1,
    map: '.agents/map.json',
    paths: ['src'],
    checks: [
      { run: 'exit 3', status: 'failed', exitCode: 3, seconds: expect.any(Number) },
      { run: 'echo later', status: 'passed', exitCode: 0, seconds: expect.any(Number) },
    ],
    requires: [],
  });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^later$/m)]);
});

test('a missing program and a killed check fail, and one that reads its input does not wait', () => {
  const result = withChecks(['no-such-program', 'kill -9 $$', 'cat']).guard('verify', 'src', '--format', 'json');
  expect(statuses(result)).toEqual(['failed', 'failed', 'passed']);
});

test('an unmet `requires` is exit 1 though the checks pass', () => {
  const project = withChecks(['true'], { requires: [{ when: ['src/a.ts'], also: ['docs/**'], why: 'it is public' }] });
  const { code, stdout } = project.write({ 'src/a.ts': 'edited' }).guard('verify');
  expect([code, stdout]).toEqual([1, expect.stringContaining('docs/** must change too  (it is public)')]);
  expect(project.write({ 'docs/a.md': '' }).guard('verify').code).toBe(0);
});

test('--dry-run lists the checks, and nothing but verify runs one', () => {
  const project = withChecks(['touch ran']).stage({ 'src/a.ts': 'edited' });
  expect(project.guard('verify', '--staged', '--dry-run')).toMatchObject({
    code: 0,
    stdout: '$ touch ran\n\nagents-guard: 1 check would run.\n',
  });
  for (const args of [['read', '--staged'], ['context', 'src/a.ts'], ['check'], ['fix'], ['hook', 'pre-commit']])
    expect(project.guard(...args).code, args[0]).toBeLessThan(2);
  expect(project.exists('ran')).toBe(false);
  project.guard('verify', '--staged');
  expect(project.exists('ran')).toBe(true);
});

test('says why there is nothing to run', () => {
  const project = withChecks(['false']);
  expect(project.guard('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('no file has changed') });
  expect(project.guard('verify', '.agents')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no check for .agents'),
  });
  expect(Project.committed({}).guard('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('no map') });
});

test('a mistyped path is refused, so that it cannot pass for a success', () => {
  const project = withChecks(['false']);
  expect(project.guard('verify', 'scr/a.ts')).toMatchObject({ code: 2, stderr: expect.stringContaining('scr/a.ts') });
  project.commit({ 'old/a.ts': '' });
  project.git('rm', '-qr', 'old');
  expect(project.guard('verify', 'old').code).toBe(0);
});

test.each(['0', '-1', 'soon'])('refuses --timeout %s', (seconds) => {
  expect(withChecks([]).guard('verify', '--timeout', seconds)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('seconds'),
  });
});

test('the time limit ends a check and its children, and the next one runs', () => {
  const project = withChecks([STUBBORN, 'true']);
  const result = project.guard('verify', 'src', '--timeout', '2', '--format', 'json');
  expect([result.code, statuses(result)]).toEqual([1, ['timed-out', 'passed']]);
  expect(isRunning(project)).toBe(false);
});

test('what a check leaves in the background is ended', () => {
  const project = withChecks(['sleep 100 >/dev/null 2>&1 & echo $! > pid']);
  expect(project.guard('verify', 'src').code).toBe(0);
  expect(isRunning(project)).toBe(false);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s ends the running check and its children, and starts no other', async (signal, expected) => {
  const project = withChecks([STUBBORN, 'touch ran']);
  const child = spawn(process.execPath, [CLI, 'verify', 'src', '--format', 'json'], { cwd: project.dir });
  onTestFinished(() => void child.kill());
  const stdout = child.stdout.toArray();
  await vi.waitUntil(() => project.exists('pid'), { timeout: 60_000 });
  expect(isRunning(project)).toBe(true);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([expected, null]);
  expect([isRunning(project), project.exists('ran')]).toEqual([false, false]);
  expect(statuses({ stdout: (await stdout).join('') })).toEqual(['interrupted', 'not-run']);
});
