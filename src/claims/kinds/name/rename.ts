// What a change seems to call a name now, by its lines.
import type { Change } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { type Homes, homesIn } from './departures.js';
import { isOwnFile } from './files.js';
import { ALIASED_IMPORT, LABEL, type Name, type Sort } from './name.js';

/** A longer hunk is a rewrite, and pairing its lines takes quadratic time. */
const MOST_PAIRS = 10_000;
/** A file that had the new name before is looked for among so many of the changed ones. */
const MOST_OTHERS = 20;
const WORDS: Partial<Record<Sort, RegExp>> = {
  import: ALIASED_IMPORT,
  label: LABEL,
  symbol: /\w+/g,
  module: /\w+(?:\.[A-Z]\w*)*/g,
  route: /(?:\/[\w-]+)+/g,
};

/**
 * The name that stands in the old one's place in otherwise equal lines, and that the changed files did not have before.
 * One such line is enough when nothing around it changed. Another package in a dependency's place is no rename.
 */
export function renameOf(change: Change, { sort, name }: Name, homes: Homes): string | undefined {
  if (sort === 'dependency') return undefined;
  const hunks = change.snapshot.memo(renameOf, () => changedLines(change, [...change.paths.keys()].filter(isOwnFile)));
  const proofs = new Map<string, Set<string>>();
  const alone = new Set<string>();
  for (const { removed, added } of [...homes.keys()].flatMap((path) => hunks.get(path) ?? [])) {
    const holding = removed.filter((line) => line.includes(name));
    for (const old of holding.length * added.length > MOST_PAIRS ? [] : holding) {
      for (const line of added) {
        const next = substitute(old.trim(), line.trim(), name, WORDS[sort] ?? /\w[\w-]*/g);
        if (next === undefined) continue;
        proofs.set(next, (proofs.get(next) ?? new Set<string>()).add(old.trim()));
        if (removed.length === added.length && holding.length === removed.length) alone.add(next);
      }
    }
  }
  const files = [...new Set([...homes.keys(), ...(hunks.size > MOST_OTHERS ? [] : hunks.keys())])];
  const [only, another] = [...proofs]
    .filter(([next, lines]) => lines.size > 1 || alone.has(next))
    .filter(([next]) => homesIn(change.parents[0], [{ sort, name: next }], files).size === 0);
  return another ? undefined : only?.[0];
}

/** The word that makes `line` of `old` when it replaces `name`. */
function substitute(old: string, line: string, name: string, word: RegExp): string | undefined {
  const next = line.match(word)?.[old.match(word)?.indexOf(name) ?? -1];
  const fits =
    next !== undefined && next !== name && old.replace(word, (each) => (each === name ? next : each)) === line;
  return fits ? next : undefined;
}
