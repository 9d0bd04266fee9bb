// The repair of a claim, its class, and the hint that offers it.
import type { Claim, Replacement } from '../claims/claim.js';
import type { Change } from '../repo/change/change.js';
import type { Span } from '../text/edits.js';
import type { Hint } from '../text/hint.js';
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
  const reason =
    isCertain && !isMeant ? `${replacement.reason}, but the line may mean something else` : replacement.reason;
  const repair: Repair = { ...span, text, reason, class: isCertain && isMeant ? 'certain' : 'suggested' };
  return { repair, hint: repairHint(repair, change?.kind === 'commit' ? claim.file.path : undefined) };
}

/** `staged` is the file, where a commit is being made. */
export function repairHint({ class: kind, reason }: Repair, staged?: string): Hint {
  const rest = staged === undefined ? '.' : `, then stage ${staged}.`;
  return kind === 'certain'
    ? { text: 'Run ', command: 'fix', rest }
    : { text: `Suggested repair: ${reason}. Correct the line, or accept that with `, command: 'fix --suggested', rest };
}
