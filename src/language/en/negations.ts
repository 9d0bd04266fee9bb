// The lists of negations, side by side. They differ because each answers another question: "the tests do not use a
// server" denies something, but forbids nothing. A new way to forbid usually belongs in each of them.

/** A ban in any position, and for every question. */
const BANS = `under no circumstances`;

/** Is the thing that follows denied? A match only sets a claim aside, so this list is the widest. */
export const DENYING = `never, not, no (?:need|longer|more|running|using), nor, neither, cannot, [a-z]+n't, dont,
  avoid(?:ing)?, stop (?:using|running), refrain, resist, (?:forbidden|prohibited|wrong|tempted|tempting) to, forbids?,
  prohibits?, bans?, disallows?, ${BANS}`;

/** Is the sentence a prohibition? */
export const FORBIDDING = `(?:must|should|shall)(?: not|n't| never), forbidden, prohibited, not (?:allowed|permitted),
  off[- ]limits, ${BANS}`;

/** The same, for words that forbid only at the start of a clause. */
export const FORBIDDING_ORDER = `(?:never|do not|don'?t|avoid|refrain from)(?! (?:forget|hesitate|worry|need|have to))`;

/** Is one rule the opposite of another? A match is cut out of the rule, so it must be the whole negation and no more. */
export const INVERTING = `${BANS}, never, not, no, avoid, refrain from, cannot, (?:do|does|must|should|ca|wo)n'?t,
  (?:it is )?(?:forbidden|prohibited) to, instead of, rather than`;
