// Every move that could be made. One takes a section whole; its firm rules and everyday commands also stay.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { says } from '../../language/cues.js';
import { hasCue } from '../../language/signposts.js';
import { directiveIn } from '../../lint/silencing.js';
import { callsIn } from '../../markdown/calls.js';
import type { Section } from '../../markdown/outline.js';
import { nameOf } from '../../text/paths.js';
import { runsTask } from './everyday.js';
import type { Holds } from './holds.js';
import { isForEveryTask, NEED, type Occasion, occasionOf, sectionsOver } from './occasions.js';
import { isNumbered, linesFrom, ownBlocks, ownLines, type Source, textUnder, withSubsections } from './source.js';
import { FEW_ORDERS, isOwnSubject, occasionByText, shareOfOrders } from './subjects.js';

export interface Move {
  section: Section;
  /** Its heading stays and names the document: it has text left under it, or is linked to, announced or numbered. */
  keepsHeading: boolean;
  /** The sections whose text moves: that one, those below it, or both. */
  parts: Section[];
  /** What the destination gets, without headings. */
  lines: number[];
  /** Those of `lines` that also stay. */
  kept: number[];
  /** About how many lines the file loses. */
  saved: number;
  need: number;
  occasion: Occasion;
  /** The instruction file of a folder, when it goes there and not to a document. */
  nestedFile?: string;
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
}

export interface Surroundings extends Holds {
  /** The sections that other files link to, or that the text names. */
  linked: ReadonlySet<Section>;
  /** Whether `path` is a folder that holds a part of the project, and not most of it. */
  isArea(path: string): boolean;
  /** The folder's instruction file, if the team's agents would receive it. */
  nestedFileIn(folder: string): string | undefined;
}

/** Where more of a section must stay, the rest is not worth a pointer. */
const MOST_KEPT = 0.5;
/** Up to so many lines of a procedure or a description stay in the file. */
const LONGEST_KEPT = 6;
const SHORT_TEXT = 3;

export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const moves: Move[] = [];
  for (const section of source.body) {
    const isTaken = moves.some(({ parts }) => parts.includes(section));
    if (!isTaken && !sectionsOver(section).some(({ title }) => isForEveryTask(title)))
      moves.push(...movesOf(source, section, around));
  }
  return moves;
}

/** They are alternatives, the better one first. */
function movesOf(source: Source, section: Section, around: Surroundings): Move[] {
  const { language } = source;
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
    row: 'folders',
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

  const isOverview = name === 'architecture' && occasion.need === NEED.lookup && parts[0] === section;
  const opening =
    kind === 'procedure' ? prohibitionsAround(source, section, around) : isOverview ? summaryOf(source, section) : [];
  const rules = parts.flatMap((part) => passagesWith(source, part, linesToKeep(occasion, around)));
  const kept = [...new Set([...opening, ...rules])];
  if (source.sizeOf(kept) > (kind === 'procedure' ? LONGEST_KEPT : source.sizeOf(lines) * MOST_KEPT)) return [];

  const rulesMoved = around.firm.filter((line) => lines.includes(line) && !kept.includes(line)).length;
  // An endpoint or a command is described by a verb, as in "Create a user".
  const orders = kind !== 'description' || /^(?:api|commands)$/.test(name) ? 0 : shareOfOrders(source, lines, around);
  if (orders > 2 * FEW_ORDERS) return [];
  const hasRules = rulesMoved > 0 || orders > FEW_ORDERS || source.sizeOf(kept) > LONGEST_KEPT;
  const need = occasion.need + (hasRules && kind !== 'folder' ? NEED.part : 0);
  // A chapter with no text of its own would leave with its last subsection.
  const [, chapter] = sectionsOver(section);
  const lead = chapter?.blocks.at(-1);
  const isNeeded = (each?: Section): boolean => !!each && (around.linked.has(each) || isNumbered(each));
  const isSplit = kept.length > 0 || lines.length < all.length;
  const keepsHeading = isSplit || isNeeded(section) || (lead ? leadsIn(source, lead) : isNeeded(chapter));
  const saved = source.sizeOf(lines) - source.sizeOf(kept) + parts.length - 1 - Number(keepsHeading);
  return [{ section, keepsHeading, parts, lines, kept, saved, need, occasion, rulesMoved }];
}

/** Its rules go with it, since its pointer or its folder brings them back. */
const isWhole = ({ kind }: Occasion): boolean => kind === 'procedure' || kind === 'folder';

const linesToKeep = (occasion: Occasion, { firm, everyday }: Holds): number[] =>
  isWhole(occasion) ? everyday : [...everyday, ...firm];

/** The section, if its own text can leave, and each subsection that can with all below it. */
function partsOf(source: Source, section: Section, occasion: Occasion, around: Surroundings): Section[] {
  const { kind, name, need, isNarrow } = occasion;
  const isTitledToStay = (each: Section): boolean => {
    if (isWhole(occasion)) return hasCue(each.title, 'warning');
    if (isForEveryTask(each.title) || (name === 'conventions' && hasCue(each.title, 'conduct'))) return true;
    const isApart = each.parent === section && need !== NEED.listing && isOwnSubject(each, source.language);
    return kind === 'description' && !isNarrow && !isNumbered(each) && (isApart || hasCue(each.title, 'rules'));
  };
  const stays = (each: Section): boolean => {
    const lines = ownLines(source, each);
    const among = (some: readonly number[]): number => some.filter((line) => lines.includes(line)).length;
    const kept = source.sizeOf(new Set(passagesWith(source, each, linesToKeep(occasion, around))));
    return (
      (each !== section && (isTitledToStay(each) || around.linked.has(each))) ||
      // Pieces of a description cannot be read without the rest, but for a remark on the chapter as a whole.
      (kind === 'description' && kept > (each === section ? SHORT_TEXT + 2 : 0)) ||
      // Nobody would follow a pointer to pointers.
      Math.max(isNumbered(each) ? 0 : kept, among(around.reading)) > source.sizeOf(lines) * MOST_KEPT ||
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
      const needed = isUnderCondition || hasCue(toString(each), 'backward') ? (passages.pop() ?? []) : [];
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

const isSteps = (block: RootContent): boolean =>
  ['code', 'table'].includes(block.type) || ('ordered' in block && !!block.ordered);

/** Whether the block would be left hanging without the next. */
function leadsIn(source: Source, block: RootContent): boolean {
  if (block.type === 'html') return directiveIn(block.value) === 'ignore';
  const lastLine = source.lines[Math.max(...source.linesOf(block))] ?? '';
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
