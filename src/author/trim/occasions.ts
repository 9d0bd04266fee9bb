// When an agent needs a section, as its title and those above it tell. A pointer says that, so a section with no
// occasion stays in the file, unless it only describes.
import { listsProhibitions } from '../../language/prohibition.js';
import { isRulesTitle, type Signposts, signpostsFor, type Topic, topicOf } from '../../language/signposts.js';
import { isGeneralTitle } from '../../language/statements/scope.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { bareTitle } from './source.js';

export interface Occasion {
  /** The document that it shares with kindred occasions. */
  document: string;
  /** Of a document for it alone. */
  name: string;
  /** A clause that opens a sentence. */
  when?: string;
  /** In place of `when`: the folders or patterns of the files that it is about. */
  files?: readonly string[];
  /** The section whose title tells it. */
  from?: Section;
}

const DOCUMENTS: Record<string, readonly Topic[]> = {
  architecture: ['structure', 'architecture', 'stack', 'reference'],
  development: ['commands', 'setup', 'troubleshooting', 'dependencies', 'database', 'ci'],
  testing: ['testing'],
  workflows: ['release', 'git', 'review'],
};

export function examples({ topics }: Signposts): Occasion {
  return { document: 'examples', name: 'examples', when: topics.style.when };
}

export function occasionFor(topic: Topic, language: Signposts): Occasion {
  const document = Object.keys(DOCUMENTS).find((each) => DOCUMENTS[each]?.includes(topic)) ?? topic;
  const { when } = language.topics[topic === 'architecture' ? 'reference' : topic];
  return { document, name: topic === 'release' ? 'releasing' : topic, when };
}

/** Whether it is one job with its own steps, such as a release. */
export function isJob(occasion: Occasion | undefined): boolean {
  return occasion?.document === 'workflows' && !['git', 'review'].includes(occasion.name);
}

/** A longer title only mentions a topic, as "Why the tests share one database" does, and so does a deeper one. */
const TELLING = { words: 4, depth: 2 };

/** The outermost title decides, since "Architecture > Database" is a part of the architecture. */
export function occasionOf(section: Section, language: Signposts): Occasion | undefined {
  const told = sectionsOver(section).flatMap((from): Occasion | [] => {
    const title = bareTitle(from.title);
    const words = plainTitle(title).match(/\b(?!and\b|of\b)\w[\w'-]*/gi) ?? [];
    const isTelling = words.length <= TELLING.words && sectionsOver(from).length <= TELLING.depth;
    const topic = isTelling ? topicOf(title) : undefined;
    const doing = signpostsFor(title).whenDoing?.(plainTitle(title));
    const isActivity = doing && topicOf(title) !== 'testing' && topic !== 'setup';
    const occasion = isActivity
      ? { document: 'workflows', name: title, when: doing }
      : topic && occasionFor(topic, language);
    return occasion?.when && topic !== 'style' ? { ...occasion, from } : [];
  });
  // A procedure is looked for by its own name, wherever it stands, and "Reference" may hold anything.
  const activity = told.findLast(({ document }) => document === 'workflows');
  return activity ?? told.findLast(({ name }) => name !== 'reference') ?? told.at(-1);
}

/** Whether every task needs it: it opens the file, or stands under a title such as "Pitfalls" or "Never". */
export function isAlwaysNeeded(section: Section): boolean {
  if (!section.heading || section.isTitle) return true;
  const topic = topicOf(bareTitle(section.title));
  const isGeneral = !topic && sectionsOver(section).every(({ title }) => isGeneralTitle(bareTitle(title)));
  if (topic === 'contents' || isGeneral || (topic === 'overview' && sectionsOver(section).length === 1)) return true;
  return sectionsOver(section).some(({ title }) => topicOf(bareTitle(title)) === 'safety' || listsProhibitions(title));
}

/** Whether a title such as "Conventions" stands over it, no further up than the one that tells its occasion. */
export function isUnderRulesTitle(section: Section, occasion: Occasion | undefined): boolean {
  const over = sectionsOver(section);
  return sectionsAbove(section)
    .filter(
      ({ depth, isTitle }) => !isTitle && depth >= (occasion?.name === 'reference' ? 0 : (occasion?.from?.depth ?? 0)),
    )
    .some((each) => (over.includes(each) && isRulesTitle(each.title)) || topicOf(bareTitle(each.title)) === 'style');
}

export function topicsOver(section: Section): (Topic | undefined)[] {
  return sectionsOver(section).map(({ title }) => topicOf(bareTitle(title)));
}

/** The section and those above it, without the first level, which names the project more often than a subject. */
export function sectionsOver(section: Section): Section[] {
  return sectionsAbove(section).filter((each) => !each.isTitle && (each === section || each.depth > 1));
}

/** A title as part of a sentence, with nothing in it that Markdown or a host would act on. */
export function plainTitle(title: string): string {
  return (title.replace(/\s*[(（][^()（）]*[)）]/g, '') || title).replace(/[`*<>[\]]|(?<!\S)@/g, '');
}
