// The repair of a claim, its class, and the hint that offers it.
import type { Claim, Replacement } from '../claims/claim.js';
import type { Change } from '../repo/change/change.js';
import type { Span } from '../text/edits.js';
import type { Hint } from '../text/hint.js';
import { splitLines, startOfLine } from '../text/lines.js';
import type { Problem, Repair } from './rule.js';

/** `span` is in the claim's file. `isMeant`: the line surely meant the thing that was lost. */
export function claimRepair<T>(
  claim: Claim<T>,
  span: Span,
  replacement: Replacement<T>,
  isMeant: boolean,
  change?: Change,
): Pick<Problem, 'repair' | 'hint'> {
  const { text, isCertain } = replacement;
  const doubt = !isMeant ? 'the line may mean something else' : namesToo(claim, text) && 'the line names both';
  const reason = isCertain && doubt ? `${replacement.reason}, but ${doubt}` : replacement.reason;
  const repair: Repair = { ...span, text, reason, class: isCertain && !doubt ? 'certain' : 'suggested' };
  return { repair, hint: repairHint(repair, change?.kind === 'commit' ? claim.text.path : undefined) };
}

/** `staged` is the file, where a commit is being made. */
export function repairHint({ class: kind, reason }: Repair, staged?: string): Hint {
  const rest = staged === undefined ? '.' : `, then stage ${staged}.`;
  return kind === 'certain'
    ? { text: 'Run ', command: 'fix', rest }
    : { text: `Suggested repair: ${reason}. Correct the line, or accept that with `, command: 'fix --suggested', rest };
}

/** A line that has the old name and the new one compares them, and would then say "use X, not X". */
function namesToo({ text: { text }, span }: Claim<unknown>, name: string): boolean {
  const [rest = ''] = splitLines(text.slice(span.end, span.end + 1000));
  const words = `${text.slice(startOfLine(text, span.start), span.start)} ${rest}`.split(/[^\p{L}\p{N}_./@:+-]+/u);
  return words.some((word) => word.replace(/[.:]$/, '') === name);
}
