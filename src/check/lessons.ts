// Spares a rule the search of history for each claim that an earlier run has settled, and that no change since can have
// broken or mended. What the files as they stand show of a claim is worked out anew.
import { crc32 } from 'node:zlib';
import type { Affected, Claim, KindEntry } from '../claims/claim.js';
import type { Guide, History } from '../claims/history/breakage.js';
import type { Problem, Rule, RuleContext, RuleEntry } from '../lint/rule.js';
import { type Change, undoing } from '../repo/change/change.js';
import { groupedBy } from '../text/groups.js';
import { onceForEach } from '../text/once.js';
import { isTouched, type Text } from '../texts/index.js';

/** What one rule has learned of one file. */
interface Lesson {
  /** A checksum of its texts. */
  version: number;
  /** A checksum of each claim that no commit broke. */
  sound: number[];
  /** What was said of the claims that a commit broke. */
  broken: (Problem & { doubts?: string[] })[];
  /** There was nothing else to say, so the file need not even be parsed. */
  isComplete: boolean;
}

/** By rule and path. */
export type Lessons = Record<string, Lesson | undefined>;

/** `commits` are those since `before` was learned. The rules fill `after`. */
interface Course {
  history: History;
  commits: readonly Change[];
  texts(): readonly Text[];
  before: Readonly<Lessons>;
  after: Lessons;
  onProgress?: Guide['onProgress'];
}

/** What may have happened to the claims of one kind since the lessons were learned. */
interface Since {
  mayBreak: Affected;
  mayMend: Affected;
  /** A lesson is about a commit, so it takes nothing that an uncommitted edit may have decided. */
  isCommitted(text: Text, words: string): boolean;
}

export function withLessons(entry: RuleEntry, course: Course): RuleEntry {
  const { kind } = entry.reach;
  if (!kind) return entry;
  const load: RuleEntry['load'] = async () => {
    const [{ default: check }, since] = [await entry.load(), await sinceOf(entry.id, kind, course)];
    return { default: (context) => runWithLessons(entry.id, check, context, since, course) };
  };
  return { ...entry, load };
}

function runWithLessons(id: string, check: Rule, context: RuleContext, since: Since, course: Course): Problem[] {
  const files = new Map<string, Review>();
  for (const [path, texts] of groupedBy(context.files, (text) => text.path))
    files.set(path, new Review(texts, course.before[`${id} ${path}`], since));
  const history = course.history.guidedBy({
    needsSearch: (claim) => files.get(claim.file.path)?.needsSearch(claim) ?? true,
    onSearched: (claim, isLost) => files.get(claim.file.path)?.onSearched(claim, isLost),
    onProgress: course.onProgress,
  });
  const open = context.files.filter(({ path }) => !files.get(path)?.isSettled);
  const found = groupedBy(open.length > 0 ? check({ ...context, history, files: open }) : [], ({ file }) => file);
  return [...files].flatMap(([path, review]) => {
    const { problems, lesson } = review.conclude(found.get(path) ?? []);
    course.after[`${id} ${path}`] = lesson;
    return problems;
  });
}

/** One rule's pass over one file, from its old lesson to its new one. */
class Review {
  /** The old lesson says all that there is to say. */
  readonly isSettled: boolean;
  readonly #texts: readonly [Text, ...Text[]];
  readonly #since: Since;
  readonly #version: number;
  readonly #wasSound: ReadonlySet<number>;
  /** What the old lesson says of broken claims and is still true, by subject. */
  readonly #recalled: Map<string | undefined, Lesson['broken']>;
  readonly #sound = new Set<number>();
  readonly #lost = new Map<number, string>();

  constructor(texts: [Text, ...Text[]], old: Lesson | undefined, since: Since) {
    [this.#texts, this.#since, this.#version] = [texts, since, versionOf(texts)];
    this.#wasSound = new Set(old?.sound);
    const same = old?.version === this.#version ? old : undefined;
    const mayDiffer = ({ subject = '', message, repair }: Problem): boolean =>
      [subject, message, repair?.text].some((words) => words && (since.mayBreak(words) || since.mayMend(words)));
    const outdated = same?.broken.filter(mayDiffer) ?? [];
    this.#recalled = groupedBy(same?.broken ?? [], ({ subject }) => subject);
    for (const { subject } of outdated) this.#recalled.delete(subject);
    this.isSettled =
      same?.isComplete === true && outdated.length === 0 && !texts.some(({ text }) => since.mayBreak(text));
  }

  needsSearch(claim: Claim<unknown>): boolean {
    if (this.#recalled.has(claim.subject)) return false;
    const sum = sumOf(claim);
    if (!this.#wasSound.has(sum) || this.#since.mayBreak(claim.subject)) return true;
    this.#sound.add(sum);
    return false;
  }

  onSearched(claim: Claim<unknown>, isLost: boolean): void {
    if (isLost) this.#lost.set(sumOf(claim), claim.subject);
    else if (this.#since.isCommitted(claim.file, claim.subject)) this.#sound.add(sumOf(claim));
  }

  /** The rule was not told of the recalled losses, so what it `found` of those subjects gives way. */
  conclude(found: readonly Problem[]): { problems: Problem[]; lesson: Lesson } {
    const isCommitted = (words: string): boolean => this.#since.isCommitted(this.#texts[0], words);
    const [recalled, lost] = [[...this.#recalled.values()].flat(), new Set(this.#lost.values())];
    const fresh = found.filter(({ subject }) => !this.#recalled.has(subject));
    const passing = new Set(
      fresh
        .filter(({ subject = '', message }) => !lost.has(subject) || !isCommitted(subject) || !isCommitted(message))
        .map(({ subject }) => subject),
    );
    const lasting = fresh.filter(({ subject }) => !passing.has(subject));
    return {
      problems: [...recalled.map(({ doubts, ...problem }) => ({ ...problem, doubtIds: () => doubts ?? [] })), ...fresh],
      lesson: {
        version: this.#version,
        sound: [...(this.isSettled ? this.#wasSound : this.#sound)].filter((sum) => !this.#lost.has(sum)),
        broken: [...recalled, ...lasting.map((problem) => ({ ...problem, doubts: problem.doubtIds?.() }))],
        isComplete: this.isSettled || (passing.size === 0 && this.#texts.every(({ text }) => isCommitted(text))),
      },
    };
  }
}

async function sinceOf(id: string, kind: KindEntry, { history, commits, texts, before }: Course): Promise<Since> {
  const edits = [history.uncommittedChange() ?? []].flat();
  const hasBroken = Object.keys(before).some((key) => key.startsWith(`${id} `) && before[key]?.broken.length);
  // A change can mend only what taking it back would break.
  const byEdits = await affectedByAny(kind, texts, [...edits, ...edits.map(undone)]);
  return {
    mayBreak: await affectedByAny(kind, texts, [...commits, ...edits]),
    mayMend: await affectedByAny(kind, texts, hasBroken ? [...commits, ...edits].map(undone) : []),
    isCommitted: (text, words) => !edits.some((edit) => isTouched(edit, text)) && !byEdits(words),
  };
}

const undone = onceForEach(undoing);

async function affectedByAny(kind: KindEntry, texts: Course['texts'], changes: readonly Change[]): Promise<Affected> {
  const tests: (Affected | undefined)[] = [];
  for (const change of changes) tests.push(await change.snapshot.memo(kind, () => kind.affectedBy(change, texts)));
  return (words) => tests.some((test) => test?.(words));
}

const versionOf = (texts: readonly Text[]): number =>
  texts.reduce(
    (sum, { text, role, folder, names, embedded }) =>
      crc32(text, crc32(JSON.stringify([role, folder, names, embedded?.placeOf({ start: 0, end: 0 })]), sum)),
    0,
  );

/** What a claim means may depend on the lines around it, so an edit of its section makes it another. */
function sumOf({ file: text, span, subject, identity, words }: Claim<unknown>): number {
  const section = sectionsOf(text).find(({ end }) => span.start < end);
  return crc32(JSON.stringify([subject, identity, words, text.role]), section?.sum);
}

const sectionsOf = onceForEach(({ text }: Text) => {
  let end = 0;
  return text.split(/^(?=#+ )/m).map((section) => ({ end: (end += section.length), sum: crc32(section) }));
});
