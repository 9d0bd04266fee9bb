// Every move that could be made. One takes from a chapter all that is needed alike and goes to the same place.
import type { Signposts } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { groupedBy } from '../../text/groups.js';
import { nameOf } from '../../text/paths.js';
import { isCommandLine, runsTask } from './everyday.js';
import type { Kept } from './kept.js';
import {
  examples,
  isAlwaysNeeded,
  isUnderRulesTitle,
  type Occasion,
  occasionFor,
  sectionsOver,
  topicsOver,
} from './occasions.js';
import { type Reading, readingOf } from './reading.js';
import { firstOf, type Source, withSubsections } from './source.js';
import { unitsBySection } from './units.js';

/** How much every task needs a text. What is needed least moves first. */
export const NEED = {
  /** A listing, a procedure, or the architecture. */
  lookup: 1,
  /** The example of a rule that stays. */
  example: 2,
  /** Commands besides the everyday ones. */
  commands: 3,
  /** Rules that a nested file or a reminder brings back. */
  broughtBack: 4,
  /** Prose about the code under a title that does not say when it matters, and variants of everyday commands. */
  description: 5,
  /** Rules for one folder or for tests, behind a pointer that is itself a reminder, and how to do one job. */
  convention: 6,
  /** The same for all code. */
  style: 7,
  /** Prose in which we find neither a rule nor code. */
  unknown: 8,
} as const;

/** What one section gives to a move. */
export interface Part {
  section: Section;
  /** What the destination gets, without headings. */
  lines: number[];
  /** Those of `lines` that also stay. */
  kept: number[];
  /** The lines that get a link to it: at their end if they stay, and otherwise in their place. */
  links: number[];
  need: number;
  occasion: Occasion;
  /** The instruction file of a folder, when it goes there and not to a document. */
  nestedFile?: string;
}

export interface Move extends Part {
  /** `section` holds them all. */
  parts: Part[];
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
}

export interface Surroundings {
  language: Signposts;
  kept: readonly Kept[];
  /** Lines with a finding, which would be reported twice if they stood in two files. */
  faulty: ReadonlySet<number>;
  /** Patterns for the project's files of these kinds. */
  code: readonly string[];
  tests: readonly string[];
  /** Whether `path` is a folder that holds a part of the project, and not most of it. */
  isArea(path: string): boolean;
  /** The folder's instruction file, if the team's agents would receive it. */
  nestedFileIn(folder: string): string | undefined;
}

/** A shorter block is not worth taking from a section that stays. */
const LONG_BLOCK = { example: 5, other: 8 };

export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const parts = [...unitsBySection(source)].flatMap(([section, units]) => {
    const reading = readingOf(source, section, units, around);
    const whole = wholeOf(source, reading, around);
    const blocks = blocksOf(source, reading, around);
    return [...whole, ...blocks.filter(({ need }) => whole.every((each) => need < each.need))]
      .map((part) => withholding(part, around))
      .filter(({ lines, kept }) => source.sizeOf(lines) > source.sizeOf(kept));
  });
  const keyOf = ({ section, occasion, need, nestedFile }: Part): string => {
    // Commands are looked up one group at a time, so no more of them need go than it takes.
    const over = sectionsOver(section).filter(({ depth }) => depth >= (occasion.from?.depth ?? 0));
    const chapter = (occasion.name === 'commands' ? over.at(-2) : undefined) ?? over.at(-1) ?? section;
    return `${source.sections.indexOf(chapter)} ${need} ${nestedFile ?? occasion.files ?? occasion.when}`;
  };
  const rules = around.kept.filter(({ kind }) => kind === 'rule' || kind === 'reminded');
  return [...groupedBy(parts, keyOf).values()].map((group) => {
    const [first] = group;
    const all = (key: 'lines' | 'kept' | 'links'): number[] => group.flatMap((part) => part[key]);
    const [lines, kept] = [all('lines'), all('kept')];
    const holdsAll = (outer: Section): boolean => group.every(({ section }) => sectionsAbove(section).includes(outer));
    const leaves = (line: number): boolean => lines.includes(line) && !kept.includes(line);
    return {
      ...first,
      section: sectionsAbove(first.section).find(holdsAll) ?? first.section,
      parts: group,
      lines,
      kept,
      links: all('links'),
      rulesMoved: rules.filter((rule) => leaves(firstOf(rule.lines))).length,
    };
  });
}

/** A section's prose is never taken apart, since a rule's condition or exception may stand in any sentence of it. */
function wholeOf(source: Source, reading: Reading, around: Surroundings): Part[] {
  const { section, units, lines, calls, folder, occasion, genre } = reading;
  const holding = units.flatMap((unit) => unit.holding);
  const holds = (kind: Kept['kind']): boolean => holding.some((each) => each.kind === kind);
  const part = (need: number, to = occasion): Part => ({ section, lines, kept: [], links: [], need, occasion: to });
  if (lines.length === 0 || isAlwaysNeeded(section)) return [];
  const isScope = setsScope(source, reading, around);
  if (occasion.document === 'workflows' && !['git', 'review'].includes(occasion.name)) {
    // A procedure is of no use with a step missing, so its document also gets the rules that stay.
    const excerpts = holding.flatMap((each) => [...each.context, ...each.lines]);
    const prose =
      holds('rule') || holds('reminded') || isScope
        ? units.flatMap((unit) => (unit.shape === 'prose' ? unit.lines : []))
        : [];
    const kept = lines.filter((line) => excerpts.includes(line) || prose.includes(line));
    return [{ ...part(NEED.lookup), kept }];
  }
  if (holds('command') || isScope) return [];
  if (!holds('rule') && genre === 'lookup')
    return [part(holds('reminded') ? NEED.broughtBack : needOf(section, occasion))];
  if (!holds('rule') && genre !== 'convention')
    return [part(genre === 'description' ? NEED.description : NEED.unknown)];
  if (occasion.document === 'workflows' || occasion.document === 'development')
    return holds('rule') ? [] : [part(NEED.convention)];

  const { from } = occasion;
  if (occasion.name === 'testing' && around.tests.length > 0)
    return [part(NEED.convention, { ...occasion, when: undefined, files: around.tests })];
  if (folder !== undefined) {
    const own = part(NEED.convention, { document: 'conventions', name: nameOf(folder), files: [`${folder}/`], from });
    // In a folder's own file, a command would be read as one to run there.
    const nestedFile = calls.some(runsTask) ? undefined : around.nestedFileIn(folder);
    return nestedFile === undefined ? [own] : [{ ...own, need: NEED.broughtBack, nestedFile }, own];
  }
  // Rules about how an agent works, or what it runs, hold before it has edited any file.
  const namesCode = lines.some((line) => source.lines[line]?.includes('`')) && !calls.some(isCommandLine);
  const isOfCode =
    around.code.length > 0 &&
    (from !== undefined ||
      topicsOver(section).includes('style') ||
      (namesCode && isUnderRulesTitle(section, occasion)));
  return isOfCode ? [part(NEED.style, { document: 'conventions', name: 'conventions', files: around.code })] : [];
}

/** The long blocks that can leave a section whose prose stays. */
function blocksOf(source: Source, reading: Reading, { language }: Surroundings): Part[] {
  const { section, units, genre } = reading;
  // There, a table or a numbered list holds rules too.
  const isOfRules = genre === 'convention' || genre === 'unknown' || isAlwaysNeeded(section);
  const isOfLayout =
    ['structure', 'architecture', 'stack'].includes(reading.occasion.name) &&
    !isUnderRulesTitle(section, reading.occasion);
  return units.flatMap(({ shape, lines, leadIn, holding }): Part | [] => {
    const isExample = shape === 'example';
    const isCommands = holding.some(({ kind }) => kind === 'command');
    const isFree = isCommands
      ? ['commands', 'testing'].includes(reading.occasion.name)
      : !isOfRules || shape === 'listing' || (shape === 'lookup' && isOfLayout);
    if (shape === 'prose' || !(isExample || isFree)) return [];
    const isLinked =
      isExample || holding.some((each) => each.kind !== 'command' && leadIn.includes(firstOf(each.lines)));
    const excerpts = isExample && !isCommands ? [] : holding.flatMap((each) => [...each.context, ...each.lines]);
    const kept = lines.filter((line) => excerpts.includes(line) || (isLinked && leadIn.includes(line)));
    const size = source.sizeOf(lines) - source.sizeOf(kept);
    const least = isExample ? LONG_BLOCK.example : LONG_BLOCK.other + source.sizeOf(kept) / 2;
    if (size < least) return [];
    const links = isLinked ? [leadIn.findLast((line) => source.lines[line]?.trim()) ?? firstOf(lines)] : [];
    const isStray = shape === 'listing' && !reading.occasion.from;
    const occasion = isExample ? examples(language) : isStray ? occasionFor('structure', language) : reading.occasion;
    return { section, lines, kept, links, occasion, need: isCommands ? NEED.description : needOf(section, occasion) };
  });
}

/** Without the lines that must stand in the file alone. */
function withholding(part: Part, { kept, faulty }: Surroundings): Part {
  const fixed = kept.filter(({ kind, lines }) => kind === 'fixed' && part.lines.includes(firstOf(lines)));
  const withheld = new Set([...fixed.flatMap(({ lines }) => lines), ...part.kept.filter((line) => faulty.has(line))]);
  const lines = part.lines.filter((line) => !withheld.has(line));
  const staying = new Set([...part.kept, ...fixed.flatMap(({ context }) => context)]);
  return { ...part, lines, kept: lines.filter((line) => staying.has(line)) };
}

function needOf(section: Section, { name }: Occasion): number {
  if (name !== 'commands') return name === 'examples' ? NEED.example : NEED.lookup;
  return topicsOver(section).some((topic) => topic === 'testing' || topic === 'style')
    ? NEED.description
    : NEED.commands;
}

/** Whether it has prose, and a section below it has a firm rule, of which that prose may be the condition. */
function setsScope(source: Source, { section, units }: Reading, { kept }: Surroundings): boolean {
  const below = withSubsections(source, section)
    .slice(1)
    .flatMap(({ blocks }) => blocks.flatMap(source.linesOf));
  const hasRule = kept.some(
    ({ kind, lines, isEmphatic }) => kind === 'rule' && isEmphatic && below.includes(firstOf(lines)),
  );
  return hasRule && units.some(({ shape }) => shape === 'prose');
}
