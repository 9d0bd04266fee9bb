// What a change takes away, and a test without parsing for the texts that may name any of it.
import { type Change, pathsWith, type Status } from '../../../repo/change/change.js';
import { groupedBy } from '../../../text/groups.js';
import { onceForEach } from '../../../text/once.js';
import { folderOf, isWithin, nameOf } from '../../../text/paths.js';
import { bareOf, decodeLink } from '../../../texts/path-words.js';

interface Gone {
  /** The deleted files, and the folders that they leave empty. */
  paths: Set<string>;
  /** The last part of each. */
  names: Set<string>;
}

const PIECE = /[A-Za-z0-9]+|[^\0-\x7F]/g;
/** Searching a text for so many is quicker than cutting it into pieces. */
const FEW_NAMES = 30;

export function goneIn({ paths, snapshot }: Change): Gone {
  return snapshot.memo(paths, () => {
    const gone = new Set<string>();
    const seen = new Set(['']);
    for (const [path, status] of paths) {
      if (status !== 'deleted') continue;
      gone.add(path);
      for (let folder = folderOf(path); !seen.has(folder); folder = folderOf(folder)) {
        seen.add(folder);
        if (!snapshot.kind(folder)) gone.add(folder);
      }
    }
    return { paths: gone, names: new Set([...gone].map(nameOf)) };
  });
}

/** Returns a test for "the text holds one of `names`". Names are looked up by their rarest piece, so it costs names plus text. */
export function namingTest(names: Iterable<string>): (text: string) => boolean {
  const all = [...new Set(names)];
  const piecesOf = (name: string): string[] => name.match(PIECE) ?? [''];
  const uses = new Map<string, number>();
  for (const piece of all.flatMap(piecesOf)) uses.set(piece, (uses.get(piece) ?? 0) + 1);
  const rarer = (a: string, b: string): string => ((uses.get(b) ?? 0) < (uses.get(a) ?? 0) ? b : a);
  const byPiece = groupedBy(all, (name) => piecesOf(name).reduce(rarer));
  return (written) => {
    const text = written.includes('%') ? `${written}\n${decodeLink(written)}` : written;
    if (all.length <= FEW_NAMES && !all.some((name) => text.includes(name))) return false;
    const pieces = new Set(['', ...(text.match(PIECE) ?? [])]);
    return [...pieces].some((piece) => byPiece.get(piece)?.some((name) => text.includes(name)));
  };
}

const deletedByPart = onceForEach((paths: ReadonlyMap<string, Status>) => {
  const byName = new Map<string, string[]>();
  for (const path of pathsWith({ paths }, 'deleted'))
    for (const part of `/${path}`.split('/')) if (!byName.get(part)?.push(path)) byName.set(part, [path]);
  return byName;
});

/** The deleted `paths` that have a file or folder called `name` in them. All have one called ''. */
const deletedNamed = (paths: ReadonlyMap<string, Status>, name: string): string[] =>
  deletedByPart(paths).get(name) ?? [];

export function deletedWithin(paths: ReadonlyMap<string, Status>, folder: string): string[] {
  return deletedNamed(paths, nameOf(folder)).filter((path) => isWithin(path, folder));
}

/** Whether one of the deleted `paths` ends with `written`, or lies in a folder that does, and passes `test`. */
export function deletesUnder(
  paths: ReadonlyMap<string, Status>,
  written: string,
  test: (path: string) => boolean = () => true,
): boolean {
  if (deletedNamed(paths, '').length === 0) return false;
  const ending = bareOf(written).replace(/^\//, '');
  const name = nameOf(ending);
  return name !== '' && deletedNamed(paths, name).some((path) => `/${path}/`.includes(`/${ending}/`) && test(path));
}
