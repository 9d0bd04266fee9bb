// The numbers that a file sets, in any language: each with the words before it on its line. Every commit loads this.
import { holdsPins } from '../../../manifests/pins/files.js';
import { type Change, pathsWith } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { isAnyLockfile, isSource } from '../../../text/file-kinds.js';
import { isAboutCode, isArchived, isForeign, isOutput, isTest } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { onceForEach } from '../../../text/once.js';
import { nameOf } from '../../../text/paths.js';

/** `18.2` is `[18, 2]`, and stands for every release that starts so. A plain number has one part. */
export type Release = readonly number[];

export interface Value {
  release: Release;
  /** With the sign of its range: `^18.2.0`. */
  written: string;
  /** The text since the number before it, or that one's label where they form a list: `"react": "`. */
  label: string;
}

const NUMBER =
  /(?:(?:[>=~]=|~>|[~^]|(?<!<[\w.-]+)>) ?)?(?:(?<![\w.])v?|\.v|(?<=[A-Z]_)|(?<=[a-z])(?=\d+\.\d))(\d+(?:[._]\d+)*)(?![a-f]*\d)/g;
const LONGEST_LINE = 300;
const COMMENT = /^\s*(?:#|\/\/|\/?\*|<!--|-- |\.\. )/;
/** A sentence in a message or a docstring. */
const PROSE = / (?:the|an?|is|are|of|to|with|for|and|than|be|in) /;
const SETS_NOTHING = /\.(?:html?|s?css|less|[ct]sv|ipynb|min\.\w+|png|jpe?g|gif|webp|ico|pdf|woff2?)$/;
/** Below the root, JSON is mostly data, unless its path says that it configures something. */
const DATA = /^(?!\.[^/]+\/[^/]+$|.*(?:conf|settings|manifest|defaults|\/app\.json)).*\/.*\.json$/i;

export function holdsValues(path: string): boolean {
  const isRecord = isAboutCode(path) || isAnyLockfile(path) || SETS_NOTHING.test(path);
  // A workflow may be called `unit-tests.yml`.
  return !(
    isRecord ||
    (DATA.test(path) && !holdsPins(path)) ||
    (isTest(path) && !path.startsWith('.')) ||
    isForeign(path) ||
    isOutput(path) ||
    isArchived(path)
  );
}

/** `5_000` is one number, and `VERSION_1_8` is a release. */
export function releaseOf(text: string): Release {
  const digits = /\d+(?:[._]\d+)*/.exec(text.replace(/[_,](?=\d{3}\b|\d{3}_)/g, ''))?.[0];
  return digits?.split(/[._]/).map(Number) ?? [];
}

/** A comment sets nothing, unless it heads a file, as `// swift-tools-version:5.10` does. */
export function valuesInLine(line: string, mayBeFirst: boolean): Value[] {
  if (line.length > LONGEST_LINE || !/\d/.test(line) || (!mayBeFirst && COMMENT.test(line))) return [];
  const code = line.replace(/(?<=\S) +(?:#|\/\/) .*/, '');
  let [label, from] = ['', 0];
  return Array.from(code.matchAll(NUMBER)).flatMap(({ 0: written, 1: digits = '', index }) => {
    const since = code.slice(from, index);
    if (from === 0 || /[a-z]{2}/i.test(since)) label = since;
    from = index + written.length;
    return PROSE.test(label) || /^0\d/.test(digits)
      ? []
      : { release: releaseOf(digits), written: written.replace(/^\./, ''), label };
  });
}

export const isConfig = (file: string): boolean => !isSource(file) || /config|settings/i.test(nameOf(file));

/** In source code, a plain number after plain words is an argument, an index or a local variable, and "Step 2.1" is a caption. */
export function mayBeSet(file: string, { written, label }: Value): boolean {
  if (isSource(file) && /\b[A-Z][a-z]+ $/.test(label)) return false;
  const isNamed = /[a-z][A-Z]|[A-Z]{2}|\w[-_]\w|port|[lL]isten|(?:host|["']):$/.test(label);
  return isNamed || /[.v]/.test(written) || isConfig(file);
}

/** What makes it the same setting in another version of its file. */
export const settingOf = ({ label }: Value): string => label.replace(/\W+/g, ' ').trim();

/** The path of a file before a change that edits it. A file may be named after its version, as `node-18.yml` is. */
export function formerOf({ paths }: Pick<Change, 'paths'>, file: string): string | undefined {
  if (paths.get(file) !== 'added') return paths.get(file) === 'modified' ? file : undefined;
  return /\d/.test(file) ? deletedByShape(paths).get(shapeOf(file)) : undefined;
}

const shapeOf = (path: string): string => path.replace(/\d+/g, '0');
const deletedByShape = onceForEach(
  (paths: Change['paths']) => new Map(pathsWith({ paths }, 'deleted').map((path) => [shapeOf(path), path])),
);

/** By file: the values whose line the change rewrites with another number. */
export function replacedValues(change: Change): ReadonlyMap<string, Value[]> {
  return change.snapshot.memo(replacedValues, () => {
    const files = [...change.paths.keys()].filter((file) => formerOf(change, file) && holdsValues(file));
    const hunks = changedLines(change, new Set(files.flatMap((file) => [file, formerOf(change, file) ?? file])));
    const valuesOf = (file: string, side: 'removed' | 'added'): Value[] =>
      (hunks.get(file) ?? []).flatMap((hunk) => hunk[side]).flatMap((line) => valuesInLine(line, true));
    const replaced = new Map<string, Value[]>();
    for (const file of files) {
      const before = valuesOf(formerOf(change, file) ?? file, 'removed').filter((value) => mayBeSet(file, value));
      const after = groupedBy(before.length > 0 ? valuesOf(file, 'added') : [], settingOf);
      const lost = before.filter((old) => after.get(settingOf(old))?.every(({ written }) => written !== old.written));
      if (lost.length > 0) replaced.set(file, lost);
    }
    return replaced;
  });
}
