// The names that were declared when their lines were written, or lately, and are gone. Searching the whole tree at each
// such commit would be slow. A declaration can only have gone from a file that has changed since, so only those are read.
import { blobOf, type Commit, type Log } from '../../../repo/history/log.js';
import { readBlobs } from '../../../repo/git/objects.js';
import { groupedBy } from '../../../text/groups.js';
import type { Claim, Losses, Past } from '../../claim.js';
import type { Dropped } from './code.js';
import { canDeclare, declarationFinder, filesDeclaring, isInManifests } from './declarations.js';
import { isOwnFile } from './files.js';
import { lossFrom } from './loss.js';
import { type Declaration, keyOf, type Mention } from './name.js';
import { isForOwnProgram, searchFor, survives, survivesIn } from './survival.js';
import { withoutPlainlyAlive } from './vocabulary.js';

/** How many old versions of files are read. Lines that are older than those reach go unchecked. */
const MOST_VERSIONS = 5000;
/** A name may be declared only after its line is written, so each of the latest commits is looked at too. */
const LATEST = 20;
const FEW_VERSIONS = 8;

interface Suspect {
  claim: Claim<Mention>;
  /** The commit that wrote the claim, or in a result the one at which its name was declared. */
  origin: Commit;
  declared: Dropped;
}

export function traceNames(claims: readonly Claim<Mention>[], { log, now, originOf }: Past<Mention>): Losses<Mention> {
  const own = claims.map(({ target }) => target).filter((target) => isForOwnProgram(now, target));
  if (own.length === 0) return new Map();
  const doubted = withoutPlainlyAlive(now, own);
  const all = claims
    .filter(({ target }) => doubted.has(target))
    .flatMap((claim) => {
      const origin = originOf(claim);
      return origin ? [{ claim, origin }] : [];
    });
  const declared = [true, false].flatMap((wanted) =>
    declaredSinceWritten(
      all.filter(({ claim }) => isInManifests(claim.target) === wanted),
      log,
    ),
  );
  now.preload([...new Set(declared.flatMap(({ declared: { files } }) => files))]);
  const suspects = declared.filter(({ claim, declared: { files } }) => !survivesIn(now, claim.target, files));
  searchFor(
    now,
    suspects.map(({ claim }) => claim.target),
  );
  const gone = suspects.filter(({ claim }) => !survives(now, claim.target));
  readBlobs(
    log.repository,
    gone.flatMap(({ origin, declared: { files } }) => fewVersionsOf(files, origin, log)),
  );
  const losses: Losses<Mention> = new Map();
  for (const { claim, origin, declared: first } of gone) {
    const end = now.memo(`end of ${keyOf(first)} since ${origin.id}`, () => endOf(first, origin, log));
    if (end) losses.set(claim, { ...lossFrom(claim, log.changeOf(end.commit), end.dropped), since: end.commit });
  }
  return losses;
}

/** `claims` are all of code, or all of manifests. Going back in time, each origin adds the files changed since it. */
function declaredSinceWritten(claims: readonly Omit<Suspect, 'declared'>[], log: Log): Suspect[] {
  const [any] = claims;
  if (!any) return [];
  const steps: { origin: Commit; paths: string[] }[] = [];
  let [age, versions] = [0, 0];
  const origins = claims.map((each) => each.origin).sort((a, b) => a.age - b.age);
  const latest = log.since(origins.at(-1) ?? any.origin).slice(1, LATEST + 1);
  for (const origin of [...new Set([...latest, ...origins])].sort((a, b) => a.age - b.age)) {
    const changed = new Set(
      log
        .since(origin)
        .slice(age)
        .flatMap(({ paths }) => [...paths.keys()]),
    );
    const paths = [...changed].filter((path) => canDeclare(path, any.claim.target) && isOwnFile(path));
    if ((versions += paths.length) > MOST_VERSIONS) break;
    steps.push({ origin, paths });
    age = origin.age;
  }
  // One call to git for all of them; the snapshots then find them read.
  readBlobs(
    log.repository,
    steps.flatMap(({ origin, paths }) => paths.flatMap((path) => log.snapshotOf(origin).blobId(path) ?? [])),
  );

  const find = declarationFinder(claims.map(({ claim }) => claim.target));
  const byFile = new Map<string, Declaration[]>();
  const byKey = new Map<string, Map<string, Declaration>>();
  const pending = groupedBy(claims, ({ claim }) => keyOf(claim.target));
  return steps.flatMap(({ origin, paths }) => {
    const snapshot = log.snapshotOf(origin);
    snapshot.preload(paths);
    for (const path of paths) {
      for (const old of byFile.get(path) ?? []) byKey.get(keyOf(old))?.delete(path);
      const found = find(snapshot, path);
      byFile.set(path, found);
      for (const each of found) byKey.set(keyOf(each), (byKey.get(keyOf(each)) ?? new Map()).set(path, each));
    }
    // Steps only get older, so a claim that is younger than this one is past its last chance.
    return [...byKey].flatMap(([key, homes]) => {
      const [declaration] = homes.values();
      const waiting = pending.get(key);
      if (!declaration || !waiting) return [];
      pending.delete(key);
      const declared = { ...declaration, files: [...homes.keys()] };
      return waiting.filter((each) => origin.age <= each.origin.age).map(({ claim }) => ({ claim, origin, declared }));
    });
  });
}

function editsOf(files: readonly string[], origin: Commit, log: Log): Commit[] {
  return log.since(origin).filter(({ paths }) => files.some((file) => paths.has(file)));
}

/** What `endOf` may read, unless that is much. */
function fewVersionsOf(files: readonly string[], origin: Commit, log: Log): string[] {
  const versions = editsOf(files, origin, log).flatMap((edit) =>
    files.filter((file) => edit.paths.has(file)).map((file) => blobOf(edit, file, 'after')),
  );
  return versions.length <= FEW_VERSIONS ? versions : [];
}

/** The commit that removed the last declaration, following it from file to file. */
function endOf(declared: Dropped, origin: Commit, log: Log): { commit: Commit; dropped: Dropped } | undefined {
  const edits = editsOf(declared.files, origin, log);
  let { files } = declared;
  let [lacking, having] = [-1, edits.length];
  while (having - lacking > 1) {
    const middle = (lacking + having) >> 1;
    const homes = filesDeclaring(log.snapshotOf(edits[middle] ?? origin), declared, declared.files);
    if (homes.length > 0) [having, files] = [middle, homes];
    else lacking = middle;
  }
  const commit = edits[lacking];
  if (!commit) return undefined;
  const movedTo = filesDeclaring(log.snapshotOf(commit), declared, [...commit.paths.keys()].filter(isOwnFile));
  return movedTo.length > 0
    ? endOf({ ...declared, files: movedTo }, commit, log)
    : { commit, dropped: { ...declared, files } };
}
