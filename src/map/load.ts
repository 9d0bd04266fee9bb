import { safeParse } from 'valibot';
import type { Config } from '../config/config.js';
import { keysIn, type Violation, violationOf } from '../config/violations.js';
import type { Change } from '../repo/change/change.js';
import { readInside } from '../repo/disk/disk.js';
import type { Repository } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { isSparse } from '../repo/snapshot/sparse.js';
import type { Span } from '../text/edits.js';
import { decode } from '../text/encoding.js';
import { GuardError } from '../text/errors.js';
import { isRecord, jsonSpan, jsonTree, type KeyPath, parseJson, withinNesting } from '../text/json.js';
import { compilePattern, type PatternOptions } from '../text/patterns.js';
import { entriesOf } from './entries.js';
import { type MapData, mapSchema, READFIRST_FORMAT } from './schema.js';

export const DEFAULT_MAP = '.agents/map.json';
const READFIRST_MAP = '.readfirst/map.json';

interface MapText {
  path: string;
  text: string;
  /** Where the value at a key path (or its key) stands in `text`. */
  spanOf(path: KeyPath, part?: 'key' | 'value'): Span;
}

export interface ValidMap extends MapText {
  data: MapData;
  /** readfirst must still accept it after an edit: no key of ours, and no overlap between groups. */
  isReadfirst: boolean;
  patternOptions: PatternOptions;
  faults?: undefined;
}

export interface InvalidMap extends MapText {
  data?: undefined;
  faults: ({ span: Span } & Omit<Violation, 'path'>)[];
}

export type MapFile = ValidMap | InvalidMap;

/** Where the map may be, in order. */
export function mapPlaces({ map }: Pick<Config, 'map'>): string[] {
  return map === undefined ? [DEFAULT_MAP, READFIRST_MAP] : [map];
}

/** The working tree's map counts even when git ignores it, and so is not among the snapshot's files. */
export function loadMap(snapshot: Snapshot, config: Pick<Config, 'map'>): MapFile | undefined {
  return snapshot.memo(`map ${config.map}`, () => {
    snapshot.preload(mapPlaces(config));
    const { isWorkingTree, repository } = snapshot;
    return firstMap(
      config,
      (path) => snapshot.bytes(path) ?? (isWorkingTree ? readInside(repository.root, path) : undefined),
    );
  });
}

/** Whether the change adds, edits or deletes a map, also by way of a link to it or to its folder. */
export function touchesMap({ paths, snapshot, parents }: Change, config: Pick<Config, 'map'>): boolean {
  const places = mapPlaces(config);
  if (places.some((place) => paths.has(place))) return true;
  Snapshot.preloadAll([snapshot, ...parents], places);
  return places.some((place) => {
    const bytes = snapshot.bytes(place);
    return bytes && !parents.some((parent) => parent.bytes(place)?.equals(bytes));
  });
}

/** Starts no git. */
export function loadMapOnDisk(root: string, config: Pick<Config, 'map'>): MapFile | undefined {
  return firstMap(config, (path) => readInside(root, path));
}

/** The map that a sparse checkout leaves off the disk. Starts git only in such a checkout. */
export function loadLeftOutMap(repository: Repository, config: Pick<Config, 'map'>): MapFile | undefined {
  return isSparse(repository) ? loadMap(Snapshot.ofCommit(repository, 'HEAD'), config) : undefined;
}

/** On disk, in the index and in HEAD the map is nearly always the same, and is then parsed once. */
let last: { bytes: Buffer; map: MapFile } | undefined;

function firstMap(config: Pick<Config, 'map'>, read: (path: string) => Buffer | undefined): MapFile | undefined {
  for (const path of mapPlaces(config)) {
    const bytes = read(path);
    if (!bytes) continue;
    if (last?.map.path !== path || !last.bytes.equals(bytes)) last = { bytes, map: parseMap(path, bytes) };
    return last.map;
  }
  return undefined;
}

export function parseMap(path: string, bytes: Buffer): MapFile {
  const { text, encoding } = decode(bytes);
  let tree: ReturnType<typeof jsonTree>;
  const file: MapText = { path, text, spanOf: (at, part) => jsonSpan((tree ??= jsonTree(text)), at, part) };
  const invalidAt = (start: number, message: string): InvalidMap => ({
    ...file,
    faults: [{ span: { start, end: start + 1 }, message }],
  });
  const violating = (violations: Violation[]): InvalidMap => ({
    ...file,
    faults: violations.map(({ path: at, ...fault }) => ({ span: file.spanOf(at, 'key'), ...fault })),
  });

  if (text.includes('\0'))
    return invalidAt(
      text.indexOf('\0'),
      'The map has NUL characters in it, as UTF-16 with no byte order mark does. Save it as UTF-8.',
    );
  if (encoding === 'legacy') {
    return invalidAt(
      text.indexOf('\uFFFD'),
      'The map is in a legacy encoding such as GBK or Windows-1251. Save it as UTF-8.',
    );
  }
  const { value = {}, error } = withinNesting(parseJson(text));
  if (error) return invalidAt(error.offset, `The map does not parse: ${error.message}.`);
  if (!isRecord(value)) return invalidAt(0, 'The map must be an object with "groups".');
  const result = safeParse(mapSchema, value);
  if (!result.success)
    return violating(result.issues.map((issue) => violationOf(issue, (at) => keysIn(mapSchema, at))));

  const data = result.output;
  const isReadfirst = data.format === READFIRST_FORMAT || (data.format === undefined && path === READFIRST_MAP);
  const patternOptions = { braces: !isReadfirst };
  const pastLimits = patternLists(data).flatMap((list) => patternViolations(list, patternOptions));
  return pastLimits.length > 0 ? violating(pastLimits) : { ...file, data, isReadfirst, patternOptions };
}

export interface PatternList {
  path: KeyPath;
  patterns: string[];
}

/** Every list of patterns in the map, with its key path. */
export function patternLists(data: MapData): PatternList[] {
  const lists: PatternList[] = [];
  const add = (patterns: string[] | undefined, ...path: KeyPath): unknown => patterns && lists.push({ path, patterns });
  add(data.scope, 'scope');
  for (const { kind, value, at } of entriesOf(data)) {
    if (kind === 'check' || kind === 'deprecated') continue;
    if (kind === 'requires') {
      add(value.when, ...at, 'when');
      add(value.also, ...at, 'also');
    } else add(value.files, ...at, 'files');
    if (kind === 'risk') add(value.unless, ...at, 'unless');
  }
  add(data.ignore, 'ignore');
  return lists;
}

function patternViolations({ path, patterns }: PatternList, options: PatternOptions): Violation[] {
  return patterns.flatMap((pattern, index) => {
    try {
      compilePattern(pattern, options);
      return [];
    } catch (error) {
      if (!(error instanceof GuardError)) throw error;
      return [{ path: [...path, index], message: `The map is past a limit: ${error.message}.` }];
    }
  });
}
