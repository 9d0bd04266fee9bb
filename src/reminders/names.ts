// Whether the changed lines of a file bring up a rule about a name.
import type { Change } from '../repo/change/change.js';
import { changedLines, type Hunk } from '../repo/change/changed-lines.js';
import { isSource } from '../text/file-kinds.js';
import { isTest } from '../text/file-roles.js';
import { splitLines } from '../text/lines.js';
import { folderOf } from '../text/paths.js';
import type { Binding } from './binding.js';

/** A longer line is minified, or data. */
const LONGEST_CODE = 300;
const COMMENT = /^\s*(?:\/\/|\/?\* |\/\*\*|# |-- )/;
const STRING = /"[^"]*"|'[^']*'/g;
const DECLARING = '(?:class|enum|type|struct|interface|trait|const|def|fn|func|function)';
/** Where a folder has so many uses of a banned name, the ban has an exception, such as scripts or Rust's inline tests. */
const PRECEDENT = { uses: 3, filesRead: 20 };

export function withHunks(change: Change, paths: readonly string[], test: (hunks: Hunk[]) => boolean): string[] {
  return [...changedLines(change, paths)].flatMap(([path, hunks]) => (test(hunks) ? path : []));
}

/** A ban is about one more use of the name. "When you change X" is about its declaration, unless the rule says where. */
export function withName({ kind, scope }: Binding, names: string[], paths: string[], change: Change): string[] {
  if (change.patch !== undefined && !names.some((name) => change.patch?.includes(name))) return [];
  const name = names.map((each) => each.replace(/\W/g, '\\$&').replace(/^(?=\w)|(?<=\w)$/g, '\\b')).join('|');
  const isDeclaration = kind === 'follow-up' && scope !== undefined;
  const pattern = new RegExp(isDeclaration ? `${DECLARING} (?:${name})|^\\s*(?:${name}) *=[^=]` : name);
  // A call within a string is a message about it, as in a lint rule.
  const isCall = names.every((each) => /^[^'"]*\([^'"]*$/.test(each));
  const count = (lines: readonly string[]): number =>
    lines
      .filter((line) => line.length <= LONGEST_CODE && pattern.test(line) && !COMMENT.test(line))
      .filter((line) => !isCall || pattern.test(line.replace(STRING, ''))).length;
  const holding = withHunks(change, paths, (hunks) => {
    const [added, removed] = [count(hunks.flatMap((hunk) => hunk.added)), count(hunks.flatMap((hunk) => hunk.removed))];
    if (kind === 'rule') return added > removed;
    return added + removed > 0 || (isDeclaration && count(hunks.map(({ heading }) => heading)) > 0);
  });
  if (kind !== 'rule' || scope === undefined) return holding;
  return holding.filter((path) => count(linesNear(change, path)) < PRECEDENT.uses);
}

/** Of the file and the code beside it, before the change. */
function linesNear({ parents: [parent] }: Change, path: string): string[] {
  const folder = folderOf(path);
  const beside = parent.files(folder).filter((file) => folderOf(file) === folder && isSource(file) && !isTest(file));
  const files = [...new Set([path, ...beside])].slice(0, PRECEDENT.filesRead);
  parent.preload(files);
  return files.flatMap((file) => splitLines(parent.text(file) ?? ''));
}
