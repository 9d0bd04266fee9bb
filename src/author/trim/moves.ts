// Every move that could be made. One takes a section with its subsections, and leaves a copy of its firm rules behind.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { says } from '../../language/cues.js';
import { isRulesTitle, isWarning, refersBack, type Signposts, topicOf } from '../../language/signposts.js';
import { directiveIn } from '../../lint/silencing.js';
import { callsIn } from '../../markdown/calls.js';
import type { Section } from '../../markdown/outline.js';
import { nameOf } from '../../text/paths.js';
import { runsTask } from './everyday.js';
import type { Holds } from './holds.js';
import { isForEveryTask, NEED, type Occasion, occasionOf, plainTitle, sectionsOver } from './occasions.js';
import {
  isNumbered,
  lastOf,
  linesFrom,
  ownBlocks,
  ownLines,
  type Source,
  textUnder,
  withSubsections,
} from './source.js';
import { FEW_ORDERS, isOwnSubject, occasionByText, shareOfOrders } from './subjects.js';

export interface Move {
  /** It keeps its heading, and gets the pointer. */
  section: Section;
  /** The sections whose text moves: that one, those below it, or both. */
  parts: Section[];
  /** What the destination gets, without headings. */
  lines: number[];
  /** Those of `lines` that also stay. */
  kept: number[];
  need: number;
  occasion: Occasion;
  /** The instruction file of a folder, when it goes there and not to a document. */
  nestedFile?: string;
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
}

export interface Surroundings extends Holds {
  language: Signposts;
  /** The sections that other files link to, or that the text names. */
  linked: ReadonlySet<Section>;
  /** Whether `path` is a folder that holds a part of the project, and not most of it. */
  isArea(path: string): boolean;
  /** The folder's instruction file, if the team's agents would receive it. */
  nestedFileIn(folder: string): string | undefined;
}

/** Where more of a section must stay, the rest is not worth a pointer. */
const MOST_KEPT = 0.5;
/** Up to so many lines of a procedure's prohibitions stay in the file. */
const LONGEST_KEPT = 6;
const SHORT_TEXT = 3;

export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const moves: Move[] = [];
  // The first heading names the project, also where more of its level follow.
  for (const section of source.sections.slice(source.sections[1]?.depth === 1 ? 2 : 1)) {
    const isTaken = moves.some(({ parts }) => parts.includes(section));
    if (!isTaken && !sectionsOver(section).some(({ title }) => isForEveryTask(title)))
      moves.push(...movesOf(source, section, around));
  }
  return moves;
}

/** They are alternatives, the better one first. */
function movesOf(source: Source, section: Section, around: Surroundings): Move[] {
  const { language } = around;
  const told = occasionOf(section, language);
  const folder = folderInTitle(section, around);
  const [, ...chapters] = sectionsOver(section);
  // Below a chapter, only one that describes the code has parts which can be read alone.
  const isAlone = chapters.every((each) => occasionOf(each, language)?.document === 'architecture');
  if (told || folder === undefined || !isAlone) {
    const occasion = told ?? occasionByText(source, section, around);
    return occasion ? moveOf(source, section, occasion, around) : [];
  }
  const occasion: Occasion = {
    kind: 'folder',
    document: 'architecture',
    name: nameOf(folder),
    when: language.whenChanging([`\`${folder}/\``]),
    need: NEED.part,
  };
  const lines = textUnder(source, section);
  // In a folder's own file, a command would be read as one to run there.
  const hasTask = callsIn(source.document).some(
    (call) => lines.includes(source.lineAt(call.program.start)) && runsTask(call),
  );
  const nestedFile = hasTask ? undefined : around.nestedFileIn(folder);
  const moves = moveOf(source, section, occasion, around);
  return nestedFile === undefined ? moves : [...moves.map((each) => ({ ...each, nestedFile })), ...moves];
}

/** One move, or none. */
function moveOf(source: Source, section: Section, occasion: Occasion, around: Surroundings): Move[] {
  const { kind, name } = occasion;
  const all = textUnder(source, section);
  const parts = partsOf(source, section, occasion, around);
  const lines = parts.flatMap((each) => ownLines(source, each));
  // A procedure is of no use with a step missing, and numbered subsections belong together.
  const isOnePiece = isWhole(occasion) || parts.some((each) => each.parent === section && isNumbered(each));
  if (lines.length === 0 || (isOnePiece && lines.length < all.length)) return [];
  if (around.pointers.some((line) => all.includes(line))) return [];

  const isOverview = name === 'architecture' && parts[0] === section;
  const opening =
    kind === 'procedure' ? prohibitionsAround(source, section, around) : isOverview ? summaryOf(source, section) : [];
  const rules = parts.flatMap((part) => passagesWith(source, part, rulesToKeep(occasion, part !== section, around)));
  const kept = [...new Set([...opening, ...rules])];
  if (source.sizeOf(kept) > (kind === 'procedure' ? LONGEST_KEPT : source.sizeOf(lines) * MOST_KEPT)) return [];

  const rulesMoved = around.firm.filter((line) => lines.includes(line) && !kept.includes(line)).length;
  // An endpoint or a command is described by a verb, as in "Create a user".
  const orders = kind !== 'description' || /^(?:api|commands)$/.test(name) ? 0 : shareOfOrders(source, lines, around);
  if (orders > 2 * FEW_ORDERS) return [];
  const hasRules = rulesMoved > 0 || orders > FEW_ORDERS || source.sizeOf(kept) > LONGEST_KEPT;
  const need = occasion.need + (hasRules && kind !== 'folder' ? NEED.part * (rulesMoved > SHORT_TEXT ? 2 : 1) : 0);
  return [{ section, parts, lines, kept, need, occasion, rulesMoved }];
}

/** Its rules go with it, since its pointer or its folder brings them back. */
const isWhole = ({ kind }: Occasion): boolean => kind === 'procedure' || kind === 'folder';

function rulesToKeep(occasion: Occasion, isSubsection: boolean, { warnings, standing, firm }: Holds): number[] {
  if (isWhole(occasion)) return [];
  // "Always add a test" must be known before the agent thinks of testing; "Never mock the clock" need not.
  if (occasion.name === 'testing') return warnings;
  // A subsection is about one thing, so a rule within its paragraphs matters only to work on that.
  return occasion.kind === 'description' && isSubsection ? standing : firm;
}

/** The section, if its own text can leave, and each subsection that can with all below it. */
function partsOf(source: Source, section: Section, occasion: Occasion, around: Surroundings): Section[] {
  const { kind, name, need, isNarrow } = occasion;
  const isTitledToStay = (each: Section): boolean => {
    // Beside the everyday commands, a title such as "Linting" may stand over more of them.
    if (name === 'commands' && need === NEED.routine) return each === section || !!topicOf(plainTitle(each));
    if (kind !== 'description' || isNarrow || each === section || isNumbered(each)) return false;
    return (
      isForEveryTask(each.title) ||
      (each.parent === section && name !== 'structure' && isOwnSubject(each, around.language)) ||
      isRulesTitle(each.title)
    );
  };
  const stays = (each: Section): boolean => {
    const lines = ownLines(source, each);
    const among = (some: readonly number[]): number => some.filter((line) => lines.includes(line)).length;
    const kept = source.sizeOf(new Set(passagesWith(source, each, rulesToKeep(occasion, true, around))));
    const isMostlyRules = !isNumbered(each) && kept > source.sizeOf(lines) * MOST_KEPT;
    return (
      isTitledToStay(each) ||
      (each !== section && (around.linked.has(each) || isWarning(each.title) || isMostlyRules)) ||
      among(around.fixed) > 0 ||
      around.pairs.some((pair) => among(pair) === 1)
    );
  };
  const branches = source.sections.flatMap((each) => (each.parent === section ? [withSubsections(source, each)] : []));
  return [[section], ...branches].filter((branch) => !branch.some(stays)).flat();
}

/** The blocks and list items of the section's own text that hold one of the lines, with what they need to make sense. */
function passagesWith(source: Source, section: Section, held: readonly number[]): number[] {
  const isHeld = (lines: readonly number[]): boolean => lines.some((line) => held.includes(line));
  const passages: number[][] = [];
  for (const [index, block] of ownBlocks(source, section).entries()) {
    const [before, last = []] = [section.blocks[index - 1], passages.at(-1)];
    const items = block.type === 'list' && !block.ordered ? block.children : [];
    // A sentence over a list may be its condition, and in a short list any item may be an exception to another.
    const isCondition = block.type === 'list' && before?.type === 'paragraph' && !isHeld(last);
    const lead = isCondition || (before && leadsIn(source, before)) ? last : [];
    // "In the importer only:" still holds after its sample.
    const opening = block.type === 'paragraph' && before?.type === 'code' ? section.blocks[index - 2] : undefined;
    const isUnderCondition = !!opening && leadsIn(source, opening) && says(toString(opening), '<reversal>');
    for (const each of items.length > SHORT_TEXT ? items : [block]) {
      const needed = isUnderCondition || refersBack(toString(each)) ? (passages.pop() ?? []) : [];
      passages.push([...needed, ...lead, ...source.linesOf(each)]);
    }
  }
  return passages.filter(isHeld).flat();
}

/** The short paragraph that opens a longer text, which may be all that tells what the project is. */
function summaryOf(source: Source, { blocks: [first] }: Section): number[] {
  const lines = first?.type === 'paragraph' && !leadsIn(source, first) ? source.linesOf(first) : [];
  return lines.length <= SHORT_TEXT ? lines : [];
}

/** The prose that opens or closes a procedure, if it holds a prohibition. All of it, since any sentence may be an exception. */
function prohibitionsAround(source: Source, section: Section, { firm }: Surroundings): number[] {
  const blocks = ownBlocks(source, section);
  const isProse = (block: RootContent, index: number): boolean =>
    !isSteps(block) && !(leadsIn(source, block) && blocks.slice(index + 1, index + 2).some(isSteps));
  const opening = linesFrom(source, blocks.slice(0, [...blocks.map(isProse), false].indexOf(false)));
  const closing = linesFrom(source, blocks.slice(blocks.map(isProse).lastIndexOf(false) + 1));
  // More than a remark after the steps is their notes, which make no sense without them.
  const runs = source.sizeOf(closing) <= SHORT_TEXT ? [opening, closing] : [opening];
  return [...new Set(runs.filter((run) => run.some((line) => firm.includes(line))).flat())];
}

function isSteps(block: RootContent): boolean {
  return block.type === 'code' || block.type === 'table' || (block.type === 'list' && !!block.ordered);
}

/** Whether the block would be left hanging without the next. */
function leadsIn(source: Source, block: RootContent): boolean {
  if (block.type === 'html') return directiveIn(block.value) === 'ignore';
  const lastLine = source.lines[lastOf(source.linesOf(block))] ?? '';
  if (block.type !== 'paragraph') return false;
  // "Never edit the files below."
  return (
    says(lastLine, '<following>[^.。]{0,60}\\W*$|<specimen>\\W*$') ||
    /[:：][*_]{0,3}$|^(\*\*|__)[^*_]+[^*_.!。！]\1$/.test(lastLine.trim())
  );
}

/** As in "Frontend (`web/`)", with or without the backticks. */
function folderInTitle({ heading, title }: Section, { isArea }: Surroundings): string | undefined {
  const codes = heading?.children.flatMap((node) => (node.type === 'inlineCode' ? node.value : [])) ?? [];
  const aside = /(?<=\()[\w./-]+\/[\w-]*(?=\)$)/.exec(title) ?? [];
  return [...(codes.length === 1 ? codes : aside), title].map((name) => name.replace(/^\.\/|\/$/g, '')).find(isArea);
}
