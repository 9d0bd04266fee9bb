// A ban often goes on to say what to do instead: "Never run X directly: use Y". The ban does not hold for Y.
import { says } from '../cues.js';
import { listsProhibitions } from '../prohibition.js';
import type { Around } from './clauses.js';

const ORDER = ' ?(?:<restart>|<running>|<request>)';

/** The sentence up to its last colon before the span. */
export function labelIn({ before }: Around): string | undefined {
  return /^(.*)[:：][^:：]*$/.exec(before)?.[1];
}

function ordersAfterColon({ before }: Around): boolean {
  return says(before, `[:：]${ORDER}[^:：]*$`);
}

/**
 * Whether the span is surely in the remedy. Taking a ban for a remedy could block a commit, so a label must have named
 * in code what it forbids. "Never do this: run Y" has not.
 */
export function isInRemedy(line: Around, sentence: Around): boolean {
  const label = labelIn(sentence);
  if (label === undefined) return says(line.before, `(?:[;；.。,，—(]| - )${ORDER}`);
  return label.includes('§') && ordersAfterColon(sentence);
}

/** The wider test, for a caller that loses more by taking a remedy for a ban: "Never test by hand: run Y". */
export function mayBeInRemedy(sentence: Around): boolean {
  const label = labelIn(sentence);
  return label !== undefined && !listsProhibitions(label) && ordersAfterColon(sentence);
}
