// The names that the code had when their lines were written, or lately, and has no more. Searching the whole tree at each
// such commit would be slow. A name can only have gone from a file that has changed since, so only those are read.
import { readBlobs } from '../../../repo/git/objects.js';
import { blobOf, type Commit, type Log } from '../../../repo/history/log.js';
import { groupedBy } from '../../../text/groups.js';
import type { Claim, Losses, Past } from '../../claim.js';
import { type Homes, homesIn } from './departures.js';
import { isManifest, isOwnFile } from './files.js';
import { lossFrom, mayBeOurs } from './loss.js';
import { keyOf, type Mention, type Name } from './name.js';
import { packagesIn } from './packages.js';
import { searchFor, survives, withoutPlainlyUsed } from './survival.js';

/** How many old versions of files are read. Lines that are older than those reach go unchecked. */
const MOST_VERSIONS = 5000;
/** A name may enter the code only after its line is written, so each of the latest commits is looked at too. */
const LATEST = 20;
const FEW_VERSIONS = 8;
/** A text is about as old as the oldest of its first few words. */
const FIRST_WORDS = 5;

/** A name, and the files that had it at a commit. */
interface Sighting {
  commit: Commit;
  homes: Homes;
}

export function traceNames(claims: readonly Claim<Mention>[], past: Past<Mention>): Losses<Mention> {
  const { log, now, originOf } = past;
  const packages = formerPackages(claims, past);
  const possible = claims.filter(({ target }) =>
    target.sort === 'dependency' ? packages.has(target.name) : mayBeOurs(now, target),
  );
  const absent = new Set(
    withoutPlainlyUsed(
      now,
      possible.map(({ target }) => target),
    ),
  );
  const dated = possible.flatMap((claim) => {
    const origin = absent.has(claim.target) && originOf(claim);
    return origin ? [{ claim, origin }] : [];
  });
  const [ofManifests, ofCode] = [isManifest, isOwnFile].map((counts) => {
    const some = dated.filter(({ claim }) => (claim.target.sort === 'dependency') === (counts === isManifest));
    const origins = some.map(({ origin }) => origin);
    return lastSightings(
      some.map(({ claim }) => claim.target),
      stepsBack(log, origins, counts),
      log,
    );
  });
  const suspects = dated.flatMap(({ claim, origin }) => {
    const seen = ofManifests?.get(keyOf(claim.target)) ?? ofCode?.get(keyOf(claim.target));
    return seen && seen.commit.age <= origin.age ? [{ claim, seen }] : [];
  });
  searchFor(
    now,
    suspects.map(({ claim }) => claim.target),
    [...new Set(suspects.flatMap(({ seen }) => [...seen.homes.keys()]))],
  );
  const gone = suspects.filter(({ claim }) => !survives(now, claim.target));
  readBlobs(
    log.repository,
    gone.flatMap(({ seen }) => fewVersionsOf(seen, log)),
  );
  const lost = new Set<Mention | undefined>(gone.map(({ claim }) => claim.target));
  const losses: Losses<Mention> = new Map();
  for (const { claim, seen } of gone.filter(({ claim }) => !lost.has(claim.target.whole))) {
    const end = now.memo(seen, () => endOf(claim.target, seen, log));
    if (end) losses.set(claim, { ...lossFrom(claim, log.changeOf(end.commit), end.homes), since: end.commit });
  }
  return losses;
}

/** Any word of a text may be a package's name, and dating each would be slow. These are the ones that manifests have lost. */
function formerPackages(claims: readonly Claim<Mention>[], { log, now, originOf }: Past<Mention>): Set<string> {
  const words = groupedBy(
    claims.filter(({ target }) => target.sort === 'dependency'),
    ({ text }) => text,
  );
  const oldest = Math.max(
    0,
    ...[...words.values()].flatMap((all) => all.slice(0, FIRST_WORDS).map((claim) => originOf(claim)?.age ?? 0)),
  );
  const ages = [oldest];
  for (let age = LATEST; age < oldest; age = Math.ceil(age * 1.25)) ages.push(age);
  const steps = stepsBack(
    log,
    ages.flatMap((age) => log.at(age) ?? []),
    isManifest,
  );
  now.preload([...new Set(steps.flatMap(({ paths }) => paths))]);
  return new Set(
    steps.flatMap(({ commit, paths }) =>
      paths.flatMap((path) =>
        [...packagesIn(log.snapshotOf(commit), path)].filter((name) => !packagesIn(now, path).has(name)),
      ),
    ),
  );
}

interface Step {
  commit: Commit;
  /** The files that differ from those of the step before. */
  paths: string[];
}

/** `commits` and the latest ones, newest first. Their files are read with one call to git. */
function stepsBack(log: Log, commits: readonly Commit[], counts: (path: string) => boolean): Step[] {
  const byAge = (a: Commit, b: Commit): number => a.age - b.age;
  const oldest = commits.toSorted(byAge).at(-1);
  const steps: Step[] = [];
  let versions = 0;
  for (const commit of oldest
    ? [...new Set([...log.since(oldest).slice(1, LATEST + 1), ...commits])].sort(byAge)
    : []) {
    const between = log.since(commit).slice(steps.at(-1)?.commit.age);
    const changed = new Set(between.flatMap(({ paths }) => [...paths.keys()]));
    const paths = [...changed].filter((path) => counts(path) && isOwnFile(path) && log.snapshotOf(commit).blobId(path));
    if ((versions += paths.length) > MOST_VERSIONS) break;
    steps.push({ commit, paths });
  }
  readBlobs(
    log.repository,
    steps.flatMap(({ commit, paths }) => paths.flatMap((path) => log.snapshotOf(commit).blobId(path) ?? [])),
  );
  return steps;
}

/** By key, the newest step whose files have each name. */
function lastSightings(names: readonly Name[], steps: readonly Step[], log: Log): Map<string, Sighting> {
  const sightings = new Map<string, Sighting>();
  const pending = new Map(names.map((name) => [keyOf(name), name]));
  for (const { commit, paths } of steps) {
    for (const [key, homes] of homesIn(log.snapshotOf(commit), [...pending.values()], paths)) {
      sightings.set(key, { commit, homes });
      pending.delete(key);
    }
  }
  return sightings;
}

function editsAfter({ commit, homes }: Sighting, log: Log): Commit[] {
  const files = [...homes.keys()];
  return log.since(commit).filter(({ paths }) => files.some((file) => paths.has(file)));
}

/** What `endOf` may read, unless that is much. */
function fewVersionsOf(seen: Sighting, log: Log): string[] {
  const versions = editsAfter(seen, log).flatMap((edit) =>
    [...seen.homes.keys()].filter((file) => edit.paths.has(file)).map((file) => blobOf(edit, file, 'after')),
  );
  return versions.length <= FEW_VERSIONS ? versions : [];
}

/** The commit that removed the last use, following the name from file to file, with the files that had it just before. */
function endOf(name: Name, seen: Sighting, log: Log): Sighting | undefined {
  const homesAt = (commit: Commit, files: Iterable<string>): Homes | undefined =>
    homesIn(log.snapshotOf(commit), [name], [...files]).get(keyOf(name));
  const edits = editsAfter(seen, log);
  let { homes } = seen;
  let [lacking, having] = [-1, edits.length];
  while (having - lacking > 1) {
    const middle = (lacking + having) >> 1;
    const found = homesAt(edits[middle] ?? seen.commit, seen.homes.keys());
    if (found) [having, homes] = [middle, found];
    else lacking = middle;
  }
  const commit = edits[lacking];
  const movedTo = commit && homesAt(commit, [...commit.paths.keys()].filter(isOwnFile));
  return commit && (movedTo ? endOf(name, { commit, homes: movedTo }, log) : { commit, homes });
}
