// The texts in which claims are looked for.
import type { Config } from '../config/config.js';
import { findInstructions, type InstructionFile } from '../instructions/discover.js';
import { mayEditInstructions, touchesFile } from '../instructions/touched.js';
import { entriesOfKind } from '../map/entries.js';
import { loadMap, touchesMap, type ValidMap } from '../map/load.js';
import type { Change } from '../repo/change.js';
import type { Snapshot } from '../repo/snapshot.js';
import { mayDefineTasks } from '../runners/manifests.js';
import type { Span } from '../text/edits.js';
import type { KeyPath } from '../text/json.js';

/** A Markdown file, or a string that stands in a JSON file. */
export interface Text extends InstructionFile {
  embedded?: Embedded;
}

export interface Embedded {
  /** A shell line is run from the root. */
  language: 'shell';
  /** Where a part of the string stands in the file. Without `isExact`, escapes hide it, and this is the whole string. */
  placeOf(span: Span): { span: Span; isExact: boolean };
}

export function textsOf(snapshot: Snapshot, config: Config): Text[] {
  return [...findInstructions(snapshot, config), ...textsInMap(snapshot, config)];
}

export function textsInMap(snapshot: Snapshot, config: Config): Text[] {
  const map = loadMap(snapshot, config);
  if (!map?.data) return [];
  return snapshot.memo(map, () =>
    entriesOfKind(map.data, 'check').map(({ value, at }) => stringInMap(map, value.run, [...at, 'run'])),
  );
}

/** Whether the change writes to the text's file, under any of its names. */
export function isTouched(change: Change, text: Text): boolean {
  return text.embedded ? touchesMap(change, { map: text.path }) : touchesFile(change, text);
}

/** Whether the change may write to a text other than the map's. It lists no files. */
export function mayEditTexts(change: Change, config: Config): boolean {
  return change.snapshot.memo(config.written, () => mayEditInstructions(change, config, mayDefineTasks));
}

function stringInMap(map: ValidMap, value: string, at: KeyPath): Text {
  const placeOf: Embedded['placeOf'] = ({ start, end }) => {
    const whole = map.spanOf(at);
    if (map.text.slice(whole.start, whole.end) !== JSON.stringify(value)) return { span: whole, isExact: false };
    const offset = (within: number): number => whole.start + JSON.stringify(value.slice(0, within)).length - 1;
    return { span: { start: offset(start), end: offset(end) }, isExact: true };
  };
  return { path: map.path, names: [], copies: [], folder: '', text: value, embedded: { language: 'shell', placeOf } };
}
