// Which lines a change brings up: those whose subject it touches, less the rules that it shows to be kept.
import { MAY_SAY_GENERATE } from '../language/generated-stem.js';
import type { Change } from '../repo/change/change.js';
import { changedLines, type Hunk } from '../repo/change/changed-lines.js';
import { isAnyLockfile, isMarkdown } from '../text/file-kinds.js';
import { isTest } from '../text/file-roles.js';
import { isWithin, nameOf } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { asReminders, type Binding, type Reach, type Reminder, subjectsAmong } from './binding.js';
import { constructOf, meaningOf } from './constructs.js';
import { pastLimit } from './lengths.js';
import { isForTests, isProduct, withChangedName, withNewUse } from './new-code.js';
import { isRelevant } from './relevance.js';

/** A larger change to a generated file, or one in several places, is nearly always its program's. */
const MOST_BY_HAND = { lines: 3, characters: 250 };
/** A larger change is a sweep or an import, whose author has no one file in mind. */
const MOST_FILES = 50;
/** The author of a larger commit has seldom forgotten a step, so it hears only of what its code shows. */
const MOST_IN_MIND = 5;
/** Each folder may have one, and a rule for the folder is not about it. */
const ABOUT_FOLDER = /\/(?:AGENTS|CLAUDE|README)\.md$/;

const withHunks = (change: Change, paths: readonly string[], test: (hunks: Hunk[]) => boolean): string[] =>
  [...changedLines(change, paths)].flatMap(([path, hunks]) => (test(hunks) ? path : []));

/** `generated` are the changed files that seem to say so themselves. */
export function linesOnChange(bindings: readonly Binding[], change: Change, generated: readonly string[]): Reminder[] {
  const changed = [...change.paths.keys()];
  const reached = subjectsAmong(bindings, changed);
  const outputs = new Set([
    ...generated,
    ...[...reached].flatMap(([{ isOutput }, { paths }]) => (isOutput ? paths : [])),
  ]);
  for (const binding of bindings) {
    const { scope, files } = binding;
    const subjects = files.length > 0 ? (reached.get(binding)?.paths ?? []) : changed;
    const paths =
      scope === undefined
        ? subjects
        : subjects.filter((path) => isWithin(path, scope) && isProduct(path) && !outputs.has(path));
    reached.set(binding, paths.length > 0 ? notKept(binding, paths, change, outputs) : { paths });
  }
  return asReminders(bindings, reached);
}

/** A commit hears less than a pull request. Whoever changes several files that are not to be edited means to. */
export function isForCommit(reminder: Reminder, change: Change): boolean {
  const { kind, isVague, evidence, paths } = reminder;
  const mostFiles = evidence === 'code' ? Infinity : isVague ? 1 : MOST_IN_MIND;
  const isTooWide = change.paths.size > mostFiles || (kind === 'hands-off' && paths.length > 1);
  return kind !== 'advice' && !isTooWide && isRelevant(reminder, paths, change);
}

/** The generated file, if only one changed, a little, and no other changed file can be its source. */
export function editedByHand(outputs: readonly string[], change: Change): string[] {
  const [output = ''] = outputs;
  // A test is the source of nothing, and a document at the root only of other documents.
  const mayBeSource = (path: string): boolean =>
    path !== output && (isMarkdown(path) ? isMarkdown(output) || path.includes('/') : !isTest(path));
  const isSmall = ({ added, removed }: Hunk): boolean =>
    Math.max(added.length, removed.length) <= MOST_BY_HAND.lines && added.join('').length <= MOST_BY_HAND.characters;
  if (outputs.length !== 1 || [...change.paths.keys()].some(mayBeSource)) return [];
  return withHunks(change, outputs, (hunks) => hunks.length === 1 && hunks.every(isSmall));
}

/** Those of `subjects` for which the line is still to be said. */
function notKept(binding: Binding, subjects: string[], change: Change, outputs: ReadonlySet<string>): Reach {
  const { kind, on, names, limit } = binding;
  let paths = mayBreak(binding, subjects, change, outputs);
  if (on === 'grown') paths = withHunks(change, paths, (hunks) => hunks.some(({ removed }) => removed.length === 0));
  const measured = limit?.unit === 'function' ? 'function' : 'file';
  if (limit) return { paths: pastLimit(binding, limit, paths, change), breached: [measured] };
  if (!names || kind !== 'rule') return { paths: names ? withChangedName(names, paths, change) : paths };
  const uses = names.map((name) => withNewUse(binding, name, paths, change));
  const used = names.filter((_, index) => uses[index]?.length);
  return { paths: uses.flat(), breached: used.map((name) => meaningOf(constructOf(name)?.partOf ?? name)) };
}

/** Those of `subjects` that may break the rule, given which other files change with them. */
function mayBreak(binding: Binding, subjects: string[], change: Change, outputs: ReadonlySet<string>): string[] {
  const changed = change.paths;
  const { file, kind, files, on, unless = [], isOutput, names, scope } = binding;
  const isInCode = kind === 'rule' && (names !== undefined || scope !== undefined);
  if (changed.size > MOST_FILES) return [];
  // Whoever edits the instructions has just read them, and "update this file" is kept that way.
  if (changed.has(file) && kind !== 'hands-off' && !isInCode) return [];
  const own = new Set(subjects);
  const others = [...changed.keys()].filter((path) => !own.has(path));
  // The index of a folder, or its translations, may lie in that folder.
  const inside = unless.filter((each) => kind === 'follow-up' && files.some((subject) => isWithin(each, subject)));
  if (others.some(matcher(unless)) || subjects.some(matcher(inside)) || unless.some((path) => own.has(path))) return [];
  if (kind === 'follow-up' && isFollowedUp(binding, subjects, others, outputs)) return [];

  const isIncidental = (path: string): boolean =>
    outputs.has(path) ||
    isAnyLockfile(path) ||
    ABOUT_FOLDER.test(path) ||
    (isForTests(path) && !files.some((each) => isForTests(`${each}/`)));
  // A lockfile's diff never shows that a person wrote it.
  let paths = subjects.filter((it) =>
    kind === 'hands-off' ? !isAnyLockfile(it) : files.includes(it) || !isIncidental(it),
  );
  if (isOutput) paths = editedByHand(paths, change);
  // A file that changes with its namesake is a copy that has been brought up to date.
  else if (kind === 'hands-off' || kind === 'follow-up')
    paths = paths.filter((path) => !others.map(nameOf).includes(nameOf(path)));
  if (kind === 'rule' && !isInCode) return paths.filter((path) => changed.get(path) !== 'deleted');
  return on && on !== 'grown' ? paths.filter((path) => changed.get(path) === on) : paths;
}

/** Where the rule names no path, "regenerate" is kept by any generated file, and "add a changeset" by a file of that name. */
function isFollowedUp(rule: Binding, subjects: string[], others: string[], outputs: ReadonlySet<string>): boolean {
  const { text, unless = [] } = rule;
  if ((unless.length === 0 || MAY_SAY_GENERATE.test(text)) && others.some((path) => outputs.has(path))) return true;
  if (unless.length > 0) return false;
  const wordsIn = (words: string): string[] => words.toLowerCase().match(/[a-z]{4,}?(?=s?(?![a-z]))/g) ?? [];
  const ofSubject = new Set(subjects.flatMap(wordsIn));
  const asked = new Set(wordsIn(text).filter((word) => !ofSubject.has(word)));
  return others.some((path) => wordsIn(path).some((word) => asked.has(word)));
}
