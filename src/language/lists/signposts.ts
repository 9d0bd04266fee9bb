// What a lexicon's signposts.ts holds: the words of section titles, and the lines that point to a section that has moved.

/** A title that fits several has the first. */
export const TOPICS = [
  'contents',
  'safety',
  'pitfalls',
  'commands',
  'everyday',
  'troubleshooting',
  'release',
  'testing',
  'git',
  'style',
  'setup',
  'stack',
  'dependencies',
  'recipes',
  'database',
  'ci',
  'structure',
  'architecture',
  'api',
  'configuration',
  'examples',
  'links',
  'history',
  'documents',
  'skills',
  'overview',
  'conduct',
] as const;

export type Topic = (typeof TOPICS)[number];

/** The documents that kindred topics share. */
export type Family = 'architecture' | 'development' | 'conventions' | 'testing' | 'contributing';

/** One language's part. Each `when` is a clause that opens a sentence, such as "Before you release". A topic
 * without one is needed for the files that it is about, or in every task. */
export interface Signposts {
  topics: Record<Topic, { title: RegExp; when?: string }>;
  /** What marks a line as a warning. */
  warning: RegExp;
  /** What makes a prohibition absolute. */
  emphasis: RegExp;
  /** What makes a statement an order, and not a description. */
  order: RegExp;
  /** What shows that a statement is about how the agent works with people, and not about the code. */
  conduct: RegExp;
  /** What shows that it is about the code, though it names none. */
  programming: RegExp;
  /** What shows that it is about commits, issues or pull requests. */
  git: RegExp;
  /** What makes a rule one for every task: git, secrets, live systems, or asking. */
  beyondCode: RegExp;
  /** How a sentence refers to a section, with `¤` for the title. */
  reference: RegExp;
  /** In the title of a section of rules. */
  rules: RegExp;
  /** In the title of rules that are for writing code. */
  style: RegExp;
  /** How a paragraph opens that refers to the one before. */
  backward: RegExp;
  /** Matches each phrase that reads like a prohibition and only says what a thing does. */
  description?: RegExp;
  /** Matches each word of a title that names no subject, such as "common" and "patterns". */
  vague: RegExp;
  /** For a title that names an activity, such as "Adding a page"; undefined for any other. */
  whenDoing?(title: string): string | undefined;
  /** It must be one that the cues of reminders take for "when these files change", and for nothing that a commit shows.
   * Text on all `code` holds beyond the files, which are only the main ones. */
  whenChanging(files: readonly string[], reach?: 'code' | 'tests'): string;
  /** `parts` are the titles of what the document holds. */
  pointer(whens: readonly string[], path: string, parts: readonly string[]): string;
  /** The heading over the pointers, and another for a file that has the first. */
  pointersTitles: readonly string[];
  /** The line under a heading that stays while text leaves. */
  see(path: string, isAllOfIt: boolean): string;
  /** `name` is the English one of its file. */
  documentTitle(family: Family, name: string): string;
}
