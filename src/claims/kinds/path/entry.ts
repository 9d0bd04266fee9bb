import { type Change, pathsWith } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isSource } from '../../../text/file-kinds.js';
import { nameOf, upFrom } from '../../../text/paths.js';
import type { KindEntry } from '../../claim.js';
import { callableAt } from '../../../texts/callable.js';
import { titlesIn } from './anchors.js';
import { goneIn, namingTest } from './gone.js';

const IN_A_FOLDER = /(?<![\w.-])(?<folder>[\w.-]+)\/[\w.-]*[*{<$](?<rest>[^\s`'"]*)/g;
const IN_ANY_FOLDER = /(?<![\w./*-])[\w.-]*\*(?<rest>[^\s,'"]*)/g;
const DOCUMENT = /\.(?:md|mdc|markdown)$/i;
/** When a change edits more, it is quicker to look for links to each than to read them all. */
const FEW_DOCUMENTS = 20;
/** In lines. */
const LARGE_CUT = 40;

export const pathEntry: KindEntry = {
  async affectedBy(change, texts) {
    const deleted = pathsWith(change, 'deleted');
    const headings = documentsLosingHeadings(change).map((path) => `${nameOf(path)}#`);
    const cited = filesCutShort(change).flatMap((path) => [`${nameOf(path)}:`, `${nameOf(path)}#L`]);
    if (deleted.length + headings.length + cited.length === 0) return undefined;
    const isNamed = namingTest([
      ...goneNames(change),
      ...deleted.flatMap((path) => callableAt(path)?.names ?? []),
      ...headings,
      ...cited,
    ]);
    const matchesDeleted = patternTest(deleted);
    // A document that moves takes its relative links along.
    const mayMove = deleted.some((path) => DOCUMENT.test(path));
    const moved = mayMove ? texts().filter(({ path }) => change.paths.get(path) === 'added') : [];
    // Each rule and kind asks about the same texts and subjects.
    const answers = new Map<string, boolean>();
    return (words) => {
      const answer =
        answers.get(words) ??
        (isNamed(words) || matchesDeleted(words) || moved.some(({ text }) => text.includes(words)));
      answers.set(words, answer);
      return answer;
    };
  },
  dependsOn: (path) => DOCUMENT.test(path),
};

/** A smaller cut seldom passes a cited line, and is left for `check`: most commits shorten some file a little. */
function filesCutShort(change: Change): string[] {
  const hunks = [...changedLines(change, pathsWith(change, 'modified').filter(isSource))];
  return hunks.flatMap(([path, own]) =>
    own.reduce((sum, { removed, added }) => sum + removed.length - added.length, 0) >= LARGE_CUT ? [path] : [],
  );
}

/** Errs toward more. */
function documentsLosingHeadings(change: Change): string[] {
  const sides = [change.parents[0], change.snapshot];
  const edited = pathsWith(change, 'modified').filter((path) => DOCUMENT.test(path));
  if (edited.length > FEW_DOCUMENTS) return edited;
  Snapshot.preloadAll(sides, edited);
  return edited.filter((path) => {
    const [before = [], after] = sides.map((side) => titlesIn(side.text(path) ?? ''));
    const kept = new Set(after);
    return before.some((title) => !kept.has(title));
  });
}

/** An import names a file without its extension. */
function goneNames(change: Change): string[] {
  return [...goneIn(change).names].flatMap((name) => [name, `/${name.replace(/(?<=.)(?:\.d)?\.\w+$/, '')}`]);
}

/** Returns a test for "holds a pattern that a deleted file may have matched", by its folder and its extension. */
function patternTest(deleted: readonly string[]): (words: string) => boolean {
  const folders = new Set(deleted.flatMap((path) => upFrom(path).slice(1)).map(nameOf));
  const extensions = new Set(deleted.map((path) => /\.\w+$/.exec(path)?.[0]));
  const mayMatch = ({ groups: { folder, rest = '' } = {} }: RegExpMatchArray): boolean => {
    const extension = /\.\w+$/.exec(rest)?.[0];
    return (folder === undefined || folders.has(folder)) && (extension === undefined || extensions.has(extension));
  };
  return (words) => {
    // With no folder, only a rule's own pattern counts: one in its front matter, or the subject of a claim.
    const own = /^---[^]*?\n---|^\S+$/.exec(words)?.[0] ?? '';
    return deleted.length > 0 && [...words.matchAll(IN_A_FOLDER), ...own.matchAll(IN_ANY_FOLDER)].some(mayMatch);
  };
}
