import { linesHolding } from '../src/language/statements/removal.js';
import { holdsThroughout } from '../src/language/statements/scope.js';
import { inOneList, type Pair, pairsIn, type IndexedStatement, shareScope } from '../src/lint/repeats.js';
import type { Repair, Rule } from '../src/lint/rule.js';

export default (function* (context) {
  for (const pair of pairsIn(context, repeats)) {
    const { file, later, place } = pair;
    const repair = repairFor(pair);
    yield {
      file: file.path,
      span: later.statement.span,
      message: `This repeats ${place}.`,
      hint: repair ? { text: 'Delete it with ', command: 'fix', rest: '.' } : 'Keep one of the two.',
      identity: later.gist.key,
      repair,
    };
  }
} satisfies Rule);

/** A prohibition is the same under any heading. */
function repeats(earlier: IndexedStatement, later: IndexedStatement): boolean {
  return earlier.gist.key === later.gist.key && (later.gist.negations > 0 || shareScope(earlier, later));
}

/** Only a bullet that repeats, letter for letter, one that already holds wherever it stands. */
function repairFor({ file, earlier, later, place, inSameFile }: Pair): Repair | undefined {
  const { statement } = later;
  // A paragraph above a list may narrow it in words that we cannot judge.
  const isUnqualified = (each: IndexedStatement): boolean =>
    holdsThroughout(each.statement) && each.statement.section.blocks.every(({ type }) => type === 'list');
  const isCovered = inOneList(earlier, later) || (isUnqualified(earlier) && isUnqualified(later));
  const isBullet = statement.item !== undefined && !statement.list?.ordered && !earlier.statement.list?.ordered;
  if (!inSameFile || !isCovered || !isBullet || statement.text !== earlier.statement.text) return undefined;
  const lines = linesHolding(file.text, statement);
  return lines && { ...lines, text: '', class: 'certain', reason: `it repeats ${place}` };
}
