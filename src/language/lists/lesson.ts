// What each list in a lexicon's lesson.ts means. ../cues.ts explains the notation.

/** The cues by which `learn` tells what a rule is about: a tool's job, a number's unit, a command's occasion. */
export interface LessonCues {
  // The jobs that tools are chosen for
  installJob: string;
  testJob: string;
  formatJob: string;
  lintJob: string;
  typeCheckJob: string;
  buildJob: string;
  /** Right before a tool's name, it chooses the tool. */
  picking: string;
  /** Right before a tool's name, it mentions the tool without choosing it: "migrated from jest". */
  comparing: string;
  /** An installation for the whole machine, which is no business of the project's package manager. */
  globally: string;

  // The units that follow a number
  characters: string;
  lines: string;
  percent: string;
  spaces: string;
  milliseconds: string;
  seconds: string;
  minutes: string;
  hours: string;
  days: string;
  /** A word between a number and its unit. */
  counter: string;
  /** The number is the most that is allowed. */
  atMost: string;
  /** The number is the least that is allowed. */
  atLeast: string;
  /** It sets a number, and does not say for what: "keep", "limit", "by default". */
  measuring: string;
  /** The first line of a message. */
  headline: string;
  /** The time that something may take. */
  timeout: string;
  /** A part that many things have, so that it is no subject by itself. */
  part: string;

  /** It says on what occasion a rule applies. */
  occasion: string;
  /** It stands for anything at all, or could be said of any rule. */
  vague: string;
  /** It could be said of any command. */
  aboutAnyCommand: string;
  /** After a program's name in a sentence, it is no task: "run make again", "use just recipes". */
  noTask: string;

  // The usual sections of a file, and the words of a lesson that belongs in each
  commandsTitle: string;
  testingTitle: string;
  testingLesson: string;
  gitTitle: string;
  gitLesson: string;
  styleTitle: string;
  styleLesson: string;
  securityTitle: string;
  securityLesson: string;
  setupTitle: string;
  setupLesson: string;
  databaseTitle: string;
  databaseLesson: string;
  releaseTitle: string;
  releaseLesson: string;
  /** A general heading that is no place for just any rule. */
  noRulesTitle: string;
  /** A numbered list under it is a procedure. */
  procedureTitle: string;
}
