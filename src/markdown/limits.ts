import { LIMITS } from '../text/limits.js';
import { locator, splitLines } from '../text/lines.js';
import { grouped } from '../text/wording.js';

const CONTAINER_MARK = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])/y;
/** The start of a line that has room for too many such marks. */
const LONG_OPENING = new RegExp(String.raw`^[-*+>\d.) \t]{${LIMITS.nesting},}`, 'gm');
const STARTS_BLOCK = /^\s*(?:$|[-*+#>|]\s|\d+[.)]\s)/;
/** The line under a table's head, such as `|---|:-:|`. */
export const DELIMITER_ROW = /^(?=[^|:\r\n]*[|:])(?=[^-\r\n]*-)[-|:> \t]+$/m;
const FENCE = /^\s*(?:```|~~~)/;

/** Which limit a text (or a size in bytes) is past, worded to follow the file's name. Found without parsing. */
export function pastLimit(content: string | number): string | undefined {
  const bytes = typeof content === 'string' ? Buffer.byteLength(content) : content;
  if (bytes > LIMITS.instructionBytes)
    return `has ${grouped(bytes)} bytes; the limit is ${grouped(LIMITS.instructionBytes)}`;
  return typeof content === 'number' ? undefined : (pastLines(content) ?? pastNesting(content) ?? pastMarks(content));
}

function pastLines(text: string): string | undefined {
  if (text.length <= LIMITS.instructionLines) return undefined;
  const lines = splitLines(text);
  const used = lines.at(-1) === '' ? lines.length - 1 : lines.length;
  if (used <= LIMITS.instructionLines) return undefined;
  return `has ${grouped(used)} lines; the limit is ${grouped(LIMITS.instructionLines)}`;
}

function pastNesting(text: string): string | undefined {
  const deep = [...text.matchAll(LONG_OPENING)].find(([opening]) => containersIn(opening) > LIMITS.nesting);
  return deep && `nests quotes and lists more than ${LIMITS.nesting} deep at line ${locator(text)(deep.index).line}`;
}

function pastMarks(text: string): string | undefined {
  if (text.split('\n\n').every(({ length }) => length <= LIMITS.inlineMarks)) return undefined;
  let [marks, fenced, inTable] = [0, false, false];
  for (const [index, line] of splitLines(text).entries()) {
    if (FENCE.test(line)) fenced = !fenced;
    // Marks are not paired across the rows of a table.
    inTable = inTable ? line.trim() !== '' : DELIMITER_ROW.test(line);
    if (inTable || STARTS_BLOCK.test(line)) marks = 0;
    if (!fenced) marks += line.match(/[[\]*<`]|\b_|_\b/g)?.length ?? 0;
    if (marks > LIMITS.inlineMarks)
      return `has more than ${grouped(LIMITS.inlineMarks)} brackets and emphasis marks in the paragraph at line ${index + 1}`;
  }
  return undefined;
}

/** Counts the marks that open a quote or a list item, and one for each four columns before the first. */
function containersIn(line: string): number {
  let opened = 0;
  for (CONTAINER_MARK.lastIndex = 0; CONTAINER_MARK.test(line);) opened += 1;
  return opened === 0 ? 0 : opened + Math.floor((line.length - line.trimStart().length) / 4);
}
