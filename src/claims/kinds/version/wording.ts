// What the words around a version, a port or a limit say of it.
import { says } from '../../../language/cues.js';
import { type Around, tidy } from '../../../language/stance/clauses.js';
import { type Mood, stanceAt } from '../../../language/stance/stance.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { passageAt } from '../../../markdown/passages.js';
import type { Change } from '../../../repo/change/change.js';
import type { Claim, Firmness } from '../../claim.js';
import type { VersionMention } from './mentions.js';

const REACH = 200;
/** A name may have a word before its last, as "React Router" has. */
const START_OF_NAME = '(?:[\\w.]+ )?$';

const UNCLAIMED: readonly (readonly [Mood, string])[] = [
  ['absent', 'The text says that it is gone.'],
  ['hedged', 'The text leaves it open.'],
  ['wrong', 'The text shows it as a mistake.'],
  ['foreign', 'The text places it in another project.'],
  ['example', 'The text gives it as an example.'],
];

/** The source on both sides, within the line. */
function sidesOf({ text: { text }, span }: Pick<Claim<unknown>, 'text' | 'span'>): Around {
  const before = text.slice(Math.max(0, span.start - REACH), span.start).split(/[\r\n]/);
  const after = text.slice(span.end, span.end + REACH).split(/[\r\n]/, 1);
  return { before: before.at(-1) ?? '', after: after[0] ?? '' };
}

export function lineOf(claim: Pick<Claim<unknown>, 'text' | 'span' | 'subject'>): string {
  const { before, after } = sidesOf(claim);
  return before + claim.subject + after;
}

/** The words before the name and after the version, without marks. */
function besideVersion({ text, target }: Claim<VersionMention>): Around {
  const { before, after } = sidesOf({ text, span: { start: target.nameStart, end: target.end } });
  const plain = (side: string): string => tidy(side.replaceAll('`', ''));
  return { before: plain(before).replace(/^[^\p{L}]+/u, ''), after: plain(after) };
}

/** Whether the line gives the version as the project's own, and says nothing of that release: "Needs Go 1.21+." */
export function isPlainStatement(claim: Claim<VersionMention>): boolean {
  const { before, after } = besideVersion(claim);
  return (
    (/(?:^|[:：,，、|(（+.] ?)$/.test(before) || says(before, '<requiring> ?$')) &&
    (/^ ?(?:$|[.,;|()（）。，、+])/.test(after) || says(after, '^ ?(?:<required>|<orLater>)'))
  );
}

/** A sample there may be of another project. */
export function isInCodeBlock({ text, span }: Claim<unknown>): boolean {
  return passageAt(parseMarkdown(text.text), span.start)?.node.type === 'code';
}

/** For any number. */
export function firmnessOf({ text, span }: Claim<unknown>): Firmness {
  const document = parseMarkdown(text.text);
  const passage = passageAt(document, span.start);
  // Front matter, or a comment.
  if (!passage || passage.prose[span.end - passage.start - 1] === ' ') return { level: 'none' };
  const { moods, sentence } = stanceAt(document, span);
  const [, reason] = UNCLAIMED.find(([mood]) => moods.has(mood)) ?? [];
  if (reason) return { level: 'none', reason };
  const isOfOtherTime =
    says(`${sentence.before} ${sentence.after}`, '<otherTime>') ||
    says(sentence.before, '<past>') ||
    passage.headings.some(({ prose }) => says(prose.slice(0, REACH), '<history>'));
  return isOfOtherTime ? { level: 'none', reason: 'The text tells of another time.' } : { level: 'firm' };
}

export function firmnessOfVersion(claim: Claim<VersionMention>): Firmness {
  const { before, after } = besideVersion(claim);
  const isBefore = (cue: string): boolean =>
    says(before, `<${cue}> ?${/[A-Z]\w* $/.test(before) ? START_OF_NAME : '$'}`);
  const isCondition = isBefore('versionCondition') && !isBefore('requiring');
  const isOneSide = /(?:→|->|=>|<=?) ?$/.test(before) || /^ ?(?:→|->|=>)/.test(after);
  if (isCondition || isOneSide || says(after, '^ ?<ofRelease>'))
    return { level: 'none', reason: 'The text speaks of that release, and does not require it.' };
  const { text, target } = claim;
  const { moods } = stanceAt(parseMarkdown(text.text), { start: target.nameStart, end: target.end });
  return moods.has('negated') ? { level: 'none', reason: 'The text forbids it.' } : firmnessOf(claim);
}

/** Words that come with the change were written in the knowledge of it. */
export function isWrittenBy({ paths, parents, snapshot }: Change, { text, words = '' }: Claim<unknown>): boolean {
  return (
    paths.get(text.path) === 'modified' &&
    snapshot.text(text.path)?.includes(words) === true &&
    !parents.some((parent) => parent.text(text.path)?.includes(words))
  );
}
