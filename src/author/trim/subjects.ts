// When an agent needs a section whose title does not tell, as far as its text does.
import { hasCue, isVagueTitle, type Signposts, topicOf } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import type { Holds } from './holds.js';
import { isForEveryTask, NEED, type Occasion, occasionFor, occasionOf, plainTitle, sectionsOver } from './occasions.js';
import { codeLines, isNumbered, type Source, textUnder } from './source.js';

/** A text describes if no larger share of its lines gives orders. */
export const FEW_ORDERS = 0.25;
/** It is about the code if such a share of them shows some. */
const SOME_CODE = 0.3;
/** Every task may need it above this share of orders about conduct or other documents. A mere mention counts half. */
const SOME_CONDUCT = 0.2;
/** A shorter text is a rule if it gives one order, and a remark if it shows no code. */
const LONG_TEXT = 12;
const NO_PROGRAM = /^(?:|(?:ba|z)?sh|shell|console|te?xt|md|markdown)$/i;
const SHELL = /^(?:(?:ba|z)?sh|(?:power)?shell|console)$/i;

const topicAt = (section: Section): string | undefined => topicOf(plainTitle(section));

export function occasionByText(source: Source, section: Section, around: Holds): Occasion | undefined {
  const [, ...chapters] = sectionsOver(section);
  const [topic, title, lines] = [topicAt(section), plainTitle(section), textUnder(source, section)];
  const shareOf = (some: Iterable<number>): number =>
    source.sizeOf([...new Set(some)].filter((line) => lines.includes(line))) / source.sizeOf(lines);
  const [{ language }, code] = [source, codeLines(source)];
  const part = sectionsAbove(section).find(({ depth, isTitle }) => depth === 1 && !isTitle);
  if (part && (hasCue(part.title, 'rules') || isForEveryTask(part.title))) return undefined;
  if (topic === 'everyday' || isAboutWork(source, section) || gathers(source, section)) return undefined;
  const isOpen = (chapter: Section): boolean =>
    topicAt(chapter) !== 'everyday' &&
    (isVagueTitle(plainTitle(chapter)) || !hasCue(chapter.title, 'conduct')) &&
    (gathers(source, chapter) || occasionOf(chapter, language)?.kind === 'description');
  if (chapters.length > 0 && (isNumbered(section) || !chapters.every(isOpen))) return undefined;
  if (topic === 'style') return occasionFor('style', language, { row: 'style' });
  const conduct = [...around.conduct, ...around.reading];
  const ordered = conduct.filter((line) => around.orders.includes(line));
  // As in "Docs — sync in the same commit".
  if (/[:–—] [a-z]/.test(title) || Math.max(shareOf(conduct) / 2, shareOf(ordered)) > SOME_CONDUCT) return undefined;

  const isAboutCode = shareOf(lines.filter((line) => code.has(line) || source.lines[line]?.includes('`'))) >= SOME_CODE;
  const orders = shareOfOrders(source, lines, around);
  if (orders <= FEW_ORDERS && shareOf(lines.filter((line) => SHELL.test(code.get(line) ?? ''))) > 0.5)
    return shareOf(around.everyday) > 0 ? undefined : occasionFor('commands', language, { need: NEED.subject });
  const isShort = source.sizeOf(lines) < LONG_TEXT;
  if (hasCue(title, 'rules') || orders > (isShort ? 0 : FEW_ORDERS))
    return hasCue(title, 'style') ? occasionFor('style', language) : undefined;
  if (!isAboutCode && (isShort || shareOf(around.firm) > 0)) return undefined;
  return occasionFor('part', language, { need: isAboutCode ? NEED.subject : NEED.routine });
}

/** Examples count for a little, so that one order beside a page of code does not make a rule of it. */
export function shareOfOrders(source: Source, lines: readonly number[], { orders }: Holds): number {
  const code = codeLines(source);
  const prose = lines.filter((line) => !code.has(line));
  const size = source.sizeOf(prose) + (source.sizeOf(lines) - source.sizeOf(prose)) / 4;
  return orders.filter((line) => prose.includes(line)).length / size;
}

/** Whether its title sets a subsection apart from a description around it, as "Conventions" or "Testing" does. */
export function isOwnSubject(section: Section, language: Signposts): boolean {
  const { kind = 'description' } = occasionOf(section, language) ?? {};
  const isOfRules = isForEveryTask(section.title) || hasCue(section.title, 'rules') || topicAt(section) === 'style';
  return isOfRules || (kind !== 'description' && topicAt(section) !== undefined);
}

/** About the project as a whole, or about how to work. "Tool execution" over a program is about the code. */
function isAboutWork(source: Source, section: Section): boolean {
  const lines = textUnder(source, section);
  const program = lines.filter((line) => !NO_PROGRAM.test(codeLines(source).get(line) ?? ''));
  return topicAt(section) === 'conduct' && source.sizeOf(program) <= source.sizeOf(lines) / 2;
}

/** Whether the chapter only gathers subjects, which are then taken one by one. */
function gathers(source: Source, section: Section): boolean {
  const children = source.sections.filter(({ parent }) => parent === section);
  if (section.depth === 1) return children.length > 0;
  if (children.length === 0 || hasCue(section.title, 'rules') || topicAt(section) === 'style') return false;
  const others = children.filter(
    (child) => isOwnSubject(child, source.language) || topicAt(child) === 'everyday' || isAboutWork(source, child),
  );
  return isAboutWork(source, section) || others.length > (isVagueTitle(plainTitle(section)) ? 0 : children.length / 2);
}
