// When an agent needs a section whose title does not tell, as far as its text does.
import { isRulesTitle, isVagueTitle, type Signposts, topicOf } from '../../language/signposts.js';
import { outlineOf, type Section, sectionsAbove } from '../../markdown/outline.js';
import { onceForEach } from '../../text/once.js';
import type { Holds } from './holds.js';
import { isForEveryTask, NEED, type Occasion, occasionFor, occasionOf, plainTitle, sectionsOver } from './occasions.js';
import { isNumbered, type Source, textUnder } from './source.js';

type Around = Holds & { language: Signposts };

/** A text describes if no larger share of its lines gives orders. */
export const FEW_ORDERS = 0.25;
/** It is about the code if such a share of them shows some. */
const SOME_CODE = 0.3;
/** A shorter text that gives an order or shows no code is a remark, and no reference. */
const LONG_TEXT = 12;
const NO_PROGRAM = /^(?:|(?:ba|z)?sh|shell|console|te?xt|md|markdown)$/i;

const topicAt = (section: Section): string | undefined => topicOf(plainTitle(section));

export function occasionByText(source: Source, section: Section, around: Around): Occasion | undefined {
  const [, chapter, ...higher] = sectionsOver(section);
  const [topic, title, lines] = [topicAt(section), plainTitle(section), textUnder(source, section)];
  const holds = (some: readonly number[]): boolean => some.some((line) => lines.includes(line));
  const { language } = around;
  if (topic === 'everyday')
    return !chapter && holds(around.everyday) ? occasionFor('commands', language, { need: NEED.routine }) : undefined;
  const part = sectionsAbove(section).find(({ depth, isTitle }) => depth === 1 && !isTitle);
  if (part && (isRulesTitle(part.title) || isForEveryTask(part.title))) return undefined;
  if (higher.length > 0 || isAboutWork(source, section) || gathers(source, section, around)) return undefined;
  if (chapter && (isNumbered(section) || topicAt(chapter) === 'everyday' || !gathers(source, chapter, around)))
    return undefined;

  const code = codeLines(source);
  const naming = lines.filter((line) => code.has(line) || source.lines[line]?.includes('`'));
  const isAboutCode = source.sizeOf(naming) >= source.sizeOf(lines) * SOME_CODE;
  if (topic === 'style') return occasionFor('style', language);
  // As in "Docs — sync in the same commit".
  if (/[:–—] [a-z]/.test(title)) return undefined;
  const orders = shareOfOrders(source, lines, around);
  if (isRulesTitle(title) || orders > FEW_ORDERS) return undefined;
  if (source.sizeOf(lines) < LONG_TEXT ? orders > 0 || !isAboutCode : !isAboutCode && holds(around.firm))
    return undefined;
  return occasionFor('part', language, { name: title, need: isAboutCode ? NEED.subject : NEED.routine });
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
  const isOfRules = isForEveryTask(section.title) || isRulesTitle(section.title) || topicAt(section) === 'style';
  return isOfRules || (kind !== 'description' && topicAt(section) !== undefined);
}

/** About the project as a whole, or about how to work. "Tool execution" over a program is about the code. */
function isAboutWork(source: Source, section: Section): boolean {
  if (topicAt(section) !== 'conduct') return false;
  const [lines, program] = [textUnder(source, section), programLines(source)];
  return source.sizeOf(lines.filter((line) => program.has(line))) <= source.sizeOf(lines) / 2;
}

/** Whether the chapter only gathers subjects, which are then taken one by one. */
function gathers(source: Source, section: Section, { language }: Around): boolean {
  const children = source.sections.filter(({ parent }) => parent === section);
  if (section.depth === 1) return children.length > 0;
  if (children.length === 0 || isRulesTitle(section.title) || topicAt(section) === 'style') return false;
  const others = children.filter(
    (child) => isOwnSubject(child, language) || topicAt(child) === 'everyday' || isAboutWork(source, child),
  );
  return isAboutWork(source, section) || others.length > (isVagueTitle(plainTitle(section)) ? 0 : children.length / 2);
}

const codeLines = onceForEach((source: Source) => linesOfBlocks(source, () => true));
const programLines = onceForEach((source: Source) => linesOfBlocks(source, (tag) => !NO_PROGRAM.test(tag)));

function linesOfBlocks(source: Source, accepts: (tag: string) => boolean): Set<number> {
  const blocks = outlineOf(source.document).leaves.flatMap(({ node }) => (node.type === 'code' ? node : []));
  return new Set(blocks.filter(({ lang }) => accepts(lang ?? '')).flatMap(source.linesOf));
}
