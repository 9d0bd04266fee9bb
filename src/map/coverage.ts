import { OWN_CONFIG_FILES } from '../config/load.js';
import { ALL_HOSTS } from '../instructions/hosts.js';
import { hookFileOf } from '../instructions/locations.js';
import { hasMatch } from '../repo/snapshot/matching.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import type { KeyPath } from '../text/json.js';
import { folderOf, upFrom } from '../text/paths.js';
import { compilePattern, matcher } from '../text/patterns.js';
import { entriesOfKind } from './entries.js';
import type { ValidMap } from './load.js';

export interface Coverage {
  /** How many files need a group. */
  needed: number;
  uncovered: string[];
}

/** What readfirst writes beside its map, and keeps out of every group. */
const READFIRST_OWN = /^\.readfirst\/held\.json$|^\.cursor\/rules\/readfirst-[a-z0-9-]+\.mdc$/;

/** What `install` may create. Were a group needed, the pull request that adopts the gate would be the first to fail it. */
const INSTALLED = [
  /(?:^|\/)skills\/agents-guard\/SKILL\.md$/,
  /^\.github\/workflows\/agents-guard\.yml$/,
  /^\.gitlab-ci\.yml$|^\.agents\/setup\.mjs$|(?:^|\/)agents-guard-\d[^/]*\.tgz$/,
  /(?:^|\/)\.(?:husky|githooks)\/(?:pre-commit|post-merge|post-rewrite)$/,
];
const HOOK_FILES = ALL_HOSTS.filter(({ extras }) => extras.hooks).map(({ name }) => hookFileOf(name));

/** Returns a test for "needs a group". The map, the config and our wiring need none. */
function needsGroup({ path: mapPath, data, patternOptions, isReadfirst }: ValidMap): (path: string) => boolean {
  const exempt = new Set([mapPath, ...HOOK_FILES, ...OWN_CONFIG_FILES]);
  const [inScope, ignored] = [
    matcher(data.scope ?? ['**'], patternOptions),
    matcher(data.ignore ?? [], patternOptions),
  ];
  const tooling = isReadfirst ? [...INSTALLED, READFIRST_OWN] : INSTALLED;
  return (path) => !exempt.has(path) && !tooling.some((own) => own.test(path)) && inScope(path) && !ignored(path);
}

export function coverageOf(map: ValidMap, paths: readonly string[]): Coverage {
  const needed = paths.filter(needsGroup(map));
  if (needed.length === 0) return { needed: 0, uncovered: [] };
  const grouped = groupMatcher(map);
  return { needed: needed.length, uncovered: needed.filter((path) => !grouped(path)) };
}

function groupMatcher({ data, patternOptions }: ValidMap): (path: string) => boolean {
  return matcher(data.groups?.flatMap(({ files }) => files) ?? [], patternOptions);
}

/**
 * Returns a test for "readfirst accepts an ungrouped file in this folder". It lends such a file the group of the files
 * beside it, or in the nearest folder above, unless its top-level folder has no grouped file at all.
 */
export function acceptedByReadfirst(map: ValidMap, snapshot: Snapshot): (folder: string) => boolean {
  const withGrouped = new Set(snapshot.files().filter(groupMatcher(map)).map(folderOf));
  const topLevel = (folder: string): string => folder.replace(/\/.*/s, '');
  const groupedTops = new Set([...withGrouped].map(topLevel));
  return (folder) => groupedTops.has(topLevel(folder)) && upFrom(folder).some((each) => withGrouped.has(each));
}

/** Whether any file, or a submodule, matches `pattern`. */
export function isLive(map: ValidMap, pattern: string, snapshot: Snapshot): boolean {
  return hasMatch(snapshot, compilePattern(pattern, map.patternOptions));
}

export interface Owner {
  name: string;
  id: string;
  path: KeyPath;
}

/** The groups and rules none of whose patterns match a file. */
export function deadOwners(map: ValidMap, snapshot: Snapshot): Owner[] {
  return entriesOfKind(map.data, 'group', 'rule')
    .filter(({ kind, group }) => kind === 'group' || !group)
    .filter(({ files }) => !files.some((pattern) => isLive(map, pattern, snapshot)))
    .map(({ kind, value, at }) => {
      const id = kind === 'group' ? value.id : (value.id ?? value.rule);
      return { name: `${kind} "${id}"`, id, path: [...at, 'files'] };
    });
}

/** The patterns of `scope` that match no file, so that the files which were meant need no group. */
export function deadScopes(map: ValidMap, snapshot: Snapshot): string[] {
  return (map.data.scope ?? []).filter((pattern) => !isLive(map, pattern, snapshot));
}
