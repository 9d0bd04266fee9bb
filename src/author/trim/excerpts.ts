// The least of a chapter that holds some lines and still makes sense alone.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { says } from '../../language/cues.js';
import { hasCue } from '../../language/signposts.js';
import { type Chapter, leadsIn } from './chapters.js';
import { firstOf, lastOf, type Source } from './source.js';

/** In a list of so few items, any may be an exception to another. */
const SHORT_LIST = 3;
const SHORT_SAMPLE = 10;
/** The commands after such a line depend on it. */
const PREPARES = /^\s*(?:cd|source|export) \S+\s*(?:#.*)?$/;

interface Piece {
  lines: number[];
  /** What it needs around it: a lead-in, a table's head, the marks of a fence. */
  frame: number[];
}

/** The pieces of the chapter's own text that hold such a line. */
export function piecesWith(source: Source, { blocks }: Chapter, isHeld: (line: number) => boolean): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, block] of blocks.entries()) {
    const [opening, before] = [blocks[index - 2], blocks[index - 1]];
    const last = pieces.at(-1) ?? { lines: [], frame: [] };
    const isLed = !!before && leadsIn(source, before);
    // A sentence over a list may be its condition.
    const lead = isLed || (block.type === 'list' && before?.type === 'paragraph') ? [...last.frame, ...last.lines] : [];
    // "In the importer only:" still holds after its sample.
    const isUnderCondition =
      before?.type === 'code' && !!opening && leadsIn(source, opening) && says(toString(opening), '<reversal>');
    // A remark after a rule may be its exception.
    const isRemark = block.type === 'paragraph' && before?.type === 'paragraph' && !leadsIn(source, block);
    for (const { lines, frame } of piecesOf(source, block)) {
      const previous = pieces.at(-1);
      const refersBack = isUnderCondition || hasCue(source.lines[firstOf(lines)] ?? '', 'backward');
      // "Never do this:" needs all that it leads into.
      if (previous && (refersBack || ((isLed || isRemark) && last.lines.some(isHeld))))
        previous.lines.push(...frame, ...lines);
      else pieces.push({ lines, frame: [...lead, ...frame] });
    }
  }
  return pieces.filter(({ lines }) => lines.some(isHeld));
}

/** The items of a list, the rows of a table, or the commands of a long sample. Steps are one piece. */
function piecesOf(source: Source, block: RootContent): Piece[] {
  const all = source.linesOf(block);
  if (block.type === 'list' && !block.ordered && block.children.length > SHORT_LIST)
    return block.children.map((item) => ({ lines: source.linesOf(item), frame: [] }));
  if (block.type === 'table') return all.slice(2).map((line) => ({ lines: [line], frame: all.slice(0, 2) }));
  const isFenced = block.type === 'code' && /^\s*(?:```+|~~~+)\s*$/.test(source.lines[lastOf(all)] ?? '');
  if (!isFenced || source.sizeOf(all) <= SHORT_SAMPLE) return [{ lines: all, frame: [] }];

  const pieces: Piece[] = [];
  const frame = [firstOf(all), lastOf(all)];
  let comment: number[] = [];
  for (const line of all.slice(1, -1)) {
    const [above = '', text = ''] = source.lines.slice(line - 1, line + 1);
    if (!text.trim()) comment = [];
    else if (/^\s*#/.test(text)) comment = /^\s*#/.test(above) ? [...comment, line] : [line];
    else if (above.endsWith('\\')) pieces.at(-1)?.lines.push(line);
    else if (PREPARES.test(text)) frame.push(...comment, line);
    else pieces.push({ lines: [line], frame: [...frame, ...comment] });
  }
  return pieces;
}
