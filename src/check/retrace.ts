// A change is judged by its two ends, which hides a line that it both writes and breaks: a branch names a file in one commit
// and deletes it in the next, or an amend brings back a line that the commit before it had mended.
import { RULES } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { type Change, changeFrom, earlierCommits } from '../repo/change/change.js';
import { formerPath } from '../repo/change/moves.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { splitLines } from '../text/lines.js';
import { type Text, touchedTexts } from '../texts/index.js';
import type { FullFinding } from './finding.js';
import { subjectOf } from './inspect.js';
import { planFor } from './plan.js';
import { runRules } from './run.js';

/** Each commit costs a run of the rules. So many are tried besides, since a line may come true only after it is written. */
const LATEST = 5;

const placeOf = ({ file, line, column, subject }: FullFinding): string => `${file}:${line}:${column} ${subject}`;

/** `findings` are those of the ends, and are returned as they are when the commits between add nothing. */
export async function withBrokenOnTheWay(
  findings: FullFinding[],
  change: Change,
  config: Config,
): Promise<FullFinding[]> {
  const broken = await brokenOnTheWay(change, config);
  for (const finding of findings)
    if (finding.caused || (finding.severity === 'error' && !finding.unknown)) broken.delete(placeOf(finding));
  return broken.size === 0 ? findings : [...findings.filter((each) => !broken.has(placeOf(each))), ...broken.values()];
}

/** The claims on lines that the change writes, which held in one of its earlier commits and are lost at its end. */
async function brokenOnTheWay(change: Change, config: Config): Promise<Map<string, FullFinding>> {
  const texts = touchedTexts(change, config);
  if (texts.length === 0) return new Map();
  const paths = [...new Set(texts.map(({ path }) => path))];
  const earlier = earlierCommits(change);
  Snapshot.preloadAll([...change.parents, ...earlier.values()], paths);
  const written = new Map(texts.map((text) => [text.path, linesWritten(change, text)]));
  const isWritten = (path: string, line = ''): boolean => written.get(path)?.has(line) === true;
  const rules = RULES.filter(({ topic }) => topic === 'truth');
  const remark = change.kind === 'commit' ? ' The last commit took this line out, and it is back.' : '';
  const found = new Map<string, FullFinding>();
  for (const commit of worthRetracing(earlier, written)) {
    const rest = changeFrom(commit, change);
    const jobs = (await planFor(rest, config, rules))
      .map((job) => ({ ...job, files: job.files.filter(({ path }) => written.has(path)) }))
      .filter(({ files }) => files.length > 0);
    for (const finding of await runRules(subjectOf(rest.snapshot, config, rest), jobs))
      if (finding.caused && isWritten(finding.file, finding.excerpt) && !found.has(placeOf(finding)))
        found.set(placeOf(finding), { ...finding, message: finding.message + remark });
  }
  return found;
}

/** Newest first: the commits that first hold one of the `written` lines, and the latest that hold any. */
function worthRetracing(earlier: ReadonlyMap<string, Snapshot>, written: ReadonlyMap<string, Set<string>>): string[] {
  const holders = [...earlier].flatMap(([commit, then]) => {
    const held = [...written].flatMap(([path, lines]) =>
      splitLines(then.text(path) ?? '').flatMap((line) => (lines.has(line) ? `${path}\0${line}` : [])),
    );
    return held.length > 0 ? { commit, held } : [];
  });
  const origins = new Set(new Map(holders.flatMap(({ commit, held }) => held.map((line) => [line, commit]))).values());
  return holders.flatMap(({ commit }, age) => (age < LATEST || origins.has(commit) ? commit : []));
}

function linesWritten({ snapshot, parents: [parent], paths, moves }: Change, { path }: Text): Set<string> {
  const former = paths.get(path) === 'added' ? (formerPath(moves(), path) ?? path) : path;
  const old = new Set(['', ...splitLines(parent.text(former) ?? '')]);
  return new Set(splitLines(snapshot.text(path) ?? '').filter((line) => !old.has(line)));
}
