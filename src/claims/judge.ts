// The one table that decides what is said of a claim, whatever its kind.
import type { Change } from '../repo/change.js';
import type { Snapshot } from '../repo/snapshot.js';
import type { Claim, ClaimKind, Firmness, Loss, Verdict } from './claim.js';

/** An `error` has the level of its rule. A `warning` never blocks. Only `--verbose` shows an `unknown`. */
export type Outcome = 'error' | 'warning' | 'unknown';

interface Row {
  verdict?: readonly Verdict['status'][];
  firmness?: readonly Firmness['level'][];
  loss?: readonly Loss['certainty'][];
  outcome: Outcome;
}

/** The first row that fits decides; a column that is left out fits anything. With no row, the claim is unknown. */
const TABLE: readonly Row[] = [
  { firmness: ['none'], outcome: 'unknown' },
  { loss: ['announced'], outcome: 'unknown' },
  { firmness: ['firm', 'ambiguous'], loss: ['proven'], outcome: 'error' },
  { loss: ['proven', 'likely'], outcome: 'warning' },
  { verdict: ['missing'], firmness: ['firm'], outcome: 'error' },
  { verdict: ['suspect'], firmness: ['firm'], outcome: 'warning' },
];

export interface Judgement {
  outcome: Outcome;
  /** The loss that the finding tells of. */
  loss?: Loss;
  /** Why it is no error, as one sentence. */
  reason?: string;
}

/** Undefined when there is nothing to say. `change` is given when it may have taken something from the claim. */
export function judgeClaim<T>(
  kind: ClaimKind<T>,
  claim: Claim<T>,
  snapshot: Snapshot,
  change?: Change,
): Judgement | undefined {
  const loss = change && kind.loss(claim, change);
  if (claim.needsProof && !loss) return undefined;
  const verdict = kind.resolve(claim, snapshot);
  if (verdict.status === 'found' && !loss) return undefined;
  const firmness = kind.firmness(claim);
  const outcome = outcomeOf(verdict, firmness, loss);
  const doubt = loss?.reason ?? ('reason' in verdict ? verdict.reason : undefined);
  if (outcome === 'unknown') {
    const reason = firmness.level === 'firm' ? doubt : firmness.reason;
    return reason === undefined ? undefined : { outcome, reason };
  }
  return {
    outcome,
    loss: loss?.certainty === 'unrelated' ? undefined : loss,
    reason: outcome === 'warning' ? (loss?.reason ?? firmness.reason ?? doubt) : undefined,
  };
}

function outcomeOf({ status }: Verdict, { level }: Firmness, loss?: Loss): Outcome {
  const fits = <V>(column: readonly V[] | undefined, value: V): boolean => column?.includes(value) ?? true;
  const row = TABLE.find(
    (each) => fits(each.verdict, status) && fits(each.firmness, level) && fits(each.loss, loss?.certainty),
  );
  return row?.outcome ?? 'unknown';
}
