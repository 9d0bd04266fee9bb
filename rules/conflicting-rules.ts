import { shortened } from '../src/text/wording.js';
import { isGeneral, pairsIn, type Said, underSameHeadings } from './repeats.js';
import type { Rule } from './rule.js';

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

/** Under two headings of their own, such as "Unit tests" and "Browser tests", both may be right. */
function contradicts(earlier: Said, later: Said): boolean {
  if (Math.abs(earlier.gist.negations - later.gist.negations) !== 1) return false;
  return underSameHeadings(earlier, later) || isGeneral(earlier) || isGeneral(later);
}
