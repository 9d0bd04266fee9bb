import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { renderedReport } from '../../src/check/finding.js';
import { runCheck } from '../../src/check/request.js';
import { stagedChange } from '../../src/repo/change/change.js';
import { openRepository } from '../../src/repo/repository.js';
import { BY_NAME } from '../../src/text/hint.js';

export const PACKAGE_ROOT = path.resolve(import.meta.dirname, '../..');
export const CLI = path.join(PACKAGE_ROOT, 'dist/agents-guard.cjs');

export function scratchFolder(prefix = 'project-') {
  return fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, prefix));
}

/** Runs a program to its end. `env` is added to the tests' own. */
export function run(command, args, { env = {}, ...options } = {}) {
  // Extra certificates double node's start-up, and only a package install needs them.
  const base = {
    ...process.env,
    ...(command === 'git' || command === process.execPath ? { NODE_EXTRA_CA_CERTS: undefined } : {}),
  };
  const result = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...base, ...env },
    ...options,
  });
  if (result.error && result.error.code !== 'EPIPE') throw result.error;
  const { status: code, stdout, stderr } = result;
  return { code, stdout, stderr, output: stdout + stderr };
}

/** A throwaway git repository. */
export class Project {
  constructor(dir) {
    this.dir = dir;
  }

  static staged(files, { prefix, init = [] } = {}) {
    const project = new Project(scratchFolder(prefix));
    project.git('init', '-q', ...init);
    return project.stage(files);
  }

  static committed(files, options) {
    const project = Project.staged(files, options);
    project.git('commit', '-qm', 'start', '--allow-empty');
    return project;
  }

  path(file) {
    return path.join(this.dir, file);
  }

  read(file) {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  exists(file) {
    return fs.existsSync(this.path(file));
  }

  /** A value is text, a Buffer, `{ link }` for a symlink, null to delete the file, or anything else as JSON. */
  write(files) {
    for (const [file, content] of Object.entries(files)) {
      const target = this.path(file);
      fs.rmSync(target, { force: true });
      if (content === null) continue;
      fs.mkdirSync(path.dirname(target), { recursive: true });
      const raw = typeof content === 'string' || Buffer.isBuffer(content);
      if (!raw && content.link) fs.symlinkSync(content.link, target);
      else fs.writeFileSync(target, raw ? content : `${JSON.stringify(content, null, 2)}\n`);
      if (typeof content === 'string' && content.startsWith('#!')) fs.chmodSync(target, 0o755);
    }
    return this;
  }

  stage(files) {
    this.write(files).git('add', '-A');
    return this;
  }

  /** Stages `files` and attempts a commit, hooks included. */
  commit(files, ...flags) {
    return this.stage(files).run('git', ['commit', '-qm', 'change', ...flags]);
  }

  run(command, args, options) {
    return run(command, args, { cwd: this.dir, ...options });
  }

  /** What git prints; throws when it fails. */
  git(...args) {
    const result = this.run('git', args);
    if (result.code !== 0) throw new Error(`git ${args.join(' ')}: ${result.output}`);
    return result.stdout;
  }

  /** Runs the built CLI. */
  guard(...args) {
    return this.run(process.execPath, [CLI, ...args]);
  }

  /** The findings of `check`, run in this process, optionally of one rule. `request` may hold `staged`, `base` or `rev`. */
  async findings({ rule, ...request } = {}) {
    const { findings } = renderedReport(await runCheck(this.repository(), request), BY_NAME);
    return findings.filter((finding) => !rule || finding.rule === rule);
  }

  repository() {
    return openRepository(this.dir);
  }

  change() {
    return stagedChange(this.repository());
  }

  /** What is staged. */
  snapshot() {
    return this.change().snapshot;
  }
}
