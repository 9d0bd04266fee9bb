// Which lines a set of moves leaves in the file, and where the pointers stand.
import { generatorAt, ownText } from '../../markdown/generated.js';
import { spanOf } from '../../markdown/document.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { groupedBy } from '../../text/groups.js';
import { splitLines } from '../../text/lines.js';
import type { Move } from './moves.js';
import { firstOf, lastOf, type Source } from './source.js';

export interface Layout {
  /** The moves that go to each file, in the order of the text. */
  destinations: [Move, ...Move[]][];
  gone: Set<number>;
  /** Each stands after its line. */
  pointers: { line: number; move: Move }[];
  /** The lines that count toward the cap afterwards. */
  size: number;
}

export const destinationOf = ({ nestedFile, occasion }: Move): string => nestedFile ?? occasion.document;

/** Whether each of its blocks is found by a link from its rule, so that it needs no pointer. */
export const isLinked = ({ parts }: Move): boolean => parts.every(({ links }) => links.length > 0);

/** A destination has one pointer, under the first title that tells its occasion. A heading that another file links to, in `linked`, has one too. */
export function layoutOf(source: Source, moves: readonly Move[], linked: ReadonlySet<Section>): Layout {
  const inOrder = moves.toSorted((a, b) => firstOf(a.lines) - firstOf(b.lines));
  const destinations = [...groupedBy(inOrder, destinationOf).values()];
  const kept = new Set(moves.flatMap((move) => move.kept));
  const gone = new Set(moves.flatMap(({ lines }) => lines).filter((line) => !kept.has(line)));

  const pointers = destinations.flatMap((group) => {
    const unlinked = group.filter((move) => !isLinked(move));
    const rank = ({ section, occasion }: Move): number =>
      (occasion.from ?? section).depth + (occasion.from && occasion.name !== 'reference' ? 0 : 6);
    const [first] = unlinked.toSorted((a, b) => rank(a) - rank(b));
    const homes = new Map<Section, Move>(first ? [[first.occasion.from ?? first.section, first]] : []);
    for (const move of unlinked)
      for (const section of move.parts.flatMap((part) => sectionsAbove(part.section)))
        if (linked.has(section)) homes.set(section, move);
    return Array.from(homes, ([section, move]) => ({ line: placeIn(source, section, move), move }));
  });

  const links = moves.flatMap((move) => move.links).filter((line) => gone.has(line));
  const marked = new Set([...links, ...pointers.map(({ line }) => line)]);
  const stays = (line: number): boolean => marked.has(line) || (!gone.has(line) && !!source.lines[line]?.trim());
  const emptied = new Set(moves.flatMap(({ parts }) => parts).flatMap(({ section }) => sectionsAbove(section)));
  for (const section of source.sections.toReversed()) {
    const heading = section.heading ? source.linesOf(section.heading) : [];
    const body = section.blocks.filter(({ type }) => type !== 'thematicBreak').flatMap(source.linesOf);
    const isUsed =
      !emptied.has(section) || section.isTitle || body.some(stays) || heading.some((line) => marked.has(line));
    if (isUsed) for (const each of sectionsAbove(section)) emptied.delete(each);
    else for (const line of heading) gone.add(line);
  }
  // Of two rules, `---`, with nothing left between them, one is enough.
  let isAfterRule = false;
  for (const block of source.document.tree.children) {
    const lines = source.linesOf(block);
    if (block.type === 'thematicBreak' && isAfterRule && moves.length > 0) gone.add(firstOf(lines));
    else if (lines.some(stays)) isAfterRule = block.type === 'thematicBreak';
  }

  const own = splitLines(ownText(source.document.text)).filter((text, line) => text.trim() && !gone.has(line));
  return { destinations, gone, pointers, size: own.length + pointers.length + links.length };
}

/** After what the move takes from the section, or else after the section's opening paragraph. */
function placeIn(source: Source, { heading, blocks }: Section, move: Move): number {
  const taken = blocks.findLast((block) => move.lines.includes(firstOf(source.linesOf(block))));
  const opening = blocks.length === 1 && blocks[0]?.type === 'paragraph' ? blocks[0] : heading;
  const node = taken ?? opening;
  const isOwn = node && generatorAt(source.document.text, spanOf(node).start) === undefined;
  return lastOf(isOwn ? source.linesOf(node) : move.lines);
}
