import type { Config } from '../config/config.js';
import type { Mention } from '../instructions/mentions.js';
import { ignoredMapNotice } from '../map/ignored.js';
import { loadMap, loadMapOnDisk } from '../map/load.js';
import { notesFor, type Section } from '../map/notes.js';
import type { Change } from '../repo/change.js';

export interface Reminders {
  sections: Section[];
  /** Only where there is no map. */
  mentions: Mention[];
  /** That the notes come from a map that git ignores. */
  notice?: string;
}

/** From the map on disk, so that a note just written is shown, or else from the staged one. */
export async function remindersFor({ snapshot, paths }: Change, config: Config): Promise<Reminders> {
  const { root } = snapshot.repository;
  const onDisk = loadMapOnDisk(root, config);
  const map = onDisk?.data ? onDisk : (loadMap(snapshot, config) ?? onDisk);
  if (!map) {
    const { mentionsOf } = await import('../instructions/mentions.js');
    return { sections: [], mentions: mentionsOf(root, config, [...paths.keys()]) };
  }
  const sections = (map.data ? notesFor(map, [...paths.keys()]) : []).filter(({ notes }) => notes.length > 0);
  const mayBeIgnored = sections.length > 0 && !snapshot.bytes(map.path);
  return { sections, mentions: [], notice: mayBeIgnored ? ignoredMapNotice(snapshot.repository, map.path) : undefined };
}
