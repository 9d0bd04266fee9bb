// The rules most like a lesson that is let in. Words cannot show every repeat or conflict, so a reader is shown these.
import type { Candidate } from './compare.js';
import type { KnownRule, LearnResult } from './result.js';
import { lacking, subjectWords } from './subject.js';

const SHOWN = 3;
/** What a word of a rule's headings counts, beside one of its own. */
const HEADING_WEIGHT = 0.4;

type Placement = Pick<LearnResult, 'file'> & Partial<Pick<LearnResult, 'line' | 'related' | 'replaced'>>;

/** By the words in common, of which the rare ones count most; then by the distance from the lesson's line. */
export function nearestRules(lesson: string, candidates: readonly Candidate[], outcome: Placement): KnownRule[] {
  const wordsIn = (text = ''): string[] => subjectWords(text.replaceAll('`', ''));
  const shown = [lesson, outcome.replaced?.text, ...(outcome.related ?? []).map(({ text }) => text)];
  const words = wordsIn(lesson);
  const sharedWith = (theirs: readonly string[]): string[] =>
    words.filter((word) => lacking([word], theirs).length === 0);
  const rules = candidates
    .filter(({ text, declares }) => !declares && !shown.includes(text))
    .map((rule) => {
      const own = wordsIn(rule.text);
      return { rule, size: own.length, shared: sharedWith(own), inHeadings: sharedWith(wordsIn(rule.context)) };
    });
  const rarity = new Map(
    words.map((word) => [
      word,
      Math.log(1 + rules.length / (1 + rules.filter(({ shared }) => shared.includes(word)).length)),
    ]),
  );
  const weightOf = (some: readonly string[]): number => some.reduce((sum, word) => sum + (rarity.get(word) ?? 0), 0);
  return rules
    .filter(({ shared }) => shared.length > 0)
    .map(({ rule, size, shared, inHeadings }) => ({
      rule,
      score: (weightOf(shared) + HEADING_WEIGHT * weightOf(lacking(inHeadings, shared))) / Math.log(8 + size),
      distance: rule.file === outcome.file ? Math.abs(rule.line - (outcome.line ?? 0)) : Number.MAX_SAFE_INTEGER,
    }))
    .sort((a, b) => b.score - a.score || a.distance - b.distance)
    .slice(0, SHOWN)
    .map(({ rule: { file, line, text } }) => ({ file, line, text }));
}
