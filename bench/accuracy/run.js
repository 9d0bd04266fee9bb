// Usage: npm run accuracy -- --clones DIR [recall] [precision] [replay] [--only OWNER/NAME,…]
// DIR holds a clone with history of each repository, as <owner>+<name>. With no part named, all run.
// docs/accuracy.md explains the figures. A finding with no label is printed with its line, so that it can be given one.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { check } from '../../dist/index.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { clones: { type: 'string' }, only: { type: 'string' } },
});
/** The rules whose findings can be wrong. The others count, or compare texts. */
const JUDGED = /^(?:unknown-command|missing-path|removed-path|stale-|wrong-package-manager|no-filler)/;
const REPLAYED = 30;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-accuracy-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

function load(name) {
  const all = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, name), 'utf8'));
  return all.filter(({ repo }) => values.only?.split(',').includes(repo) ?? true);
}

/** A clone that borrows the objects of the user's, so that made-up commits leave no trace there. */
function borrow(repo) {
  const name = repo.replace('/', '+');
  const [source, cwd] = [path.resolve(values.clones, name), path.join(scratch, name)];
  const nested = path.join(source, 'repo');
  if (!fs.existsSync(cwd))
    execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', fs.existsSync(nested) ? nested : source, cwd]);
  const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
  const findings = async (request) =>
    (await check({ cwd, ...request })).findings.filter(({ rule }) => JUDGED.test(rule));
  return { git, findings };
}

/** The correcting commit as it would have been, had the instructions been forgotten. */
function withOldText({ git }, { fix, file }) {
  const [mode, , blob] = git('ls-tree', `${fix}^`, '--', file).split(/\s/);
  git('read-tree', fix);
  git('update-index', '--add', '--cacheinfo', `${mode},${blob},${file}`);
  return git('commit-tree', git('write-tree', '--missing-ok').trim(), '-p', `${fix}^`, '-m', 'forgotten').trim();
}

async function recall() {
  const tally = {};
  for (const correction of load('corrections.json')) {
    const { repo, fix, file, line, kind, subject, together } = correction;
    const clone = borrow(repo);
    const request = together ? { base: `${fix}^`, rev: withOldText(clone, correction) } : { rev: `${fix}^` };
    const core = (text = '') => text.toLowerCase().replace(/^\W+|\W+$/g, '');
    const isTold = (await clone.findings(request)).some(
      (finding) =>
        path.dirname(finding.file) === path.dirname(file) &&
        finding.line === line &&
        (finding.rule === 'wrong-package-manager' ||
          core(subject).includes(core(finding.subject)) ||
          core(finding.subject).includes(core(subject))),
    );
    if (!isTold) console.log(`missed  ${repo} ${fix.slice(0, 9)} ${file}:${line} ${subject}`);
    for (const row of [kind, 'all']) add(tally, row, isTold ? 'reported' : 'missed');
  }
  console.table(tally);
}

/** "real", "false", or "unlabelled". */
function labelOf({ repo, labels }, clone, commit, finding, prefix = '') {
  const { rule, file, line, column, subject = '', severity, message } = finding;
  const key = `${prefix}${rule} ${file}:${line} ${subject}`.trim();
  if (labels[key]) return labels[key];
  const text = clone.git('show', `${commit}:${file}`).split('\n')[line - 1] ?? '';
  const excerpt = text.slice(Math.max(0, column - 120), column + 120);
  console.log(`unlabelled  ${repo}  ${key}\n  ${severity}: ${message}\n  > ${excerpt}`);
  return 'unlabelled';
}

async function precision() {
  const tally = {};
  for (const entry of load('held-out.json')) {
    const clone = borrow(entry.repo);
    for (const finding of await clone.findings({ rev: entry.commit }))
      add(tally, finding.rule, labelOf(entry, clone, entry.commit, finding));
  }
  console.table(tally);
}

async function replay() {
  const tally = {};
  for (const entry of load('held-out.json')) {
    const clone = borrow(entry.repo);
    const commits = clone.git('rev-list', '--first-parent', '--min-parents=1', `-${REPLAYED}`, entry.commit).trim();
    for (const commit of commits.split('\n')) {
      const findings = await clone.findings({ base: `${commit}^`, rev: commit });
      for (const [row, severity] of Object.entries({ blocked: 'error', warned: 'warn' })) {
        const labels = findings
          .filter((finding) => finding.severity === severity)
          .map((finding) => labelOf(entry, clone, commit, finding, `${commit.slice(0, 9)} `));
        add(tally, row, ['false', 'unlabelled', 'real'].find((label) => labels.includes(label)) ?? 'not');
      }
    }
  }
  console.table(tally);
}

function add(tally, row, column) {
  tally[row] ??= {};
  tally[row][column] = (tally[row][column] ?? 0) + 1;
}

const PARTS = { recall, precision, replay };
const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!values.clones || chosen.some((name) => !PARTS[name])) {
  console.error('Usage: npm run accuracy -- --clones DIR [recall] [precision] [replay] [--only OWNER/NAME,…]');
  process.exit(2);
}
for (const name of chosen) await PARTS[name]();
