// Every move that could be made. One takes from a chapter all that is needed alike and goes to the same place.
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { groupedBy } from '../../text/groups.js';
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
  sectionsOver,
  topicsOver,
} from './occasions.js';
import { type Reading, readingOf, type Surroundings } from './reading.js';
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
  /** Prose in which we find neither a rule nor code. It moves only with a chapter that is mostly something else. */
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
  /** It says how the team wants things done, and does not only describe. */
  isRules?: boolean;
}

export interface Move extends Part {
  /** `section` holds them all. */
  parts: Part[];
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
}

/** A shorter block is not worth taking from a section that stays. */
const LONG_BLOCK = { example: 5, other: 8 };

/** A chapter moves when this share of it can. What it leaves behind would otherwise be scraps. */
const MOST = 0.6;
/** Fewer lines are hardly worth a pointer, and move only to reach the cap. */
const SHORT_TEXT = 8;
/** A subsection of this many lines is worth moving from a chapter that stays. */
const LONG_SUBSECTION = 20;

export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const readings = Array.from(unitsBySection(source), ([section, units]) => readingOf(source, section, units, around));
  const groups = [...groupedBy(readings, subjectHead)]
    .flatMap(([head, members]) => groupsIn(source, head, members, around))
    .map((group) => group.filter(({ lines, kept }) => source.sizeOf(lines) > source.sizeOf(kept)));
  const rules = around.kept.filter(({ kind }) => kind === 'rule' || kind === 'reminded');
  return groups.flatMap((group) => {
    const [first] = group;
    if (!first || first.need === NEED.unknown) return [];
    const all = (key: 'lines' | 'kept' | 'links'): number[] => group.flatMap((part) => part[key]);
    const [lines, kept] = [all('lines'), all('kept')];
    const holdsAll = (outer: Section): boolean => group.every(({ section }) => sectionsAbove(section).includes(outer));
    const leaves = (line: number): boolean => lines.includes(line) && !kept.includes(line);
    return {
      ...first,
      need:
        source.sizeOf(lines) - source.sizeOf(kept) < SHORT_TEXT ? Math.max(first.need, NEED.description) : first.need,
      section: sectionsAbove(first.section).find(holdsAll) ?? first.section,
      parts: group,
      lines,
      kept,
      links: all('links'),
      rulesMoved: rules.filter((rule) => leaves(firstOf(rule.lines))).length,
    };
  });
}

/** The section that opens its subject: its chapter, or a subsection whose title names an activity. */
function subjectHead(reading: Reading): Section {
  const { section, occasion } = reading;
  return (isActivity(reading) && occasion.from) || (sectionsOver(section).at(-1) ?? section);
}

/** Its title, such as "Testing", is a good pointer even to a part of it. */
function isActivity({ isTitled, occasion }: Reading): boolean {
  return isJob(occasion) || (isTitled && occasion.document !== 'architecture');
}

/** The ways in which one subject can move: all that describes, that with its rules, or only subsections and blocks. */
function groupsIn(source: Source, head: Section, members: readonly Reading[], around: Surroundings): Part[][] {
  const sizeOf = (some: readonly { lines: number[] }[]): number => source.sizeOf(some.flatMap(({ lines }) => lines));
  const isEnough = (parts: readonly Part[]): boolean =>
    members.some(isActivity) || sizeOf(parts) >= sizeOf(members) * MOST;
  const own = members.flatMap((each) => wholeOf(source, each, around).map((part) => withholding(part, each, around)));
  const plain = own.filter(({ isRules }) => !isRules);
  const whole = isEnough(plain) ? asOne(plain, members[0], around) : [];

  const rules = own.filter(({ isRules }) => isRules);
  const ways = groupedBy(rules, ({ occasion, nestedFile }) => nestedFile ?? occasion.files?.join());
  const folderOf = ({ section }: Part): unknown => members.find((each) => each.section === section)?.folder;
  const withRules = [...ways.values()].map((way) => {
    const [lead] = way;
    const { need, occasion, nestedFile } = lead;
    const all = own.filter((part) => way.includes(part) || (!part.isRules && folderOf(part) === folderOf(lead)));
    const isWhole = folderOf(lead) !== undefined || isEnough(all);
    return isWhole ? all.map((part) => ({ ...part, need, occasion, nestedFile })) : [];
  });

  const rest = members.filter(({ section }) => !whole.some((part) => part.section === section));
  const childOf = ({ section }: Reading): Section | undefined =>
    sectionsAbove(section).find(({ parent }) => parent === head);
  const below = [...groupedBy(rest, childOf)].flatMap(([child, some]) => {
    const standsAlone = some[0].isTitled && some[0].occasion.from === child;
    return child && whole.length === 0 && (standsAlone || sizeOf(some) >= LONG_SUBSECTION)
      ? groupsIn(source, child, some, around)
      : some.flatMap((each) => {
          const blocks = blocksOf(source, each, around).map((part) => withholding(part, each, around));
          return [...groupedBy(blocks, ({ need }) => need).values()];
        });
  });
  return [whole, ...withRules, ...below];
}

/** All are needed as most of their text is, and go where the title of `head` says, or else where they all belong. */
function asOne(parts: readonly Part[], head: Reading | undefined, { language }: Surroundings): Part[] {
  const byLine = parts.flatMap((part) => part.lines.map(() => part)).sort((a, b) => a.need - b.need);
  const usual = byLine[byLine.length >> 1];
  if (!usual) return [];
  const isAlike = parts.every(({ occasion }) => occasion.name === usual.occasion.name);
  const occasion = head?.isTitled ? head.occasion : isAlike ? usual.occasion : occasionFor('reference', language);
  return parts.map((part) => ({ ...part, need: usual.need, occasion }));
}

/** A section's prose is never taken apart, since a rule's condition or exception may stand in any sentence of it. */
function wholeOf(source: Source, reading: Reading, around: Surroundings): Part[] {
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

/** The long blocks that can leave a section whose prose stays. */
function blocksOf(source: Source, reading: Reading, around: Surroundings): Part[] {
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
  return units.flatMap(({ shape, lines, leadIn, holding }): Part | [] => {
    const isExample = shape === 'example';
    const isCommands = holding.some(({ kind }) => kind === 'command');
    const isFree = isCommands
      ? ['commands', 'testing'].includes(reading.occasion.name)
      : !isOfRules || shape === 'listing' || (shape === 'lookup' && isOfLayout);
    if (shape === 'prose' || !(isExample || isFree)) return [];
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
    if (isStray && isOfRules && !isAlwaysNeeded(section) && genre !== 'unknown') return [];
    const occasion = isExample ? examples(language) : isStray ? occasionFor('structure', language) : reading.occasion;
    return { section, lines, kept, links, occasion, need: isCommands ? NEED.description : needOf(section, occasion) };
  });
}

/** Without the lines that must stand in the file alone. A table is not split for the sake of one row. */
function withholding(part: Part, { units }: Reading, { kept, faulty }: Surroundings): Part {
  const fixed = kept.filter(({ kind, lines }) => kind === 'fixed' && part.lines.includes(firstOf(lines)));
  const wholeUnit = ({ lines }: Kept): number[] =>
    units.find((unit) => unit.isTable && unit.lines.includes(firstOf(lines)))?.lines ?? lines;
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
