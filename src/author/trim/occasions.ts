// When an agent needs a chapter, as its title tells or else its text. A chapter with no occasion stays.
import { listsProhibitions } from '../../language/prohibition.js';
import { type Family, hasCue, isVagueTitle, type Topic, topicOf } from '../../language/signposts.js';
import { bareTitle, type Chapter, plainTitle, textUnder, withParents } from './chapters.js';
import type { Source } from './source.js';
import { SHARE, shareOf, type Trait, traitsOf } from './traits.js';

/** How much every task needs a text. What is needed least moves first. */
export const NEED = {
  /** Listings, examples, reference and procedures. */
  lookup: 1,
  /** It tells how the code works. */
  description: 2,
  /** How to write code and tests. */
  convention: 3,
  /** Pitfalls and firm rules about code. */
  rule: 4,
  /** A piece of a chapter that stays, or a chapter of which a piece stays. */
  piece: 4.5,
  /** The long form of what the file must still tell in short: its commands, and how to commit. */
  routine: 5,
} as const;

export interface Occasion {
  need: number;
  /** The document that it shares with kindred occasions, and the name of one for it alone. */
  family: Family;
  name: string;
  /** The activity, as a clause that opens a sentence. Without one, the pointer names the files that the text governs. */
  when?: string;
  /** It tells how to do one job, and its rules matter only then. */
  isJob?: boolean;
}

/** Whether its pointer names files, at least where the text has a rule. */
export const isByFiles = ({ family, isJob }: Occasion): boolean => family !== 'development' && !isJob;

const HOMES: Partial<Record<Topic, [Family, name: string, need: number]>> = {
  structure: ['architecture', 'architecture', NEED.lookup],
  stack: ['architecture', 'architecture', NEED.lookup],
  database: ['architecture', 'database', NEED.lookup],
  api: ['architecture', 'api', NEED.lookup],
  examples: ['architecture', 'examples', NEED.lookup],
  architecture: ['architecture', 'architecture', NEED.description],
  setup: ['development', 'setup', NEED.lookup],
  configuration: ['development', 'configuration', NEED.lookup],
  troubleshooting: ['development', 'troubleshooting', NEED.lookup],
  dependencies: ['development', 'dependencies', NEED.lookup],
  ci: ['development', 'ci', NEED.lookup],
  release: ['development', 'releasing', NEED.lookup],
  history: ['development', 'background', NEED.lookup],
  links: ['development', 'further-reading', NEED.lookup],
  recipes: ['conventions', 'how-to', NEED.lookup],
  commands: ['development', 'commands', NEED.description],
  everyday: ['development', 'commands', NEED.routine],
  git: ['contributing', 'contributing', NEED.routine],
  documents: ['contributing', 'documentation', NEED.routine],
  skills: ['development', 'agent-tools', NEED.routine],
  style: ['conventions', 'conventions', NEED.convention],
  testing: ['testing', 'testing', NEED.convention],
};

const STAYING: (Topic | undefined)[] = ['contents', 'overview', 'safety'];
/** A longer title only mentions a topic, as "Why the tests share one database" does. */
const MOST_WORDS = 5;

export function topicAt(chapter: Chapter): Topic | undefined {
  const title = plainTitle(chapter);
  const warned = topicOf(bareTitle(chapter));
  if (warned === 'safety' || (listsProhibitions(chapter.title) && !hasCue(title, 'style'))) return 'safety';
  // The author wants it seen in every task.
  if (hasCue(chapter.title, 'warning')) return 'safety';
  if (warned === 'pitfalls') return 'pitfalls';
  const words = title.match(/\b(?!and\b|of\b)\w[\w'-]*|\p{Script=Han}{1,2}/giu) ?? [];
  const topic = topicOf(title);
  return topic && HOMES[topic] && !['git', 'recipes'].includes(topic) && words.length > MOST_WORDS ? undefined : topic;
}

/** Whether its title says something of the subsections, as "Backend" does over "Testing". */
export function namesSubject(chapter: Chapter): boolean {
  return !chapter.isTop && chapter.depth > 1 && !topicAt(chapter) && !isVagueTitle(bareTitle(chapter));
}

function homeOf({ language, isReadable }: Source, topic: Topic, least = 0): Occasion | undefined {
  const [family, name = '', need = 0] = HOMES[topic] ?? [];
  const { when } = language.topics[topic === 'everyday' ? 'commands' : topic === 'stack' ? 'structure' : topic];
  const isJob = ['release', 'troubleshooting', 'recipes', 'git'].includes(topic);
  // In another language, rules cannot be told from descriptions, so they share a document.
  if (!isReadable && (family === 'architecture' || family === 'conventions'))
    return { family: 'architecture', name: 'codebase', need: Math.max(need, least), when };
  return family && { family, name, need: Math.max(need, least), when, isJob };
}

export function occasionOf(source: Source, chapter: Chapter): Occasion | undefined {
  const [topic, title, lines] = [topicAt(chapter), plainTitle(chapter), textUnder(chapter)];
  if (listsProhibitions(chapter.title) && shareOf(source, lines, 'code') > SHARE.most)
    return homeOf(source, 'style', NEED.routine);
  // Nobody would follow a pointer to pointers.
  if (STAYING.includes(topic) || (shareOf(source, lines, 'reading') > SHARE.most && topic !== 'skills'))
    return undefined;
  // Where no command is known as an everyday one, any of these may be.
  const hasCommands = topic === 'everyday' || (topic === 'testing' && shareOf(source, lines, 'command') > 0);
  if (hasCommands && traitsOf(source).everyday.size === 0) return undefined;
  const home = topic && homeOf(source, topic);
  const doing = !home || topic === 'recipes' ? source.language.whenDoing?.(title) : undefined;
  if (doing) return { family: home?.family ?? 'development', name: title, need: NEED.lookup, when: doing, isJob: true };
  // "Git adapter" is a part of the product.
  const isOfProduct =
    (topic === 'git' || topic === 'skills') &&
    !hasCue(title, 'rules') &&
    (topic === 'skills' || !hasCue(title, 'conduct')) &&
    shareOfConduct(source, lines) + shareOf(source, lines, 'git') < shareOf(source, lines, 'code') / 3;
  const isCommands = (topic === 'recipes' || topic === 'database') && shareOf(source, lines, 'command') > SHARE.most;
  // "Tauri commands" are functions.
  const isOfCode =
    topic === 'everyday' &&
    shareOf(source, lines, 'command') === 0 &&
    shareOf(source, lines, 'code', 'fenced') > SHARE.many;
  if (!home || isOfProduct || isCommands || isOfCode) return occasionByText(source, chapter);
  // Nobody looks up a setting or the plans to find a rule for code.
  if (['configuration', 'history', 'links'].includes(topic) && shareOf(source, lines, 'order', 'code') > SHARE.some)
    return homeOf(source, 'style');
  if (home.family !== 'architecture') return home;
  // Rules among the facts must come back with the files.
  if (hasCue(title, 'rules')) return homeOf(source, 'style');
  if (shareOfProse(source, lines, 'order') > SHARE.most && topic !== 'api')
    return homeOf(source, 'architecture', NEED.convention);
  return shareOf(source, lines, 'order') > 0 ? homeOf(source, 'architecture') : home;
}

function occasionByText(source: Source, chapter: Chapter): Occasion | undefined {
  const [topic, title, lines] = [topicAt(chapter), plainTitle(chapter), textUnder(chapter)];
  const share = (trait: Trait): number => shareOf(source, lines, trait);
  const [orders, conduct] = [shareOfProse(source, lines, 'order'), shareOfConduct(source, lines)];
  const isTitledRules = topic === 'pitfalls' || hasCue(title, 'rules') || hasCue(title, 'style');
  // Such a title asks to be read in every task. It is believed, unless the text is plainly about code.
  const isForAll =
    topic === 'pitfalls' || topic === 'conduct' || (isVagueTitle(title) && !hasCue(title, 'style') && isTitledRules);
  const least = topic === 'pitfalls' && hasCue(title, 'rules') ? NEED.routine : isForAll ? NEED.rule : 0;
  const isOfConduct = withParents(chapter).some((each) => !each.isTop && topicAt(each) === 'conduct');

  if (share('git') > Math.max(isForAll ? SHARE.most : SHARE.many, share('code') / 2))
    return topic === 'pitfalls' || !source.isReadable ? undefined : homeOf(source, 'git');
  if (isOfConduct && share('code') + share('command') < SHARE.many + SHARE.some) return undefined;
  if (conduct > Math.max(isForAll ? SHARE.some : SHARE.many, share('code') * (isForAll ? SHARE.many : SHARE.most)))
    return undefined;
  if (share('listing') > SHARE.most && orders === 0 && !isForAll) return homeOf(source, 'structure');
  if (share('setting') > SHARE.many && share('setting') > share('code') / 2) return homeOf(source, 'configuration');
  // "When you need another command" would bring back no order.
  if (share('command') > Math.max(SHARE.many, share('code')) && shareOf(source, lines, 'order') > SHARE.some)
    return undefined;
  if (share('command') > SHARE.most && topic === 'pitfalls') return undefined;
  if (share('command') > SHARE.most)
    return homeOf(source, 'commands', isTitledRules || !source.isReadable ? NEED.routine : least);

  const home = isTitledRules || orders > SHARE.most ? 'style' : 'architecture';
  const isSample = share('fenced') + share('table') > SHARE.most;
  // Prose that we cannot read may be all orders.
  const need = orders > SHARE.many || !(source.isReadable || isSample) ? NEED.convention : NEED.description + 0.25;
  if (Math.max(share('code'), topic === 'conduct' ? 0 : share('listing')) >= SHARE.many)
    return homeOf(source, home, Math.max(least, need));
  if (share('command') > SHARE.many && topic !== 'pitfalls' && orders === 0) return homeOf(source, 'everyday');
  // What names little code may be about anything, and in another language it may be a ban.
  if (!source.isReadable || isOfConduct || (conduct > SHARE.some && share('code') < conduct)) return undefined;
  if (isForAll) return share('code') >= SHARE.some ? homeOf(source, home, NEED.routine) : undefined;
  const isOfCode = hasCue(title, 'style') || hasCue(title, 'programming') || /\w\//.test(chapter.title);
  // What gives no order can be read late at no cost.
  const isBackground = orders <= SHARE.some / 2 && !isTitledRules && chapter.parent?.isTop;
  if (!isOfCode && share('technical') < SHARE.many)
    return isBackground ? homeOf(source, 'history', NEED.rule) : undefined;
  return homeOf(source, home, hasCue(title, 'style') ? NEED.convention : NEED.rule - Number(isSample) / 2);
}

/** Examples count for a little: one order beside a page of code does not make a rule of it, and several do. */
function shareOfProse(source: Source, lines: readonly number[], ...traits: Trait[]): number {
  return shareOf(source, lines, ...traits) / (1 - shareOf(source, lines, 'fenced') * 0.75);
}

/** An order about people, commits or documents counts in full, and a mere mention half. */
export function shareOfConduct(source: Source, lines: readonly number[]): number {
  const share = (...traits: Trait[]): number => shareOfProse(source, lines, ...traits);
  return (share('conduct') + share('reading') + share('conduct', 'order') + share('reading', 'order')) / 2;
}
