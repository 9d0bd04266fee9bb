// Every move that could be made: a section, one long block of a section, or the bullets about one folder.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { localStatements } from '../../instructions/listings.js';
import { topicOf } from '../../language/signposts.js';
import { holdsThroughout } from '../../language/statements/scope.js';
import { statementsOf } from '../../language/statements/statements.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { callsIn } from '../../markdown/calls.js';
import { spanOf } from '../../markdown/document.js';
import { groupedBy } from '../../text/groups.js';
import { runsTask } from './everyday.js';
import { leadsInto } from './excerpts.js';
import { movableTest } from './fences.js';
import type { Kept } from './kept.js';
import { isBinding, isListing, isLookup, NEED, needOf } from './need.js';
import { bareTitle, firstOf, lastOf, range, type Source, withSubsections } from './source.js';

interface Part {
  shape: 'section' | 'block' | 'bullets';
  title: string;
  /** The section that moves, or that the text stands in. */
  section: Section;
  /** Sorted. A section's lines start with its heading. */
  lines: number[];
  need: number;
  /** The one folder that it is about, as seen from the file's own. */
  folder?: string;
}

export interface Move extends Part {
  /** The instruction file of `folder`, when it goes there and not to a document. */
  nestedFile?: string;
  /** Those of `lines` that stand in the file afterwards. The document has them too, so that it reads whole. */
  kept: Set<number>;
  /** Those of `kept` that the document does not get. */
  withheld: Set<number>;
  /** How many commands, prohibitions and warnings stay in the file. */
  excerpts: number;
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
  /** Some of those are firm, and would stay if the cap could be reached without them. */
  isLastResort?: boolean;
  /** With the pointer counted. */
  saved: number;
}

export interface Surroundings {
  kept: readonly Kept[];
  /** Lines with a finding, which would be reported twice if they stood in two files. */
  faulty: ReadonlySet<number>;
  /** The headings that other files link to. */
  linked: ReadonlySet<Section>;
  /** Whether `path` is a folder that holds a part of the project, and not most of it. */
  isArea(path: string): boolean;
  /** The folder's instruction file, if the team's agents would receive it. */
  nestedFileIn(folder: string): string | undefined;
}

const LONG_BLOCK = 8;
/** A longer document is no longer about one thing, so its subsections move singly if they can. */
const LONG_DOCUMENT = 200;

export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const isMovable = movableTest(source);
  const locals = localStatements(source.document).map(({ span, folder }) => ({
    folder,
    line: source.lineAt(span.start),
  }));
  const tasks = new Set(
    callsIn(source.document)
      .filter(runsTask)
      .map(({ program }) => source.lineAt(program.start)),
  );
  const parts = [
    ...source.sections.flatMap((section) => [
      ...wholeSection(source, section, around, locals),
      ...longBlocks(source, section),
    ]),
    ...localBullets(source, around, locals),
  ];
  return parts
    .filter(({ lines }) => isMovable(lines))
    .flatMap((part) => {
      const own = new Set(part.lines);
      const inside = around.kept.filter(({ lines }) => lines.some((line) => own.has(line)));
      const keeping = (...kinds: Kept['kind'][]): Move =>
        moveOf(
          source,
          part,
          inside,
          inside.filter(({ kind }) => kinds.includes(kind)),
          around,
        );
      const strict = keeping('wiring', 'command', 'rule', 'narrow rule');
      const loose = keeping('wiring', 'command', 'rule');
      // In a folder's own file, a command would be read as one to run there, and a rule as one for there alone.
      const canNest =
        !part.lines.some((line) => tasks.has(line)) && !inside.some(({ kind }) => kind === 'wiring' || kind === 'rule');
      const nestedFile = canNest && part.folder !== undefined ? around.nestedFileIn(part.folder) : undefined;
      const nested = nestedFile === undefined ? [] : [{ ...keeping(), need: NEED.local, nestedFile }];
      return [...nested, strict, ...(loose.saved > strict.saved ? [{ ...loose, isLastResort: true }] : [])];
    });
}

function moveOf(
  source: Source,
  part: Part,
  inside: readonly Kept[],
  staying: readonly Kept[],
  { faulty }: Surroundings,
): Move {
  const own = new Set(part.lines);
  const kept = new Set(staying.flatMap(({ lines, context }) => [...context, ...lines]).filter((line) => own.has(line)));
  if (part.shape === 'section') {
    const holders = withSubsections(source, part.section).filter(({ blocks }) =>
      blocks.flatMap(source.linesOf).some((line) => kept.has(line)),
    );
    const headings = [part.section, ...holders.flatMap(sectionsAbove)].flatMap(({ heading }) => heading ?? []);
    for (const line of headings.flatMap(source.linesOf)) if (own.has(line)) kept.add(line);
  }
  const withheld = staying.filter(({ kind, lines }) => kind === 'wiring' || lines.some((line) => faulty.has(line)));
  return {
    ...part,
    kept,
    withheld: new Set(withheld.flatMap(({ lines }) => lines)),
    excerpts: staying.filter(({ kind }) => kind !== 'wiring').length,
    rulesMoved: inside.filter(({ lines }) => !lines.every((line) => kept.has(line))).length,
    saved: source.sizeOf(own) - source.sizeOf(kept) - 1,
  };
}

type Locals = readonly { folder: string; line: number }[];

function wholeSection(source: Source, section: Section, around: Surroundings, locals: Locals): Part[] {
  const title = bareTitle(section.title);
  const all = withSubsections(source, section);
  const opensFile = section === source.sections[1] && section.depth === 1;
  if (!section.heading || opensFile || topicOf(title) === 'contents') return [];
  if (all.slice(1).some((each) => around.linked.has(each))) return [];
  const last = all
    .flatMap(({ heading, blocks }) => [heading ?? [], blocks].flat())
    .findLast((node) => !standsBetweenSections(node));
  const lines = range(firstOf(source.linesOf(section.heading)), lastOf(source.linesOf(last ?? section.heading)));

  const isLong = all.length > 1 && source.sizeOf(lines) > LONG_DOCUMENT;
  const need = isLong ? NEED.always + 1 : needOf(source, section);
  const mentioned = locals
    .filter(({ line }) => firstOf(lines) <= line && line <= lastOf(lines))
    .map(({ folder }) => folder);
  const folder =
    folderInTitle(section, around) ??
    (mentioned.length >= 3 && new Set(mentioned).size === 1 ? mentioned.find(around.isArea) : undefined);
  return [{ shape: 'section', title, section, lines, need, folder: need < NEED.everyday ? folder : undefined }];
}

/** A rule or a comment at the end of a section belongs to the file's layout, or to the next section. */
function standsBetweenSections(node: RootContent): boolean {
  return (
    node.type === 'thematicBreak' ||
    (node.type === 'html' && /^\s*(?:<!--[^]*-->|<a\s[^>]*>\s*<\/a>|<\w[^>]*>)\s*$/.test(node.value))
  );
}

/** "Frontend (`web/`)", or a title that is a folder's name. */
function folderInTitle({ heading, title }: Section, { isArea }: Surroundings): string | undefined {
  const codes = heading?.children.filter(({ type }) => type === 'inlineCode').map((code) => toString(code)) ?? [];
  return [...(codes.length === 1 ? codes : []), title].map((name) => name.replace(/^\.\/|\/$/g, '')).find(isArea);
}

function longBlocks(source: Source, section: Section): Part[] {
  return section.blocks.flatMap((block, index): Part[] => {
    if (source.sizeOf(source.linesOf(block)) < LONG_BLOCK) return [];
    let first = index;
    while (leadsInto(source, section.blocks[first - 1], section.blocks[first])) first -= 1;
    const leadIn = section.blocks.slice(first, index).findLast(({ type }) => type === 'paragraph');
    const label = leadIn ? bareTitle(toString(leadIn)) : '';
    const isLabel = label !== '' && label.length <= 50 && !/[,.;，。]\s/.test(label);
    if (!isLookup(source, block) && !(block.type === 'list' && isLabel)) return [];
    const lines = source.linesOf({ start: spanOf(section.blocks[first] ?? block).start, end: spanOf(block).end });
    const title = isLabel ? label : bareTitle(section.title);
    if (title === '' || topicOf(title) === 'contents') return [];
    const isExample = block.type === 'code' && !holdsCalls(source, block);
    const own = isBinding(section)
      ? undefined
      : isListing(source, block)
        ? NEED.lookup
        : isExample
          ? NEED.subject
          : undefined;
    // Half a step after whole sections of its kind, which make better documents.
    return [{ shape: 'block', title, section, lines, need: (own ?? needOf(source, section)) + 0.5 }];
  });
}

function holdsCalls({ document }: Source, block: RootContent): boolean {
  const { start, end } = spanOf(block);
  return callsIn(document).some((call) => runsTask(call) && start <= call.program.start && call.program.start < end);
}

/** From lists of general rules. The pointer takes the place of the first. */
function localBullets(source: Source, { kept, isArea }: Surroundings, locals: Locals): Part[] {
  const staying = new Set(kept.flatMap(({ lines }) => lines));
  const folders = new Map(locals.map(({ line, folder }) => [line, folder]));
  const bullets = statementsOf(source.document).flatMap((statement) => {
    const { item, list, parent, quoted, section } = statement;
    if (!item || !list || list.ordered || parent || quoted || !holdsThroughout(statement)) return [];
    const lines = source.linesOf(item);
    const folder = folders.get(firstOf(lines));
    const isFree = !lines.some((line) => staying.has(line));
    return folder !== undefined && isFree && isArea(folder) ? [{ folder, lines, section }] : [];
  });
  return [
    ...groupedBy(bullets, ({ folder, section }) => `${section.heading?.position?.start.line} ${folder}`).values(),
  ].map((group): Part => {
    const [{ folder, section }] = group;
    return {
      shape: 'bullets',
      title: folder,
      section,
      lines: group.flatMap(({ lines }) => lines),
      need: NEED.subject,
      folder,
    };
  });
}
