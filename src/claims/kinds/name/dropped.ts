// The names in the lines that a change removes. Every commit that edits code runs this, and it reads only the patch.
import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { isOwnFile } from './files.js';
import { isMigration } from './migrations.js';
import { ALIASED_IMPORT, isDistinctive, kebabCase, keyOf, LABEL, type Name, type Sort } from './name.js';
import { codeOf, LONGEST_LINE, SORTS_BY_LINE } from './uses.js';

const SHAPES: readonly (readonly [Sort, RegExp])[] = [
  ['symbol', /\w{4,}/g],
  ['label', LABEL],
  ['label', /(?<=["'`])\w[\w-]*\.[a-z]{2,6}(?=["'`])/g],
  ['module', /(?<![\w.])[A-Z]\w*(?:\.[A-Z]\w*)+/g],
  ['import', ALIASED_IMPORT],
  ['route', /(?<=["'`])(?:\/[\w-]+)+/g],
];
/** The words of a line that may be a flag, a subcommand or the like. */
const DECLARED = /(?<=["'`:]|--|\b(?:def|task|va[lr]|pub) |^\s*)@?[A-Za-z][\w-]*(?:[:/][\w-]+)*/g;
/** A patch does not show the decorator above a line, so in such a file any line may have one. */
const COMMAND_LINE_FILE = /cli|cmd|command|main|manage|args/i;

/** A name with the files whose removed lines have it. */
export interface Dropped extends Name {
  files: string[];
}

function* namesIn(path: string, lines: readonly string[]): Generator<Name> {
  const code = lines.map((each) => (each.length < LONGEST_LINE ? codeOf(each, path) : ''));
  for (const [at, line] of code.entries()) {
    const above = `${COMMAND_LINE_FILE.test(path) ? 'command option long' : (code[at - 1] ?? '')}\n`;
    for (const [sort, shape] of SHAPES)
      for (const name of line.match(shape) ?? []) if (sort !== 'symbol' || isDistinctive(name)) yield { sort, name };
    for (const { sort } of SORTS_BY_LINE.filter(({ isIn }) => isIn(path, above + line)))
      for (const word of line.match(DECLARED) ?? [])
        yield { sort, name: sort === 'flag' || sort === 'subcommand' ? kebabCase(word) : word };
  }
}

/** By key: the names that removed lines have, and added ones do not. Other lines may well keep them. */
export function droppedFromCode(change: Change): ReadonlyMap<string, Dropped> {
  return change.snapshot.memo(droppedFromCode, () => {
    const dropped = new Map<string, Dropped>();
    const paths = [...change.paths.keys()].filter(isOwnFile);
    if (paths.every((path) => change.paths.get(path) === 'added')) return dropped;
    const hunks = [...changedLines(change, paths)].flatMap(([path, all]) => all.map((hunk) => ({ path, ...hunk })));
    for (const { path, removed } of hunks) for (const name of namesIn(path, removed)) addDropped(dropped, name, path);
    for (const { path, added } of dropped.size > 0 ? hunks.filter(({ path }) => !isMigration(path)) : [])
      for (const name of namesIn(path, added)) dropped.delete(keyOf(name));
    return dropped;
  });
}

export function addDropped(dropped: Map<string, Dropped>, name: Name, path: string): void {
  const known = dropped.get(keyOf(name));
  if (!known) dropped.set(keyOf(name), { ...name, files: [path] });
  else if (known.files.at(-1) !== path) known.files.push(path);
}
