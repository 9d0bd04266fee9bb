// The texts in which claims are looked for. Finding them parses no Markdown.
import type { Config } from '../../config/config.js';
import { findInstructions } from '../../instructions/discover.js';
import { mayEditInstructions, touchesFile } from '../../instructions/touched.js';
import { touchesMap } from '../../map/load.js';
import type { Change } from '../../repo/change.js';
import type { Snapshot } from '../../repo/snapshot.js';
import { mayDefineTasks } from '../../runners/manifests.js';
import { furtherTexts } from './further.js';
import { textsInMap } from './in-map.js';
import { hostPlacementOf } from './of-hosts.js';
import type { Text } from './text.js';

export type { Embedded, Role, Text } from './text.js';
export { textsInMap };

export function textsOf(snapshot: Snapshot, config: Config): Text[] {
  return [...findInstructions(snapshot, config), ...furtherTexts(snapshot, config), ...textsInMap(snapshot, config)];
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

/** Whether the change may write to a text other than the map's. It lists no files. */
export function mayEditTexts(change: Change, config: Config): boolean {
  return change.snapshot.memo(
    config.written,
    () => mayEditInstructions(change, config, mayDefineTasks) || [...change.paths.keys()].some(hostPlacementOf),
  );
}
