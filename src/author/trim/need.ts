// How much an agent needs a section in every task. What is needed least moves out first.
import type { RootContent } from 'mdast';
import { listingsIn } from '../../instructions/listings.js';
import { listsProhibitions } from '../../language/prohibition.js';
import { isVagueTitle, signpostsFor, type Topic, topicOf } from '../../language/signposts.js';
import { isGeneralTitle } from '../../language/statements/scope.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { bareTitle, type Source, withSubsections } from './source.js';

export const NEED = {
  /** It is about one folder. */
  local: 0,
  /** A procedure, a listing, an example or a reference. */
  lookup: 1,
  /** Rules about one subject. */
  subject: 2,
  /** Rules for most changes: style, tests, commits. */
  everyday: 3,
  /** Commands, safety and general rules. */
  always: 4,
} as const;

const BY_TOPIC: Record<Topic, number> = {
  contents: NEED.always,
  overview: NEED.always,
  safety: NEED.always,
  commands: NEED.always,
  testing: NEED.everyday,
  git: NEED.everyday,
  style: NEED.everyday,
  review: NEED.subject,
  dependencies: NEED.subject,
  database: NEED.subject,
  ci: NEED.subject,
  troubleshooting: NEED.lookup,
  release: NEED.lookup,
  setup: NEED.lookup,
  stack: NEED.lookup,
  structure: NEED.lookup,
  architecture: NEED.lookup,
  reference: NEED.lookup,
};
/** A section is as much needed as this share of its lines. */
const TELLING_SHARE = 0.25;

/** Undefined for a title that does not tell. */
function needByTitle({ title, heading, isTitle }: Section): number | undefined {
  if (!heading || isTitle) return NEED.always;
  const bare = bareTitle(title);
  const topic = topicOf(bare);
  if (topic) return BY_TOPIC[topic];
  if (isGeneralTitle(bare)) return NEED.always;
  return signpostsFor(bare).whenDoing?.(bare) ? NEED.lookup : undefined;
}

/** Whether it stands under a title such as "Critical rules" or "Never". */
export function isBinding(section: Section): boolean {
  return sectionsAbove(section)
    .filter(({ isTitle }) => !isTitle)
    .some(({ title }) => topicOf(bareTitle(title)) === 'safety' || listsProhibitions(title));
}

/** Whether its rules are for most work. The nearest title that names a subject decides. */
export function holdsEverywhere(section: Section): boolean {
  const telling = sectionsOver(section).find(({ title }) => !isVagueTitle(bareTitle(title)));
  return !telling || isBinding(section) || (needByTitle(telling) ?? NEED.subject) >= NEED.everyday;
}

/** The section and those above it, without the first level, which names the project more often than a subject. */
export function sectionsOver(section: Section): Section[] {
  return sectionsAbove(section).filter((each) => !each.isTitle && (each === section || each.depth > 1));
}

/** Whether the block is one to look things up in, or to follow step by step. */
export function isLookup(source: Source, block: RootContent): boolean {
  if (block.type === 'code' || block.type === 'table') return true;
  if (block.type !== 'list') return false;
  return block.ordered === true || isListing(source, block);
}

export function isListing({ document }: Source, block: RootContent): boolean {
  return listingsIn({ text: document.text, tree: { type: 'root', children: [block] } }).length > 0;
}

/** Of the section together with its subsections. */
export function needOf(source: Source, section: Section): number {
  if (isBinding(section)) return NEED.always;
  const all = withSubsections(source, section);
  const blocks = all.flatMap((each) => each.blocks);
  const shareOf = (some: readonly RootContent[]): number =>
    source.sizeOf(some.flatMap(source.linesOf)) / source.sizeOf(blocks.flatMap(source.linesOf));
  const own =
    needByTitle(section) ??
    (shareOf(blocks.filter((block) => isLookup(source, block))) > 0.5 ? NEED.lookup : NEED.subject);
  const needed = [NEED.always, NEED.everyday].find(
    (need) =>
      shareOf(all.filter((each) => (needByTitle(each) ?? 0) >= need).flatMap((each) => each.blocks)) >= TELLING_SHARE,
  );
  // Under a title such as "Guide", the subsections make better documents, since each can say when to read it.
  const isWrapper = needed !== undefined && all.length > 1 && isVagueTitle(bareTitle(section.title));
  return Math.max(own, needed ?? 0) + (isWrapper ? 0.75 : 0);
}
