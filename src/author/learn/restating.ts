// A lesson that says what one clause of a rule says, or its opposite. The rest of the rule, and its headings, complete the clause.
import { gistOf } from '../../language/statements/gist.js';
import { areAlternatives, contentWords, isOfClass } from '../../language/statements/words.js';
import { clausesIn, type Finding, isNegated, lacking, type RuleText, subjectWords } from './subject.js';

/** One word in common is chance. */
const LEAST_WORDS = 2;

export function compareClauses(lesson: string, { text, context = '', under }: RuleText): Finding | undefined {
  const [ours, whole, above] = [subjectWords(lesson), subjectWords(text), subjectWords(context)];
  const strange = lacking(ours, [...whole, ...above]);
  const common = lacking([...contentWords(gistOf(lesson))], strange);
  if (common.length < LEAST_WORDS || strange.length === ours.length || clausesIn(lesson).length > 1) return undefined;
  // A long rule holds any few words by chance, so there only the headings complete a clause.
  const around = lacking(whole, ours).length <= ours.length ? [...whole, ...above] : above;
  const weBan = isNegated(lesson);
  const findings = clausesIn(text).flatMap((clause, index): Finding[] => {
    const theirs = subjectWords(clause);
    const theyBan = isNegated(clause) || (under !== undefined && index === 0);
    if (theirs.length === 0 || hasException(clause) || hasException(lesson)) return [];
    const swapped = theirs.some((word) => strange.length === 1 && areAlternatives(word, strange[0] ?? ''));
    if (swapped && !weBan && !theyBan) return ['contradiction'];
    const unknown = lacking(ours, [...theirs, ...around]);
    if (lacking(theirs, ours).length > 0 || ours.length - unknown.length < LEAST_WORDS) return [];
    // A label such as "Tests" or "Imports" orders nothing.
    if (!theyBan && theirs.length < LEAST_WORDS) return [];
    if (unknown.length === 0) return [weBan === theyBan ? 'repeat' : 'contradiction'];
    // "Never mock in tests" also covers "mock the network in tests", which opens with the same verb.
    return theyBan && ours[0] === theirs[0] ? [weBan ? 'narrower' : 'contradiction'] : [];
  });
  return findings.find((finding) => finding !== 'contradiction') ?? findings[0];
}

function hasException(text: string): boolean {
  return gistOf(text).terms.some((term) => isOfClass(term, 'exception'));
}
