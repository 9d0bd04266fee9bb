// Splits a sentence of generic words into clauses, and says whether each asks for anything real.
import type { Kind } from '../lists/filler.js';
import type { Word } from './words.js';

/** A word in the one role that it has here. */
export interface Term {
  kind: Kind;
  /** A verb in the form that gives an order. */
  orders: boolean;
  /** A verb that is also a noun, in a language where the two look alike. */
  couldBeNoun: boolean;
}

/** `empty` asks for a virtue; `idle` asks for nothing; `real` could change what an agent does. */
export type Weight = 'empty' | 'idle' | 'real';

const VERBS: readonly Kind[] = ['verb', 'heed', 'act'];
export const NOUNS: readonly Kind[] = ['work', 'thing', 'concern'];
const BEFORE_VERB: readonly Kind[] = ['joiner', 'modal', 'manner', 'negation'];
const AFTER_SUBJECT: readonly Kind[] = ['modal', 'copula'];

export function has(terms: readonly Term[], ...kinds: readonly Kind[]): boolean {
  return terms.some(({ kind }) => kinds.includes(kind));
}

/** Picks the role of words such as "test", which are verbs only where a verb can stand. */
export function termsOf(words: readonly Word[]): Term[] {
  const terms: Term[] = [];
  for (const [index, { kinds, inflected, ordersByPosition }] of words.entries()) {
    const [verb, other] = [kinds.find((kind) => VERBS.includes(kind)), kinds.find((kind) => !VERBS.includes(kind))];
    const previous = terms.at(-1)?.kind;
    const isSubject = words[index + 1]?.kinds.some((kind) => AFTER_SUBJECT.includes(kind));
    const endsList = previous === 'joiner' && index === words.length - 1;
    const couldOrder = !inflected && !isSubject && !endsList && (!previous || BEFORE_VERB.includes(previous));
    const kind = (couldOrder ? (verb ?? other) : (other ?? verb)) ?? 'glue';
    // "Tests ensure quality" describes.
    const followsSubject = ordersByPosition && previous !== undefined && NOUNS.includes(previous);
    const orders = VERBS.includes(kind) && !inflected && !followsSubject;
    terms.push({ kind, orders, couldBeNoun: ordersByPosition && other !== undefined });
  }
  return terms;
}

/** A clause starts at a negation and at each further verb, or at the "and" before it. */
export function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [];
  let open: Term[] = [];
  for (const term of terms) {
    const verb = open.findLastIndex(({ orders, kind }) => orders || kind === 'vice');
    const joiner = open.findLastIndex(({ kind }) => kind === 'joiner');
    const isNew = term.orders && verb >= 0 && (joiner > verb || !has(open, 'negation'));
    if (isNew || (term.kind === 'negation' && open.at(-1)?.kind !== 'negation'))
      clauses.push(open.splice(0, joiner > verb && isNew ? joiner : open.length));
    open = [...open, term];
  }
  return [...clauses, open];
}

export function weightOf(clause: readonly Term[]): Weight {
  if (has(clause, 'term') || hasSequence(clause, 'every', 'thing') || hasSequence(clause, 'article', 'virtue', 'thing'))
    return 'real';
  if (has(clause, 'technology') && !has(demandIn(clause), 'virtue', 'persona')) return 'real';
  // "Do not optimise" and "performance is no concern" are decisions; "avoid bugs" is none.
  if (has(clause, 'negation')) return has(clause, 'vice') && !has(clause, 'act') ? 'empty' : 'real';
  if (has(clause, 'vice')) return has(clause, 'slogan') ? 'empty' : 'real';
  if (has(demandIn(clause), 'virtue', 'manner', 'slogan')) return 'empty';
  if (has(clause, 'concern') && has(clause, 'heed', 'modal') && !has(clause, 'act', 'thing')) return 'empty';
  const demands = has(clause, 'modal', 'copula') || clause.some(({ orders }) => orders);
  const isConcrete = has(clause, 'thing', 'concern') || (has(clause, 'act') && has(clause, 'work'));
  return demands && isConcrete ? 'real' : 'idle';
}

/** Without the virtue of a subject ("simple changes must have tests") or of a reason ("use classes for clarity"). */
function demandIn(clause: readonly Term[]): readonly Term[] {
  const modal = clause.findIndex(({ kind }) => kind === 'modal');
  const hasSubject = modal > 0 && has(clause.slice(0, modal), ...NOUNS) && has(clause.slice(modal), 'thing', 'act');
  const predicate = hasSubject ? clause.slice(modal) : clause;
  const purpose = predicate.findIndex(({ kind }) => kind === 'purpose');
  return purpose > 0 && has(predicate.slice(0, purpose), 'thing', 'technology')
    ? predicate.slice(0, purpose)
    : predicate;
}

function hasSequence(terms: readonly Term[], ...kinds: readonly Kind[]): boolean {
  return terms.some((_, start) => kinds.every((kind, offset) => terms[start + offset]?.kind === kind));
}
