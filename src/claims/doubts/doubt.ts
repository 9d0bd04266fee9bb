// A doubt is a reason not to report a claim that does not hold. Kinds of claim report facts, and never excuse them.
import { says } from '../../language/cues.js';
import { type Stance, stanceAt } from '../../language/stance/stance.js';
import { parseMarkdown } from '../../markdown/document.js';
import { type Passage, passageAt } from '../../markdown/passages.js';
import type { Change } from '../../repo/change/change.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { onceForEach } from '../../text/once.js';
import type { Claim, Kind, Loss, Verdict } from '../claim.js';

/** All that is known of a claim that does not hold. */
export interface Case<T = unknown> {
  kind: Kind;
  claim: Claim<T>;
  snapshot: Snapshot;
  verdict: Verdict;
  /** What git shows: the thing was there, and `change` took it away. */
  loss?: Loss<T>;
  change?: Change;
  /** Whether the commit or branch being judged puts the claim into a text that was there before. */
  isNew(): boolean;
  /** Whether at least half of the text's claims of this kind hold. */
  isAmongTrue(): boolean;
  /** How many different things of this kind the same change took from the text. */
  lostTogether(): number;
}

export interface Doubt<T = unknown> {
  /** Code, tests and `--verbose` use this, never the reason. */
  id: string;
  /** One sentence. A doubt that passes on a kind's own words gives them from `applies`. */
  reason: string;
  /** Of all doubts that apply, the strongest wins, so their order does not matter. */
  effect: 'silence' | 'warn';
  /** What is left of the effect when git shows the loss. By default, all of it. */
  givenLoss?: 'warn' | 'nothing';
  /** It does not question what the words mean, so that a repair stays certain. */
  sparesRepair?: boolean;
  /** The kinds whose own facts it reads. Without this, it holds for every kind, */
  only?: readonly Kind[];
  /** unless this says why not. */
  except?: Partial<Record<Kind, string>>;
  /** A text in which it applies. X stands for the claim, and test/claims/doubts.test.ts tries each kind there. */
  example: string;
  applies(each: Case<T>): boolean | string | undefined;
}

/** What stands around a claim. All of it is empty for a shell line in a JSON file, and in front matter. */
export interface Wording extends Stance {
  /** The whole sentence, with `§` in the claim's place. */
  whole: string;
  passage?: Passage;
}

const NOTHING = { before: '', after: '' };

export const wordingOf = onceForEach(({ file, span, context = span }: Claim<unknown>): Wording => {
  if (file.embedded?.language === 'shell') return { moods: new Set(), sentence: NOTHING, clause: NOTHING, whole: '' };
  const document = parseMarkdown(file.text);
  const stance = stanceAt(document, context);
  const whole = `${stance.sentence.before} § ${stance.sentence.after}`;
  return { ...stance, whole, passage: passageAt(document, context.start) };
});

/** How many characters of prose may come before a claim that is still what its sentence is about. */
const OPENING = 30;

/** Whether much prose comes before the claim. For one in brackets, the prose after it counts too. */
export function isDeepInSentence(claim: Claim<unknown>): boolean {
  const { before, after } = wordingOf(claim).sentence;
  const isLong = (prose: string): boolean => prose.replace(/§\W*/g, '').length > OPENING;
  if (!/\([^()]*$/.test(before)) return isLong(before);
  // In "Taxes (X): what they do", the label is all that counts, unless the rest may say that X is gone.
  const rest = says(after, '<absenceAfter>') ? after : after.replace(/\)(?::| [-–—] ).*/s, '');
  return isLong(`${before}§${rest}`);
}
