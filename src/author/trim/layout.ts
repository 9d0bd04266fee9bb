// Which lines a set of moves leaves in the file, and where the pointers stand.
import { generatorAt, ownText } from '../../markdown/generated.js';
import { spanOf } from '../../markdown/document.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { groupedBy } from '../../text/groups.js';
import { splitLines } from '../../text/lines.js';
import type { Move } from './moves.js';
import { firstOf, isNumbered, lastOf, type Source, withSubsections } from './source.js';

export interface Layout {
  /** The moves that go to each file, in the order of the text. */
  destinations: [Move, ...Move[]][];
  gone: Set<number>;
  /** Each stands after its line, for all of its moves. */
  pointers: { line: number; moves: [Move, ...Move[]] }[];
  /** A short link, after its line, in each other section that stays and has lost text. */
  stubs: { line: number; move: Move; section: Section }[];
  /** The lines that count toward the cap afterwards. */
  size: number;
}

export const destinationOf = ({ nestedFile, occasion }: Move): string => nestedFile ?? occasion.document;

/** Whether each of its blocks is found by a link from its rule, so that it needs no pointer. */
const isLinked = ({ parts }: Move): boolean => parts.every(({ links }) => links.length > 0);

/**
 * Each occasion keeps a heading and a pointer of its own; if `isTight`, only each destination does. Other files link to the
 * sections in `linked`.
 */
export function layoutOf(
  source: Source,
  moves: readonly Move[],
  linked: ReadonlySet<Section>,
  isTight: boolean,
): Layout {
  const inOrder = moves.toSorted((a, b) => firstOf(a.lines) - firstOf(b.lines));
  const destinations = [...groupedBy(inOrder, destinationOf).values()];
  const kept = new Set(moves.flatMap((move) => move.kept));
  const gone = new Set(moves.flatMap(({ lines }) => lines).filter((line) => !kept.has(line)));

  const links = moves.flatMap((move) => move.links).filter((line) => gone.has(line));
  const marked = new Set(links);
  const stays = (line: number): boolean => marked.has(line) || (!gone.has(line) && !!source.lines[line]?.trim());
  const hasText = ({ blocks }: Section): boolean =>
    blocks.some((block) => block.type !== 'thematicBreak' && source.linesOf(block).some(stays));
  const touched = new Set(moves.flatMap(({ parts }) => parts).flatMap(({ section }) => sectionsAbove(section)));
  const emptied = new Set(
    [...touched].filter((section) =>
      withSubsections(source, section).every((each) => touched.has(each) && !each.isTitle && !hasText(each)),
    ),
  );
  const outermost = (section: Section): Section =>
    sectionsAbove(section).findLast((each) => emptied.has(each)) ?? section;

  const pointerOf = (move: Move): string => `${destinationOf(move)} ${isTight ? '' : move.occasion.when}`;
  const homes = [...groupedBy(inOrder, pointerOf).values()].flatMap((group) => {
    const shared = new Set(
      moves.filter((move) => !group.includes(move)).flatMap(({ section }) => sectionsAbove(section)),
    );
    const headOf = ({ section }: Move): Section =>
      sectionsAbove(section).findLast((each) => emptied.has(each) && !shared.has(each)) ?? section;
    const rank = (move: Move): number =>
      headOf(move).depth +
      (emptied.has(headOf(move)) ? 0 : 2) +
      (move.occasion.from && move.occasion.name !== 'reference' ? 0 : 6);
    const [move] = group.filter((each) => !isLinked(each)).sort((a, b) => rank(a) - rank(b));
    return move ? { move, group, section: headOf(move) } : [];
  });
  const standing = new Set(homes.flatMap(({ section }) => sectionsAbove(section)));
  const stubs: Layout['stubs'] = [];
  for (const move of inOrder.filter((each) => !isLinked(each)))
    for (const part of move.parts) {
      const top = outermost(part.section);
      const leavesGap =
        isNumbered(top) &&
        top.depth <= move.section.depth &&
        source.sections.some((each) => each.parent === top.parent && isNumbered(each) && !emptied.has(each));
      const opening = top.parent && top.parent.depth > 1 && hasText(top.parent) ? [top.parent] : [];
      const section =
        sectionsAbove(part.section).find((each) => linked.has(each)) ??
        (leavesGap ? top : [top, move.section, ...opening].find((each) => !emptied.has(each)));
      const isTold = (each: { section: Section; move: Move }): boolean =>
        sectionsAbove(each.section).some((above) => above === section) && pointerOf(each.move) === pointerOf(move);
      if (!section || homes.some(isTold) || stubs.some(isTold)) continue;
      stubs.push({ line: placeIn(source, section, move), move, section });
      for (const each of sectionsAbove(section)) standing.add(each);
    }
  const pointers = homes.map(({ section, move, group }) => ({ line: placeIn(source, section, move), moves: group }));
  for (const { line } of [...pointers, ...stubs]) marked.add(line);
  for (const section of emptied)
    if (section.heading && !standing.has(section)) for (const line of source.linesOf(section.heading)) gone.add(line);
  // Of two rules, `---`, with nothing left between them, one is enough.
  let isAfterRule = false;
  for (const block of source.document.tree.children) {
    const lines = source.linesOf(block);
    if (block.type === 'thematicBreak' && isAfterRule && moves.length > 0) gone.add(firstOf(lines));
    else if (lines.some(stays)) isAfterRule = block.type === 'thematicBreak';
  }

  const own = splitLines(ownText(source.document.text)).filter((text, line) => text.trim() && !gone.has(line));
  return { destinations, gone, pointers, stubs, size: own.length + pointers.length + stubs.length + links.length };
}

/** After the section's own text, or else after its heading. */
function placeIn(source: Source, { heading, blocks }: Section, move: Move): number {
  const node = blocks.findLast(({ type }) => type !== 'thematicBreak' && type !== 'html') ?? heading;
  const isOwn = node && generatorAt(source.document.text, spanOf(node).start) === undefined;
  return lastOf(isOwn ? source.linesOf(node) : move.lines);
}
