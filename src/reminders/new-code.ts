// Which files of a change bring up a rule about code: by a changed name, or a new use of a banned one.
// Only a file whose added lines say so is read.
import { MAY_SAY_GENERATED } from '../language/generated-stem.js';
import type { Change } from '../repo/change/change.js';
import { changedLines, type Hunk } from '../repo/change/changed-lines.js';
import { HEADER_BYTES } from '../repo/disk/file-start.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isSource } from '../text/file-kinds.js';
import { isAmongTests, isAside, isTest, mayBeOutput } from '../text/file-roles.js';
import { splitLines } from '../text/lines.js';
import { folderOf, isWithin, upFrom } from '../text/paths.js';
import { escapeRegExp, matcher } from '../text/patterns.js';
import type { Binding } from './binding.js';
import { constructOf, DIRECTIVE } from './constructs.js';

/** With so many earlier uses of a banned name, the ban has an exception there, or nobody holds to it. */
const PRECEDENT = { uses: 3, filesRead: 20 };
const NEAREST = { files: 40, breaking: 0.1 };
/** Scripts and harnesses are held to less, and declarations of other people's code cannot be strict. */
const EXEMPT =
  /^tools?\/|(?:^|\/)build\.rs$|eslint|(?:^|\/)tests?[-_.]|(?:^|\/)(?:scripts?|docs?|bench\w*|fuzz|\w+UITests|seed\w*|fixtures?|locales|migrations?|public)[/.]|\.(?:config|setup|d|min|stories)\.\w+$/i;
/** What holds no use of a name. The first to start wins, so `"//"` is a string. */
export const NOT_CODE = new RegExp(
  [
    // Rust's tests stand at the end of the file that they test, and a debug build is not the product.
    String.raw`#\[(?:cfg\((?:all\()?|\w+::)?test\b[^]*|#if DEBUG\b[^]*?(?:#e(?:lse|ndif)|(?![^]))`,
    // Whoever turns the linter off for a file or a line, or keeps a line out of releases, knows the rule.
    String.raw`/\* eslint-disable [^]*|(?://|/\*) (?:\w+-disable-next-line|biome-ignore).*\n.*`,
    String.raw`^.{0,300}(?:noqa|nolint|disable-line|__DEV__).*`,
    String.raw`(?<![^\s{])/\*[^]*?(?:\*/|(?![^]))|(?://|(?<!\S)# ).*`,
    // The group keeps the name of an imported module.
    String.raw`"""[^]*?"""|\x60[^\x60]*\x60|((?:from |require\()["'].*)|"[^"\n]*"|'[^'\n]*'`,
  ].join('|'),
  'gm',
);
/** A script, wherever it lies. */
const PROGRAM = /^#!\/|process\.(?:argv|exit\()|__name__ == .__main__/;
/** A command line and a logger print, and the latter wraps other names too. */
const PRINTING = /(?:^|\/)(?:bin|cli|cmd)[/.]|(?:\blog|logger|logging)\.\w+$/i;
/** A line with a comment at its end or above it. */
const EXPLAINED = /^(?:[ \t]*(?:\/\/|# ).*\n)+.*|^.*\S +(?:\/\/|#) .*/gm;
/** Before a name that is a method, a field or being defined, and so is not the banned one. */
const NOT_OWN = String.raw`(?<![.>:]|def |fn |function )`;
/** A longer line is minified, or data. */
const LONGEST_CODE = 300;
const DECLARING = '(?:class|enum|type|struct|interface|trait|const|def|fn|func|function)';

export const isForTests = (path: string): boolean => isTest(path) || isAmongTests(path);
export const isProduct = (path: string): boolean =>
  isSource(path) && !isForTests(path) && !isAside(path) && !mayBeOutput(path) && !EXEMPT.test(path);
/** The source of a pattern for the name, where it is no part of a longer one. */
const asWord = (name: string): string => escapeRegExp(name).replace(/^(?=\w)|(?<=\w)$/g, '\\b');
const countIn = (lines: readonly string[], pattern: RegExp): number =>
  shortOf(lines).match(new RegExp(pattern, `gm${pattern.flags}`))?.length ?? 0;
const shortOf = (lines: readonly string[]): string => lines.filter(({ length }) => length <= LONGEST_CODE).join('\n');

/** "When you change X" is about the line that declares or sets it. */
export function withChangedName(names: readonly string[], paths: readonly string[], change: Change): string[] {
  const name = `(?:${names.map(escapeRegExp).join('|')})`;
  const pattern = new RegExp(String.raw`${DECLARING} ${name}\b|^[\s"'<_]*${name}["'_]* *[=:>](?!=)`, 'i');
  const holds = ({ added, removed }: Hunk): boolean => countIn([...added, ...removed], pattern) > 0;
  return [...changedLines(change, paths)].flatMap(([path, hunks]) => (hunks.some(holds) ? path : []));
}

export function withNewUse(binding: Binding, name: string, paths: string[], change: Change): string[] {
  const { text, scope, yieldsToComment } = binding;
  const [snapshot, parent] = [change.snapshot, change.parents[0]];
  const construct = constructOf(name);
  if (!construct && change.patch?.includes(name) === false) return [];
  const pattern = construct?.use ?? new RegExp(useOf(name));
  const mayPrint = !construct || /^(?:console|print)/.test(name);
  const own = paths.filter((path) => (construct?.files.test(path) ?? true) && !(mayPrint && PRINTING.test(path)));
  const gains = gainsOf(change, own, (lines) =>
    countIn(yieldsToComment ? splitLines(shortOf(lines).replace(EXPLAINED, '')) : lines, pattern),
  );
  // Code that only moves brings no new use.
  if (gains.reduce((sum, [, gain]) => sum + gain, 0) <= 0) return [];

  const isInText = DIRECTIVE.test(name) || construct?.isInText;
  const usesOf = (all = ''): number => countIn(splitLines(isInText ? all : all.replace(NOT_CODE, '$1')), pattern);
  const usesIn = (side: Snapshot, files: readonly string[]): number => {
    side.preload(files);
    return files.reduce((sum, file) => sum + usesOf(side.text(file)), 0);
  };
  const gaining = gains.flatMap(([path, gain]) => (gain > 0 ? path : []));
  snapshot.preload(gaining);
  const textOf = (path: string): string => snapshot.text(path) ?? '';
  // The file that provides what the rule names, such as a wrapper to use instead, needs the real thing.
  const named = [name, ...(text.match(/(?<=`)\w+(?=[`(.])/g) ?? [])];
  const definition = new RegExp(`(?:def|fn|func|function|class) (?:${named.map(asWord).join('|')})`);
  // What a language offers is judged by the file, and any other name by all the code in the rule's scope.
  const isByFile = scope === undefined || construct !== undefined || DIRECTIVE.test(name);
  const peersOf = (path: string): string[] => {
    const near = parent.mayHold([name.replace(/\W+$/, '')], []);
    const peers = near?.filter((file) => isWithin(file, scope ?? '') && isSource(file) && !isTest(file)) ?? [];
    return [...new Set([path, ...peers])].slice(0, PRECEDENT.filesRead);
  };
  return gaining
    .filter((path) => !definition.test(textOf(path)) && !PROGRAM.test(textOf(path)))
    .filter((path) => usesIn(snapshot, [path]) > usesIn(parent, [path]))
    .filter((path) => usesIn(parent, isByFile ? [path] : peersOf(path)) < PRECEDENT.uses)
    .filter((path) => isHeldTo(binding, path, change, (peer) => usesOf(peer) > 0));
}

/** A generated file is its program's, and nobody holds to a rule that the nearest files of that type often break. */
export function isHeldTo(rule: Binding, path: string, change: Change, breaks: (text: string) => boolean): boolean {
  if (MAY_SAY_GENERATED.test(change.snapshot.text(path)?.slice(0, HEADER_BYTES) ?? '')) return false;
  const [parent] = change.parents;
  const isGoverned = rule.files.length > 0 ? matcher(rule.files) : (each: string) => isWithin(each, rule.scope ?? '');
  const alike = parent.endingIn(new RegExp(`\\.${/\w*$/.exec(path)?.[0]}`)).filter(isGoverned);
  const nearestFirst = upFrom(folderOf(path)).flatMap((folder) => alike.filter((each) => isWithin(each, folder)));
  const peers = [...new Set(nearestFirst)].filter(isProduct).slice(0, NEAREST.files);
  parent.preload(peers);
  return peers.filter((peer) => breaks(parent.text(peer) ?? '')).length <= Math.max(1, peers.length * NEAREST.breaking);
}

export function gainsOf(
  change: Change,
  paths: readonly string[],
  count: (lines: string[]) => number,
): [string, number][] {
  const gainIn = ({ added, removed }: Hunk): number => count(added) - count(removed);
  return Array.from(changedLines(change, paths), ([path, all]) => [path, all.reduce((n, each) => n + gainIn(each), 0)]);
}

/** A plain word, or a package, is used where it is called or imported. */
function useOf(name: string): string {
  const word = asWord(name);
  if (DIRECTIVE.test(name)) return word;
  if (/^(?:@[\w-]+\/)?[a-z-]+$/.test(name))
    return String.raw`${NOT_OWN}${word}!?\(|^(?:from ${word}|import ${word}(?![ \w]))|(?:from |require\()["']${word}["'/]`;
  if (/^[a-z]\w*$/.test(name)) return `${NOT_OWN}${word}(?!:)`;
  return /^[a-z]+\(/.test(name) ? NOT_OWN + word : word;
}
