// Which files of a change go past a limit on length.
import type { Change } from '../repo/change/change.js';
import { changedLines } from '../repo/change/changed-lines.js';
import { readInside } from '../repo/disk/disk.js';
import { splitLines } from '../text/lines.js';
import type { Binding, Limit } from './binding.js';
import { VIEW } from './constructs.js';
import { gainsOf, isHeldTo, NOT_CODE } from './new-code.js';

/** The first line of a function, with its indentation. A capital starts a component, and `use` a hook, which hold many. */
const FUNCTION =
  /^([ \t]*)(?:[a-z()]+ ){0,4}(?:(?:function|def|fn|func?) (?:\(.*?\) \w|(?!use[A-Z])[a-z_])|const (?!use[A-Z])[a-z]\w* = (?:async )?\(.*=> \{$)/;
/** A limit is a round number, and nobody splits code for being a few lines over it. */
const LEEWAY = 1.1;

/** Without the tests at the end of a Rust file. */
const lengthOf = (text: Buffer | string = ''): number =>
  splitLines(`${text}`.replace(/^#\[cfg\(test\)\][^]*/m, '').trimEnd()).length;
const codeOf = (lines: string[]): string[] => lines.join('\n').replace(NOT_CODE, '').match(/^.*\S/gm) ?? [];

export function pastLimit(rule: Binding, { unit, lines }: Limit, paths: readonly string[], change: Change): string[] {
  const most = lines * LEEWAY;
  const own = paths.filter((path) => unit !== 'component' || VIEW.test(path));
  const long = unit === 'function' ? withLongFunction(most, own, change) : grownPast(lines, most, own, change);
  const breaks = (text: string): boolean =>
    unit === 'function' ? bodiesIn(codeOf([text])).some(({ length }) => length > most) : lengthOf(text) > most;
  return long.filter((path) => isHeldTo(rule, path, change, breaks));
}

/** Those that had at most `lines`, and now have more than `most`. */
function grownPast(lines: number, most: number, paths: readonly string[], change: Change): string[] {
  const { kind, snapshot, parents } = change;
  return gainsOf(change, paths, ({ length }) => length).flatMap(([path, gain]) => {
    // Reading the index costs a call to git, which a file that is short on disk is not worth.
    if (gain <= 0 || (kind === 'commit' && lengthOf(readInside(snapshot.repository.root, path)) <= most)) return [];
    // A file that moves is added whole.
    const isMoved = (): boolean => change.paths.get(path) === 'added' && [...change.moves().values()].includes(path);
    return lengthOf(snapshot.text(path)) > most && lengthOf(parents[0].text(path)) <= lines && !isMoved() ? path : [];
  });
}

/** Only a function that one hunk adds is measured, by its lines of code. One whose body mostly moves is not new. */
function withLongFunction(most: number, paths: readonly string[], change: Change): string[] {
  const hunks = [...changedLines(change, paths)].flatMap(([path, all]) => all.map((hunk) => ({ path, ...hunk })));
  const long = hunks.flatMap(({ path, added }) =>
    added.length > most ? bodiesIn(codeOf(added)).flatMap((body) => (body.length > most ? { path, body } : [])) : [],
  );
  if (long.length === 0) return [];
  const gone = new Set(hunks.flatMap(({ removed }) => codeOf(removed).map((line) => line.trim())));
  const isNew = (body: string[]): boolean => body.filter((line) => gone.has(line.trim())).length < body.length / 2;
  return long.flatMap(({ path, body }) => (isNew(body) ? path : []));
}

/** The lines that are indented under each outermost function. */
function bodiesIn(code: readonly string[]): string[][] {
  const bodies: string[][] = [];
  let depth = Infinity;
  for (const line of code) {
    if (line.search(/\S/) > depth) bodies.at(-1)?.push(line);
    // What came before the closing bracket were the parameters.
    else if (depth < Infinity && /^\s*\).*[{:]$/.test(line)) bodies.splice(-1, 1, []);
    else {
      depth = FUNCTION.exec(line)?.[1]?.length ?? Infinity;
      if (depth < Infinity) bodies.push([]);
    }
  }
  return bodies;
}
