// Whether the changed lines of a file bring up a rule about a name in it.
import type { Change } from '../repo/change/change.js';
import { changedLines, type Hunk } from '../repo/change/changed-lines.js';
import { escapeRegExp } from '../text/patterns.js';
import type { Binding } from './binding.js';

/** A longer line is minified, or data. */
const LONGEST_CODE = 300;
const COMMENT = /^\s*(?:\/\/|\/?\* |\/\*\*|# |-- )/;
const DECLARING = '(?:class|enum|type|struct|interface|trait|const|def|fn|func|function)';

export function withHunks(change: Change, paths: readonly string[], test: (hunks: Hunk[]) => boolean): string[] {
  return [...changedLines(change, paths)].flatMap(([path, hunks]) => (test(hunks) ? path : []));
}

/** The source of a pattern for the name, where it is no part of a longer one. */
export function asWord(name: string): string {
  return escapeRegExp(name).replace(/^(?=\w)|(?<=\w)$/g, '\\b');
}

/** How many of the lines match. */
export function countIn(lines: readonly string[], pattern: RegExp): number {
  return lines.filter((line) => line.length <= LONGEST_CODE && pattern.test(line)).length;
}

/** A ban is about one more use of the name. "When you change X" is about its declaration, unless the rule says where. */
export function withName({ kind, scope }: Binding, names: string[], paths: string[], change: Change): string[] {
  if (change.patch !== undefined && !names.some((name) => change.patch?.includes(name))) return [];
  const name = names.map(asWord).join('|');
  const isDeclaration = scope !== undefined;
  const pattern = new RegExp(isDeclaration ? `${DECLARING} (?:${name})|^\\s*(?:${name}) *=[^=]` : name);
  const isCode = (line: string): boolean => !COMMENT.test(line);
  const count = (lines: readonly string[]): number => countIn(lines.filter(isCode), pattern);
  return withHunks(change, paths, (hunks) => {
    const [added, removed] = [count(hunks.flatMap((hunk) => hunk.added)), count(hunks.flatMap((hunk) => hunk.removed))];
    return kind === 'rule' ? added > removed : added + removed > 0;
  });
}
