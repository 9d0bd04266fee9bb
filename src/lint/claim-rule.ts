// Makes a rule of a kind of claim.
import { ANYTHING, type Claim, type ClaimKind, type Culprit } from '../claims/claim.js';
import { judgeClaim, type Judgement } from '../claims/judge.js';
import { isTouched } from '../claims/texts.js';
import type { Change } from '../repo/change.js';
import type { Problem, Rule, RuleContext } from './rule.js';

/** With `only`, the rule reports just what a change took away (`lost`), or just the rest (`standing`). */
export function claimRule<T>(kind: ClaimKind<T>, only?: 'lost' | 'standing'): Rule {
  return function* (context) {
    const { snapshot, change, config, files, affected = ANYTHING } = context;
    if (only === 'lost' && !change) return;
    for (const text of files) {
      const judgesAll = only !== 'lost' && (!change || isTouched(change, text));
      // Several commands may follow one `cd`, and each claims its folder.
      const reported = new Set<string>();
      for (const claim of kind.find(text, snapshot, config.settingsFor(text.path))) {
        const mayBeLost = affected(claim.subject);
        if (!judgesAll && !mayBeLost) continue;
        const judgement = judgeClaim(kind, claim, snapshot, mayBeLost ? change : undefined);
        if (!judgement || (only !== undefined && only !== (judgement.loss ? 'lost' : 'standing'))) continue;
        const key = `${claim.span.start} ${claim.identity ?? claim.subject} ${judgement.outcome}`;
        if (!reported.has(key)) yield problemOf(kind, claim, judgement, context);
        reported.add(key);
      }
    }
  };
}

function problemOf<T>(
  kind: ClaimKind<T>,
  claim: Claim<T>,
  { outcome, loss, reason }: Judgement,
  { snapshot, change }: RuleContext,
): Problem {
  const { text, subject, identity } = claim;
  const { span, isExact } = text.embedded?.placeOf(claim.span) ?? { span: claim.span, isExact: true };
  const about = { file: text.path, span, subject, identity };
  if (outcome === 'unknown') return { ...about, message: reason ?? '', unknown: true };
  const judged = { ...about, mild: outcome === 'warning', reason };
  if (!loss || !change) return { ...judged, ...kind.explain(claim, snapshot) };
  const lost = { ...judged, ...loss.explain(culpritOf(change)), caused: loss.certainty !== 'inherited' || undefined };
  if (!loss.replacement || !isExact) return lost;
  const hint = `Run \`agents-guard fix\`${change.kind === 'commit' ? `, then stage ${text.path}` : ''}.`;
  return { ...lost, hint, repair: { ...span, ...loss.replacement } };
}

function culpritOf({ kind }: Change): Culprit {
  const name = kind === 'commit' ? 'this commit' : 'this change';
  return { name, did: (verb) => `${name} ${verb}s` };
}
