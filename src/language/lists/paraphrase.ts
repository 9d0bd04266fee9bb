// What each list in a lexicon's paraphrase.ts means.

/** How two wordings of one rule can differ. Lists are written as cues are, and match no part of a path or a compound. */
export interface Paraphrase {
  /** It turns a rule into its opposite, and adds nothing else. */
  negation?: string;
  /** It only urges what follows, though it may read as a negation: "do not forget to". */
  urging?: string;
  /** At the end of a sentence, it forbids the rest: "pushing to main is forbidden". */
  forbiddenAtEnd?: string;
  /** An opening phrase that could as well stand last: "after a change, run X". */
  fronted?: string;
  /** Politeness and grammar, which are dropped. */
  padding?: string;
  /** Each word with the cues that are replaced by it, in this order. */
  synonyms?: Record<string, string>;
  /** Words, separated by spaces, of which a project settles on one. Languages that use the same key share the set. */
  alternatives?: Record<string, string>;
  /** Two, three, and so on, separated by spaces. */
  numbers?: string;
  /** Plain words, separated by spaces. They are compared by their stems. */
  words?: Partial<Record<WordClass, string>>;
}

export type WordClass =
  /** It tells two rules apart, but says nothing of what either is about. */
  | 'function'
  /** A function word that can be a verb's object. */
  | 'file'
  /** What follows it is one choice among several: "indent with tabs". */
  | 'beforeChoice'
  /** These three add nothing to a rule that holds in general. After a negation, only `any` adds nothing. */
  | 'every'
  | 'all'
  | 'any'
  /** "Never use X" is "no X". */
  | 'use'
  /** "Never X without Y" asks for Y. */
  | 'exception'
  | 'conjunction';
