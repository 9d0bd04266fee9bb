// The texts in the hosts' own folders: skills, slash commands, prompts, subagents, configs and truth-only rules.
import type { InstructionFile } from '../instructions/discover.js';
import { EXTRA_LOCATIONS, INSTRUCTION_LOCATIONS, type Placement, placementOf } from '../instructions/locations.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, nameOf } from '../text/paths.js';
import { isCopied, OWN_SKILL, SKILL_LOCKS } from './copied.js';
import { commandsInConfig, promptsInToml } from './in-configs.js';
import { placementByShape } from './shapes.js';
import type { Text } from './text.js';

const ENDING = /\.mdc?|\.json|\.toml|rules|hints/;
const FOLDERS = [...new Set(EXTRA_LOCATIONS.flatMap(({ path, ending }) => (ending ? [path] : [])))];
const TOP_NAMES = [...new Set(EXTRA_LOCATIONS.map(({ path }) => path.split('/')[0] ?? ''))];
const IN_HOST_FOLDER = new RegExp(`(?:^|/)(?:${TOP_NAMES.join('|').replaceAll('.', '\\.')})(?:/|$)`);

/** What the path is to a host, other than an instruction file. A README tells people what its folder holds. */
export function hostPlacementOf(path: string, snapshot?: Snapshot): Placement | undefined {
  const placement =
    (IN_HOST_FOLDER.test(path) && placementOf(path, EXTRA_LOCATIONS)) || placementByShape(path, snapshot);
  if (!placement || /\/readme\.md$/i.test(path) || path.endsWith(OWN_SKILL)) return undefined;
  return placement.isByShape && placementOf(path, INSTRUCTION_LOCATIONS) ? undefined : placement;
}

/** The paths at which hosts find such texts, and the other files that are read with them. */
export function hostFilesIn(snapshot: Snapshot): { names: string[]; alsoRead: string[] } {
  const placed = (paths: readonly string[]): string[] => paths.filter((path) => hostPlacementOf(path, snapshot));
  const listed = placed(snapshot.endingIn(ENDING));
  const linked = placed(
    throughLinks(
      snapshot,
      listed.filter((path) => !hostPlacementOf(path, snapshot)?.isByShape),
    ),
  );
  const names = [...listed, ...linked];
  return { names, alsoRead: names.length > 0 ? SKILL_LOCKS : [] };
}

/** Following a link costs a call to git, and most only give a skill that is already listed to a second host. */
function throughLinks(snapshot: Snapshot, listed: readonly string[]): string[] {
  const known = new Set(listed.map((path) => nameOf(folderOf(path))));
  return FOLDERS.flatMap((folder) => [folder, ...snapshot.files(folder)])
    .filter((path) => snapshot.kind(path) === 'link' && !known.has(nameOf(path)) && !path.endsWith('.md'))
    .flatMap((link) => {
      const folder = snapshot.realPath(link);
      return folder ? snapshot.files(folder).map((path) => link + path.slice(folder.length)) : [];
    });
}

export function textsOfHostFile(snapshot: Snapshot, read: InstructionFile, placement: Placement): Text[] {
  const { location, isByShape, isShipped } = placement;
  const file = { ...read, isByShape };
  if (location.kind === 'hooks' || location.kind === 'mcp') return commandsInConfig(file, isShipped);
  if (file.path.endsWith('.toml')) return promptsInToml(file);
  const mayBeForAnyProject = location.kind !== 'rule' && (isByShape || isCopied(snapshot, file));
  return [{ ...file, role: mayBeForAnyProject ? 'loose' : 'given' }];
}
