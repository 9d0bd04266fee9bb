// The claim that a language, a tool or a dependency has some version.
import type { Change } from '../../../repo/change/change.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind, Loss, Replacement, Verdict } from '../../claim.js';
import { type VersionMention, versionsIn } from './mentions.js';
import { isLanguage } from './names.js';
import { type Agreement, agreementOf, levelOf, type PlacedPin, pinsNamed } from './pins.js';
import { compare, type Release } from './ranges.js';
import { isInCodeBlock, isPlainStatement, lineOf } from './wording.js';

type VersionClaim = Claim<VersionMention>;

const HINT = 'Write the new version, or name the file that pins it in place of a number.';
const RANKS = { none: 0, allowed: 1, exact: 2 };

export const statedVersions: ClaimKind<VersionMention> = {
  id: 'version',
  find: (text) =>
    versionsIn(text.text).map((mention) => {
      const subject = text.text.slice(mention.start, mention.end);
      const claim = {
        text,
        span: { start: mention.start, end: mention.end },
        subject,
        identity: `${mention.names.at(-1)} ${subject}`,
        words: text.text.slice(mention.nameStart, mention.end),
        context: { start: mention.nameStart, end: mention.end },
        target: mention,
      };
      return { ...claim, clarity: mention.names.some(isLanguage) && isPlainStatement(claim) ? undefined : 'unclear' };
    }),
  resolve,
  loss,
  explain(claim, snapshot) {
    const [pin] = agreementWith(claim, snapshot)?.pins ?? [];
    return { message: `This line gives ${claim.subject}, but ${pin?.file} requires ${pin && shown(pin)}.`, hint: HINT };
  },
};

const shown = ({ name, version }: PlacedPin): string => `${name} ${version}`;

function agreementWith(claim: VersionClaim, snapshot: Snapshot): Agreement | undefined {
  return agreementOf(snapshot, claim.text.folder, claim.target, lineOf(claim));
}

function resolve(claim: VersionClaim, snapshot: Snapshot): Verdict {
  const agreement = agreementWith(claim, snapshot);
  // Most numbers that follow a word are no versions, so with no pin there is nothing to doubt.
  if (!agreement) return { status: 'found' };
  const { level, pins } = agreement;
  const [pin] = pins;
  if (level === 'exact') return { status: 'found', file: pin.file };
  if (level === 'none' && !claim.clarity && !isInCodeBlock(claim) && isSurelyTooOld(claim, pins, snapshot))
    return { status: 'missing' };
  const reason = `${pin.file} has ${shown(pin)}, which may be about something else.`;
  return { status: 'unknown', reason, file: level === 'allowed' ? pin.file : undefined };
}

/** The package that the text belongs to refuses that release of its language, and nothing in it uses that release. */
function isSurelyTooOld({ text, target }: VersionClaim, pins: readonly PlacedPin[], snapshot: Snapshot): boolean {
  const isBelow = ({ role, folder, ranges }: PlacedPin): boolean =>
    role === 'supported' &&
    folder.length <= text.folder.length &&
    ranges.every(({ lowest }) => target.releases.every((release) => isOlder(release, lowest)));
  const isUsed = (pin: PlacedPin): boolean => pin.folder !== pins[0]?.folder && levelOf(target, pin) === 'exact';
  return pins.every(isBelow) && !pinsNamed(snapshot, text.folder, target).some(isUsed);
}

/** By more than a patch, and not by so much that it is no version at all, as with "Node 1" of a cluster. */
function isOlder(release: Release, lowest: Release): boolean {
  return compare(release.slice(0, 2), lowest) < 0 && (release[0] ?? 0) * 4 >= (lowest[0] ?? 0);
}

function loss(claim: VersionClaim, change: Change): Loss<VersionMention> | undefined {
  const now = agreementWith(claim, change.snapshot);
  if (!now || now.level === 'exact') return undefined;
  const before = change.parents.map((parent) => agreementWith(claim, parent));
  const [then] = before;
  if (!then || !before.every((each) => each && RANKS[each.level] > RANKS[now.level])) return undefined;

  const current = pinsNamed(change.snapshot, claim.text.folder, claim.target);
  const successorsOf = (old: PlacedPin): PlacedPin[] =>
    current.filter((pin) => pin.file === old.file && pin.role === old.role && pin.version !== old.version);
  const old = then.pins.find((pin) => successorsOf(pin).length > 0) ?? then.pins[0];
  const [next = now.pins[0]] = successorsOf(old);
  // What CI runs says little of a text that the manifest still allows, and a minimum is still met by a later release.
  const isInRange = next.role === 'dependency' && levelOf(claim.target, next) !== 'none';
  const staysTrue = old.role === 'deployed' || isInRange || claim.target.isMinimum;
  const isLowered = old.role === 'supported' && next.role === 'supported';
  if (now.level === 'allowed' && staysTrue && !isLowered) return undefined;
  // A pin that only went away, as with a deleted package, leaves open what the version is.
  if (next.file !== old.file && (now.level === 'allowed' || !change.paths.has(next.file))) return undefined;

  const step = `${old.name} from ${old.version} to ${next.version} in ${next.file}`;
  return {
    isFaint: then.level !== 'exact',
    successor: statedToo(claim, next),
    explain: ({ did }) => ({
      message: `${capitalised(did('change'))} ${step}, and this line still gives ${claim.subject}.`,
      hint: HINT,
    }),
    replacement: replacementOf(claim, [next, ...now.pins]),
  };
}

/** The words in which the claim's line gives the version of `pin`, if it does. */
function statedToo(claim: VersionClaim, pin: PlacedPin): string | undefined {
  const [line, name] = [lineOf(claim), claim.target.names.at(-1)];
  const stated = versionsIn(line).find((other) => other.names.at(-1) === name && levelOf(other, pin) === 'exact');
  return stated && line.slice(stated.start, stated.end);
}

/** Only for a line that states the version and no more, and only when the pins leave one number to write. */
function replacementOf(claim: VersionClaim, pins: readonly PlacedPin[]): Replacement<VersionMention> | undefined {
  const { subject, target } = claim;
  const numbers = subject.match(/\d+(?:\.\d+)*/g) ?? [];
  const parts = target.releases[0]?.length ?? 0;
  const candidates = pins.flatMap(({ ranges }) => ranges.map(({ lowest }) => lowest.slice(0, parts)));
  const [release = []] = candidates;
  const isOnly = numbers.length === 1 && candidates.every((each) => each.join() === release.join());
  if (!isOnly || target.isModulePath || !isPlainStatement(claim)) return undefined;
  const text = subject.replace(numbers[0] ?? '', release.join('.'));
  return {
    text,
    reason: `${pins[0]?.file} pins ${pins[0] && shown(pins[0])}`,
    isCertain: false,
    claim: { ...claim, subject: text, target: { ...target, releases: [release] } },
  };
}
