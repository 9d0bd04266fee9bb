// When an agent needs a section, as its title tells. A pointer says that.
import { listsProhibitions } from '../../language/prohibition.js';
import { type Family, hasCue, isVagueTitle, type Signposts, type Topic, topicOf } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { bareTitle, isNumbered } from './source.js';

/** How much every task needs a text. What is needed least moves first. */
export const NEED = {
  /** The layout or the stack, which an agent can find out for itself. */
  listing: 0.5,
  /** A description or a procedure, under a title that says so. */
  lookup: 1,
  /** What its title says is about one part of the code. */
  part: 2,
  /** What is about one by its text. */
  subject: 3,
  /** What many tasks need. */
  routine: 4,
  /** How to write code. */
  style: 6,
} as const;

export interface Occasion {
  /**
   * `description`: it tells what there is. `procedure`: it tells how to do one job, and its rules matter only then.
   * `routine`: a guide to a part of many tasks, such as testing. `folder`: agents get it when they work there.
   */
  kind: 'description' | 'procedure' | 'routine' | 'folder';
  need: number;
  /** The document that it shares with kindred occasions. */
  document: Family;
  /** Of a document for it alone, which much text gets. */
  name: string;
  /** It is about one part of the code, so that even a subsection of rules goes with it. */
  isNarrow?: boolean;
  /** Sections side by side that share it move together. */
  row?: 'folders' | 'style';
  /** A clause that opens a sentence. */
  when: string;
}

/** Any other topic that says when it is needed is a description for `development`. */
const HOMES: Partial<Record<Topic, [Occasion['kind'], Family, name?: string, need?: number]>> = {
  structure: ['description', 'architecture', 'architecture', NEED.listing],
  architecture: ['description', 'architecture'],
  stack: ['description', 'architecture', 'architecture', NEED.listing],
  part: ['description', 'architecture', 'architecture', NEED.part],
  database: ['description', 'architecture'],
  api: ['description', 'architecture'],
  links: ['description', 'development', 'further-reading'],
  setup: ['procedure', 'development'],
  troubleshooting: ['procedure', 'development'],
  dependencies: ['procedure', 'development'],
  release: ['procedure', 'development', 'releasing'],
  testing: ['routine', 'conventions', 'testing', NEED.routine],
  git: ['routine', 'conventions', 'git', NEED.routine],
  style: ['routine', 'conventions', 'conventions', NEED.style],
};

/** A longer title only mentions a topic, as "Why the tests share one database" does, and a deeper one is about its chapter. */
const TELLING = { words: 5, depth: 2 };

export function occasionFor(topic: Topic, { topics }: Signposts, more?: Partial<Occasion>): Occasion | undefined {
  const [kind, document, name = topic, need = NEED.lookup] = HOMES[topic] ?? ['description', 'development'];
  // The layout, the stack and the parts are all the architecture.
  const { when } = topics[name === 'architecture' ? name : topic];
  return when ? { kind, need, document, name, when, isNarrow: topic === 'part', ...more } : undefined;
}

export function occasionOf(section: Section, language: Signposts): Occasion | undefined {
  const title = plainTitle(section);
  // As in "Architecture — three layers".
  const [subject = ''] = title.split(/ [-–—] /);
  const topic = topicOf(subject);
  const over = sectionsOver(section);
  if (isForEveryTask(section.title) || over.length > TELLING.depth) return undefined;
  const chapter = over[1];
  // One of a chapter's numbered steps is not read on its own.
  if (chapter && isNumbered(section) && !isNumbered(chapter)) return undefined;
  const doing = topic === 'testing' || topic === 'git' ? undefined : language.whenDoing?.(title);
  // Below a chapter with a subject, it may be one step of a longer guide.
  const need = chapter && !isVagueTitle(plainTitle(chapter)) ? NEED.routine : NEED.lookup;
  if (doing) return { kind: 'procedure', need, document: 'development', name: title, when: doing };

  const words = subject.match(/\b(?!and\b|of\b)\w[\w'-]*|\p{Script=Han}{1,2}/giu) ?? [];
  if (!topic || topic === 'style' || words.length > TELLING.words) return undefined;
  // "Testing" or "Database" below "Commands" is a list of those.
  if (chapter && topicOf(plainTitle(chapter)) === 'everyday' && /testing|database/.test(topic)) return undefined;
  const occasion = occasionFor(topic, language);
  if (occasion?.kind !== 'description') return occasion;
  // "API guidelines" describe nothing, and "Examples" below a chapter are a part of what that says.
  const isPartOfChapter =
    chapter &&
    (hasCue(chapter.title, 'rules') || occasionOf(chapter, language) || ['examples', 'links', 'part'].includes(topic));
  return hasCue(title, 'rules') || (isPartOfChapter && topic !== 'structure') ? undefined : occasion;
}

/** Whether the title is one such as "Pitfalls" or "Never". */
export function isForEveryTask(title: string): boolean {
  const topic = topicOf(bareTitle(title));
  return topic === 'safety' || topic === 'contents' || listsProhibitions(title) || hasCue(title, 'warning');
}

/** The section and those above it, without the first level, which names the project more often than a subject. */
export function sectionsOver(section: Section): Section[] {
  return sectionsAbove(section).filter((each) => !each.isTitle && (each === section || each.depth > 1));
}

/** As part of a sentence, with nothing in it that Markdown or a host would act on. */
export function plainTitle(section: Section): string {
  const title = bareTitle(section.title);
  return (title.replace(/\s*[(（][^()（）]*[)）]/g, '') || title).replace(/[`*<>[\]]|(?<!\S)@/g, '');
}
