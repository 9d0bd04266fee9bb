// What becomes of one pattern of the map when the files that it matched have moved.
import type { ValidMap } from '../../map/load.js';
import type { Change } from '../../repo/change/change.js';
import { movedFolder } from '../../repo/change/folder-moves.js';
import { folderOf, upFrom } from '../../text/paths.js';
import { isPlainPattern, matcher } from '../../text/patterns.js';

/** Patterns that match the new places of the files which `pattern` matched, and no file that was already there. */
export function patternsAfterMove(map: ValidMap, pattern: string, moved: readonly string[], change: Change): string[] {
  const targets = moved.map((from) => change.moves().get(from) ?? from);
  const [, lead = '', rest = ''] = /^((?:\.?\/)*)(.*)$/s.exec(pattern.replaceAll('\\', '/')) ?? [];
  const wildcard = rest.search(/[*?{]/);
  const base = wildcard < 0 ? rest.replace(/\/$/, '') : folderOf(rest.slice(0, wildcard));
  if (moved.includes(base)) return targets.filter(isPlainPattern).map((path) => lead + path);

  const place = movedFolder(change, base, moved);
  if (place !== undefined && isPlainPattern(place)) {
    const rebased = lead + place + rest.slice(base.length);
    const matches = matcher([rebased], map.patternOptions);
    if (change.snapshot.files(place).filter(matches).every(arrivalTest(targets, change)))
      return [rebased, ...targets.filter((path) => !matches(path) && isPlainPattern(path))];
  }
  return wildcard < 0 || rest === `${base}/**` ? patternsCovering(targets, change) : targets.filter(isPlainPattern);
}

/** A pattern for each highest new folder that holds only these files and new ones, and the paths of the others. */
export function patternsCovering(paths: readonly string[], change: Change): string[] {
  const hasArrived = arrivalTest(paths, change);
  const verdicts = new Map<string, boolean>();
  const isTheirs = (folder: string): boolean => {
    if (!verdicts.has(folder))
      verdicts.set(folder, !change.parents[0].kind(folder) && change.snapshot.files(folder).every(hasArrived));
    return verdicts.get(folder) ?? false;
  };
  const patterns = paths.filter(isPlainPattern).map((path) => {
    const folder = upFrom(folderOf(path)).findLast(isTheirs);
    return folder === undefined ? path : `${folder}/**`;
  });
  return [...new Set(patterns)];
}

/** Returns a test for "is one of `paths`, or a file that the change wrote". A file that moved from elsewhere is neither. */
function arrivalTest(paths: readonly string[], change: Change): (path: string) => boolean {
  const own = new Set(paths);
  const moved = change.snapshot.memo(change.moves(), () => new Set(change.moves().values()));
  return (path) => own.has(path) || (change.paths.get(path) === 'added' && !moved.has(path));
}
