// The notes that so many commits show that people learn to skip them.
import { type Frequency, frequenciesOf, recentCommits } from '../../map/frequency.js';
import type { MapFile, ValidMap } from '../../map/load.js';
import type { Note } from '../../map/notes.js';
import type { Repository } from '../../repo/repository.js';
import { locator } from '../../text/lines.js';
import { count, printable, shortened } from '../../text/wording.js';
import type { Diagnosis } from './diagnosis.js';

/** A note is loud when more than this share of commits show it. */
const LOUD = 0.25;
const MOST_NAMED = 8;
const TEXT_LENGTH = 50;

const WAYS_TO_NARROW: Record<Note['kind'], string> = {
  check: 'give it "quiet": true, and verify still runs it',
  risk: 'narrow it with "files", "on", "matching" or "unless"',
  rule: 'narrow it with "files", "on" or "matching"',
  requires: 'narrow its "when", or widen its "also"',
  dependent: 'narrow its "files"',
  deprecated: 'narrow the "files" of its group',
};
/** readfirst rejects the keys that narrow a note. */
const WAY_FOR_READFIRST = 'give it fewer files, or move it to the instructions';

export function diagnoseLoudNotes(repository: Repository, map: MapFile | undefined): Diagnosis[] {
  if (!map?.data) return [];
  const commits = recentCommits(repository);
  const loud = frequenciesOf(map, commits).filter(({ shown }) => shown > commits.length * LOUD);
  const messages = loud.slice(0, MOST_NAMED).map((frequency) => describe(map, frequency, commits.length));
  if (loud.length > MOST_NAMED)
    messages.push(`${count(loud.length - MOST_NAMED, 'more note')} on over a quarter of them`);
  return messages.map((message) => ({ subject: 'notes', status: 'note', message }));
}

function describe(map: ValidMap, { note, entries, shown }: Frequency, commits: number): string {
  const { line } = locator(map.text)(Math.min(...entries.map(({ at }) => map.spanOf(at).start)));
  const others = entries.length > 1 ? ` and ${count(entries.length - 1, 'more place')}` : '';
  const text = printable(shortened(note.text, TEXT_LENGTH));
  const way = map.isReadfirst ? WAY_FOR_READFIRST : WAYS_TO_NARROW[note.kind];
  return `"${text}" (${map.path}:${line}${others}) is shown on ${shown} of the last ${commits} commits: ${way}`;
}
