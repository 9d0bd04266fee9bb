// What each list in a lexicon's cues.ts means. ../cues.ts explains the notation.

/** Unlike those of stance, these also match a part of a compound: "edit" is found in "hand-edit". */
export interface Cues {
  // Grammar
  /** "And", "or". */
  conjunction: string;
  and: string;
  but: string;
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
  /** It opens an order, in a language that has a word for that: Chinese "请". */
  request: string;
  /** In a lead-in, it points to the items below. */
  following: string;
  /** It may end a lead-in, after "like" or "for example". */
  specimen: string;
  /** At the end of a lead-in, it says that the items are the right way. */
  instead: string;
  /** Between two things, it prefers the first. */
  ratherThan: string;
  /** A negation that still holds after an insertion between commas: "never, for any reason, run X". */
  beforeInsertion: string;
  /** It opens a heading over both what to do and what not to do. */
  doAndDont: string;
  changelogTitle: string;

  // Paths
  /** A verb whose object must exist: "never edit P" says that P is there. */
  handling: string;
  /** Before a thing, it says that the reader or a program makes it, so it need not be there yet. */
  making: string;
  /** In a heading or at the start of a step, it says that the steps add something: "Adding a new route". */
  recipe: string;
  /** The same right after the thing, in a language whose verb comes last. */
  madeAfter: string;
  /** The same before it, of the place where something is put. */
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
  /** The whole of a heading over rules for naming things. */
  namingTitle: string;
  /** The heading of one of several ways to do a thing, which the project may not have set up. */
  optionTitle: string;
  /** It sends the reader to the thing. */
  pointing: string;
  /** The sentence is about what an agent calls by name: skills, subagents and slash commands. */
  callable: string;
  /** On a line that names one of those, it says that the thing comes from outside the repository. */
  provided: string;
  /** Right before a name, it says that this is a folder. */
  folderBefore: string;
  /** The same, right after the name. */
  folderAfter: string;

  /** Over a list, it says that there are more, or that the list is of something other than what a folder holds. */
  aChoice: string;
  /** After a name, or the last of a list, it says that there are more. */
  andMore: string;
  /** Over a short list, it says that there are more. */
  principal: string;

  // Versions, ports and limits
  /** It may stand between a name and its version. */
  versionWord: string;
  /** As a label, it says that the number after it is the project's version today. */
  latest: string;
  /** Right after a version, it allows later ones too. */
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

  // Sentences
  /** Its full stop ends no sentence. */
  abbreviation: string;
  /** Its full stop ends a sentence only before a capital. */
  closingAbbreviation: string;
  /** It starts the next step of an order. */
  sequence: string;
  /** It contrasts a clause with the one before. */
  whereas: string;

  // Orders and prohibitions. A lexicon's negations.ts has the lists that overlap with those of other parts.
  /** It forbids something wherever it stands. */
  ban: string;
  /** It forbids something at the start of a clause: "do not push", but not "the tests do not use a server". */
  banOrder: string;
  /** It forbids something at the start of a sentence: "no default exports". */
  banNoun: string;
  /** An order may follow it as if a clause started there. */
  beforeOrder: string;
  /** The whole of a heading or lead-in under which each item is a thing not to do. */
  banTitle: string;
  /** It makes a rule absolute. */
  obligation: string;
  /** It shows that a statement is an order. */
  imperative: string;
  /** Right before a command, it says to run it. */
  runOrder: string;
  /** A word of a heading that leaves what is under it true of the whole project. */
  generalTitle: string;

  // Commands
  /** With one of these among its arguments, a line of code is a sentence. */
  functionWord: string;
  /** What people write where a task's name would stand. */
  placeholder: string;
  /** After a program's name, it speaks about the program: "pnpm workspaces", "npm error". */
  programTopic: string;
  /** The same, after `npm` alone. */
  npmTopic: string;
  /** Shortly before a task's name, it says that there is no such task. */
  lacking: string;
  /** The same, around the name, for which `§` stands. */
  noSuchTask: string;
  /** Right before a command in prose, it shows that this is one. */
  via: string;
  /** The first half of a hyphenated word that names no task: "make long-running jobs safe". */
  compoundStart: string;
  /** Anywhere in the sentence: only some would run the command, or it is yet to be set up. */
  unsure: string;
  /** In a heading, it says that the commands under it may be wrong ones. */
  mistakes: string;
  /** "From the repo root", but not "in the root layout" or "at the root of the package". */
  atRoot: string;
  /** Any sign of some other folder. */
  anotherPlace: string;
  aboutRunning: string;
  /** It may stand in a line that otherwise holds only commands. */
  betweenCommands: string;
  /** In the first paragraph of a section, it speaks of every command there. */
  allCommands: string;
  /** Besides a negation, it makes an exception or leaves a choice. */
  qualifier: string;

  // Filler
  /** A sentence that says something by its shape: a choice between two goods, a fact, the project's own standards. */
  decision: string;
  /** Right before a technology, it chooses it: "use TypeScript". */
  choosing: string;
  /** Right after a technology, it shows that none is chosen. */
  bestPractice: string;
  /** It stands for code in general. */
  codeAtLarge: string;
  /** It opens a persona that has no verb: Russian "Ты — эксперт". */
  barePersona: string;
  /** A number in a persona, which makes it no more specific: "10+ years". */
  boast: string;
  /** Grammar puts a comma before it, which does not start a new clause: Russian "что". */
  afterIdleComma: string;
  /** It opens a sentence that explains the last. */
  explanation: string;
  /** It stands for something in the sentence before. */
  referringBack: string;
  /** In a lead-in, it says when the items apply. */
  conditionalLeadIn: string;
  /** Before a number in a heading, it makes the section a part of a procedure. */
  step: string;
  /** It announces samples of wording, whatever else stands in the list. */
  wordingSamples: string;
  /** It announces examples, or things to avoid, of any kind. */
  samples: string;
  /** It heads a list of what the project does or will do. */
  features: string;

  // For `init`, `prompt`, `fix` and `trim`
  /** What project generators leave in place of a description. */
  boilerplate: string;
  /** The sentence says what a thing is. */
  definition: string;
  /** Plain text that could describe any folder. */
  aboutAnyFolder: string;
  introTitle: string;
  /** A sentence that opens with it describes no project. */
  notAnIntro: string;
  /** In a file's first comment, it says that a program wrote the file. */
  generatedHeader: string;
  /** The same in a Markdown text, where it may stand anywhere in the comment. */
  generatedBanner: string;
  /** In such a comment, it stands before the program's name. */
  beforeGenerator: string;
  /** In the place of that name, it names no program. */
  noGenerator: string;
  /** In such a comment, it lets people edit the file all the same. */
  editable: string;
  /** In a commit's subject, it says that a bug is fixed. */
  fix: string;
  /** Plain text of which such a subject holds one, for `git log --grep`. Git folds the case of ASCII letters only. */
  fixSearch: string;
  /** In a commit's subject, it says that the fix is of no bug in the code. */
  cosmetic: string;
  conflict: string;
}
