// The texts in the map: the command of each check, and the words of each note.
import type { Config } from '../config/config.js';
import { entriesOf, wordsOf } from '../map/entries.js';
import { loadMap, type ValidMap } from '../map/load.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import type { KeyPath } from '../text/json.js';
import { matcher } from '../text/patterns.js';
import { pastLimit } from '../markdown/limits.js';
import { placesInJson } from './strings.js';
import type { Embedded, Text } from './text.js';

/** `src/cart.ts:12` is for `map-evidence` to judge. */
const CITATION = /(?<![^\s`(])[^\s`(:]+(?=:\d)/g;

export function textsInMap(snapshot: Snapshot, config: Config): Text[] {
  const map = loadMap(snapshot, config);
  if (!map?.data) return [];
  const readsNotes = !matcher(config.ignore)(map.path);
  return snapshot.memo(map, () =>
    entriesOf(map.data).flatMap((entry) => [
      ...(entry.kind === 'check' ? [stringIn(map, entry.value.run, [...entry.at, 'run'], 'shell')] : []),
      ...Object.entries(wordsOf(entry)).flatMap(([key, words]) =>
        readsNotes && words && !pastLimit(words) ? [noteIn(map, words, [...entry.at, key])] : [],
      ),
    ]),
  );
}

function noteIn(map: ValidMap, words: string, at: KeyPath): Text {
  const text = words.replace(CITATION, (name) => 'x'.repeat(name.length));
  return { ...stringIn(map, words, at, 'markdown'), text, role: 'note' };
}

function stringIn(map: ValidMap, value: string, at: KeyPath, language: Embedded['language']): Text {
  const placeOf: Embedded['placeOf'] = (span) => placesInJson(map.text, map.spanOf(at), value)(span);
  return { path: map.path, names: [], copies: [], folder: '', text: value, embedded: { language, placeOf } };
}
