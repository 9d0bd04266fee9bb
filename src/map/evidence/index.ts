// Whether the code that the map's notes rest on is still there.
import { hasFileExtension } from '../../text/file-kinds.js';
import type { Change } from '../../repo/change/change.js';
import { isIgnored } from '../../repo/snapshot/ignored.js';
import { pathsNamed } from '../../repo/snapshot/names.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { groupedBy } from '../../text/groups.js';
import { nameOf } from '../../text/paths.js';
import { matcher } from '../../text/patterns.js';
import { type Citation, citationsIn, type Evidence, evidenceIn, type LineRange } from '../citations.js';
import { lineTracker } from './lines.js';
import { originFinder } from './origin.js';
import { loadMap, type ValidMap } from '../load.js';

/** What has become of the file or the text. `path` is where the file was, and `movedTo` where it is now. */
export type Drift = { path: string; movedTo?: string } & (
  | { kind: 'no-file' | 'moved' | 'no-text' | 'rewritten' }
  | { kind: 'past-end'; length: number }
  | { kind: 'shifted'; lines: LineRange }
);

interface EvidenceContext {
  map: ValidMap;
  snapshot: Snapshot;
  change?: Change;
}

/** With a change, only the entries that it breaks or adds. */
export function staleEvidence(context: EvidenceContext): [Evidence, Drift][] {
  const { map, snapshot, change } = context;
  const parentOf = parentFinder(context, evidenceIn);
  const asked = evidenceIn(map.data).filter(
    (evidence) => !change || !parentOf(evidence) || touches(change, evidence.name),
  );
  const quoted = asked.filter(({ contains }) => contains !== undefined).map(({ name }) => name);
  Snapshot.preloadAll(
    [snapshot, ...(change?.parents ?? [])],
    quoted.flatMap((path) => [path, newPlace(path, change) ?? path]),
  );
  return asked.flatMap((evidence): [Evidence, Drift][] => {
    const parent = parentOf(evidence);
    const drift = driftOfEvidence(evidence, snapshot, change);
    return drift && !(parent && driftOfEvidence(evidence, parent) && !drift.movedTo) ? [[evidence, drift]] : [];
  });
}

function driftOfEvidence({ name: path, contains }: Evidence, snapshot: Snapshot, change?: Change): Drift | undefined {
  const movedTo = newPlace(path, change);
  if (!movedTo && !snapshot.kind(path) && !snapshot.isFile(path))
    return isOutsideSnapshots(snapshot, path) ? undefined : { kind: 'no-file', path };
  const text = contains === undefined ? undefined : snapshot.text(movedTo ?? path);
  const spaced = (words = ''): string => words.replace(/\s+/g, ' ');
  if (text !== undefined && !spaced(text).includes(spaced(contains))) return { kind: 'no-text', path, movedTo };
  return movedTo ? { kind: 'moved', path, movedTo } : undefined;
}

/** With a change, only the citations that it breaks or adds. */
export function staleCitations(context: EvidenceContext): [Citation, Drift][] {
  const { map, snapshot, change } = context;
  const parentOf = parentFinder(context, citationsIn);
  const originOf = originFinder(map, snapshot);
  const cited = citationsIn(map.data).flatMap((written): CitedFile[] => {
    const parent = parentOf(written);
    const { spaced } = written;
    const citation = spaced && (parent ?? snapshot).isFile(spaced.name) ? { ...written, ...spaced } : written;
    const [path, another] = filesMeant(citation, map, parent ?? snapshot);
    if (path === undefined) {
      const isGone = !parent && hasFileExtension(citation.name) && !isOutsideSnapshots(snapshot, citation.name);
      return isGone ? [{ citation, earlier: [] }] : [];
    }
    if (another !== undefined || (change && parent && !touches(change, path))) return [];
    const earlier = [change && !parent ? undefined : originOf(citation), parent].filter((each) => each !== undefined);
    return [{ citation, path, earlier }];
  });
  preloadCited(cited, context);
  return cited.flatMap(({ citation, path, earlier }): [Citation, Drift][] => {
    if (path === undefined) return [[citation, { kind: 'no-file', path: citation.name }]];
    const drift = driftOfLines(citation.lines, path, earlier, context);
    return drift ? [[citation, drift]] : [];
  });
}

interface CitedFile {
  citation: Citation;
  /** Absent when no file has the cited name. */
  path?: string;
  /** The snapshots through which the lines are followed, oldest first. */
  earlier: Snapshot[];
}

/** One call to git for each snapshot, and not for each file. */
function preloadCited(cited: readonly CitedFile[], { snapshot, change }: EvidenceContext): void {
  const reads = cited.flatMap(({ path, earlier }) =>
    path === undefined
      ? []
      : [{ from: snapshot, path: newPlace(path, change) ?? path }, ...earlier.map((from) => ({ from, path }))],
  );
  for (const [from, own] of groupedBy(reads, (read) => read.from)) from.preload(own.map(({ path }) => path));
}

function driftOfLines(
  cited: LineRange,
  path: string,
  earlier: Snapshot[],
  context: EvidenceContext,
): Drift | undefined {
  const { snapshot, change } = context;
  const { follow, lengthOf } = snapshot.memo(lineTracker, lineTracker);
  const movedTo = newPlace(path, change);
  if (!snapshot.isFile(movedTo ?? path))
    return isOutsideSnapshots(snapshot, path) ? undefined : { kind: 'no-file', path };
  const text = snapshot.text(movedTo ?? path);
  if (text === undefined) return undefined;
  const texts = earlier.map((each) => each.text(path)).filter((each) => each !== undefined);
  const [first, second] = texts.filter((each) => cited.last <= lengthOf(each));
  let lines: LineRange | undefined = cited;
  if (first !== undefined) {
    const between = second === undefined ? cited : follow(first, second, cited);
    // If an earlier commit already rewrote the lines, their numbers are only a guess, so no shift is reported.
    lines = follow(second ?? first, text, between ?? cited);
    if (lines && !between) lines = cited;
  } else if (cited.last > lengthOf(text)) return { kind: 'past-end', path, movedTo, length: lengthOf(text) };

  if (!lines) return { kind: 'rewritten', path, movedTo };
  if (lines.first !== cited.first) return { kind: 'shifted', path, movedTo, lines };
  return movedTo ? { kind: 'moved', path, movedTo } : undefined;
}

/** The file at that path; else those whose path ends so, and of several, those that the note applies to. */
function filesMeant({ name, patterns }: Citation, map: ValidMap, snapshot: Snapshot): readonly string[] {
  if (snapshot.isFile(name)) return [name];
  const fitting = pathsNamed(snapshot, nameOf(name)).filter(
    (path) => path.endsWith(`/${name}`) && snapshot.kind(path) !== 'folder',
  );
  const own = fitting.length > 1 ? fitting.filter(matcher(patterns, map.patternOptions)) : [];
  return own.length > 0 ? own : fitting;
}

/** Returns a function from an entry or a citation to the parent of the change whose map has it too. */
function parentFinder(
  { map, change }: EvidenceContext,
  list: (data: ValidMap['data']) => { key: string }[],
): (item: { key: string }) => Snapshot | undefined {
  if (!change) return () => undefined;
  if (!change.paths.has(map.path) && change.parents.length === 1) return () => change.parents[0];
  const known = change.parents.map((parent) => {
    const keys = new Set(list(loadMap(parent, { map: map.path })?.data ?? {}).map(({ key }) => key));
    return { parent, keys };
  });
  return ({ key }) => known.find(({ keys }) => keys.has(key))?.parent;
}

function touches({ paths, snapshot, parents }: Change, path: string): boolean {
  const emptiesFolder = (): boolean => !snapshot.kind(path) && parents[0].kind(path) === 'folder';
  return paths.has(path) || paths.has(snapshot.realPath(path) ?? path) || emptiesFolder();
}

function newPlace(path: string, change: Change | undefined): string | undefined {
  return change?.paths.get(path) === 'deleted' ? change.moves().get(path) : undefined;
}

/** Such a file may well be on disk, but no snapshot holds it. */
function isOutsideSnapshots(snapshot: Snapshot, path: string): boolean {
  return path.startsWith('../') || snapshot.inSubmodule(path) || isIgnored(snapshot, path);
}
