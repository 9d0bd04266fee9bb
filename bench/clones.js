// The hook in real repositories, each at the commit that real.json pins.
import fs from 'node:fs';
import path from 'node:path';
import { compare, floor, median, printTable, time } from './measure.js';
import { Repository } from './repository.js';

const PINNED = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, 'real.json'), 'utf8'));
/** Where a hook manager owns the hooks' folder, this is what its hook starts. */
const HOOK = ['sh', '.git/agents-guard/launch', 'hook', 'pre-commit'];
const REPLAYED = 10;
const COLUMNS = [`Its last ${REPLAYED} commits`, 'Edit of the root file', 'The same, with no cache'];

export function timeClones(folder, only) {
  const rows = PINNED.filter(({ repo }) => only?.includes(repo) ?? true).flatMap(({ repo, commit }) => {
    const source = path.resolve(folder, repo.replace('/', '+'));
    const nested = path.join(source, 'repo');
    const repository = Repository.clone(fs.existsSync(nested) ? nested : source, commit);
    const ratios = ratiosIn(repository);
    fs.rmSync(repository.dir, { recursive: true });
    return ratios ? { repo, ratios } : [];
  });
  const row = (name, ratios) => [name, ...ratios.map((ratio) => `${ratio.toFixed(1)}×`)];
  const columns = COLUMNS.map((_, column) => rows.map(({ ratios }) => ratios[column]));
  printTable(
    [`Times the floor, in ${rows.length} repositories`, ...COLUMNS],
    [
      row('Median', columns.map(median)),
      row(
        'Worst',
        columns.map((ratios) => Math.max(...ratios)),
      ),
      ...rows.map(({ repo, ratios }) => row(repo, ratios)),
    ],
  );
}

/** One for each column; undefined for a repository with no root file. */
function ratiosIn(repository) {
  const { dir } = repository;
  const isFile = (file) => fs.lstatSync(path.join(dir, file), { throwIfNoEntry: false })?.isFile();
  const root = ['AGENTS.md', 'CLAUDE.md'].find(isFile);
  if (!root) return undefined;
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
  const withNoCache = () => {
    addFaults();
    fs.rmSync(path.join(dir, '.git/agents-guard/cache'), { recursive: true, force: true });
  };
  const [cold, edit] = [ratio(1, [1], withNoCache), ratio(9, [1], addFaults)];
  repository.stage({ [root]: text });

  const commits = repository.git('rev-list', '--first-parent', '--min-parents=1', '--reverse', `-${REPLAYED}`, 'HEAD');
  const ids = commits.match(/\w+/g);
  const replay = (round) => {
    repository.git('update-ref', '--no-deref', 'HEAD', `${ids[round]}^`);
    repository.git('read-tree', ids[round]);
  };
  return [ratio(ids.length, [0, 1], replay), edit, cold];
}
