// What a section is about, told by its title, and the sentence that sends a reader to it once it stands elsewhere.
import { signposts as en } from './en/signposts.js';
import { signposts as ru } from './ru/signposts.js';
import { isGeneralTitle } from './statements/scope.js';
import { signposts as zh } from './zh/signposts.js';

/** A title that fits several has the first. */
const TOPICS = [
  'contents',
  'overview',
  'safety',
  'commands',
  'troubleshooting',
  'release',
  'testing',
  'review',
  'git',
  'style',
  'setup',
  'stack',
  'dependencies',
  'database',
  'ci',
  'structure',
  'architecture',
  'reference',
] as const;

export type Topic = (typeof TOPICS)[number];

/** One language's part. Each `when` is a clause that opens a sentence, such as "Before you release". */
export interface Signposts {
  /** Matches each word, or each character where a character is a word. */
  word: RegExp;
  topics: Record<Topic, { title: RegExp; when?: string }>;
  /** What marks a line as a warning. */
  warning: RegExp;
  /** What makes a prohibition absolute. */
  emphasis: RegExp;
  /** What makes one firm: "do not", but not "avoid". */
  firmness: RegExp;
  /** Matches each word of a title that names no subject, such as "common" and "patterns". */
  vague: RegExp;
  /** English for the usual words of a title, from which a file is named. */
  glossary?: Record<string, string>;
  /** For a title that names an activity, such as "Adding a page"; undefined for any other. */
  whenDoing?(title: string): string | undefined;
  whenIn(folder: string): string;
  whenAbout(titles: readonly string[]): string;
  /** For a title that names no subject. */
  whenNeeding(title: string): string;
  /** `parts` are the titles of what the document holds. */
  pointer(when: string, path: string, parts: readonly string[]): string;
}

const LANGUAGES = [en, zh, ru];

export function topicOf(title: string): Topic | undefined {
  return TOPICS.find((topic) => LANGUAGES.some(({ topics }) => topics[topic].title.test(title)));
}

export function isWarning(text: string): boolean {
  return LANGUAGES.some(({ warning }) => warning.test(text));
}

export function isEmphatic(text: string): boolean {
  return LANGUAGES.some(({ emphasis }) => emphasis.test(text));
}

export function isFirm(text: string): boolean {
  return isWarning(text) || LANGUAGES.some(({ firmness }) => firmness.test(text));
}

/** Whether the title names no subject: "Common patterns", "Examples", "Notes". */
export function isVagueTitle(title: string): boolean {
  const topic = topicOf(title);
  if (topic && topic !== 'reference') return false;
  return isGeneralTitle(LANGUAGES.reduce((rest, { vague }) => rest.replace(vague, ' '), title));
}

/** Of the language in which most of `prose` is written; English for one that we do not know. */
export function signpostsFor(prose: string): Signposts {
  const counts = LANGUAGES.map(({ word }) => prose.match(word)?.length ?? 0);
  // Japanese shares its characters with Chinese.
  return /[\p{sc=Hiragana}\p{sc=Katakana}]{2}/u.test(prose)
    ? en
    : (LANGUAGES[counts.indexOf(Math.max(...counts))] ?? en);
}

/** The title's words in ASCII, translated where a glossary has them. */
export function asciiWords(title: string): string[] {
  const entries = LANGUAGES.flatMap(({ glossary = {} }) => Object.entries(glossary));
  const translated = entries.reduce(
    (text, [word, english]) => text.replaceAll(word, ` ${english} `),
    title.toLowerCase(),
  );
  const plain = translated.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  return [...new Set(plain.match(/[a-z0-9]+/g))];
}
