import { grouped } from '../text/wording.js';
import type { Problem } from './rule.js';

/** Says that `subject` has `size` of `things`, more than `cap`. */
export function overCap(
  subject: string,
  size: number,
  things: string,
  cap: number,
): Pick<Problem, 'message' | 'draftMessage' | 'size'> {
  const measure = `${grouped(size)} ${things}; the cap is ${grouped(cap)}.`;
  return { message: `${subject} has ${measure}`, draftMessage: `${subject} would have ${measure}`, size };
}
