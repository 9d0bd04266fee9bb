// A line of the instructions, bound to the files that it is about, and which of them a path or a change brings up.
// Every commit loads this: it imports no parser.
import { MAY_SAY_GENERATE } from '../language/generated-stem.js';
import type { Change, Status } from '../repo/change/change.js';
import { changedLines } from '../repo/change/changed-lines.js';
import { isAnyLockfile, isMarkdown, isSource } from '../text/file-kinds.js';
import { isTest } from '../text/file-roles.js';
import { onceForEach } from '../text/once.js';
import { isWithin } from '../text/paths.js';
import { matcher, PatternIndex } from '../text/patterns.js';

export interface Line {
  file: string;
  line: number;
  /** Whole sentences on one line, after the lead-in or heading that they need. */
  text: string;
  /**
   * `hands-off`: do not edit it. `follow-up`: a change to it calls for another, or for a command. `rule`: any other
   * order about it. `advice`: an order too wide for a commit, or too late then. `description`: it only says what is so.
   */
  kind: 'hands-off' | 'follow-up' | 'rule' | 'advice' | 'description';
}

/** It is JSON, and is cached as such. */
export interface Binding extends Line {
  /** Patterns for its subject. Without any, it is about `names` in all source files under `scope`. */
  files: string[];
  scope?: string;
  /** A change brings it up only where a changed line holds one of these. */
  names?: string[];
  /** A change brings it up only for files that are changed in this way. `grown`: new lines stand by themselves. */
  on?: Status | 'grown';
  /** A change that also touches one of these has kept it. */
  unless?: string[];
  /** The subject is made from other files, so any change that holds a possible source has kept it. */
  isOutput?: boolean;
}

export interface Reminder extends Line {
  /** Those of the paths asked about that bring it up. */
  paths: string[];
  /** A change that keeps the rule would not have brought it up. */
  seemsBroken: boolean;
}

/** More generated files than this change together only when their program has run. */
const MOST_BY_HAND = 5;

/** Two hosts' files often have one rule with different endings. */
const SAME_START = 100;
/** A longer line is minified, or data. */
const LONGEST_CODE = 300;
const COMMENT = /^\s*(?:\/\/|\/?\* |\/\*\*|# |-- )/;

const indexOf = onceForEach((bindings: readonly Binding[]): PatternIndex<Binding> => {
  const index = new PatternIndex<Binding>();
  for (const binding of bindings) index.add(binding.files, binding);
  return index;
});

/** For files that are being read, or are about to be edited: every line whose subject they are. */
export function linesAbout(bindings: readonly Binding[], paths: readonly string[]): Reminder[] {
  return asReminders(bindings, subjectsAmong(bindings, paths));
}

/**
 * The same for a change, less the rules that it has kept, and with those about a name that it adds. `generated` are the
 * changed files that say so themselves.
 */
export function linesOnChange(bindings: readonly Binding[], change: Change, generated: readonly string[]): Reminder[] {
  const changed = [...change.paths.keys()];
  const reached = subjectsAmong(bindings, changed);
  const outputs = new Set([...generated, ...[...reached].flatMap(([{ isOutput }, paths]) => (isOutput ? paths : []))]);
  for (const binding of bindings) {
    const { files, scope, on, isOutput, names, kind } = binding;
    let paths = scope === undefined ? (reached.get(binding) ?? []) : changed.filter((path) => isOwnCode(path, scope));
    if (paths.length === 0) continue;
    const subjects = new Set(paths);
    const others = changed.filter((path) => !subjects.has(path));
    if (isKept(binding, paths, others, outputs)) paths = [];
    // A rule for a folder of code is not about the tests and the lockfile in it.
    if (kind === 'follow-up')
      paths = paths.filter(
        (path) => !(isTest(path) || isAnyLockfile(path)) || files.some((each) => each === path || isTest(`${each}/`)),
      );
    if (on) paths = paths.filter((path) => (on === 'grown' ? hasGrown(change, path) : change.paths.get(path) === on));
    if (isOutput)
      paths = editedByHand(
        paths,
        others.filter((path) => !outputs.has(path)),
      );
    reached.set(binding, names ? holding(change, paths, names, kind !== 'rule') : paths);
  }
  return asReminders(bindings, reached);
}

/** Those of the generated files that none of the `others` can be the source of. */
export function editedByHand(outputs: readonly string[], others: readonly string[]): string[] {
  // A test is the source of nothing, and a README only of other documents.
  const mayBeSource = (path: string, output: string): boolean =>
    !isTest(path) && (!isMarkdown(path) || isMarkdown(output) || (path.includes('/') && !isSource(output)));
  return outputs.length > MOST_BY_HAND
    ? []
    : outputs.filter((output) => !others.some((path) => mayBeSource(path, output)));
}

function isKept(
  { kind, text, unless = [] }: Binding,
  paths: string[],
  others: string[],
  outputs: Set<string>,
): boolean {
  if (others.some(matcher(unless))) return true;
  if (kind !== 'follow-up') return false;
  const asksToGenerate = unless.length === 0 || MAY_SAY_GENERATE.test(text);
  if (asksToGenerate && others.some((path) => outputs.has(path))) return true;
  if (unless.length > 0) return false;
  // Without a path, "add a changeset" is kept by a file of that name.
  const wordsIn = (words: string): string[] => words.toLowerCase().match(/[a-z]{4,}?(?=s?(?![a-z]))/g) ?? [];
  const ofSubject = new Set(paths.flatMap(wordsIn));
  const asked = new Set(wordsIn(text).filter((word) => !ofSubject.has(word)));
  return others.some((path) => wordsIn(path).some((word) => asked.has(word)));
}

function hasGrown(change: Change, path: string): boolean {
  return (
    changedLines(change, [path])
      .get(path)
      ?.some(({ removed }) => removed.length === 0) ?? false
  );
}

function isOwnCode(path: string, scope: string): boolean {
  return isWithin(path, scope) && isSource(path) && !isTest(path);
}

function subjectsAmong(bindings: readonly Binding[], paths: readonly string[]): Map<Binding, string[]> {
  const reached = new Map<Binding, string[]>();
  for (const path of paths) {
    for (const binding of indexOf(bindings)
      .match(path)
      .filter(({ file }) => file !== path)) {
      if (!reached.has(binding)) reached.set(binding, []);
      reached.get(binding)?.push(path);
    }
  }
  return reached;
}

/** To remove a forbidden name is to keep the rule, so only a follow-up looks at the removed lines. */
function holding(change: Change, paths: readonly string[], names: readonly string[], orRemoved: boolean): string[] {
  if (paths.length === 0 || (change.patch !== undefined && !names.some((name) => change.patch?.includes(name))))
    return [];
  const pattern = new RegExp(names.map(asWholeWord).join('|'));
  const count = (lines: readonly string[]): number =>
    lines.filter((line) => line.length <= LONGEST_CODE && pattern.test(line) && !COMMENT.test(line)).length;
  return [...changedLines(change, paths)].flatMap(([path, hunks]) => {
    const [added, removed] = [count(hunks.flatMap((hunk) => hunk.added)), count(hunks.flatMap((hunk) => hunk.removed))];
    return (orRemoved ? added + removed > 0 : added > removed) ? path : [];
  });
}

function asWholeWord(name: string): string {
  return name.replace(/[^\w]/g, '\\$&').replace(/^(?=\w)|(?<=\w)$/g, '\\b');
}

/** In the order of the bindings. A sentence that several files repeat, or that binds twice as a pair does, comes once. */
function asReminders(bindings: readonly Binding[], reached: ReadonlyMap<Binding, string[]>): Reminder[] {
  const byText = new Map<string, Reminder>();
  for (const binding of bindings) {
    const paths = reached.get(binding) ?? [];
    if (paths.length === 0) continue;
    const { file, line, text, kind, unless, names } = binding;
    const seemsBroken = kind === 'hands-off' || !!unless?.length || !!names;
    const key = kind === 'description' ? text : text.slice(0, SAME_START);
    const known = byText.get(key) ?? { file, line, text, kind, seemsBroken, paths: [] };
    byText.set(key, { ...known, paths: [...new Set([...known.paths, ...paths])] });
  }
  return [...byText.values()];
}
