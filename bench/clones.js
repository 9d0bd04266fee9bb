// The hook and `check` in real repositories, each at the commit that real.json pins.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { compare, floor, median, printTable, time } from './measure.js';
import { guard, Repository, scratch } from './repository.js';

const PINNED = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, 'real.json'), 'utf8'));
/** Where a hook manager owns the hooks' folder, this is what its hook starts. */
const HOOK = ['sh', '.git/agents-guard/launch', 'hook', 'pre-commit'];
const REPLAYED = 10;
/** Each package, and its command. */
const RIVALS = {
  'claude-code-lint@0.5.0': ['claudelint', 'validate-claude-md'],
  '@yawlabs/ctxlint@0.14.1': ['ctxlint'],
};

/** Prints a row for each repository in which `ratiosIn` gives a ratio for each column. */
function timeEach({ clones, only }, columns, ratiosIn) {
  const rows = PINNED.filter(({ repo }) => only?.split(',').includes(repo) ?? true).flatMap(({ repo, commit }) => {
    const source = path.resolve(clones, repo.replace('/', '+'));
    const nested = path.join(source, 'repo');
    const repository = Repository.clone(fs.existsSync(nested) ? nested : source, commit);
    const ratios = ratiosIn(repository, commit);
    fs.rmSync(repository.dir, { recursive: true });
    return ratios ? { repo, ratios } : [];
  });
  const row = (name, ratios) => [name, ...ratios.map((ratio) => `${ratio.toFixed(1)}×`)];
  const overAll = (pick) => columns.map((_, column) => pick(rows.map(({ ratios }) => ratios[column])));
  const worst = (ratios) => Math.max(...ratios);
  printTable(
    [`Times the floor, in ${rows.length} repositories`, ...columns],
    [
      row('Median', overAll(median)),
      row('Worst', overAll(worst)),
      ...rows.map(({ repo, ratios }) => row(repo, ratios)),
    ],
  );
}

export function timeHook(options) {
  timeEach(options, [`Its last ${REPLAYED} commits`, 'First edit after `install`', 'Later edits'], (repository) => {
    const { dir } = repository;
    const isFile = (file) => fs.lstatSync(path.join(dir, file), { throwIfNoEntry: false })?.isFile();
    const root = ['AGENTS.md', 'CLAUDE.md'].find(isFile);
    if (!root) return undefined;
    repository.install();
    const ratio = (rounds, codes, stage) =>
      compare(
        rounds,
        () => floor(dir),
        () => time(dir, HOOK, { codes }),
        stage,
      ).ratio;

    const text = repository.git('show', `HEAD:${root}`);
    let edits = 0;
    const addFaults = () =>
      repository.stage({
        [root]: `${text}\n- Run \`npm run gone${(edits += 1)}\`, and write clean code.\n- Follow best practices.\n`,
      });
    const [first, later] = [ratio(1, [1], addFaults), ratio(7, [1], addFaults)];
    repository.stage({ [root]: text });

    const ids = repository
      .git('rev-list', '--first-parent', '--min-parents=1', '--reverse', `-${REPLAYED}`, 'HEAD')
      .match(/\w+/g);
    const replay = (round) => {
      repository.git('update-ref', '--no-deref', 'HEAD', `${ids[round]}^`);
      repository.git('read-tree', ids[round]);
    };
    return [ratio(ids.length, [0, 1], replay), first, later];
  });
}

/** Our first run is one commit before the pinned one, and all others are at it. */
export function timeChecks(options) {
  const rivals = installedRivals();
  const columns = ['First `check`', 'After one more commit', '`--no-history`', ...Object.keys(rivals)];
  timeEach(options, columns, (repository, commit) => {
    const { dir } = repository;
    const ratio = (command) => time(dir, command, { codes: [0, 1] }) / median([floor(dir), floor(dir), floor(dir)]);
    repository.checkOut(`${commit}^`);
    const first = ratio(guard('check'));
    repository.checkOut(commit);
    return [first, ...[guard('check'), guard('check', '--no-history'), ...Object.values(rivals)].map(ratio)];
  });
}

/** Commands that run them with no network. */
function installedRivals() {
  if (spawnSync('unshare', ['-rn', 'true']).status !== 0) {
    console.log('Other linters are left out: `unshare -rn` cannot cut off their network here.\n');
    return {};
  }
  const prefix = fs.mkdtempSync(path.join(scratch, 'rivals-'));
  execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--silent', ...Object.keys(RIVALS)]);
  return Object.fromEntries(
    Object.entries(RIVALS).map(([name, [bin, ...args]]) => [
      name,
      ['unshare', '-rn', process.execPath, path.join(prefix, 'node_modules/.bin', bin), ...args],
    ]),
  );
}
