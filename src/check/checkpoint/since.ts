// What some changes may have done to the verdicts of an earlier run. Every test errs toward yes, and parses no Markdown.
import type { Affected, KindEntry } from '../../claims/claim.js';
import { goneIn, namingTest } from '../../claims/kinds/path/gone.js';
import type { Problem } from '../../lint/rule.js';
import { isLockfile, mayDefineTasks } from '../../manifests/file-names.js';
import { holdsPins } from '../../manifests/pins/files.js';
import { type Change, type Status, undoing } from '../../repo/change/change.js';
import { changedLines } from '../../repo/change/changed-lines.js';
import { isSource } from '../../text/file-kinds.js';
import { onceForEach } from '../../text/once.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { SKILL_LOCKS } from '../../texts/copied.js';
import type { Text } from '../../texts/index.js';

export interface Effect {
  changes: readonly Change[];
  /** Whether a claim in these words may have stopped holding. */
  mayBreak: Affected;
  /** Whether a claim in them that did not hold may hold now. */
  mayMend: Affected;
  /** Whether there may be something else to say of a claim that a commit broke. */
  mayAlterLost(problem: Problem): boolean;
  /** The same for a claim that does not hold as the files stand. */
  mayAlterStanding(problem: Problem): boolean;
}

/** `failing` are the texts that have a claim which does not hold. */
export async function effectOf(
  changes: readonly Change[],
  kind: KindEntry,
  texts: { all: readonly Text[]; failing: readonly Text[] },
): Promise<Effect> {
  const traces = changes.map(tracesOf);
  const broken = await affectedByAny(kind, changes, texts.all);
  const mayBreak: Affected = (words) => broken(words) || traces.some(({ isNamedIn }) => isNamedIn(words));
  // A change can mend only what taking it back would break.
  const mayMend = await affectedByAny(kind, texts.failing.length > 0 ? changes.map(undone) : [], texts.failing);
  const mayAlter: Affected = (words) => mayBreak(words) || mayMend(words);
  const editsSettings = changes.some(({ paths }) =>
    [...paths].some(([path, status]) => isSetting(path, status) && (isRuleForFiles(path) || kind.dependsOn(path))),
  );
  const isInCode = (subject: string): boolean => traces.some(({ isInCode }) => isInCode(subject));
  return {
    changes,
    mayBreak,
    mayMend,
    mayAlterLost: ({ subject = '', message, repair }) =>
      [subject, repair?.text ?? subject].some(mayAlter) ||
      // The message may give today's value, or the file that has it.
      message.split(/,? |\.$/).some((word) => /[\d/]/.test(word) && (broken(word) || mayMend(word))) ||
      isInCode(subject),
    mayAlterStanding: ({ subject = '', unknown }) =>
      editsSettings ||
      isInCode(subject) ||
      // A hint may offer any file that has a like name.
      traces.some((each) => (unknown ? each.isNear(subject) : each.altersFiles)),
  };
}

/** Whether the rules that read more than the texts, but judge no claims, may have something else to say. */
export function altersSetting(changes: readonly Change[], { byEdits }: { byEdits: boolean }): boolean {
  return changes.some(({ paths }) =>
    [...paths].some(([path, status]) => (byEdits || status !== 'modified') && isSetting(path, status)),
  );
}

/** It says which files there are, or whose they are. */
const isRuleForFiles = (path: string): boolean =>
  SKILL_LOCKS.includes(path) || /(?:^|\/)(?:\.git(?:ignore|modules|attributes)|plugin\.json)$/.test(path);

/** Of a lockfile it only matters that it is there. */
const isSetting = (path: string, status: Status): boolean =>
  isLockfile(path) ? status !== 'modified' : mayDefineTasks(path) || holdsPins(path) || isRuleForFiles(path);

const undone = onceForEach(undoing);

async function affectedByAny(kind: KindEntry, changes: readonly Change[], texts: readonly Text[]): Promise<Affected> {
  const tests: (Affected | undefined)[] = [];
  for (const change of changes) tests.push(await kind.affectedBy(change, () => texts));
  return (words) => tests.some((test) => test?.(words));
}

/** What a kind's entry leaves out, since the gate would not blame a commit for it. */
const tracesOf = onceForEach((change: Change) => {
  const paths = [...change.paths.keys()];
  const cameOrWent = paths.filter((path) => change.paths.get(path) !== 'modified');
  const names = [change, undone(change)].flatMap((each) => [...goneIn(each).names]);
  const [isNamed, isCited] = [
    namingTest(names),
    namingTest(paths.flatMap((path) => [`${nameOf(path)}:`, `${nameOf(path)}#L`])),
  ];
  const near = new Set(cameOrWent.flatMap((path) => [nameOf(folderOf(path)), nameOf(path).replace(/\.\w+$/, '')]));
  let code: string | undefined;
  const changedCode = (): string =>
    [...changedLines(change, paths.filter(isSource)).values()]
      .flatMap((hunks) => hunks.flatMap(({ removed, added }) => [...removed, ...added]))
      .join('\n');
  return {
    altersFiles: cameOrWent.length > 0,
    /** A file or folder that came or went, or a line of one that was edited. */
    isNamedIn: (words: string): boolean => isNamed(words) || (/(?::|#L)\d/.test(words) && isCited(words)),
    /** A path that lies beside a file that came or went, or differs from it by an extension. */
    isNear: (subject: string): boolean =>
      subject.split('/').some((name, at, all) => at >= all.length - 2 && name !== '' && near.has(name)),
    /** A data file or hidden folder is doubted once the code names it. */
    isInCode: (subject: string): boolean =>
      /\.[a-z]/.test(subject) &&
      !isSource(subject) &&
      (code ??= changedCode()).includes(nameOf(subject.replace(/\/$/, ''))),
  };
});
