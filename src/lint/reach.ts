// What a change can reach, for each sort of rule. Every commit loads this, so it parses no Markdown, and lists the
// repository's files only when a changed path could be a text or break one.
import type { KindEntry } from '../claims/claim.js';
import { KINDS } from '../claims/index.js';
import { importedDocuments } from '../texts/documents.js';
import { everyTouchedText, isTouched, mayEditTexts, textsOf, touchedTexts } from '../texts/index.js';
import type { Config } from '../config/config.js';
import { OWN_CONFIG_FILES } from '../config/load.js';
import { findInstructions, type InstructionFile } from '../instructions/discover.js';
import { instructionTest, scopeOf } from '../instructions/names.js';
import { filesCitedBy } from '../map/citations.js';
import { coverageOf, deadOwners, deadScopes } from '../map/coverage.js';
import { loadMap, touchesMap, type ValidMap } from '../map/load.js';
import { type Change, pathsWith } from '../repo/change/change.js';
import { nameOf, upFrom } from '../text/paths.js';
import type { Reach, Scope } from './rule.js';

const NO_FILES: Scope = { files: [] };
const unlessEmpty = (scope: Scope): Scope | undefined => (scope.files.length > 0 ? scope : undefined);

function touchedInstructions(change: Change, config: Config): InstructionFile[] {
  if (!mayEditTexts(change, config)) return [];
  return findInstructions(change.snapshot, config).filter((file) => isTouched(change, file));
}

/** The instruction files that the change edits. */
export const editedFiles: Reach = async (change, config) => unlessEmpty({ files: touchedInstructions(change, config) });

/** Those, and the ones that import a document which it edits. */
export const editedImporters: Reach = async (change, config) => {
  if (!mayEditTexts(change, config)) return undefined;
  const { snapshot, paths } = change;
  const files = findInstructions(snapshot, config).filter(
    (file) => isTouched(change, file) || importedDocuments(snapshot, file).some((path) => paths.has(path)),
  );
  return unlessEmpty({ files });
};

/** The instruction files at or below a folder whose instructions the change edits, adds or deletes. */
export const editedChains: Reach = async (change, config) => {
  const scopes = new Set([
    ...touchedInstructions(change, config).map(({ folder }) => folder),
    ...[...change.paths.keys()].filter(instructionTest(config)).map(scopeOf),
  ]);
  if (scopes.size === 0) return undefined;
  const all = findInstructions(change.snapshot, config);
  return unlessEmpty({ files: all.filter(({ folder }) => upFrom(folder).some((scope) => scopes.has(scope))) });
};

const affectedOf = (kind: KindEntry, change: Change, config: Config): ReturnType<KindEntry['affectedBy']> =>
  change.snapshot.memo(kind, () => kind.affectedBy(change, () => textsOf(change.snapshot, config)));

/** The texts in which the change may make a claim of this kind false, and with `edited` those that it edits. */
export function claimsOf(kind: KindEntry, { edited = true } = {}): Reach {
  const reach: Reach = async (change, config) => {
    const affected = await affectedOf(kind, change, config);
    const touched = new Set(edited ? touchedTexts(change, config).filter(({ role }) => role !== 'loose') : []);
    const files = affected
      ? textsOf(change.snapshot, config).filter((text) => touched.has(text) || affected(text.text))
      : [...touched];
    return unlessEmpty({ files, affected: affected ?? (() => false) });
  };
  return Object.assign(reach, { kind });
}

/** Every text that the change edits. */
export const editedTexts: Reach = async (change, config) => unlessEmpty({ files: everyTouchedText(change, config) });

/** The instruction files whose size, with all that is loaded beside them, the change may alter. */
export const editedLoads: Reach = async (change, config) => {
  const scopes = [await editedChains(change, config), await editedImporters(change, config)];
  const files = scopes.flatMap((scope) => scope?.files ?? []);
  const atRoot = files.some(({ folder }) => folder === '') ? findInstructions(change.snapshot, config) : [];
  return unlessEmpty({ files: [...new Set([...files, ...atRoot.filter(({ folder }) => folder === '')])] });
};

/** Any file that the rules read: instructions, the config, the map or a manifest. */
export const editedInputs: Reach = async (change, config) => {
  const isEdited =
    touchedInstructions(change, config).length > 0 ||
    OWN_CONFIG_FILES.some((file) => change.paths.has(file)) ||
    touchesMap(change, config) ||
    (await affectedOf(KINDS.command, change, config)) !== undefined;
  return isEdited ? NO_FILES : undefined;
};

/** The map, when the change edits it or passes `test`. */
function mapWhen(test: (map: ValidMap, change: Change) => boolean): Reach {
  return async (change, config) => {
    if (touchesMap(change, config)) return NO_FILES;
    const map = loadMap(change.snapshot, config);
    return map?.data && test(map, change) ? NO_FILES : undefined;
  };
}

export const editedMap = mapWhen(() => false);

export const mapCoverage = mapWhen(
  (map, change) =>
    coverageOf(map, pathsWith(change, 'added')).uncovered.length > 0 ||
    (pathsWith(change, 'deleted').length > 0 &&
      deadOwners(map, change.snapshot).length + deadScopes(map, change.snapshot).length > 0),
);

export const mapEvidence = mapWhen((map, change) => {
  const cited = new Set([...filesCitedBy(map)].map(nameOf));
  // Evidence may be a folder, which goes with its last file.
  const names = (path: string): string[] => (change.paths.get(path) === 'deleted' ? path.split('/') : [nameOf(path)]);
  return cited.size > 0 && [...change.paths.keys()].some((path) => names(path).some((name) => cited.has(name)));
});
