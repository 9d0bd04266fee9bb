// The crosses and ticks with which people mark an example as wrong or as right, in any language.
export const WRONG_MARKS = '❌❎✗✘✖🚫⛔👎';
const RIGHT_MARKS = '✅✓✔👍';

const isMark = (character: string): boolean => (WRONG_MARKS + RIGHT_MARKS).includes(character);
const isCross = (character = ' '): boolean => WRONG_MARKS.includes(character);

export function startsWithCross([first]: string): boolean {
  return isCross(first);
}

export function hasCross(text: string): boolean {
  return [...WRONG_MARKS].some((cross) => text.includes(cross));
}

export function firstMarkIsCross(text: string): boolean {
  return isCross([...text].find(isMark));
}

/** Undefined when `text` has neither a cross nor a tick. */
export function lastMarkIsCross(text: string): boolean | undefined {
  const mark = [...text].findLast(isMark);
  return mark === undefined ? undefined : isCross(mark);
}
