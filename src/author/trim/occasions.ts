// When an agent needs a section, as its title tells. A pointer says that.
import { listsProhibitions } from '../../language/prohibition.js';
import {
  isRulesTitle,
  isVagueTitle,
  type Signposts,
  signpostsFor,
  type Topic,
  topicOf,
} from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { bareTitle, isNumbered } from './source.js';

/** How much every task needs a text. What is needed least moves first. */
export const NEED = {
  /** A listing, a description or a procedure, under a title that says so. */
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
  document: string;
  /** Of a document for it alone. */
  name: string;
  /** It is about one part of the code, so that even a subsection of rules goes with it. */
  isNarrow?: boolean;
  /** A clause that opens a sentence. */
  when: string;
}

const HOMES: Partial<Record<Topic, [Occasion['kind'], document: string, name?: string, need?: number]>> = {
  structure: ['description', 'architecture'],
  architecture: ['description', 'architecture'],
  stack: ['description', 'architecture', 'tech-stack'],
  database: ['description', 'reference'],
  api: ['description', 'reference'],
  configuration: ['description', 'reference'],
  commands: ['description', 'reference'],
  examples: ['description', 'reference'],
  links: ['description', 'reference', 'further-reading'],
  history: ['description', 'reference'],
  ci: ['description', 'development'],
  setup: ['procedure', 'development'],
  troubleshooting: ['procedure', 'development'],
  dependencies: ['procedure', 'development'],
  release: ['procedure', 'workflows', 'releasing'],
  testing: ['routine', 'testing', 'testing', NEED.routine],
  git: ['routine', 'git', 'git', NEED.routine],
  style: ['routine', 'conventions', 'conventions', NEED.style],
  part: ['description', 'architecture', 'architecture', NEED.part],
};

/** A longer title only mentions a topic, as "Why the tests share one database" does, and a deeper one is about its chapter. */
const TELLING = { words: 5, depth: 2 };

export function occasionFor(topic: Topic, { topics }: Signposts, more?: Partial<Occasion>): Occasion | undefined {
  const [[kind, document = topic, name = topic, need = NEED.lookup] = [], { when }] = [HOMES[topic], topics[topic]];
  return kind && when ? { kind, need, document, name, when, isNarrow: topic === 'part', ...more } : undefined;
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
  const doing = topic === 'testing' || topic === 'git' ? undefined : signpostsFor(title).whenDoing?.(title);
  // Below a chapter with a subject, it may be one step of a longer guide.
  const need = chapter && !isVagueTitle(plainTitle(chapter)) ? NEED.routine : NEED.lookup;
  if (doing) return { kind: 'procedure', need, document: 'workflows', name: title, when: doing };

  const words = subject.match(/\b(?!and\b|of\b)\w[\w'-]*|\p{Script=Han}{1,2}/giu) ?? [];
  if (!topic || topic === 'style' || words.length > TELLING.words) return undefined;
  const occasion = occasionFor(topic, language, topic === 'part' ? { name: subject } : {});
  if (occasion?.kind !== 'description') return occasion;
  // "API guidelines" describe nothing, and "Examples" below a chapter are a part of what that says.
  const isPartOfChapter =
    chapter &&
    (isRulesTitle(chapter.title) || occasionOf(chapter, language) || ['examples', 'links', 'part'].includes(topic));
  return isRulesTitle(title) || (isPartOfChapter && topic !== 'structure') ? undefined : occasion;
}

/** Whether the title is one such as "Pitfalls" or "Never". */
export function isForEveryTask(title: string): boolean {
  const topic = topicOf(bareTitle(title));
  return topic === 'safety' || topic === 'contents' || listsProhibitions(title);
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
