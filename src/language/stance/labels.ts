// What a heading, a label or the line before a list says about all that stands under it.
import { lastMarkIsCross } from '../marks.js';
import { lastClause, sentencesOf, withoutAsides } from './clauses.js';
import { afterLast, says, without } from '../cues.js';
import { remembered } from '../../cache/remembered.js';

export type Mood =
  /** "Never run X", "Y instead of X". The thing may well exist: "never edit P" claims the path P. */
  | 'negated'
  /** "There is no X", "X was removed". */
  | 'absent'
  /** "X, if it exists", "add an X". */
  | 'hedged'
  /** "For example X". */
  | 'example'
  /** Marked ❌, struck through, or under "Bad:". */
  | 'wrong'
  /** About another project, or a container. */
  | 'foreign';

const LABELS = { wrongLabel: 'wrong', banLabel: 'negated', absenceLabel: 'absent', hedgeLabel: 'hedged' } as const;
const LONGEST_LABEL = 60;

/** Whether a negation in `clause` still holds at its end. */
export function endsNegated(clause: string): boolean {
  const scope = afterLast(clause, '<negation>|<comparison>');
  if (scope === undefined || says(scope, '<reversal>')) return false;
  // In "must not have cycles (X)", X is how to check.
  return !/\S \S+ [(（]$/.test(scope) || says(scope, '<running>');
}

/** `isRight`: it marks what follows as the right way, so a "Never" or "Bad" further out does not apply to that. */
export const readLabel = remembered('label', (text: string): { moods: Mood[]; isRight: boolean } => {
  const label = sentencesOf(text.replace(/[\s:：.。]{1,9}$/, '')).at(-1) ?? '';
  const clause = lastClause(label);
  const [head = ''] = withoutAsides(label).split(/[:：,，—–]| - /);
  const isCrossed = lastMarkIsCross(label);
  const moods: Mood[] = isCrossed ? ['wrong'] : [];
  for (const [cue, mood] of Object.entries(LABELS))
    if (consistsOf(head, cue) || consistsOf(clause, cue)) moods.push(mood);
  // "Never call § directly." has its own object, and says nothing of the commands below it.
  const isComplete = clause.includes('§') && /[.。]$/.test(text);
  if (!isComplete && endsNegated(clause) && says(clause, '<negation> ?(?:[^ ]+ )?<running>')) moods.push('negated');
  if (says(clause, '<following>.{0,30}?(?:<absenceAfter>|<failureAfter>|<banAfter>)')) moods.push('absent');
  // "Removed modules", "Tables (deleted)"
  if (
    says(head, '^[^a-z§\\u0400-\\u9fff]*(?=<absenceAfter>)<absenceLabel>[^§]{0,24}$') ||
    says(label, '[(（]<absenceAfter>')
  )
    moods.push('absent');
  if (says(label, '<hedge>')) moods.push('hedged');
  if (says(label, '<foreign>')) moods.push('foreign');
  if (says(label, '(?:^|[ ,(，（])<example>[ ,)]{0,2}<specimen>?$') || consistsOf(head, 'example'))
    moods.push('example');
  const isRight = isCrossed === false || consistsOf(head, 'rightLabel') || says(clause, '<instead>$');
  return { moods: isRight ? moods.filter((mood) => mood !== 'negated') : moods, isRight };
});

/** Whether `label` holds such a cue and otherwise nothing of weight: "Never do this", but not "Never lose data". */
function consistsOf(label: string, cue: string): boolean {
  if (label.length > LONGEST_LABEL || !says(label, `<${cue}>`)) return false;
  const rest = without(without(label, `<${cue}>`), '<padding>');
  if (cue === 'banLabel' && says(label, '^\\W*<doAndDont>')) return false;
  return !/\p{L}/u.test(without(rest, '<running>'));
}
