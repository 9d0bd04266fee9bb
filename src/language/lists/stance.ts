// What each list in a lexicon's stance.ts means. ../cues.ts explains the notation.

/** How a sentence speaks of a thing. A hyphen is part of a word here, so that "no" is not found in `--no-verify`. */
export interface StanceCues {
  /** Denies what follows it in the clause. */
  negation: string;
  /** Denies what follows it, in favour of something else. */
  comparison: string;
  /** After a negation or a removal, it makes what follows a claim again: "never push without running X". */
  reversal: string;
  /** After a comma or "and", it starts a new clause. */
  restart: string;
  /** It starts a new clause wherever it stands. */
  contrast: string;
  /** It opens a clause that ends at the next comma, and takes its negation with it. */
  condition: string;
  running: string;
  /** An order whose object is something else than the thing, which is the means: "remove old files with X". */
  order: string;
  /** Shortly before a thing, it says that the thing is not there. */
  absenceBefore: string;
  /** Right after a thing, it says that the thing is not there. */
  absenceAfter: string;
  /** The same, unless a condition comes before the thing: "if X fails". */
  failureAfter: string;
  /** Right after a thing, it forbids it. */
  banAfter: string;
  /** Anywhere in a sentence, it leaves open whether the thing is there. */
  hedge: string;
  /** Shortly before a thing, it says that the thing is a guess, or yet to be made. */
  hedgeBefore: string;
  example: string;
  /** The sentence is about another code base. */
  foreign: string;
  /** The command is for whichever package one is working in. */
  anyPackage: string;
  /** As a heading or a label, these say how to take all that stands under it. */
  wrongLabel: string;
  banLabel: string;
  absenceLabel: string;
  hedgeLabel: string;
  rightLabel: string;
  /** Words that a label may hold besides its cue, and that may stand between a thing and what is said of it. */
  padding: string;
  /** What follows it is a place or a means, and not the verb's object. */
  preposition: string;
  /** Anywhere in a sentence, it may deny the thing. For a language whose grammar is not read. */
  denial: string;
  /** It shows that a sentence in Latin letters is in such a language. */
  unreadWord: string;
}
