// The lists of cues that a language can fill in, and what each means. cues.ts explains the notation.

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
}

/** All other lists. These also match a part of a compound: "edit" is found in "hand-edit". */
export interface Cues {
  // Grammar
  /** "And", "or". */
  conjunction: string;
  article: string;
  /** Right before a thing, it says that there is none: "no X". */
  none: string;
  /** Between an order and the tool that carries it out. */
  means: string;
  /** After "moved" or "replaced", it names what took the place. */
  successor: string;
  /** Right before a thing, it makes a condition of it. */
  supposing: string;
  /** It opens a clause that goes on about the same thing. */
  backReference: string;
  /** It opens an order, in a language that marks one. */
  request: string;
  /** In a lead-in, it points to the items below. */
  following: string;

  // Paths
  /** What one is told not to do only to a thing that exists. */
  handling: string;
  /** Before a thing, it says that the reader or a program makes it, so it need not be there yet. */
  making: string;
  /** The same, of the place where something is put. */
  target: string;
  /** Anywhere in the sentence: the thing is made on each machine, or need not be there. */
  local: string;
  /** Anywhere in the sentence: a program writes the thing, which may be committed or not. */
  generated: string;
  /** In the line before a list, it says that a program or the reader makes the items. */
  outputs: string;
  /** Anywhere in the sentence: the thing may be in another repository. */
  elsewhere: string;
  /** Before the thing in its sentence, it tells of work that was done. */
  past: string;
  /** In a heading, it says the same of all that stands under it. */
  history: string;
  /** The sentence is about names that only look like paths. */
  otherName: string;
  /** It sends the reader to the thing. */
  pointing: string;
  /** The sentence is about what an agent calls by name: skills, subagents and slash commands. */
  callable: string;
  /** Right before a name, it says that this is a folder. */
  folderBefore: string;
  /** The same, right after the name. */
  folderAfter: string;

  // Versions, ports and limits
  /** It may stand between a name and its version. */
  versionWord: string;
  /** Right after a version, it lets in the later ones. */
  orLater: string;
  /** Right before a name and its version, it says that the project has or needs that version. */
  requiring: string;
  /** Right after a version, it says the same. */
  required: string;
  /** Right before a name and its version, it makes a condition or a date of them, unless `requiring` fits too. */
  versionCondition: string;
  /** Right after a version, it starts a remark on that release, or on those before it. */
  ofRelease: string;
  /** Anywhere in the sentence: it tells of an incident, an upgrade or what is yet to come. */
  otherTime: string;
  port: string;
  /** Anywhere in a line, it says that a number there may be a setting. */
  limit: string;
  /** The same, of the width of a line of code. */
  lineWidth: string;
}
