// Weighs the doubts about a claim that does not hold, whatever its kind.
import type { Case, Doubt } from './doubts/doubt.js';
import { DOUBTS } from './doubts/index.js';
import { needsProof, OF_TEXTS, speaksOfMuchElse } from './doubts/texts.js';

/** An `error` has the level of its rule. A `warning` never blocks. Only `--verbose` shows an `unknown`. */
export type Outcome = 'error' | 'warning' | 'unknown';

export interface Judgement {
  outcome: Outcome;
  /** Why it is no error, as one sentence. */
  reason?: string;
}

const ONLY_HISTORY: Judgement = { outcome: 'warning', reason: 'Only history shows that it is false.' };
const OUTCOMES = { silence: 'unknown', warn: 'warning', nothing: 'error' } as const;

/** `isPast`: the loss is older than the change being judged, and only a search of history found it. */
export function judgeClaim(each: Case, isPast: boolean): Judgement {
  const isProven = each.loss !== undefined && !each.loss.isInherited;
  if (!isProven && needsProof(each.claim)) return { outcome: 'unknown', reason: 'The words may mean something else.' };
  // History never makes an error of what passed without it.
  let judgement: Judgement = isPast && needsProof(each.claim) ? ONLY_HISTORY : { outcome: 'error' };
  for (const { doubt, reason } of doubtsAbout(each)) {
    const outcome = OUTCOMES[(isProven && doubt.givenLoss) || doubt.effect];
    // In a skill or a linked document even a loss is right only half the time, so there any doubt about its words is enough.
    const isOfWords = !doubt.sparesRepair && !OF_TEXTS.includes(doubt);
    const isTooWeak = outcome === 'warning' && isProven && isOfWords && speaksOfMuchElse(each.claim.file);
    if (outcome === 'unknown' || isTooWeak) return { outcome: 'unknown', reason };
    if (outcome === 'warning' && (judgement.outcome === 'error' || judgement === ONLY_HISTORY))
      judgement = { outcome, reason };
    else if (isPast && judgement.outcome === 'error') judgement = ONLY_HISTORY;
  }
  return judgement;
}

/** The doubts that hold the claim back: those that apply, but for any that its loss settles. */
export function doubtsHolding(each: Case): Doubt[] {
  const isProven = each.loss !== undefined && !each.loss.isInherited;
  return [...doubtsAbout(each)]
    .filter(({ doubt }) => !isProven || doubt.givenLoss !== 'nothing')
    .map(({ doubt }) => doubt);
}

function* doubtsAbout(each: Case): Generator<{ doubt: Doubt; reason: string }> {
  for (const doubt of DOUBTS) {
    const fits = (doubt.only?.includes(each.kind) ?? true) && doubt.except?.[each.kind] === undefined;
    const answer = fits && doubt.applies(each);
    if (answer) yield { doubt, reason: answer === true ? doubt.reason : answer };
  }
}
