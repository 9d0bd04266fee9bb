// The hook in real repositories, each at the commit that real.json pins.
import fs from 'node:fs';
import path from 'node:path';
import { compare, floor, median, printTable, time } from './measure.js';
import { Repository } from './repository.js';

const PINNED = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, 'real.json'), 'utf8'));
/** Where a hook manager owns the hooks' folder, this is what its hook starts. */
const HOOK = ['sh', '.git/agents-guard/launch', 'hook', 'pre-commit'];
const SOURCE = /\.(?:[jt]sx?|py|go|rs|rb|php|java|kt|cs|c)$/;
const COLUMNS = ['Ordinary commit', 'Edit of the root file', 'The same, with no cache'];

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

/** One for each column; undefined for a repository with no root file or no source file. */
function ratiosIn(repository) {
  const { dir } = repository;
  const isFile = (file) => fs.lstatSync(path.join(dir, file), { throwIfNoEntry: false })?.isFile();
  const root = ['AGENTS.md', 'CLAUDE.md'].find(isFile);
  const sources = repository
    .git('ls-files', '-z')
    .split('\0')
    .filter((file) => SOURCE.test(file) && isFile(file));
  if (!root || sources.length === 0) return undefined;

  let edits = 0;
  const ratio = (rounds, file, addition, expected, prepare) => {
    const before = repository.git('show', `HEAD:${file}`);
    const stage = () => {
      repository.stage({ [file]: before + addition((edits += 1)) });
      prepare?.();
    };
    const timing = compare(
      rounds,
      () => floor(dir),
      () => time(dir, HOOK, expected),
      stage,
    );
    repository.stage({ [file]: before });
    return timing.ratio;
  };
  const faults = (edit) => `\n- Run \`npm run gone${edit}\`, and write clean code.\n- Follow best practices.\n`;
  const forget = () => fs.rmSync(path.join(dir, '.git/agents-guard/cache'), { recursive: true, force: true });
  return [
    ratio(7, sources[sources.length >> 1], (edit) => '\n'.repeat(edit)),
    ratio(7, root, faults, { codes: [1] }),
    ratio(1, root, faults, { codes: [1] }, forget),
  ];
}
