// The one table that decides what is said of a claim, whatever its kind.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { type Claim, type ClaimKind, type Firmness, type Loss, needsProof, type Verdict } from './claim.js';
import type { PastLoss } from './history/breakage.js';
import type { Role } from '../texts/index.js';

/** An `error` has the level of its rule. A `warning` never blocks. Only `--verbose` shows an `unknown`. */
export type Outcome = 'error' | 'warning' | 'unknown';

/** `past`: history shows a loss, proven or likely, that is older than the change being judged. */
type Proof = Loss<unknown>['certainty'] | 'past';

/** The role of the claim's text. It is `edited` when the judged change writes the claim into a `given` text whose others hold. */
export type Standing = Role | 'edited' | 'instructions';

interface Row {
  text?: readonly Standing[];
  verdict?: readonly Verdict['status'][];
  firmness?: readonly Firmness['level'][];
  loss?: readonly Proof[];
  outcome: Outcome;
}

/** The first row that fits decides; a column that is left out fits anything. With no row, the claim is unknown. */
const TABLE: readonly Row[] = [
  { firmness: ['none'], outcome: 'unknown' },
  { loss: ['announced'], outcome: 'unknown' },
  // Outside the instructions samples abound, and one may have fitted by chance.
  { text: ['given', 'edited', 'loose'], firmness: ['weak'], outcome: 'unknown' },
  { text: ['instructions', 'given', 'edited'], firmness: ['firm', 'ambiguous'], loss: ['proven'], outcome: 'error' },
  { loss: ['proven', 'likely'], outcome: 'warning' },
  { text: ['instructions', 'edited'], verdict: ['missing'], firmness: ['firm'], outcome: 'error' },
  // History never makes an error of what passed without it.
  { loss: ['past'], outcome: 'warning' },
  { text: ['given', 'note'], verdict: ['missing'], firmness: ['firm'], outcome: 'warning' },
  { text: ['instructions'], verdict: ['suspect'], firmness: ['firm'], outcome: 'warning' },
];

const ONLY_HISTORY = 'Only history shows that it is false.';

export interface Judgement<T> {
  outcome: Outcome;
  /** The loss that the finding tells of. */
  loss?: Loss<T> | PastLoss<T>;
  /** Why it is no error, as one sentence. */
  reason?: string;
}

/** Undefined when there is nothing to say. */
export function judgeClaim<T>(
  kind: ClaimKind<T>,
  claim: Claim<T>,
  snapshot: Snapshot,
  loss: Loss<T> | PastLoss<T> | undefined,
  standingOf: () => Standing,
): Judgement<T> | undefined {
  if (needsProof(claim) && !loss) return undefined;
  const verdict = kind.resolve(claim, snapshot);
  if (verdict.status === 'found' && !loss) return undefined;
  const firmness = kind.firmness(claim);
  const outcome = outcomeOf(standingOf(), verdict, firmness, loss && proofOf(loss));
  const doubt = loss?.reason ?? ('reason' in verdict ? verdict.reason : undefined);
  if (outcome === 'unknown') {
    const reason = firmness.level === 'firm' ? doubt : firmness.reason;
    return reason === undefined ? undefined : { outcome, reason };
  }
  return {
    outcome,
    loss: loss?.certainty === 'unrelated' ? undefined : loss,
    reason: outcome === 'warning' ? (loss?.reason ?? firmness.reason ?? (loss ? ONLY_HISTORY : doubt)) : undefined,
  };
}

function proofOf<T>(loss: Loss<T> | PastLoss<T>): Proof {
  return 'since' in loss && (loss.certainty === 'proven' || loss.certainty === 'likely') ? 'past' : loss.certainty;
}

function outcomeOf(text: Standing, { status }: Verdict, { level }: Firmness, proof?: Proof): Outcome {
  const fits = <V>(column: readonly V[] | undefined, value: V): boolean => column?.includes(value) ?? true;
  const row = TABLE.find(
    (each) =>
      fits(each.text, text) && fits(each.verdict, status) && fits(each.firmness, level) && fits(each.loss, proof),
  );
  return row?.outcome ?? 'unknown';
}
