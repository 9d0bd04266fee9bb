// A line number means the file as it was when the number was written, so a citation is traced back to that commit.
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { type Version, versionsOf } from '../../repo/history/versions.js';
import { type Citation, citationsIn } from '../citations.js';
import { parseMap, type ValidMap } from '../load.js';

/** A citation that is older than this many edits of the map counts as written at the earliest of them. */
const VERSIONS = 50;

/** Returns a function from a citation to the commit that wrote it; there is none for one that is not committed yet. */
export function originFinder(map: ValidMap, { repository }: Snapshot): (citation: Citation) => Snapshot | undefined {
  let versions: Map<string, Version> | undefined;
  const keys = new Map<Version, Set<string>>();
  const snapshots = new Map<string, Snapshot>();

  const holds = (version: Version | undefined, { key }: Citation): boolean => {
    if (!version?.bytes) return false;
    if (!keys.has(version)) {
      const { data = {} } = parseMap(map.path, version.bytes);
      keys.set(version, new Set(citationsIn(data).map((citation) => citation.key)));
    }
    return keys.get(version)?.has(key) ?? false;
  };

  return (citation) => {
    versions ??= new Map(versionsOf(repository, map.path, VERSIONS).map((version) => [version.commit, version]));
    let origin: string | undefined;
    for (let [candidate] = versions.values(); candidate && holds(candidate, citation);) {
      origin = candidate.commit;
      candidate = candidate.parents.map((commit) => versions?.get(commit)).find((parent) => holds(parent, citation));
    }
    if (origin === undefined) return undefined;
    if (!snapshots.has(origin)) snapshots.set(origin, Snapshot.ofCommit(repository, origin));
    return snapshots.get(origin);
  };
}
