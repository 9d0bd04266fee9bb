// A lesson that sets a number which a rule already sets: the same unit, for the same subject.
import { cuePattern, isCue, says, without } from '../../language/cues.js';
import type { LessonCues } from '../../language/lists/lesson.js';
import { clausesIn, type Finding, lacking, type RuleText, subjectWords } from './subject.js';

interface Quantity {
  /** What it measures. For a count of anything else, the stem of the word after it. */
  unit: string;
  value: number;
  bound?: 'most' | 'least';
  subject: string[];
}

/** The cue of each unit, what it measures, and its size. */
const UNITS: readonly (readonly [keyof LessonCues, string, number])[] = [
  ['characters', 'width', 1],
  ['lines', 'height', 1],
  ['percent', 'share', 1],
  ['spaces', 'indent', 1],
  ['milliseconds', 'time', 1],
  ['seconds', 'time', 1000],
  ['minutes', 'time', 60_000],
  ['hours', 'time', 3_600_000],
  ['days', 'time', 86_400_000],
];
/** Not a part of a name, a version or a range. */
const NUMBER = /(?<![\w.:/#–-])\d+(?:,\d{3})*(?:\.\d+)?(?![\d–]|[.:/-]\d)/g;
const ANY_UNIT = UNITS.map(([cue]) => `<${cue}>`).join('|');
/** A lesson with more words than this beside a rule's subject is about something of its own. */
const MOST_EXTRA_WORDS = 2;

export function compareNumbers(lesson: string, { text, context = '' }: RuleText): Finding | undefined {
  if (!/\d/.test(lesson) || !/\d/.test(text)) return undefined;
  const theirQuantities = quantitiesIn(text);
  const pairs = quantitiesIn(lesson).flatMap((ours) =>
    theirQuantities.filter((theirs) => isSameUnit(theirs, ours)).map((theirs) => ({ ours, theirs })),
  );
  if (pairs.length === 0) return undefined;
  const label = clausesIn(text).find((clause) => !/\d/.test(clause)) ?? '';
  const around = subjectOf(`${label}. ${context}`);
  const alike = pairs.filter(({ ours, theirs }) => isSameSubject(ours.subject, theirs.subject, around));
  if (alike.length === 0) return 'distinct';
  if (alike.every(({ ours, theirs }) => ours.value !== theirs.value))
    return alike.some(({ ours, theirs }) => !leaveRoom(ours, theirs)) ? 'contradiction' : 'distinct';
  return lacking(subjectOf(lesson), [...subjectOf(text), ...around]).length === 0 ? 'repeat' : undefined;
}

/** "Line length is 100" leaves its unit out. A bare 3.11 is more likely a version. */
function isSameUnit(a: Quantity, b: Quantity): boolean {
  const [bare, other] = a.unit === '' ? [a, b] : [b, a];
  const mayHaveUnit = bare.unit === '' && Number.isInteger(bare.value);
  return a.unit === b.unit || (mayHaveUnit && UNITS.some(([, unit]) => unit === other.unit));
}

/** A least and a most that can both be met. */
function leaveRoom(a: Quantity, b: Quantity): boolean {
  const [least, most] = a.bound === 'least' ? [a, b] : [b, a];
  return least.bound === 'least' && most.bound === 'most' && least.value <= most.value;
}

/** One of the two names no more than the other does. "Commit body" and "commit subject" each name something of their own. */
function isSameSubject(ours: readonly string[], theirs: readonly string[], around: readonly string[]): boolean {
  const [onlyOurs, onlyTheirs] = [lacking(ours, [...theirs, ...around]), lacking(theirs, ours)];
  const shared = ours.filter((word) => !onlyOurs.includes(word));
  if (onlyOurs.length === 0 && onlyTheirs.length === 0) return true;
  if (shared.every((word) => isPart(word))) return false;
  if (onlyOurs.length > 0)
    return onlyTheirs.length === 0 && onlyOurs.length <= MOST_EXTRA_WORDS && !onlyOurs.some(isPart);
  // The heading alone is the subject only of a rule that has hardly any of its own.
  return onlyTheirs.length < theirs.length || theirs.length === 1;
}

function isPart(stem: string): boolean {
  return isCue(stem, 'part') || isCue(`${stem}e`, 'part');
}

function quantitiesIn(text: string): Quantity[] {
  const clauses = clausesIn(text.replace(/`(\d+\w{0,2})`|\*/g, '$1').replace(/`[^`]*\d[^`]*`/g, ' '));
  // "Subject up to 50 characters, body up to 72" sets two numbers.
  const parts = clauses.flatMap((clause) => ((clause.match(NUMBER)?.length ?? 0) > 1 ? clause.split(/, |，/) : clause));
  return parts.flatMap((part, position) =>
    Array.from(part.matchAll(NUMBER), ({ 0: digits, index }): Quantity => {
      const after = part.slice(index + digits.length).replace(cuePattern('^[ -]?(?:<counter> ?)?'), '');
      const [, unit, size = 1] = UNITS.find(([cue]) => says(after, `^<${cue}>`)) ?? [];
      const counted = unit || !/^\p{L}/u.test(after) ? undefined : subjectWords(after)[0];
      const rest = `${part.slice(0, index)} ${without(after, `^(?:${ANY_UNIT})`)}`;
      const own = subjectOf(rest).filter((word) => word !== counted);
      return {
        unit: unit ?? counted ?? '',
        value: Number(digits.replaceAll(',', '')) * size,
        bound: says(part, '<atLeast>') ? 'least' : says(part, '<atMost>') ? 'most' : undefined,
        // In "Line length - 88", the subject stands in the clause before.
        subject: own.length > 0 ? own : subjectOf(parts[position - 1] ?? ''),
      };
    }),
  );
}

/** Without the words of measuring, and with one word for all that mean a message's first line, or a timeout. */
function subjectOf(text: string): string[] {
  const named = text
    .replace(cuePattern('<headline>'), ' headline ')
    .replace(cuePattern('<timeout>'), ' timeout ')
    .replace(cuePattern(`\\d[\\d.,]*[ -]?(?:<counter> ?)?(?:${ANY_UNIT})?`), ' ');
  return subjectWords(without(named, '<atLeast>|<atMost>|<measuring>'));
}
