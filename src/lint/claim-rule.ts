// Makes a rule of one kind of claim, or of several.
import { ANYTHING, type Claim, type ClaimKind, type Culprit, needsProof } from '../claims/claim.js';
import type { PastLoss } from '../claims/history/breakage.js';
import { judgeClaim, type Judgement, type Standing } from '../claims/judge.js';
import { isTouched, type Text } from '../texts/index.js';
import { roleIn } from '../claims/doubts/trust.js';
import type { Change } from '../repo/change/change.js';
import { claimRepair } from './repair.js';
import type { Problem, Rule, RuleContext } from './rule.js';

type Part = 'lost' | 'standing';

/** With `only`, the rule reports just what the judged change takes away (`lost`), or just the rest (`standing`). */
export function claimRule(kinds: ClaimKind<unknown> | readonly ClaimKind<unknown>[], only?: Part): Rule {
  const rules = [kinds].flat().map((kind) => ruleOfKind(kind, only));
  return (context) => rules.flatMap((rule) => [...rule(context)]);
}

function ruleOfKind<T>(kind: ClaimKind<T>, only?: Part): Rule {
  return function* (context) {
    const { snapshot, change, history, config, files, affected = ANYTHING } = context;
    if (only === 'lost' && !change) return;
    const claims = files.flatMap((text) => {
      const judgesAll = only !== 'lost' && (!change || history !== undefined || isTouched(change, text));
      const found = [...kind.find(text, snapshot, config.settingsFor(text.path))];
      return judgesAll ? found : found.filter(({ subject }) => affected(subject));
    });
    const mayBeLost = change ? claims.filter(({ subject }) => affected(subject)) : [];
    kind.prepare?.(history ? claims : claims.filter((each) => !needsProof(each) || affected(each.subject)), snapshot);
    for (const parent of mayBeLost.length > 0 ? (change?.parents ?? []) : []) kind.prepare?.(mayBeLost, parent);
    if (change) kind.prepareLosses?.(mayBeLost, change);
    const losses = new Map(mayBeLost.map((claim) => [claim, change && kind.loss(claim, change)]));
    const standing = only === 'lost' ? [] : claims.filter((claim) => !losses.get(claim));
    const past = history?.lossesOf(kind, standing);

    // Several commands may follow one `cd`, and each claims its folder.
    const reported = new Map(files.map((text) => [text, new Set<string>()]));
    for (const claim of claims) {
      const judgement = judgeClaim(kind, claim, snapshot, losses.get(claim) ?? past?.get(claim), () =>
        standingOf(kind, claim, claims, context),
      );
      const isLost = judgement?.loss !== undefined && judgement.loss === losses.get(claim);
      if (!judgement || only === (isLost ? 'standing' : 'lost')) continue;
      const key = `${claim.span.start} ${claim.identity ?? claim.subject} ${judgement.outcome}`;
      if (!reported.get(claim.text)?.has(key)) yield problemOf(kind, claim, judgement, context);
      reported.get(claim.text)?.add(key);
    }
  };
}

function standingOf<T>(
  kind: ClaimKind<T>,
  { text, words, subject }: Claim<T>,
  claims: readonly Claim<T>[],
  { snapshot, change, history }: RuleContext,
): Standing {
  const role = roleIn(text, [snapshot, ...(change?.parents ?? [])]) ?? 'instructions';
  // A file that is added whole may be a copy, and nothing in it shows yet that it was ever true here.
  if (role !== 'given' || history || change?.paths.get(text.path) !== 'modified') return role;
  if (change.parents.some((parent) => parent.text(text.path)?.includes(words ?? subject))) return role;
  const mostlyHolds = snapshot.memo(claims, () => new Map<Text, boolean>());
  if (!mostlyHolds.has(text)) {
    const own = claims.filter((each) => each.text === text && !each.needsProof);
    const found = own.filter((each) => kind.resolve(each, snapshot).status === 'found');
    mostlyHolds.set(text, found.length * 2 >= own.length);
  }
  return mostlyHolds.get(text) ? 'edited' : role;
}

function problemOf<T>(
  kind: ClaimKind<T>,
  claim: Claim<T>,
  { outcome, loss, reason }: Judgement<T>,
  { snapshot, change }: RuleContext,
): Problem {
  const { text, subject, identity } = claim;
  const { span, isExact } = text.embedded?.placeOf(claim.span) ?? { span: claim.span, isExact: true };
  const about = { file: text.path, span, subject, identity, onlyIfNew: text.role !== undefined };
  if (outcome === 'unknown') return { ...about, message: reason ?? '', unknown: true };
  const judged = { ...about, mild: outcome === 'warning', reason };
  if (!loss) return { ...judged, ...kind.explain(claim, snapshot) };
  const lost =
    'since' in loss
      ? { ...judged, ...loss.explain(pastCulprit(loss)), since: sinceOf(loss) }
      : { ...judged, ...loss.explain(culpritOf(change)), caused: loss.certainty !== 'inherited' || undefined };
  if (!loss.replacement || !isExact) return lost;
  return { ...lost, ...claimRepair(claim, span, loss.replacement, loss.certainty !== 'likely', change) };
}

function culpritOf(change?: Change): Culprit {
  const name = change?.kind === 'commit' ? 'this commit' : 'this change';
  return { name, did: (verb) => `${name} ${verb}s` };
}

function pastCulprit<T>({ since }: PastLoss<T>): Culprit {
  const name = since === 'uncommitted' ? 'an uncommitted change' : `commit ${since.id.slice(0, 9)} (${since.date})`;
  return { name, did: (verb) => `${name} ${verb}${since === 'uncommitted' ? 's' : 'd'}` };
}

function sinceOf<T>({ since }: PastLoss<T>): Problem['since'] {
  return since === 'uncommitted' ? undefined : { commit: since.id, date: since.date };
}
