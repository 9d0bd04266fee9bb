// The names that the code had when their lines were written, or lately, and has no more. Searching the whole tree at each
// such commit would be slow. A name can only have gone from a file that has changed since, so only those are read.
import { readBlobs } from '../../../repo/git/objects.js';
import { blobOf, type Commit, type Log } from '../../../repo/history/log.js';
import { groupedBy } from '../../../text/groups.js';
import type { Claim, Losses, Past } from '../../claim.js';
import { type Homes, homesIn } from './departures.js';
import { isManifest, isOwnFile } from './files.js';
import { lossFrom, mayBeOurs } from './loss.js';
import { isMigration } from './migrations.js';
import { keyOf, type Mention, type Name } from './name.js';
import { searchFor, survives, withoutPlainlyUsed } from './survival.js';

/** How many old versions of files are read. Lines that are older than those reach go unchecked. */
const MOST_VERSIONS = 5000;
/** A name may enter the code only after its line is written, so each of the latest commits is looked at too. */
const LATEST = 20;
/** Reading so many versions at once costs less than a call to git for each step of bisecting. */
const FEW_VERSIONS = 16;
/** A text is about as old as the oldest of its first few words. */
const FIRST_WORDS = 5;

/** A name, and the files that had it at a commit. */
interface Sighting {
  commit: Commit;
  homes: Homes;
}

const isLiving = (path: string): boolean => isOwnFile(path) && !isMigration(path);

export function traceNames(claims: readonly Claim<Mention>[], past: Past<Mention>): Losses<Mention> {
  const { log, now, originOf } = past;
  const isPackage = ({ target }: Claim<Mention>): boolean => target.sort === 'dependency';
  const packages = claims.filter(isPackage);
  const others = claims.filter((claim) => !isPackage(claim) && mayBeOurs(now, claim.target));
  const absent = withoutPlainlyUsed(now, others);
  const origins = absent.flatMap((claim) => originOf(claim) ?? []);
  const sightings = new Map([
    ...lastSightings(packages, spreadOverTexts(packages, past), isManifest, log),
    ...lastSightings(absent, origins, isLiving, log),
  ]);
  const suspects = [...packages, ...absent].filter(({ target }) => sightings.has(keyOf(target)));
  const names = suspects.map(({ target }) => target);
  searchFor(now, names, [...new Set([...sightings.values()].flatMap(({ homes }) => [...homes.keys()]))]);
  const gone = new Set<Name | undefined>(names.filter((name) => !survives(now, name)));
  const losses: Losses<Mention> = new Map();
  for (const claim of suspects.filter(({ target }) => gone.has(target) && !gone.has(target.whole))) {
    const seen = sightings.get(keyOf(claim.target));
    const end = seen && now.memo(seen, () => endOf(claim.target, seen, log));
    if (end && end.commit.age < (originOf(claim)?.age ?? 0))
      losses.set(claim, { ...lossFrom(claim, log.changeOf(end.commit), end.homes), since: end.commit });
  }
  return losses;
}

/** Any word may be a package's name, and dating each would be slow. These commits reach as far back as the texts do. */
function spreadOverTexts(claims: readonly Claim<Mention>[], { log, originOf }: Past<Mention>): Commit[] {
  const firstWords = [...groupedBy(claims, ({ file }) => file).values()].flatMap((all) => all.slice(0, FIRST_WORDS));
  const oldest = Math.max(0, ...firstWords.map((claim) => originOf(claim)?.age ?? 0));
  const ages = claims.length > 0 ? [oldest] : [];
  for (let age = LATEST; age < oldest; age = Math.ceil(age * 1.25)) ages.push(age);
  return ages.flatMap((age) => log.at(age) ?? []);
}

/** By key, the newest of `commits` and the latest ones at which a file that `counts` had each name. */
function lastSightings(
  claims: readonly Claim<Mention>[],
  commits: readonly Commit[],
  counts: (path: string) => boolean,
  log: Log,
): Map<string, Sighting> {
  const byAge = (a: Commit, b: Commit): number => a.age - b.age;
  const oldest = commits.toSorted(byAge).at(-1);
  const latest = oldest ? log.since(oldest).slice(1, LATEST + 1) : [];
  const steps: { commit: Commit; paths: string[] }[] = [];
  const blobs: string[] = [];
  for (const commit of [...new Set([...latest, ...commits])].sort(byAge)) {
    const between = log.since(commit).slice(steps.at(-1)?.commit.age);
    const changed = new Set(between.flatMap(({ paths }) => [...paths.keys()]));
    const paths = [...changed].filter((path) => counts(path) && isOwnFile(path));
    const ids = paths.flatMap((path) => log.snapshotOf(commit).blobId(path) ?? []);
    if (blobs.length + ids.length > MOST_VERSIONS) break;
    blobs.push(...ids);
    steps.push({ commit, paths });
  }
  // One call to git for all of them; the snapshots then find them read.
  readBlobs(log.repository, blobs);
  const sightings = new Map<string, Sighting>();
  const pending = new Map(claims.map(({ target }) => [keyOf(target), target]));
  for (const { commit, paths } of steps.filter((step) => step.paths.length > 0)) {
    for (const [key, homes] of homesIn(log.snapshotOf(commit), [...pending.values()], paths)) {
      sightings.set(key, { commit, homes });
      pending.delete(key);
    }
  }
  return sightings;
}

/** The commit that removed the last use, following the name from file to file, with the files that had it just before. */
function endOf(name: Name, seen: Sighting, log: Log): Sighting | undefined {
  const homesAt = (commit: Commit, files: readonly string[]): Homes | undefined =>
    homesIn(log.snapshotOf(commit), [name], files).get(keyOf(name));
  const files = [...seen.homes.keys()];
  const edits = log.since(seen.commit).filter(({ paths }) => files.some((file) => paths.has(file)));
  const versions = edits.flatMap((edit) =>
    files.flatMap((file) => (edit.paths.has(file) ? blobOf(edit, file, 'after') : [])),
  );
  if (versions.length <= FEW_VERSIONS) readBlobs(log.repository, versions);
  let { homes } = seen;
  let [lacking, having] = [-1, edits.length];
  while (having - lacking > 1) {
    const middle = (lacking + having) >> 1;
    const found = homesAt(edits[middle] ?? seen.commit, files);
    if (found) [having, homes] = [middle, found];
    else lacking = middle;
  }
  const commit = edits[lacking];
  const movedTo = commit && homesAt(commit, [...commit.paths.keys()].filter(isLiving));
  return commit && (movedTo ? endOf(name, { commit, homes: movedTo }, log) : { commit, homes });
}
