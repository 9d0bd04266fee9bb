// What can leave one section, and how much it is needed.
import type { Section } from '../../markdown/outline.js';
import { nameOf } from '../../text/paths.js';
import { isCommandLine, runsTask } from './everyday.js';
import type { Kept } from './kept.js';
import {
  examples,
  isAlwaysNeeded,
  isJob,
  isUnderRulesTitle,
  type Occasion,
  occasionFor,
  topicsOver,
} from './occasions.js';
import type { Reading, Surroundings } from './reading.js';
import { firstOf, type Source, withSubsections } from './source.js';

/** How much every task needs a text. What is needed least moves first. */
export const NEED = {
  /** A listing, a procedure, or the architecture, under a title that says so. */
  lookup: 1,
  /** The example of a rule that stays. */
  example: 2,
  /** Commands besides the everyday ones. */
  commands: 3,
  /** Rules that a nested file or a reminder brings back. */
  broughtBack: 4,
  /** What only its shape shows to be a listing or a procedure. A table of rules looks the same. */
  untitled: 5,
  /** Prose about the code under a title that does not say when it matters, and variants of everyday commands. */
  description: 6,
  /** Rules for one folder or for tests, behind a pointer that is itself a reminder, and how to do one job. */
  convention: 7,
  /** The same for all code. */
  style: 8,
  /** Prose in which we find neither a rule nor code. It moves only with a chapter that is mostly something else. */
  unknown: 9,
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
  /** It says how the team wants things done, and does not only describe. */
  isRules?: boolean;
}

/** A shorter block is not worth taking from a section that stays. */
const LONG_BLOCK = { example: 5, other: 8 };

/** The ways in which all of the section can move. Its prose is never taken apart, since a rule's exception may stand in any sentence. */
export function wholeOf(source: Source, reading: Reading, around: Surroundings): Part[] {
  return wholeParts(source, reading, around).map((part) => withholding(part, reading, around));
}

/** The long blocks that can leave a section whose prose stays. */
export function blocksOf(source: Source, reading: Reading, around: Surroundings): Part[] {
  return blockParts(source, reading, around).map((part) => withholding(part, reading, around));
}

function wholeParts(source: Source, reading: Reading, around: Surroundings): Part[] {
  const { section, units, lines, calls, folder, occasion, isTitled, genre } = reading;
  const holding = units.flatMap((unit) => unit.holding);
  const holds = (kind: Kept['kind']): boolean => holding.some((each) => each.kind === kind);
  const part = (need: number, to = occasion): Part => ({ section, lines, kept: [], links: [], need, occasion: to });
  const rules = (need: number, to = occasion): Part => ({ ...part(need, to), isRules: true });
  if (lines.length === 0 || isAlwaysNeeded(section) || genre === 'unread') return [];
  const isScope = setsScope(source, reading, around);
  if (isJob(occasion)) {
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
  // With no title to say when, a ban would be filed under the architecture.
  if (holds('reminded') && !isTitled && folder === undefined) return [];
  if (!holds('rule') && genre === 'lookup')
    return [part(holds('reminded') ? NEED.broughtBack : needOf(section, occasion))];
  if (!holds('rule') && genre !== 'convention')
    return [part(genre === 'description' ? NEED.description : NEED.unknown)];
  if (occasion.document === 'workflows' || occasion.document === 'development')
    return holds('rule') ? [] : [rules(NEED.convention)];

  const { from } = occasion;
  if (occasion.name === 'testing' && around.tests.length > 0)
    return [rules(NEED.convention, { ...occasion, when: undefined, files: around.tests })];
  if (folder !== undefined) {
    const own = rules(NEED.convention, { document: 'conventions', name: nameOf(folder), files: [`${folder}/`], from });
    // In a folder's own file, a command would be read as one to run there.
    const nestedFile = calls.some(runsTask) ? undefined : around.nestedFileIn(folder);
    return nestedFile === undefined ? [own] : [{ ...own, need: NEED.broughtBack, nestedFile }, own];
  }
  // Rules about how an agent works, or what it runs, hold before it has edited any file.
  const namesCode = lines.some((line) => source.lines[line]?.includes('`')) && !calls.some(isCommandLine);
  const isOfCode =
    around.code.length > 0 &&
    (topicsOver(section).includes('style') || (namesCode && isUnderRulesTitle(section, occasion)));
  return isOfCode ? [rules(NEED.style, { document: 'conventions', name: 'conventions', files: around.code })] : [];
}

function blockParts(source: Source, reading: Reading, around: Surroundings): Part[] {
  const { section, units, genre, isTitled } = reading;
  const { language } = around;
  // There, a table or a numbered list holds rules too.
  const isOfRules =
    (genre !== 'lookup' && genre !== 'description') ||
    isAlwaysNeeded(section) ||
    (!isTitled && rulesUnder(source, [section], around).length > 0);
  const isOfLayout =
    ['structure', 'architecture', 'stack'].includes(reading.occasion.name) &&
    !isUnderRulesTitle(section, reading.occasion);
  const hasWords = units.some(
    ({ shape, leadIn }) => shape !== 'example' || leadIn.some((line) => /^[^*\s]|`/.test(source.lines[line] ?? '')),
  );
  return units.flatMap(({ shape, type, lines, leadIn, holding }): Part | [] => {
    const isExample = shape === 'example';
    const isCommands = holding.some(({ kind }) => kind === 'command');
    const isFree = isCommands
      ? ['commands', 'testing'].includes(reading.occasion.name)
      : !isOfRules || (shape === 'listing' && type === 'code') || (shape === 'lookup' && isOfLayout);
    if (shape === 'prose' || !(isExample || isFree)) return [];
    // A table that is all of its section goes with its chapter or not at all, and code with no words beside it is the rule.
    if (type === 'table' ? units.length === 1 : isExample && !hasWords) return [];
    // What a rule leads into, such as the paths that must not be edited, is part of the rule.
    if (!isExample && holding.some((each) => each.kind !== 'command' && leadIn.includes(firstOf(each.lines))))
      return [];
    const excerpts = isExample && !isCommands ? [] : holding.flatMap((each) => [...each.context, ...each.lines]);
    const kept = lines.filter((line) => excerpts.includes(line) || (isExample && leadIn.includes(line)));
    const size = source.sizeOf(lines) - source.sizeOf(kept);
    const least = isExample ? LONG_BLOCK.example : LONG_BLOCK.other + source.sizeOf(kept) / 2;
    if (size < least) return [];
    const links = isExample ? [leadIn.findLast((line) => source.lines[line]?.trim()) ?? firstOf(lines)] : [];
    const isStray = shape === 'listing' && !reading.occasion.from;
    if (isStray && isOfRules && !isAlwaysNeeded(section) && genre !== 'unknown' && genre !== 'unread') return [];
    const occasion = isExample ? examples(language) : isStray ? occasionFor('structure', language) : reading.occasion;
    return { section, lines, kept, links, occasion, need: isCommands ? NEED.description : needOf(section, occasion) };
  });
}

/** Without the lines that must stand in the file alone. A table is not split for the sake of one row. */
function withholding(part: Part, { units }: Reading, { kept, faulty }: Surroundings): Part {
  const fixed = kept.filter(({ kind, lines }) => kind === 'fixed' && part.lines.includes(firstOf(lines)));
  const wholeUnit = ({ lines }: Kept): number[] =>
    units.find((unit) => unit.type === 'table' && unit.lines.includes(firstOf(lines)))?.lines ?? lines;
  const withheld = new Set([...fixed.flatMap(wholeUnit), ...part.kept.filter((line) => faulty.has(line))]);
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

function rulesUnder(source: Source, sections: readonly Section[], { kept }: Surroundings): Kept[] {
  const all = sections.flatMap(({ blocks }) => blocks.flatMap(source.linesOf));
  return kept.filter(({ kind, lines }) => kind === 'rule' && all.includes(firstOf(lines)));
}

/** Whether it has prose, and a section below it has a firm rule, of which that prose may be the condition. */
function setsScope(source: Source, { section, units }: Reading, around: Surroundings): boolean {
  const hasRule = rulesUnder(source, withSubsections(source, section).slice(1), around).some((rule) => rule.isEmphatic);
  return hasRule && units.some(({ shape }) => shape === 'prose');
}
