// Makes a rule of one kind of claim, or of several.
import { causeOf } from '../claims/cause.js';
import { ANYTHING, type Claim, type ClaimKind, type Culprit, type Loss } from '../claims/claim.js';
import type { Case } from '../claims/doubts/doubt.js';
import { isWorthJudging, needsProof } from '../claims/doubts/texts.js';
import type { PastLoss } from '../claims/history/breakage.js';
import { doubtsHolding, judgeClaim } from '../claims/judge.js';
import { onceForEach } from '../text/once.js';
import { isTouched, type Text } from '../texts/index.js';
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
    const claims = files.flatMap((file) => {
      const judgesAll = only !== 'lost' && (!change || history !== undefined || isTouched(change, file));
      const found = [...kind.find(file, snapshot, config.settingsFor(file.path))].filter(isWorthJudging);
      return judgesAll ? found : found.filter(({ subject }) => affected(subject));
    });
    const mayBeLost = change ? claims.filter(({ subject }) => affected(subject)) : [];
    kind.prepare?.(history ? claims : claims.filter((each) => !needsProof(each) || affected(each.subject)), snapshot);
    for (const parent of mayBeLost.length > 0 ? (change?.parents ?? []) : []) kind.prepare?.(mayBeLost, parent);
    if (change) kind.prepareLosses?.(mayBeLost, change);
    const losses = new Map(mayBeLost.map((claim) => [claim, change && kind.loss(claim, change)]));
    const standing = only === 'lost' ? [] : claims.filter((claim) => !losses.get(claim));
    const past = history?.lossesOf(kind, standing);

    const lostFrom = onceForEach((file: Text) => {
      const subjects = new Map<unknown, Set<string>>();
      for (const [{ file: text, subject }, loss] of [...losses, ...(past ?? [])])
        if (loss && text === file)
          subjects.set(blameOf(loss), (subjects.get(blameOf(loss)) ?? new Set<string>()).add(subject));
      return subjects;
    });

    // Several commands may follow one `cd`, and each claims its folder.
    const reported = new Map(files.map((file) => [file, new Set<string>()]));
    for (const claim of claims) {
      const [lost, lostBefore] = [losses.get(claim), past?.get(claim)];
      const loss = lost ?? lostBefore;
      if ((!loss && needsProof(claim)) || only === (lost ? 'standing' : 'lost')) continue;
      const verdict = kind.resolve(claim, snapshot);
      const key = `${claim.span.start} ${claim.identity ?? claim.subject}`;
      if ((verdict.status === 'found' && !loss) || reported.get(claim.file)?.has(key)) continue;
      const problem = problemOf(kind, context, {
        kind: kind.id,
        claim,
        snapshot,
        verdict,
        loss,
        change: lostBefore ? history?.changeOf(lostBefore) : change,
        isNew: () => isNew(claim, context),
        isAmongTrue: () => isAmongTrue(kind, claim, claims, context),
        lostTogether: () => (loss && lostFrom(claim.file).get(blameOf(loss))?.size) ?? 0,
      });
      if (!problem.unknown) reported.get(claim.file)?.add(key);
      yield problem;
    }
  };
}

function isNew({ file, words, subject }: Claim<unknown>, { change, history }: RuleContext): boolean {
  // A file that is added whole may be a copy, and nothing in it shows yet that it was ever true here.
  if (history || change?.paths.get(file.path) !== 'modified') return false;
  return !change.parents.some((parent) => parent.text(file.path)?.includes(words ?? subject));
}

function isAmongTrue<T>(
  kind: ClaimKind<T>,
  { file }: Claim<T>,
  claims: readonly Claim<T>[],
  { snapshot }: RuleContext,
): boolean {
  const mostlyHolds = snapshot.memo(claims, () => new Map<Text, boolean>());
  if (!mostlyHolds.has(file)) {
    const own = claims.filter((each) => each.file === file && !each.clarity);
    const found = own.filter((each) => kind.resolve(each, snapshot).status === 'found');
    mostlyHolds.set(file, found.length * 2 >= own.length);
  }
  return mostlyHolds.get(file) === true;
}

const isPast = <T>(loss?: Loss<T>): loss is PastLoss<T> => loss !== undefined && 'since' in loss;
const blameOf = <T>(loss: Loss<T>): string | undefined => (isPast(loss) ? sinceOf(loss)?.commit : undefined);

function problemOf<T>(kind: ClaimKind<T>, { snapshot, change }: RuleContext, each: Case<T>): Problem {
  const { claim, loss } = each;
  const { file, subject, identity } = claim;
  const { outcome, reason } = judgeClaim(each, isPast(loss));
  const { span, isExact } = file.embedded?.placeOf(claim.span) ?? { span: claim.span, isExact: true };
  const doubtIds = (): string[] => doubtsHolding(each).map(({ id }) => id);
  const about = { file: file.path, span, subject, identity, onlyIfNew: file.role !== undefined, doubtIds };
  if (outcome === 'unknown') return { ...about, message: reason ?? '', unknown: true };
  const judged = { ...about, mild: outcome === 'warning', reason };
  if (!loss) return { ...judged, ...kind.explain(claim, snapshot) };
  const culprit = isPast(loss) ? pastCulprit(loss) : culpritOf(change);
  const lost = {
    ...judged,
    ...loss.explain(culprit),
    ...(isPast(loss) ? { since: sinceOf(loss) } : { caused: !loss.isInherited || undefined }),
    cause: each.change && loss.path !== undefined ? causeOf(each.change, loss.path, culprit) : undefined,
  };
  if (!loss.replacement || !isExact) return lost;
  const isMeant = doubtsHolding(each).every(({ sparesRepair }) => sparesRepair);
  return { ...lost, ...claimRepair(claim, span, loss.replacement, isMeant, change) };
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
