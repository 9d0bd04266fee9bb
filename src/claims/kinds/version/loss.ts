import { formatOf } from '../../../manifests/pins/files.js';
import { pinsIn } from '../../../manifests/pins/index.js';
import type { Change } from '../../../repo/change/change.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, Loss } from '../../claim.js';
import { closeness, compare, type PlacedValue, replacedBy, statedIn, type Step } from './match.js';
import type { Mention } from './mentions.js';
import { partsOf } from './names.js';
import { isBorneOut, isInScope, valuesFor } from './survey.js';
import { isPlainStatement } from './wording.js';

export const HINT = 'Write the new value, or name the file that sets it in place of a number.';

export function lossOf(claim: Claim<Mention>, change: Change): Loss<Mention> | undefined {
  const { snapshot, parents } = change;
  const steps = replacedBy(change, claim.target).filter(({ old }) => isInScope(old.file, claim.file.folder));
  if (steps.length === 0) return undefined;
  const values = valuesFor(claim, snapshot, [...new Set(steps.map(({ next }) => next.file))]);
  const isMeant = ({ old, next }: Step): boolean =>
    values.includes(next) &&
    !isBorneOut(claim, values, next.file) &&
    parents.every((parent) => statedIn(parent, old.file, claim.target).length > 0);
  return lossFrom(claim, steps.filter(isMeant), snapshot);
}

/** `snapshot` is the one after the steps. */
export function lossFrom(claim: Claim<Mention>, steps: readonly Step[], snapshot: Snapshot): Loss<Mention> | undefined {
  const { subject, target } = claim;
  // "React 18+" is true of React 19. "Python 3.9+" is false once 3.10 is the lowest that works.
  const breaking = steps.filter(
    ({ old, next }) =>
      !target.isMinimum || (compare(next.release, old.release) < 0 ? isPlainStatement(claim) : isFloor(next, snapshot)),
  );
  const [first] = breaking;
  if (!first) return undefined;
  const { old, next } = first;
  const [stated = []] = target.releases;
  const scale = old.release[0] === (stated[0] ?? 0) * 1000 && stated[0] ? 1000 : 1;
  const numberOf = ({ release }: PlacedValue): string =>
    release
      .slice(0, stated.length)
      .map((part) => part / scale)
      .join('.');
  const text = subject.replace(/\d+(?:[.,]\d+)*/, numberOf(next));
  const named = old.keys.filter((key) => closeness(target, { ...old, keys: [key] }) > 0);
  // In `max_days: int = 30`, the text may hold the type too.
  const name = named.findLast((key) => partsOf(key).length > 1) ?? named.at(-1) ?? 'the version';
  const isOnly = /^\D*[\d.]+\D*$/.test(subject) && breaking.every((step) => numberOf(step.next) === numberOf(next));
  const isPlain = target.kind === 'setting' || (!target.isModulePath && isPlainStatement(claim));
  const moved: Claim<Mention> = {
    ...claim,
    clarity: 'unclear',
    subject: text,
    target: { ...target, releases: [next.release.slice(0, stated.length)] },
  };
  return {
    successor: numberOf(next),
    explain: ({ did }) => ({
      message: `${capitalised(did('change'))} ${name === 'PORT' ? 'port' : name.replace(/[-/]$/, '')} from ${old.written} to ${next.written} in ${next.file}, and this line still gives ${subject}.`,
      hint: HINT,
    }),
    replacement:
      isOnly && isPlain
        ? { text, reason: `${next.file} has ${next.written}`, isCertain: false, claim: moved }
        : undefined,
  };
}

/** Whether it is the lowest release that works, as opposed to the one that is installed or that CI runs. */
function isFloor({ file, written, label }: PlacedValue, snapshot: Snapshot): boolean {
  if (written.startsWith('>') || /min/i.test(label)) return true;
  if (!formatOf(file)) return !/\.ya?ml$|Dockerfile/.test(file);
  return pinsIn(snapshot, file).some(({ role, version }) => role === 'supported' && version?.includes(written));
}
