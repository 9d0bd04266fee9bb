import { shortened } from '../src/text/wording.js';
import { pairsIn, type IndexedStatement, shareScope } from '../src/lint/repeats.js';
import type { Rule } from '../src/lint/rule.js';

export default (function* (context) {
  for (const pair of pairsIn(context, contradicts)) {
    const { file, earlier, later, place, inSameFile } = pair;
    yield {
      file: file.path,
      span: later.statement.span,
      message: `This contradicts ${place}: "${shortened(earlier.statement.text, 120)}"`,
      hint: inSameFile ? 'Keep one, or say when each applies.' : 'Keep one, or say that this folder is the exception.',
      identity: later.gist.topic,
    };
  }
} satisfies Rule);

function contradicts(earlier: IndexedStatement, later: IndexedStatement): boolean {
  return Math.abs(earlier.gist.negations - later.gist.negations) === 1 && shareScope(earlier, later);
}
