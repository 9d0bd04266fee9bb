// Which paths are instruction files, and to which folder each applies.
import type { Config } from '../config/config.js';
import { isForeign, isInInstalledSkill } from '../text/file-roles.js';
import { folderOf, nameOf } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { INSTRUCTION_LOCATIONS, placementOf } from './locations.js';

/** How every instruction file's name ends. */
export const ENDING = /\.[Mm][Dd]|\.mdc|rules/;
const HAS_ENDING = new RegExp(`(?:${ENDING.source})$`);
/** At the root any case is taken, as macOS and Windows do, and so is the older `AGENT.md`. */
const AT_ROOT = new Set([
  'agent.md',
  ...INSTRUCTION_LOCATIONS.map(({ path }) => path.toLowerCase()).filter((path) => !path.startsWith('.')),
]);

/** The hosts' own folders that hold instruction files, such as `.claude`. */
export const HOST_FOLDERS = [...new Set(INSTRUCTION_LOCATIONS.flatMap(({ path }) => path.split('/').slice(0, -1)))];

/** Whether a host would look for instruction files in a folder at `path`. */
export function mayHoldRules(path: string): boolean {
  return (
    HOST_FOLDERS.includes(nameOf(path)) ||
    INSTRUCTION_LOCATIONS.some((location) => location.rule && `/${path}/`.includes(`/${location.path}/`))
  );
}

/** Returns a test for "is an instruction file". `files` in the config outranks the folders skipped by default. */
export function instructionTest({ files, ignore }: Pick<Config, 'files' | 'ignore'>): (path: string) => boolean {
  const [listed, ignored] = [matcher(files), matcher(ignore)];
  return (path) =>
    (listed(path) || (hasInstructionName(path) && !isForeign(path) && !isInInstalledSkill(path))) && !ignored(path);
}

function hasInstructionName(path: string): boolean {
  return HAS_ENDING.test(path) && (AT_ROOT.has(path.toLowerCase()) || !!placementOf(path, INSTRUCTION_LOCATIONS));
}

/** The folder whose work the file governs: `web` for `web/AGENTS.md` and for `web/.cursor/rules/ui.mdc`. */
export function scopeOf(path: string): string {
  return placementOf(path, INSTRUCTION_LOCATIONS)?.scope ?? folderOf(path);
}

/** One of a host's many files, which may apply to some paths only. */
export function isRuleFile(path: string): boolean {
  return placementOf(path, INSTRUCTION_LOCATIONS)?.location.kind === 'rule';
}
