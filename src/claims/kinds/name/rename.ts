// What a change seems to call a name now, by its lines.
import type { Change } from '../../../repo/change/change.js';
import { changedLines, type Hunk } from '../../../repo/change/changed-lines.js';
import { type Dropped, isCode } from './code.js';
import { filesDeclaring } from './declarations.js';
import { keepsNamesAlive } from './files.js';
import { isOneWord, type Name } from './name.js';
import { wordIndex } from './word-index.js';

/** A longer hunk is a rewrite, and pairing its lines takes quadratic time. */
const MOST_PAIRS = 10_000;

/**
 * The name that stands in the old one's place in otherwise equal lines, is declared after the change, and was not before.
 * One such line is enough when nothing around it changed. Another package in a dependency's place is no rename.
 */
export function renameOf(change: Change, { sort, name, files }: Dropped): string | undefined {
  if (sort === 'dependency') return undefined;
  const word = sort === 'symbol' ? /\w+/g : /\w[\w-]*/g;
  const { hunksWith, filesThatHad } = change.snapshot.memo(editsOf, () => editsOf(change));
  const proofs = new Map<string, Set<string>>();
  const alone = new Set<string>();
  for (const { removed, added } of hunksWith({ sort, name })) {
    const holding = removed.filter((line) => line.includes(name));
    if (holding.length * added.length > MOST_PAIRS) continue;
    for (const old of holding) {
      for (const line of added) {
        const next = substitute(old.trim(), line.trim(), name, word);
        if (next === undefined) continue;
        proofs.set(next, (proofs.get(next) ?? new Set<string>()).add(old.trim()));
        if (removed.length === added.length && holding.length === removed.length) alone.add(next);
      }
    }
  }
  const homes = [...new Set(files.flatMap((path) => [path, change.moves().get(path) ?? path]))];
  const [only, another] = [...proofs]
    .filter(([next, lines]) => lines.size > 1 || alone.has(next))
    .map(([next]) => ({ sort, name: next }))
    .filter((next) => filesDeclaring(change.snapshot, next, homes).length > 0)
    .filter((next) => filesDeclaring(change.parents[0], next, filesThatHad(next)).length === 0);
  return another ? undefined : only?.name;
}

interface Edits {
  /** Both may give more. */
  hunksWith(name: Name): readonly Hunk[];
  filesThatHad(name: Name): readonly string[];
}

function editsOf(change: Change): Edits {
  const [parent] = change.parents;
  const paths = [...change.paths.keys()].filter(keepsNamesAlive);
  const code = paths.filter(isCode);
  const hunks = [...changedLines(change, paths).values()].flat();
  return {
    hunksWith: wordIndex(hunks, ({ removed }) => removed.join('\n')),
    filesThatHad(name) {
      if (!isOneWord(name)) return paths;
      return change.snapshot.memo(code, () => {
        parent.preload(code);
        return wordIndex(code, (path) => parent.text(path) ?? '');
      })(name);
    },
  };
}

/** The word that makes `line` of `old` when it replaces `name`. */
function substitute(old: string, line: string, name: string, word: RegExp): string | undefined {
  const next = line.match(word)?.[old.match(word)?.indexOf(name) ?? -1];
  const fits =
    next !== undefined && next !== name && old.replace(word, (each) => (each === name ? next : each)) === line;
  return fits ? next : undefined;
}
