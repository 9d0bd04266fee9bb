// The texts in which claims are looked for. Finding them parses no Markdown.
import type { Config } from '../config/config.js';
import { findInstructions } from '../instructions/discover.js';
import { instructionTest } from '../instructions/names.js';
import { mayEditInstructions, touchesFile } from '../instructions/touched.js';
import { touchesMap } from '../map/load.js';
import type { Change } from '../repo/change/change.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { mayDefineTasks } from '../manifests/file-names.js';
import { isCodeOrMedia, isMarkdown } from '../text/file-kinds.js';
import { isInSkill } from '../text/file-roles.js';
import { attachmentsAmong } from './attachments.js';
import { furtherTexts } from './further.js';
import { textsInMap } from './in-map.js';
import { hostPlacementOf } from './of-hosts.js';
import type { Text } from './text.js';

export type { Embedded, Role, Text } from './text.js';
export { textsInMap };

/** With more skills and commands that may be for any project, a repository is a catalogue of them for other projects. */
const MOST_FOR_ANY_PROJECT = 100;

const allOf = (snapshot: Snapshot, config: Config): Text[] => [
  ...findInstructions(snapshot, config),
  ...furtherTexts(snapshot, config),
  ...textsInMap(snapshot, config),
];

/** The texts whose claims are judged. */
export function textsOf(snapshot: Snapshot, config: Config): Text[] {
  return withoutCatalogue(allOf(snapshot, config), snapshot, config);
}

/** Those, a catalogue's, and the other documents in skills' folders. */
export function everyTextOf(snapshot: Snapshot, config: Config): Text[] {
  return withAttachments(allOf(snapshot, config), snapshot, config, snapshot.endingIn(/\.md/));
}

/** The same for `touchedTexts`. */
export function everyTouchedText(change: Change, config: Config): Text[] {
  return withAttachments(allTouched(change, config), change.snapshot, config, [...change.paths.keys()]);
}

function withoutCatalogue(texts: readonly Text[], snapshot: Snapshot, config: Config): Text[] {
  const isOffered = ({ role, path }: Text): boolean =>
    role === 'loose' && (hostPlacementOf(path, snapshot) !== undefined || isInSkill(path));
  const isCatalogue =
    texts.some(isOffered) && furtherTexts(snapshot, config).filter(isOffered).length > MOST_FOR_ANY_PROJECT;
  return texts.filter((text) => !(isCatalogue && isOffered(text)));
}

function withAttachments(texts: readonly Text[], snapshot: Snapshot, config: Config, paths: readonly string[]): Text[] {
  const known = new Set(texts.flatMap(({ path, copies }) => [path, ...copies]));
  return [
    ...texts,
    ...attachmentsAmong(
      snapshot,
      config,
      paths.filter((path) => !known.has(path)),
    ),
  ];
}

/** The files that are held to the truth as instruction files are: those, and what `trim` moved out of them. */
export function instructionTextsOf(snapshot: Snapshot, config: Config): Text[] {
  return [...findInstructions(snapshot, config), ...furtherTexts(snapshot, config).filter(({ role }) => !role)];
}

/** Whether the change writes to the text's file, under any of its names. */
export function isTouched(change: Change, text: Text): boolean {
  const isInMap = text.embedded !== undefined && text.names.length === 0;
  return isInMap ? touchesMap(change, { map: text.path }) : touchesFile(change, text);
}

/** The texts that the change writes to. Skills and documents are not even read when it cannot have touched one. */
export function touchedTexts(change: Change, config: Config): readonly Text[] {
  return withoutCatalogue(allTouched(change, config), change.snapshot, config);
}

function allTouched(change: Change, config: Config): readonly Text[] {
  const { snapshot } = change;
  const known = snapshot.memo(allTouched, () => new Map<Config, Text[]>());
  if (!known.has(config)) {
    const files = mayEditTexts(change, config) ? findInstructions(snapshot, config) : [];
    const further = mayEditFurther(change, config) ? furtherTexts(snapshot, config) : [];
    const inMap = touchesMap(change, config) ? textsInMap(snapshot, config) : [];
    known.set(config, [...files, ...further].filter((text) => isTouched(change, text)).concat(inMap));
  }
  return known.get(config) ?? [];
}

/** By its path alone, a document such as `tasks/howto.md` may define tasks too. */
function isManifest(path: string): boolean {
  return mayDefineTasks(path) && !isMarkdown(path);
}

function mayEditFurther(change: Change, config: Config): boolean {
  const isInstructions = instructionTest(config);
  const mayBeOne = (path: string): boolean =>
    hostPlacementOf(path) !== undefined ||
    !(isInstructions(path) || isCodeOrMedia(path) || isManifest(path)) ||
    change.snapshot.kind(path) === 'link';
  return mayEditTexts(change, config) && [...change.paths.keys()].some(mayBeOne);
}

/** Whether the change may write to a text other than the map's. It lists no files. */
export function mayEditTexts(change: Change, config: Config): boolean {
  return change.snapshot.memo(
    config.written,
    () =>
      mayEditInstructions(change, config, isManifest) || [...change.paths.keys()].some((path) => hostPlacementOf(path)),
  );
}
