// The claim that the files for which a host's rule is meant are there: its `paths`, `globs` or `applyTo`.
import { EXTRA_LOCATIONS, INSTRUCTION_LOCATIONS, placementOf } from '../../../instructions/locations.js';
import { readRule, rootedPattern } from '../../../instructions/rule-files.js';
import type { Change } from '../../../repo/change/change.js';
import { hasMatch } from '../../../repo/snapshot/matching.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { GuardError } from '../../../text/errors.js';
import { isSource } from '../../../text/file-kinds.js';
import { folderOf, inFolder, isWithin } from '../../../text/paths.js';
import { compilePattern, type Pattern } from '../../../text/patterns.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import type { Text } from '../../../texts/index.js';
import { deletedWithin } from './gone.js';
import { whyUnseen } from './places.js';

/** Hosts differ on these, and our patterns take them literally. */
const UNREAD_SYNTAX = /^!|[[\]()|]|\s/;

export const rulePathClaims: ClaimKind<Pattern[]> = {
  id: 'rule-pattern',
  find: rulePathsIn,
  resolve({ file, target }, snapshot) {
    if (hasMatch(snapshot, target)) return { status: 'found' };
    const unseen = target.map(({ base }) => whyUnseen(snapshot, inFolder(base, 'x'))).find(Boolean);
    if (unseen) return { status: 'unknown', reason: `It matches no tracked file, but ${unseen}.` };
    // `**/*.py` and `swift/**` are precautions in a project that has neither yet. `src/routes/**` is a slip in a true path.
    const isSlip =
      target.every(
        ({ base }) => !snapshot.kind(base) && folderOf(base) !== file.folder && snapshot.some(folderOf(base), isSource),
      ) && !rulePathsIn(file).some((each) => hasMatch(snapshot, each.target));
    return isSlip ? { status: 'missing' } : { status: 'unknown', reason: 'It matches no file yet.' };
  },
  mayBreak: ({ target }, paths) => deletedMatches(paths, target).length > 0,
  loss({ file, subject, target }, change) {
    const gone = deletedMatches(change.paths, target);
    if (gone.length === 0 || hasMatch(change.snapshot, target) || isUnseen(change.snapshot, gone)) return undefined;
    const isMoved = haveMoved(change, gone, rulePathsIn(file));
    // `*.tsx` beside `*.ts` only says which kinds of file the rule would be for.
    const isSpare =
      /^[*/]+\.\w+$/.test(subject) && rulePathsIn(file).some((each) => hasMatch(change.snapshot, each.target));
    if (isSpare && !isMoved) return undefined;
    return {
      caveat: isMoved ? undefined : 'The rule may be meant for files that are yet to come.',
      explain: ({ did }) => ({
        message: `${capitalised(did(isMoved ? 'move' : 'remove'))} the last match of ${subject}, so the rule no longer applies there.`,
        hint: 'Correct the pattern, or remove it.',
      }),
    };
  },
  explain: ({ subject }) => ({
    message: `${subject} matches no file, so the rule is never loaded for it.`,
    hint: 'Correct the pattern, or remove it.',
  }),
};

function rulePathsIn(file: Text): Claim<Pattern[]>[] {
  const locations = [...INSTRUCTION_LOCATIONS, ...EXTRA_LOCATIONS];
  const rule = file.names.map((name) => placementOf(name, locations)?.location.rule).find(Boolean);
  if (!rule || !file.text.startsWith('---')) return [];
  const { patterns, isScoped, body } = readRule(file.text, rule, file.folder);
  const header = file.text.slice(0, file.text.length - body.length);
  const from = header.search(new RegExp(`^${rule.pathsKey}:`, 'm'));
  return (isScoped ? patterns : []).flatMap((subject) => {
    const start = header.indexOf(subject, from);
    const target = start < 0 || UNREAD_SYNTAX.test(subject) ? [] : compiled(subject, file.folder);
    return target.length === 0 ? [] : [{ file, span: { start, end: start + subject.length }, subject, target }];
  });
}

/** Empty for one past our limits. */
function compiled(pattern: string, folder: string): Pattern[] {
  const rooted = rootedPattern(pattern, folder);
  try {
    return [rooted, `${rooted.replace(/\/$/, '')}/**`].flatMap((each) => compilePattern(each));
  } catch (error) {
    if (error instanceof GuardError) return [];
    throw error;
  }
}

function fits(patterns: readonly Pattern[], path: string): boolean {
  return patterns.some(({ base, test }) => isWithin(path, base) && test(path));
}

function deletedMatches(paths: Change['paths'], patterns: readonly Pattern[]): string[] {
  return [...new Set(patterns.flatMap(({ base, test }) => deletedWithin(paths, base).filter((path) => test(path))))];
}

function isUnseen(snapshot: Snapshot, paths: readonly string[]): boolean {
  return paths.some((path) => whyUnseen(snapshot, path));
}

/** Then the files that the rule was written for are still there, and none of its other patterns takes them in. */
function haveMoved(change: Change, gone: readonly string[], all: readonly Claim<Pattern[]>[]): boolean {
  const places = gone.flatMap((path) => change.moves().get(path) ?? []);
  return 2 * places.length > gone.length && !places.some((path) => all.some(({ target }) => fits(target, path)));
}
