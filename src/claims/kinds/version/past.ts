// The commit that replaced a value. The line that it changed is still there, so only files that set the thing today are read.
import { readBlobs } from '../../../repo/git/objects.js';
import { blobOf, type Commit } from '../../../repo/history/log.js';
import { partitionPoint } from '../../../text/lines.js';
import type { Claim, Losses, Past } from '../../claim.js';
import { lossFrom } from './loss.js';
import { statedIn, stepsIn } from './match.js';
import type { Mention } from './mentions.js';
import { isBorneOut, likeliest, valuesFor } from './survey.js';
import { formerOf, holdsValues } from './values.js';

/** What so many of the latest commits edited is read too, however unlikely a place for a setting. */
const LATEST = 20;
const MOST_EDITED = 100;
const MOST_FILES = 6;
/** A line may come true only after it is written, so a file's last edits are tried besides its first. */
const LAST_EDITS = 2;

export function traceValues(claims: readonly Claim<Mention>[], { log, now, originOf }: Past<Mention>): Losses<Mention> {
  const losses: Losses<Mention> = new Map();
  if (claims.length === 0) return losses;
  const latest = Array.from({ length: LATEST }, (_, age) => [...(log.at(age)?.paths.keys() ?? [])]).flat();
  const edited = new Set(latest.filter(holdsValues));
  const more = [...new Set([...[...edited].slice(0, MOST_EDITED), ...likeliest(edited)])];
  const suspects = claims.flatMap((claim) => {
    const values = valuesFor(claim, now, more);
    const files = [...new Set(values.map(({ file }) => file))].filter((file) => !isBorneOut(claim, values, file));
    const origin = files.length > 0 && originOf(claim);
    const commits = origin ? log.since(origin) : [];
    return files
      .filter((file, at) => at < MOST_FILES || edited.has(file))
      .map((file) => ({ claim, file, edits: commits.filter((commit) => formerOf(commit, file)) }));
  });
  const probesOf = (edits: Commit[]): Commit[] => [...edits.slice(0, LAST_EDITS), ...edits.slice(-1)];
  readBlobs(
    log.repository,
    suspects.flatMap(({ file, edits }) => probesOf(edits).map((edit) => blobOf(edit, file, 'before'))),
  );
  for (const { claim, file, edits } of suspects) {
    const heldBefore = (edit: Commit): boolean =>
      statedIn(log.snapshotOf({ age: edit.age + 1 }), formerOf(edit, file) ?? file, claim.target).length > 0;
    const held = losses.has(claim) ? undefined : probesOf(edits).find(heldBefore);
    if (!held) continue;
    const later = edits.slice(0, edits.indexOf(held));
    const since = edits[partitionPoint(later, (edit) => !heldBefore(edit))] ?? held;
    const change = log.changeOf(since);
    const loss = lossFrom(claim, stepsIn(change, file, claim.target), change.snapshot);
    if (loss) losses.set(claim, { ...loss, since });
  }
  return losses;
}
