// `check` keeps what it has found at a commit, and what history has taught it. The next run asks what the changes since
// can affect, as the gate does (since.ts), and judges only that again (lessons.ts).
import { LINE_CAP } from '../../../rules/index.js';
import { openCache } from '../../cache/keyed.js';
import type { Guide, History } from '../../claims/history/breakage.js';
import { hasMissedObjects } from '../../repo/git/objects.js';
import { isPartial, shallowBoundary, stateFolder } from '../../repo/repository.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { textsOf } from '../../texts/index.js';
import type { FullFinding } from '../finding.js';
import { type Job, likelyCompared } from '../plan.js';
import { runRules, type Subject } from '../run.js';
import { type Course, type Lessons, solveWithLessons } from './lessons.js';
import { sumOfChange, sumOfTexts } from './sums.js';

interface Checkpoint {
  commit: string;
  /** How many commits before it history was last searched in full. */
  age: number;
  /** `Learned`, as JSON, so that only the checkpoint in use is parsed. */
  learned: string;
}

interface Learned {
  /** A checksum of the uncommitted change, if there was one. */
  edits?: number;
  lessons: Lessons;
  /** What to cut from each file that is over its cap, by the file's text and findings. */
  advice: Record<string, Pick<FullFinding, 'cuts' | 'hint'> | undefined>;
}

/** Enough to come back from another branch, an amend or a rebase. */
const KEPT = 4;
/** Asking about more commits, one by one, costs more than a new search. */
const MOST_SINCE = 40;
/** A search looks back only so far, and what has passed out of its sight must not be kept for ever. */
const MOST_AGE = 200;

interface Options {
  /** Without it, as for a part of the texts, the checkpoints stay as they are. */
  saves: boolean;
  /** A checkpoint keeps no reasons for what is not reported, so with this every claim is judged again. */
  verbose?: boolean;
  onProgress?: Guide['onProgress'];
}

/** The findings of `runWithAdvice`. Without `verbose`, unknown claims may be left out. */
export async function runFromCheckpoint(
  subject: Subject,
  history: History,
  jobs: readonly Job[],
  { saves, verbose, onProgress }: Options,
): Promise<FullFinding[]> {
  const { log } = history;
  const inputs = JSON.stringify([subject.config.written, [...shallowBoundary(log.repository)]]);
  const cache = openCache<Checkpoint[]>(stateFolder(log.repository), 'checkpoints', inputs);
  const saved = (cache.read() ?? []).filter(({ age }) => age < MOST_AGE);
  const since = log.sinceAnyOf(
    saved.map(({ commit }) => commit),
    MOST_SINCE,
  );
  const last = saved.find(({ commit }) => commit === since?.start);
  const before: Learned = last ? JSON.parse(last.learned) : { lessons: {}, advice: {} };
  const edit = history.uncommittedChange();
  const after: Learned = { edits: edit && sumOfChange(edit), lessons: {}, advice: {} };
  const course: Course = {
    history,
    commits: since?.commits.map((commit) => log.changeOf(commit)) ?? [],
    edits: edit ? [edit] : [],
    hasSameEdits: before.edits === after.edits,
    texts: textsOf(subject.snapshot, subject.config),
    before: before.lessons,
    after: after.lessons,
    verbose,
    onProgress,
  };
  for (const change of course.commits)
    Snapshot.preloadAll([change.snapshot, change.parents[0]], likelyCompared(change));
  const found = await runRules({ ...subject, history }, jobs, (rule, context) =>
    solveWithLessons(rule, context, course),
  );
  const findings = await withAdvice(found, subject, before, after);

  const next = { commit: log.tip, age: (last?.age ?? 0) + course.commits.length, learned: JSON.stringify(after) };
  const isNew = next.commit !== last?.commit || next.learned !== last.learned;
  if (saves && isNew && !(hasMissedObjects(log.repository) && isPartial(log.repository)))
    cache.write([next, ...saved.filter(({ commit }) => commit !== next.commit)].slice(0, KEPT));
  return findings;
}

async function withAdvice(
  findings: FullFinding[],
  subject: Subject,
  before: Learned,
  after: Learned,
): Promise<FullFinding[]> {
  for (const [at, finding] of findings.entries()) {
    if (finding.rule !== LINE_CAP) continue;
    const own = findings.filter(({ file, unknown }) => file === finding.file && !unknown);
    const text = sumOfTexts(subject.instructions.filter(({ path }) => path === finding.file));
    const key = [text, finding.size, ...own.map(({ rule, line }) => `${rule} ${line}`)].join();
    const { cuts, hint } = before.advice[key] ?? (await import('../cuts.js')).advised(finding, own, subject);
    findings[at] = { ...finding, ...(after.advice[key] = { cuts, hint }) };
  }
  return findings;
}
