// Which lines a set of moves leaves in the file, and where the pointers stand.
import { ownText } from '../../markdown/generated.js';
import { splitLines } from '../../text/lines.js';
import type { Move } from './moves.js';
import { firstOf, lastOf, ownLines, type Source, textUnder } from './source.js';

export function goneLines(source: Source, moves: readonly Move[]): Set<number> {
  const gone = new Set(
    moves.flatMap(({ section, parts, lines, kept }) => [
      ...lines.filter((line) => !kept.includes(line)),
      ...parts
        .filter(
          (part) => part !== section && !(kept.length > 0 && textUnder(source, part).some((at) => kept.includes(at))),
        )
        .flatMap(({ heading }) => (heading ? source.linesOf(heading) : [])),
    ]),
  );
  // Of two rules, `---`, with nothing left between them, one is enough.
  const pointers = moves.map((move) => pointerLine(source, move));
  let isAfterRule = false;
  for (const block of moves.length > 0 ? source.document.tree.children : []) {
    const lines = source.linesOf(block);
    if (block.type === 'thematicBreak' && isAfterRule) gone.add(firstOf(lines));
    else if (lines.some((line) => !gone.has(line) || pointers.includes(line)))
      isAfterRule = block.type === 'thematicBreak';
  }
  return gone;
}

/** The line after which the pointer stands: the last of the section's own text, or else its heading. */
export function pointerLine(source: Source, { section }: Move): number {
  return lastOf([...(section.heading ? source.linesOf(section.heading) : []), ...ownLines(source, section)]);
}

/** The lines that count toward the cap afterwards. */
export function sizeAfter(source: Source, moves: readonly Move[]): number {
  const gone = goneLines(source, moves);
  return (
    splitLines(ownText(source.document.text)).filter((text, line) => text.trim() && !gone.has(line)).length +
    moves.length
  );
}
