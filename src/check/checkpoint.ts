// What a commit did never changes, so `check` keeps what history has taught it, for any kind of claim. The next run asks
// what the commits since can affect, as the gate does, and searches again only for that (lessons.ts).
import { openCache } from '../cache/keyed.js';
import type { Guide, History } from '../claims/history/breakage.js';
import { hasMissedObjects } from '../repo/git/objects.js';
import { isPartial, shallowBoundary, stateFolder } from '../repo/repository.js';
import { type Text, textsOf } from '../texts/index.js';
import type { FullFinding } from './finding.js';
import { type Lessons, withLessons } from './lessons.js';
import type { Job } from './plan.js';
import { runWithAdvice, type Subject } from './run.js';

interface Checkpoint {
  commit: string;
  /** How many commits before it history was last searched in full. */
  age: number;
  lessons: Lessons;
}

/** Enough to come back from another branch, an amend or a rebase. */
const KEPT = 4;
/** Asking about more commits, one by one, costs more than a new search. */
const MOST_SINCE = 40;
/** A search looks back only so far, and what has passed out of its sight must not be kept for ever. */
const MOST_AGE = 200;

/** The findings of `runWithAdvice`. Without `saves`, as for a part of the texts, the checkpoints stay as they are. */
export async function runFromCheckpoint(
  subject: Subject,
  history: History,
  jobs: readonly Job[],
  { saves, onProgress }: { saves: boolean; onProgress?: Guide['onProgress'] },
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
  const commits = since?.commits.map((commit) => log.changeOf(commit)) ?? [];
  const next: Checkpoint = { commit: log.tip, age: (last?.age ?? 0) + commits.length, lessons: {} };
  const texts = (): readonly Text[] => textsOf(subject.snapshot, subject.config);
  const course = { history, commits, texts, before: last?.lessons ?? {}, after: next.lessons, onProgress };
  const run = (): Promise<FullFinding[]> =>
    runWithAdvice(
      { ...subject, history },
      jobs.map((job) => ({ ...job, rule: withLessons(job.rule, course) })),
    );
  const findings = await (last ? run() : log.readAheadDuring(run));
  if (saves && !(hasMissedObjects(log.repository) && isPartial(log.repository)))
    cache.write([next, ...saved.filter(({ commit }) => commit !== next.commit)].slice(0, KEPT));
  return findings;
}
