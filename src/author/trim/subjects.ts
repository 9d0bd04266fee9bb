// The files that rules are about. A pointer that names them is shown again, as a reminder, to an agent that edits one.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isSource } from '../../text/file-kinds.js';
import { isForeign, isTest, isTestFile } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { nameOf, relativeTo, upFrom } from '../../text/paths.js';

/** A pattern that fits a smaller share of the files is not worth naming. */
const TELLING = 0.2;

/** Patterns for the code and for the tests under `folder`, such as `*.go` and `tests/`. */
export function codeAndTests(snapshot: Snapshot, folder: string): { code: string[]; tests: string[] } {
  const sources = snapshot
    .files(folder)
    .map((path) => relativeTo(folder, path))
    .filter((path) => isSource(path) && !isForeign(path));
  const usual = (files: readonly string[], patternOf: (path: string) => string | undefined): string[] =>
    [...groupedBy(files, patternOf)].flatMap(
      ([pattern, { length }]) => (length >= files.length * TELLING && pattern) || [],
    );
  const code = usual(sources, (path) => nameOf(path).replace(/^.*\./, '*.'));
  const tests = usual(sources.filter(isTest), (path) => {
    const top = upFrom(path).findLast((each) => each !== path && isTest(`${each}/a`));
    if (top !== undefined && top.split('/').length <= 2) return `${top}/`;
    return isTestFile(path) ? /(?:[._-](?:test|spec)|Tests?)\.\w+$/.exec(path)?.[0].replace(/^/, '*') : undefined;
  });
  return { code, tests: tests.length > 0 ? tests : code };
}
