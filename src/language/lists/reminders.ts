// What each list in a lexicon's reminders.ts means. ../cues.ts explains the notation.

/**
 * The cues by which a sentence is a rule about a file. In these, `§` stands for a code span, a path, or a run of them
 * such as "A, B and C", and `¤` for the one whose part in the sentence is in question.
 */
export interface ReminderCues {
  /** It is not to be edited: "never edit ¤". */
  notToEdit: string;
  /** A program writes it: "¤ is generated". */
  programWritten: string;
  /** A program writes what is in it, which for a single file may be only a part: "the tables in ¤ are generated". */
  holdsGenerated: string;
  /** Something that was named earlier, or is listed below, is not to be edited: "never edit it by hand". */
  editBan: string;
  /** The sentence opens with a subject in plain words, so its "them" is no earlier path: "Builds are large: never edit them". */
  ownSubject: string;
  /** A heading or lead-in over a list of files that are not to be edited. */
  editBanTitle: string;
  /** It makes an exception to such a ban. */
  partlyByHand: string;
  /** The ban is on edits by hand, so the file changes rightly together with its source. */
  byHand: string;
  /** A change to it calls for something: "after changing ¤". */
  whenChanged: string;
  /** A heading, lead-in or table header that leaves the files to its items: "If you change…". */
  changeTitle: string;
  /** Only an addition does: "when adding a page to ¤". */
  whenAdded: string;
  /** What such a change calls for, and can still be done at the commit: "run", "update", but not "read". */
  followUp: string;
  /** The occasion is a change to something that has no path: "when the protocol changes, …". */
  whenOtherChanges: string;
  /** A file that a change must bring with it, and that is named by its kind. */
  companion: string;
  /** The files of the sentence change together: "keep § in sync". */
  inStep: string;
  /** An order holds within it: "never log in ¤", "¤ must stay pure". */
  governed: string;
  /** It is a name that code must not use: "never call ¤". */
  notToUse: string;
  /** It is a name, and the file that holds it follows: "¤ in §". */
  heldByNext: string;
  /** It is named in passing, as a source, a tool, an example or further reading: "see ¤". */
  inPassing: string;
}
