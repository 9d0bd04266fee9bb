import type { Span } from '../../../text/edits.js';

/** A bullet, a number or a table's bar, and then the marks that open a code span. */
const ITEM_START = /^[ \t>]*(?:[-*+|]|\d+[.)])[ \t]*[*_]*`$/;
const LIST_END = /\n\s*\n|\n#/;

/** The mentions with which the items of a list or the rows of a table start, list by list. */
export function listsOf<T extends Span>(text: string, mentions: readonly T[]): T[][] {
  const lists: T[][] = [];
  for (const mention of mentions) {
    const before = text.slice(Math.max(0, mention.start - 40), mention.start);
    if (!ITEM_START.test(before.slice(before.lastIndexOf('\n') + 1))) continue;
    const last = lists.at(-1)?.at(-1);
    if (last && !LIST_END.test(text.slice(last.end, mention.start))) lists.at(-1)?.push(mention);
    else lists.push([mention]);
  }
  return lists;
}
