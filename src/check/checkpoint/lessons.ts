// Spares a rule each text whose verdict no change since the checkpoint can have altered.
import type { KindEntry } from '../../claims/claim.js';
import type { Guide, History } from '../../claims/history/breakage.js';
import type { Problem, RuleContext, RuleEntry } from '../../lint/rule.js';
import type { Change } from '../../repo/change/change.js';
import { groupedBy } from '../../text/groups.js';
import type { Text } from '../../texts/index.js';
import { problemsOf } from '../run.js';
import { type Lesson, Review } from './review.js';
import { altersSetting, effectOf } from './since.js';
import { sumOfTexts } from './sums.js';

/** By rule and path. `withEdits` differs from what holds for the commit, and lasts as long as the uncommitted edits do. */
export type Lessons = Record<string, { committed?: Lesson; withEdits?: Lesson } | undefined>;

/** The rules fill `after`. */
export interface Course {
  history: History;
  /** The commits since `before` was learned. */
  commits: readonly Change[];
  /** The uncommitted change, if there is one. */
  edits: readonly Change[];
  /** That is as it was when `before` was learned. */
  hasSameEdits: boolean;
  texts: readonly Text[];
  before: Readonly<Lessons>;
  after: Lessons;
  verbose?: boolean;
  onProgress?: Guide['onProgress'];
}

/** The rule is loaded only if a text is left to judge. */
export function solveWithLessons(rule: RuleEntry, context: RuleContext, course: Course): Promise<Problem[]> {
  if (rule.reach.kind) return judgeClaims(rule, rule.reach.kind, context, course);
  const readsMap = rule.topic === 'map' && (context.map !== undefined || context.config.map !== undefined);
  return readsMap ? problemsOf(rule, context) : judgeTexts(rule, context, course);
}

function lessonOf({ before, hasSameEdits }: Course, key: string): Lesson | undefined {
  return (hasSameEdits ? before[key]?.withEdits : undefined) ?? before[key]?.committed;
}

/** A rule that judges each text alone has a lesson for each file. Any other has one for all texts. */
async function judgeTexts(rule: RuleEntry, context: RuleContext, course: Course): Promise<Problem[]> {
  const { id, topic } = rule;
  const isAlone = topic === 'wording' || topic === 'loading';
  const isAlteredBy = (changes: readonly Change[]): boolean =>
    topic !== 'wording' && topic !== 'repetition' && altersSetting(changes, { byEdits: topic === 'file' });
  const dependsOnEdits = isAlteredBy(course.edits);
  const isOutdated = isAlteredBy(course.commits) || (dependsOnEdits && !course.hasSameEdits);
  const compared = topic === 'repetition' ? context.instructions : [...course.texts, ...context.files];
  const groups = isAlone ? groupedBy(context.files, ({ path }) => path) : new Map([['', compared]]);
  const parts = Array.from(groups, ([path, texts]: [string, readonly Text[]]) => {
    // A config's commands are only a part of their file, so the whole file counts, once.
    const wholeFiles = Array.from(groupedBy(texts, (text) => text.path).values(), ([text]) =>
      text.embedded ? { ...text, text: context.snapshot.text(text.path) ?? '' } : text,
    );
    const version = sumOfTexts(wholeFiles);
    const old = isOutdated ? undefined : lessonOf(course, `${id} ${path}`);
    return { path, texts, version, known: old?.version === version ? old.standing : undefined };
  });
  const open = parts.filter(({ known }) => !known);
  const files = isAlone ? open.flatMap(({ texts }) => texts) : context.files;
  const fresh = open.length > 0 ? await problemsOf(rule, { ...context, files }) : [];
  const found = groupedBy(fresh, ({ file }) => (isAlone ? file : ''));
  return parts.flatMap(({ path, version, known = found.get(path) ?? [] }) => {
    course.after[`${id} ${path}`] = { [dependsOnEdits ? 'withEdits' : 'committed']: { version, standing: known } };
    return known;
  });
}

async function judgeClaims(rule: RuleEntry, kind: KindEntry, context: RuleContext, course: Course): Promise<Problem[]> {
  const { commits, edits, hasSameEdits, texts: all, before, after, verbose, onProgress } = course;
  const keyOf = (path: string): string => `${rule.id} ${path}`;
  const failing = context.files.filter(({ path }) => {
    const old = lessonOf(course, keyOf(path));
    return old && old.standing.length + (old.lost?.length ?? 0) > 0;
  });
  const effectOfEdits = (): ReturnType<typeof effectOf> => effectOf(edits, kind, { all, failing: all });
  const byCommits = await effectOf(commits, kind, { all, failing });
  const since = [byCommits, ...(hasSameEdits ? [] : [await effectOfEdits()])];
  const reviews = new Map<string, Review>();
  for (const [path, texts] of groupedBy(context.files, (text) => text.path)) {
    const old = lessonOf(course, keyOf(path));
    reviews.set(path, new Review(texts, verbose ? { standing: [], sound: old?.sound } : old, since));
  }
  const history = course.history.guidedBy({
    suspectsOf: (claim) => reviews.get(claim.file.path)?.suspectsOf(claim),
    onLost: (claim) => reviews.get(claim.file.path)?.onLost(claim),
    onProgress,
  });
  const files = context.files.filter(({ path }) => !reviews.get(path)?.isSettled);
  const fresh = files.length > 0 ? await problemsOf(rule, { ...context, history, files }) : [];
  const found = groupedBy(fresh, ({ file }) => file);
  const byEdits = files.length > 0 ? (since[1] ?? (await effectOfEdits())) : undefined;
  return [...reviews].flatMap(([path, review]) => {
    const old = before[keyOf(path)];
    if (review.isSettled || !byEdits) {
      after[keyOf(path)] = hasSameEdits ? old : { committed: old?.committed };
      return review.recalled();
    }
    const { problems, ...lessons } = review.conclude(found.get(path) ?? [], { byCommits, byEdits }, old?.committed);
    after[keyOf(path)] = lessons;
    return problems;
  });
}
