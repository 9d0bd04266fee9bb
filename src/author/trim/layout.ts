// Which lines a set of moves leaves in the file, and where the pointers stand.
import { generatedSpans, ownText } from '../../markdown/generated.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { splitLines } from '../../text/lines.js';
import type { Move } from './moves.js';
import { byDestination, sharingPointer } from './naming.js';
import { firstOf, lastOf, ownLines, type Source, withSubsections } from './source.js';

/** The section that holds the pointers of an earlier run. */
export const earlierList = ({ sections, language }: Source): Section | undefined =>
  sections.find(({ title }) => title === language.pointersTitle);

/** An only pointer stands under its section's heading. More are gathered in one list, and the headings leave. */
export const hasList = (moves: readonly Move[]): boolean => moves.length > 1;

/** The moves whose heading stays, with a line under it. */
export const signedMoves = (moves: readonly Move[]): Move[] =>
  moves.filter(({ keepsHeading }) => keepsHeading || !hasList(moves));

export function goneLines(source: Source, moves: readonly Move[]): Set<number> {
  const gone = new Set(moves.flatMap(({ lines, kept }) => lines.filter((line) => !kept.includes(line))));
  const [signed, touched] = [signedMoves(moves), moves.flatMap(({ parts }) => parts.flatMap(sectionsAbove))];
  const isEmptied = (section: Section): boolean =>
    touched.includes(section) &&
    !signed.some((move) => move.section === section) &&
    ownLines(source, section).every((line) => gone.has(line));
  for (const section of new Set(touched))
    if (section.heading && source.body.includes(section) && withSubsections(source, section).every(isEmptied))
      for (const line of source.linesOf(section.heading)) gone.add(line);
  // Of two rules, `---`, with nothing left between them, one is enough.
  const pointers = signed.map(({ section }) => endOf(source, section));
  if (hasList(moves)) pointers.push(listLine(source));
  let isAfterRule = false;
  for (const block of moves.length > 0 ? source.document.tree.children : []) {
    const lines = source.linesOf(block);
    if (block.type === 'thematicBreak' && isAfterRule) gone.add(firstOf(lines));
    else if (lines.some((line) => !gone.has(line) || pointers.includes(line)))
      isAfterRule = block.type === 'thematicBreak';
  }
  return gone;
}

/** The last line of the section's own text, or else its heading. */
export function endOf(source: Source, section: Section): number {
  return lastOf([...(section.heading ? source.linesOf(section.heading) : []), ...ownLines(source, section)]);
}

/** The line after which the list stands: it ends the team's own text, but follows no fence that is never closed. */
export function listLine(source: Source): number {
  const generated = generatedSpans(source.document.text).flatMap(source.linesOf);
  const isOpen = ({ blocks }: Section, end: number): boolean =>
    blocks.at(-1)?.type === 'code' && !/^\s*(?:`{3,}|~{3,})\s*$/.test(source.lines[end] ?? '');
  const ends = [...source.sections, earlierList(source) ?? []].flat().flatMap((section) => {
    const end = endOf(source, section);
    return isOpen(section, end) || (generated.includes(end) && generated.includes(end + 1)) ? [] : end;
  });
  return lastOf(ends);
}

/** The lines that count toward the cap afterwards. */
export function sizeAfter(source: Source, moves: readonly Move[]): number {
  const gone = goneLines(source, moves);
  const left = splitLines(ownText(source.document.text)).filter((text, line) => text.trim() && !gone.has(line));
  const pointers = byDestination(moves).flatMap((some) =>
    some.filter((move) => sharingPointer(move, some)[0] === move),
  );
  const list = hasList(moves) ? pointers.length + Number(!earlierList(source)) : 0;
  return left.length + signedMoves(moves).length + list;
}
