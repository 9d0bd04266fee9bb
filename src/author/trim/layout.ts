// Which lines a set of moves leaves in the file, and where the pointers stand.
import { generatedSpans, ownText } from '../../markdown/generated.js';
import { outlineOf } from '../../markdown/outline.js';
import { splitLines } from '../../text/lines.js';
import { type Chapter, chaptersOf, hasHeading, ownLines, withChildren, withParents } from './chapters.js';
import type { Move } from './moves.js';
import { byDestination } from './naming.js';
import { firstOf, lastOf, type Source } from './source.js';

/** The list of an earlier run. A section of that title which the team wrote holds other lines. */
export function earlierList(source: Source): Chapter | undefined {
  const isPointer = (text = ''): boolean =>
    !text.trim() ||
    /^- .*`\S*(?:agents\/docs|docs\/agents|agent-docs)\/[\w-]+\.md`|^- .*\/(?:AGENTS|CLAUDE|GEMINI)\.md`/.test(text);
  return chaptersOf(source).find(
    ({ title, lines }) =>
      source.language.pointersTitles.includes(title) &&
      lines.length > 0 &&
      lines.every((line) => isPointer(source.lines[line])),
  );
}

/** An only pointer stands where its text stood. More are gathered in one list, and the headings leave. */
export const hasList = (moves: readonly Move[]): boolean => moves.length > 1;

/** The moves that leave a line in their place. */
export const signedMoves = (moves: readonly Move[]): Move[] =>
  moves.filter(({ keepsHeading }) => keepsHeading || !hasList(moves));

export function goneLines(source: Source, moves: readonly Move[]): Set<number> {
  const gone = new Set(moves.flatMap(({ lines, kept }) => lines.filter((line) => !kept.includes(line))));
  const signed = signedMoves(moves).map(({ chapter }) => chapter);
  const touched = new Set(moves.flatMap(({ parts }) => parts.flatMap(withParents)));
  const isEmptied = (chapter: Chapter): boolean =>
    touched.has(chapter) && !signed.includes(chapter) && chapter.lines.every((line) => gone.has(line));
  for (const chapter of touched)
    if (!chapter.isTop && withChildren(chapter).every(isEmptied)) for (const line of chapter.heading) gone.add(line);

  // Of two rules, `---`, with nothing left between them, one is enough.
  const pointers = [
    ...signed.map((chapter) => signLine(source, chapter)),
    ...(hasList(moves) ? [listLine(source)] : []),
  ];
  let isAfterRule = false;
  for (const block of moves.length > 0 ? source.document.tree.children : []) {
    const lines = source.linesOf(block);
    if (block.type === 'thematicBreak' && isAfterRule) gone.add(firstOf(lines));
    else if (lines.some((line) => !gone.has(line) || pointers.includes(line)))
      isAfterRule = block.type === 'thematicBreak';
  }
  return gone;
}

/** The last line of the chapter's own text, or else of its heading. */
function endOf(chapter: Chapter): number {
  return lastOf([...chapter.heading, ...ownLines(chapter)]);
}

/** The line after which a chapter's pointer stands: its end, or else above the generated block in which it ends. */
export function signLine(source: Source, chapter: Chapter): number {
  const end = endOf(chapter);
  const block = generatedSpans(source.document.text)
    .map(source.linesOf)
    .find((lines) => lines.slice(0, -1).includes(end));
  return block ? firstOf(block) - 1 : end;
}

/** The line after which the list stands: it ends the team's own text, but follows no fence that is never closed. */
export function listLine(source: Source): number {
  const generated = generatedSpans(source.document.text).flatMap(source.linesOf);
  const last = outlineOf(source.document).leaves.at(-1)?.node;
  const fence = last?.type === 'code' ? source.linesOf(last) : [];
  const unclosed = /^\s*(?:`{3,}|~{3,})\s*$/.test(source.lines[lastOf(fence)] ?? '') ? [] : fence;
  const ends = chaptersOf(source)
    .filter((chapter) => chapter.isTop || hasHeading(chapter))
    .concat(earlierList(source) ?? [])
    .map(endOf);
  return (
    ends.findLast((end) => !unclosed.includes(end) && !(generated.includes(end) && generated.includes(end + 1))) ?? 0
  );
}

/** The lines that count toward the cap afterwards. */
export function sizeAfter(source: Source, moves: readonly Move[]): number {
  const gone = goneLines(source, moves);
  const left = splitLines(ownText(source.document.text)).filter((text, line) => text.trim() && !gone.has(line));
  const list = hasList(moves) ? byDestination(moves).length + Number(!earlierList(source)) : 0;
  return left.length + signedMoves(moves).length + list;
}
