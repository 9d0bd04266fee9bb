// Every move that could be made. One takes a section with its subsections, so that no chapter is left in scraps.
import type { RootContent } from 'mdast';
import { listingsIn } from '../../instructions/listings.js';
import { isRulesTitle, type Signposts } from '../../language/signposts.js';
import { directiveIn } from '../../lint/silencing.js';
import { callsIn } from '../../markdown/calls.js';
import { outlineOf, type Section } from '../../markdown/outline.js';
import { nameOf } from '../../text/paths.js';
import { runsTask } from './everyday.js';
import type { Holds } from './holds.js';
import { isForEveryTask, NEED, type Occasion, occasionOf, plainTitle, sectionsOver } from './occasions.js';
import { isNumbered, lastOf, linesFrom, ownBlocks, ownLines, type Source, withSubsections } from './source.js';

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

/** The share of a guide to tests or commits that must be able to move. */
const LEAST_OF_ROUTINE = 0.3;
/** A text describes if no larger share of its lines gives orders. */
const FEW_ORDERS = 0.25;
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
  if (told) return moveOf(source, section, told, around);

  const folder = folderInTitle(section, around);
  const [, ...chapters] = sectionsOver(section);
  // Below a chapter, only one that describes the code has parts which can be read alone.
  if (folder === undefined || chapters.some((each) => occasionOf(each, language)?.document !== 'architecture'))
    return [];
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

/** One move, or none. Each subsection goes whole or stays whole. */
function moveOf(source: Source, section: Section, occasion: Occasion, around: Surroundings): Move[] {
  const { kind, document } = occasion;
  const all = textUnder(source, section);
  if (around.pointers.some((line) => all.includes(line))) return [];
  const canLeave = (lines: readonly number[]): boolean => isFree(source, lines, occasion, around);
  const isTitledToStay = (each: Section): boolean =>
    kind === 'description' ? isOfRules(each) : kind === 'routine' && isForEveryTask(plainTitle(each));
  const stays = (each: Section): boolean =>
    around.linked.has(each) || isTitledToStay(each) || !canLeave(ownLines(source, each));
  const children = source.sections.filter(({ parent }) => parent === section);
  const below = children
    .map((child) => withSubsections(source, child))
    .filter((branch) => !branch.some(stays))
    .flat();

  const whole = ownLines(source, section);
  const tree = document === 'architecture' ? treeIn(source, section) : [];
  // A paragraph that gives an order beside a tree is about more than where things are.
  const isOrder = (block: RootContent): boolean =>
    block.type === 'paragraph' && source.linesOf(block).some((line) => around.orders.includes(line));
  const own = (tree.length > 0 && section.blocks.some(isOrder) ? [tree] : [whole, tree]).find(canLeave) ?? [];
  const lines = [...own, ...below.flatMap((each) => ownLines(source, each))];
  const summary = own === whole && occasion.name === 'architecture' ? summaryOf(source, section) : [];
  const kept = kind === 'procedure' ? prohibitionsAround(source, section, around) : summary;
  const isOwnSubject = (each: Section): boolean =>
    isOfRules(each) || (occasionOf(each, around.language)?.kind ?? 'description') !== 'description';
  const left = children.filter((child) => !below.includes(child));
  // Numbered subsections, and those about one part of the code, belong together.
  const maySplit = occasion.need === NEED.lookup && !below.some(isNumbered);
  const isEnough = {
    // A procedure is of no use with a step missing.
    procedure: lines.length === all.length,
    folder: lines.length === all.length,
    // A tree is worth taking on its own. Otherwise, the title of what stays must tell why, or it would be a scrap.
    description:
      (own === tree && below.length === 0) ||
      left.every((child) => maySplit && withSubsections(source, child).some(isOwnSubject)),
    // Its commands often stay.
    routine: source.sizeOf(lines) >= source.sizeOf(all) * LEAST_OF_ROUTINE,
  }[kind];
  if (lines.length === 0 || !isEnough || source.sizeOf(kept) > LONGEST_KEPT) return [];
  const rulesMoved = around.firm.filter((line) => lines.includes(line) && !kept.includes(line)).length;
  const parts = own.length > 0 || whole.length === 0 ? [section, ...below] : below;
  const need = rulesMoved > 0 && kind !== 'folder' ? NEED.routine : occasion.need;
  return [{ section, parts, lines, kept, need, occasion, rulesMoved }];
}

function isFree(source: Source, lines: readonly number[], { kind, name }: Occasion, around: Surroundings): boolean {
  const among = (some: readonly number[]): number => some.filter((line) => lines.includes(line)).length;
  if (among(around.fixed) > 0 || around.pairs.some((pair) => among(pair) === 1)) return false;
  // "Always add a test" and "Never push unless asked" must be known before the agent thinks of testing or committing.
  if (kind === 'routine') return among(name === 'testing' ? around.warnings : around.firm) === 0;
  if (kind !== 'description') return true;
  // Beside a tree, an order tells where a new file goes. Beside other code, it is a rule with its example.
  const code =
    name === 'structure'
      ? []
      : outlineOf(source.document)
          .leaves.map(({ node }) => node)
          .filter(({ type }) => type === 'code');
  const size =
    source.sizeOf(lines) - source.sizeOf(code.flatMap(source.linesOf).filter((line) => lines.includes(line)));
  // An endpoint or a command is described by a verb, as in "Create a user".
  return (
    among(around.firm) === 0 && (name === 'api' || name === 'commands' || among(around.orders) <= size * FEW_ORDERS)
  );
}

/** The short paragraph that opens a longer text, which may be all that tells what the project is. */
function summaryOf(source: Source, { blocks: [first] }: Section): number[] {
  const lines = first?.type === 'paragraph' && !leadsIn(source, first) ? source.linesOf(first) : [];
  return lines.length <= SHORT_TEXT ? lines : [];
}

function isOfRules(section: Section): boolean {
  return isForEveryTask(section.title) || isRulesTitle(section.title);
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

/** The first tree of files in the section's own text, with the line that leads into it. */
function treeIn(source: Source, { blocks }: Section): number[] {
  const { text } = source.document;
  const at = blocks.findIndex(
    (block) => block.type === 'code' && listingsIn({ text, tree: { type: 'root', children: [block] } }).length > 0,
  );
  const before = blocks[at - 1];
  return at < 0 ? [] : linesFrom(source, blocks.slice(before && leadsIn(source, before) ? at - 1 : at, at + 1));
}

/** Whether the block would be left hanging without the next. */
function leadsIn(source: Source, block: RootContent): boolean {
  if (block.type === 'html') return directiveIn(block.value) === 'ignore';
  const lastLine = source.lines[lastOf(source.linesOf(block))] ?? '';
  return block.type === 'paragraph' && /[:：][*_]{0,3}$|^(\*\*|__)[^*_]+[^*_.!。！]\1$/.test(lastLine.trim());
}

/** As in "Frontend (`web/`)", with or without the backticks. */
function folderInTitle({ heading, title }: Section, { isArea }: Surroundings): string | undefined {
  const codes = heading?.children.flatMap((node) => (node.type === 'inlineCode' ? node.value : [])) ?? [];
  const aside = /(?<=\()[\w./-]+\/[\w-]*(?=\)$)/.exec(title) ?? [];
  return [...(codes.length === 1 ? codes : aside), title].map((name) => name.replace(/^\.\/|\/$/g, '')).find(isArea);
}

function textUnder(source: Source, section: Section): number[] {
  return withSubsections(source, section).flatMap((each) => ownLines(source, each));
}
