// Every move that could be made. One takes all that it can of a subject, so that no chapter is left in scraps.
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { groupedBy } from '../../text/groups.js';
import { isJob, occasionFor, occasionOf, sectionsOver } from './occasions.js';
import { blocksOf, NEED, type Part, wholeOf } from './parts.js';
import { type Reading, readingOf, type Surroundings } from './reading.js';
import { firstOf, type Source, withSubsections } from './source.js';
import { unitsBySection } from './units.js';

export interface Move extends Part {
  /** `section` holds them all. */
  parts: Part[];
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
  /** It is a whole chapter. */
  isWhole: boolean;
}

/** A chapter moves when this share of it can. What it leaves behind would otherwise be scraps. */
const MOST = 0.6;
/** Fewer lines are hardly worth a pointer, and move only to reach the cap. */
const SHORT_TEXT = 8;
/** So many lines of tables and code are there to be looked up, whatever their title. */
const LONG_TEXT = 30;
/** A subsection of this many lines is worth moving from a chapter that stays. */
const LONG_SUBSECTION = 20;

export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const readings = Array.from(unitsBySection(source), ([section, units]) => readingOf(source, section, units, around));
  const groups = [...groupedBy(readings, (each) => subjectHead(each, readings))]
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
    const section = sectionsAbove(first.section).find(holdsAll) ?? first.section;
    const rulesMoved = rules.filter((rule) => leaves(firstOf(rule.lines))).length;
    const size = source.sizeOf(lines) - source.sizeOf(kept);
    const isTold =
      size >= LONG_TEXT || first.links.length > 0 || !!first.occasion.files || !!occasionOf(section, around.language);
    const isDoubtful = size < SHORT_TEXT || (rulesMoved > 0 && !isJob(first.occasion));
    return {
      ...first,
      need: Math.max(first.need, isDoubtful ? NEED.description : isTold ? 0 : NEED.untitled),
      section,
      parts: group,
      lines,
      kept,
      links: all('links'),
      rulesMoved,
      isWhole:
        sectionsOver(section).length === 1 &&
        withSubsections(source, section)
          .flatMap(({ blocks }) => blocks.filter(({ type }) => type !== 'thematicBreak'))
          .every((block) => leaves(firstOf(source.linesOf(block)))),
    };
  });
}

/** The section that opens its subject: its chapter or, unless that is a description, a subsection that names an activity. */
function subjectHead(reading: Reading, all: readonly Reading[]): Section {
  const chapter = sectionsOver(reading.section).at(-1) ?? reading.section;
  const { from, document } = all.find(({ section }) => section === chapter)?.occasion ?? {};
  return (!(from && document === 'architecture') && isActivity(reading) && reading.occasion.from) || chapter;
}

/** Its title, such as "Testing", is a good pointer even to a part of it. */
function isActivity({ isTitled, occasion }: Reading): boolean {
  return isJob(occasion) || (isTitled && occasion.document !== 'architecture');
}

/** The ways in which one subject can move: all that describes, that with its rules, or only subsections and blocks. */
function groupsIn(source: Source, head: Section, members: readonly Reading[], around: Surroundings): Part[][] {
  const sizeOf = (some: readonly { lines: number[] }[]): number => source.sizeOf(some.flatMap(({ lines }) => lines));
  const isEnough = (parts: readonly Part[]): boolean =>
    members.every(isActivity) || sizeOf(parts) >= sizeOf(members) * MOST;
  const own = members.flatMap((each) => wholeOf(source, each, around));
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
      : some.flatMap((each) => [...groupedBy(blocksOf(source, each, around), ({ need }) => need).values()]);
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
