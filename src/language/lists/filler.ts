// What each class of words in a lexicon's filler.ts means.

/** What a generic word does in a sentence. A word that is in no class belongs to the project. */
export type Kind =
  /** Function words, and words that neither say nor spoil anything. */
  | 'glue'
  /** Between clauses: "and", a comma. */
  | 'joiner'
  /** Makes a sentence a demand: "must", "always", "matters". */
  | 'modal'
  | 'copula'
  /** Points at something that exists: "use the secure method". */
  | 'article'
  /** What follows is only a reason: "use classes for clarity" asks for classes. */
  | 'purpose'
  /** Makes a rule that can be checked: "document every function". */
  | 'every'
  /** A term of art that is made of generic words: "clean build". */
  | 'term'
  /** "Never", "avoid", "without", and the "over" of "clarity over cleverness". */
  | 'negation'
  /** Says nothing without its object: "write", "keep". */
  | 'verb'
  /** Asks for attention alone: "consider", "ensure". */
  | 'heed'
  /** Is an instruction by itself: "test", "document". */
  | 'act'
  /** The work as a whole: "code", "solution". */
  | 'work'
  /** A part of any program: "function", "comment". */
  | 'thing'
  /** The name of a language or framework. */
  | 'technology'
  /** What nobody would ask the opposite of: "clean", "best practices". */
  | 'virtue'
  /** A virtue as an adverb: "properly", "where needed". */
  | 'manner'
  /** Empty only when it is merely to be heeded: "consider security", but not "add security tests". */
  | 'concern'
  /** Empty when it is to be avoided: "bugs". */
  | 'vice'
  /** Filler by itself: "do your best". */
  | 'slogan'
  /** "You are", "act as". */
  | 'persona';

export interface Form {
  /** As the vocabulary lists it. */
  base: string;
  /** An inflected verb gives no order: "handles errors well" describes. */
  ending?: 'inflection' | 'adverb';
}

export interface Vocabulary {
  /** Words and phrases, separated by commas. */
  words: Partial<Record<Kind, string>>;
  /** The entries that a written word could be a form of. */
  formsOf?(word: string): Form[];
  /** Whether only the place of a verb shows that it gives an order, as in English. */
  ordersByPosition?: boolean;
}
