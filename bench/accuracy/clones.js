// The repositories on which accuracy is measured.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { check } from '../../dist/index.mjs';

/** The rules that only count, or compare texts, and so cannot be wrong. */
const COUNTING = /^(?:max-|duplicate-|map-|oversized-|skipped-)/;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-accuracy-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** A clone that borrows the objects of the one in `folder`, so that made-up commits leave no trace there. */
export function borrow(folder, repo) {
  const name = repo.replace('/', '+');
  const [source, cwd] = [path.resolve(folder, name), path.join(scratch, name)];
  const nested = path.join(source, 'repo');
  if (!fs.existsSync(cwd))
    execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', fs.existsSync(nested) ? nested : source, cwd]);
  const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com'];
  return {
    git: (...args) => execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 }),
    /** With `verbose`, also the claims that a doubt silences. */
    async findings(request) {
      const { findings, unknowns = [] } = await check({ cwd, ...request });
      return [...findings, ...unknowns].filter(({ rule }) => !COUNTING.test(rule));
    },
  };
}

const MANIFEST_OR_TEXT =
  /[\t/](?:package\.json|Makefile|justfile|Taskfile\.ya?ml|pyproject\.toml|Cargo\.toml|go\.mod|composer\.json|pom\.xml|build\.gradle(?:\.kts)?|(?:AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)\.md)$/m;

/** Of the last 400 commits since there are instructions: those that delete a file or edit a manifest or a text, and the others. */
export function commitsOf({ git }, tip) {
  const first = git('rev-list', '--first-parent', tip, '--', '*AGENTS.md', '*CLAUDE.md', '*GEMINI.md')
    .trim()
    .slice(-40);
  const format = ['--diff-merges=first-parent', '--no-renames', '--name-status', '--format=%x00%H'];
  const all = git('log', '--first-parent', '--min-parents=1', ...format, '-400', tip)
    .split('\0')
    .slice(1);
  const since = all.slice(0, all.findIndex((entry) => entry.startsWith(first)) + 1 || undefined);
  const isRisky = (entry) => /^D\t/m.test(entry) || MANIFEST_OR_TEXT.test(entry);
  const idsOf = (entries) => entries.map((entry) => entry.slice(0, 40));
  return { risky: idsOf(since.filter(isRisky)), ordinary: idsOf(since.filter((entry) => !isRisky(entry))) };
}

/** The correcting commit as it would have been, had the instructions been forgotten. */
export function withOldText({ git }, { fix, file }) {
  const [mode, , blob] = git('ls-tree', `${fix}^`, '--', file).split(/\s/);
  git('read-tree', fix);
  git('update-index', '--add', '--cacheinfo', `${mode},${blob},${file}`);
  return git('commit-tree', git('write-tree', '--missing-ok').trim(), '-p', `${fix}^`, '-m', 'forgotten').trim();
}
