// On how many of the recent commits each note would have been shown. Hooks never ask.
import type { Change } from '../repo/change/change.js';
import { Log } from '../repo/history/log.js';
import { findCommit, type Repository } from '../repo/repository.js';
import { groupedBy } from '../text/groups.js';
import type { Entry } from './entries.js';
import { identityOf, matchesOnChange, type Note, type NoteMap, noteOf } from './notes.js';

export interface RecentCommit {
  paths: Change['paths'];
  /** Costs a call to git. */
  load(): Change;
}

export interface Frequency {
  note: Note;
  /** Where the map says it. A check often stands in many groups. */
  entries: Entry[];
  /** How many of the commits show it. */
  shown: number;
}

/** A share of fewer commits than this says nothing. */
const FEWEST_COMMITS = 10;
const MOST_COMMITS = 100;

/** Newest first, along first parents. Empty in a young repository, and in a clone too shallow to go by. */
export function recentCommits(repository: Repository): RecentCommit[] {
  const head = findCommit(repository, 'HEAD');
  if (head === undefined) return [];
  const log = new Log(repository, head);
  const commits = Array.from({ length: MOST_COMMITS }, (_, age) => log.at(age)).flatMap((commit) =>
    commit?.parent && commit.paths.size > 0 ? { paths: commit.paths, load: () => log.changeOf(commit) } : [],
  );
  return commits.length >= FEWEST_COMMITS ? commits : [];
}

/** The notes that any of the commits would show, the most frequent first. */
export function frequenciesOf(map: NoteMap, commits: readonly RecentCommit[]): Frequency[] {
  const showings = commits.flatMap((commit) =>
    matchesOnChange(map, commit.paths, commit.load).flatMap(({ entry }) => {
      const note = noteOf(entry);
      return note ? { note, entry, commit } : [];
    }),
  );
  return [...groupedBy(showings, ({ note }) => identityOf(note)).values()]
    .map((alike) => ({
      note: alike[0].note,
      entries: [...new Set(alike.map(({ entry }) => entry))],
      shown: new Set(alike.map(({ commit }) => commit)).size,
    }))
    .sort((a, b) => b.shown - a.shown);
}
