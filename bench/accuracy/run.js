// DIR holds a clone with history of each repository, as <owner>+<name>. With no part named, all run.
// docs/accuracy.md explains the figures. A finding with no label is printed with its line, so that it can be given one.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { borrow, commitsOf, withOldText } from './clones.js';

const USAGE =
  'npm run accuracy -- --clones DIR [recall] [precision] [replay] [doubts] [--set unseen|tuned] [--only OWNER/NAME,…]';
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { clones: { type: 'string' }, only: { type: 'string' }, set: { type: 'string', default: 'unseen' } },
});
/** How many commits of each repository the gate judges. */
const REPLAYED = { risky: 26, ordinary: 9 };

function load(name) {
  const all = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, values.set, name), 'utf8'));
  return all.filter(({ repo }) => values.only?.split(',').includes(repo) ?? true);
}

function add(tally, row, column) {
  tally[row] ??= {};
  tally[row][column] = (tally[row][column] ?? 0) + 1;
}

/** A list that lacks a member is reported at its end, and by the member's name. */
function tells({ rule, file, line, subject = '', message }, correction) {
  const core = (text) => text.toLowerCase().replace(/^\W+|\W+$/g, '');
  const [found, wanted] = [core(subject), core(correction.subject)];
  if (path.dirname(file) !== path.dirname(correction.file) || found === '') return false;
  if (rule === 'stale-list' && !/^\d+$/.test(wanted))
    return Math.abs(line - correction.line) <= 40 && message.toLowerCase().includes(wanted);
  return (
    line === correction.line && (rule === 'wrong-package-manager' || found.includes(wanted) || wanted.includes(found))
  );
}

async function recall(tally) {
  for (const correction of load('corrections.json')) {
    const { repo, fix, file, line, kind, subject, together } = correction;
    const clone = borrow(values.clones, repo);
    const request = together ? { base: `${fix}^`, rev: withOldText(clone, correction) } : { rev: `${fix}^` };
    const isTold = (await clone.findings(request)).some((finding) => tells(finding, correction));
    if (!isTold) console.log(`missed  ${repo} ${fix.slice(0, 9)} ${file}:${line} ${subject}`);
    for (const row of [kind, 'all']) add(tally, row, isTold ? 'reported' : 'missed');
  }
}

/** A finding of the gate starts with its commit. No person's name is kept. */
const keyOf = ({ rule, file, line, subject = '' }, commit = '') =>
  `${commit.slice(0, 9)} ${rule} ${file}:${line} ${subject.replace(/^(?:[A-Z]:)?\/(?:Users|home)\/[^/]+/, '~')}`.trim();

/** "real", "false", "unclear", or "unlabelled". */
function labelOf({ repo, commit: tip, labels }, clone, finding, commit) {
  const key = keyOf(finding, commit);
  if (labels[key]) return labels[key];
  const { file, line, column, severity, message } = finding;
  const text = clone.git('show', `${commit ?? tip}:${file}`).split('\n')[line - 1] ?? '';
  const excerpt = text.slice(Math.max(0, column - 120), column + 120);
  console.log(`unlabelled  ${repo}  ${key}\n  ${severity}: ${message}\n  > ${excerpt}`);
  return 'unlabelled';
}

async function precision(tally) {
  for (const entry of load('findings.json')) {
    const clone = borrow(values.clones, entry.repo);
    for (const finding of await clone.findings({ rev: entry.commit })) {
      const label = labelOf(entry, clone, finding);
      for (const row of [finding.rule, 'all']) add(tally, row, label);
    }
  }
}

/** Counts the risky commits by their worst error, and the ordinary ones by their worst finding. */
async function replay(tally) {
  for (const entry of load('findings.json')) {
    const clone = borrow(values.clones, entry.repo);
    for (const [sort, commits] of Object.entries(commitsOf(clone, entry.commit))) {
      for (const commit of commits.slice(0, REPLAYED[sort])) {
        const labels = (await clone.findings({ base: `${commit}^`, rev: commit }))
          .filter(({ severity }) => sort === 'ordinary' || severity === 'error')
          .map((finding) => labelOf(entry, clone, finding, commit));
        add(tally, sort, ['false', 'unlabelled', 'unclear', 'real'].find((label) => labels.includes(label)) ?? 'none');
      }
    }
  }
}

/** For each doubt: how often it applies, and by label the claims that it alone holds back. */
async function doubts(tally) {
  for (const entry of load('findings.json')) {
    const clone = borrow(values.clones, entry.repo);
    const commits = new Set(Object.keys(entry.labels).flatMap((key) => key.match(/^[\da-f]{9}(?= )/) ?? []));
    for (const commit of [undefined, ...commits]) {
      const request = commit ? { base: `${commit}^`, rev: commit } : { rev: entry.commit };
      for (const { doubts = [], ...finding } of await clone.findings({ ...request, verbose: true })) {
        for (const id of doubts) add(tally, id, 'applies');
        if (doubts.length === 1) add(tally, doubts[0], entry.labels[keyOf(finding, commit)] ?? 'unlabelled');
      }
    }
  }
}

const PARTS = { recall, precision, replay, doubts };
const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!values.clones || chosen.some((name) => !PARTS[name]) || !/^(?:unseen|tuned)$/.test(values.set)) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}
for (const name of chosen) {
  const tally = {};
  await PARTS[name](tally);
  console.table(tally);
}
