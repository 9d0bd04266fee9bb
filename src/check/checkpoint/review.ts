// One rule's pass over the claims of one file, from its old lesson to its new one. History is searched only for the
// claims that the old one does not settle.
import type { Claim } from '../../claims/claim.js';
import type { Problem } from '../../lint/rule.js';
import type { Change } from '../../repo/change/change.js';
import type { Span } from '../../text/edits.js';
import { groupedBy } from '../../text/groups.js';
import { isTouched, type Text } from '../../texts/index.js';
import type { Effect } from './since.js';
import { partAt, type Part, sectionsOf, sumOfClaim, sumOfTexts } from './sums.js';

/** What one rule has learned of one file. */
export interface Lesson {
  /** A checksum of its texts. Without one, the lesson leaves out what uncommitted edits decided. */
  version?: number;
  /** What the files showed as they stood. */
  standing: Problem[];
  /** What was said of the claims that a change broke. */
  lost?: Lost[];
  /** A checksum of each claim that none broke. */
  sound?: number[];
}

interface Lost {
  problem: Problem;
  section?: Part;
}

export class Review {
  /** The old lesson says all that there is to say. */
  readonly isSettled: boolean;
  readonly #texts: readonly [Text, ...Text[]];
  readonly #old: Lesson | undefined;
  readonly #since: readonly Effect[];
  /** What the old lesson says of lost claims and is still true, by where each starts. */
  readonly #recalled: Map<number | undefined, Lost[]>;
  /** The subjects of the other claims, by checksum. */
  readonly #sound = new Map<number, string>();
  readonly #lost = new Set<string | undefined>();
  #wasSound: ReadonlySet<number> | undefined;

  constructor(texts: readonly [Text, ...Text[]], old: Lesson | undefined, since: readonly Effect[]) {
    [this.#texts, this.#old, this.#since] = [texts, old, since];
    const isSame = old?.version === sumOfTexts(texts);
    const kept = (old?.lost ?? [])
      .filter(({ problem }) => !since.some(({ mayAlterLost }) => mayAlterLost(problem)))
      .flatMap((lost) => (isSame ? lost : (movedInto(texts[0], lost) ?? [])));
    this.#recalled = groupedBy(kept, ({ problem }) => problem.span?.start);
    this.isSettled = isSame && kept.length === old.lost?.length && !since.some((each) => this.#isAltered(each, old));
  }

  /** The changes that may have broken the claim; undefined when any commit may have. */
  suspectsOf(claim: Claim<unknown>): readonly Change[] | undefined {
    const { file, span, subject } = claim;
    if (this.#isRecalled({ subject, span: file.embedded?.placeOf(span).span ?? span })) return [];
    const sum = sumOfClaim(claim);
    this.#sound.set(sum, subject);
    if (!(this.#wasSound ??= new Set(this.#old?.sound)).has(sum)) return undefined;
    return this.#since.flatMap(({ changes, mayBreak }) => (mayBreak(subject) ? changes : []));
  }

  onLost(claim: Claim<unknown>): void {
    this.#sound.delete(sumOfClaim(claim));
    this.#lost.add(claim.subject);
  }

  /** The problems that are not worked out again. */
  recalled(): Problem[] {
    const lost = [...this.#recalled.values()].flat().map(({ problem }) => problem);
    return [...lost, ...((this.isSettled && this.#old?.standing) || [])].filter(({ unknown }) => !unknown);
  }

  /** The rule was not told of the recalled losses, so what it `found` of those claims gives way. */
  conclude(
    found: readonly Problem[],
    { byCommits, byEdits }: Record<'byCommits' | 'byEdits', Effect>,
    lastCommitted: Lesson | undefined,
  ): { problems: Problem[]; committed: Lesson; withEdits?: Lesson } {
    const [text] = this.#texts;
    const fresh = found.filter((problem) => !this.#isRecalled(problem));
    const sectionOf = ({ span }: Problem): Part | undefined =>
      span && !text.embedded ? partAt(sectionsOf(text), span.start) : undefined;
    const lost = fresh
      .filter(({ subject }) => this.#lost.has(subject))
      .map((problem): Lost => ({ problem: shortened(problem), section: sectionOf(problem) }))
      .concat(...this.#recalled.values());
    const standing = fresh.filter(({ subject }) => !this.#lost.has(subject)).map(shortened);
    const whole: Lesson = { version: sumOfTexts(this.#texts), standing, lost, sound: [...this.#sound.keys()] };
    const problems = [...this.recalled(), ...fresh];

    const isEdited = byEdits.changes.some((edit) => isTouched(edit, text));
    const lasting = lost.filter(({ problem }) => !byEdits.mayAlterLost(problem));
    const wasSound = new Set(lastCommitted?.sound);
    const isDecided = (subject: string): boolean => isEdited || byEdits.mayBreak(subject) || byEdits.mayMend(subject);
    const staysSound = (sum: number, subject: string): boolean => wasSound.has(sum) && !byCommits.mayBreak(subject);
    const sound = [...this.#sound].flatMap(([sum, subject]) =>
      staysSound(sum, subject) || !isDecided(subject) ? sum : [],
    );
    const isWhole = lasting.length === lost.length && sound.length === this.#sound.size;
    return isWhole && !isEdited && !this.#isAltered(byEdits, whole)
      ? { problems, committed: whole }
      : { problems, committed: { standing: [], lost: lasting, sound }, withEdits: whole };
  }

  #isRecalled({ span, subject }: Pick<Problem, 'span' | 'subject'>): boolean {
    return this.#recalled.get(span?.start)?.some(({ problem }) => problem.subject === subject) === true;
  }

  #isAltered({ mayBreak, mayMend, mayAlterStanding }: Effect, { standing }: Lesson): boolean {
    return (
      this.#texts.some(({ text }) => mayBreak(text) || (standing.length > 0 && mayMend(text))) ||
      standing.some(mayAlterStanding)
    );
  }
}

/** Of an unknown claim, only what tells when to judge it again. */
function shortened(problem: Problem): Problem {
  const { span, subject, unknown } = problem;
  return unknown ? { file: '', span, subject, unknown, message: '' } : problem;
}

/** At its place in an edited text; undefined when its section was edited too. */
function movedInto(text: Text, { problem, section: old }: Lost): Lost | undefined {
  const [section, twin] = sectionsOf(text).filter(({ sum }) => sum === old?.sum);
  if (!old || !section || twin) return undefined;
  const by = section.start - old.start;
  const moved = <T extends Span>(span?: T): T | undefined =>
    span && { ...span, start: span.start + by, end: span.end + by };
  return { problem: { ...problem, span: moved(problem.span), repair: moved(problem.repair) }, section };
}
