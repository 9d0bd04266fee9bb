import type { Config } from '../config/config.js';
import type { Mention } from '../instructions/mentions.js';
import { ignoredMapNotice } from '../map/ignored.js';
import { loadMap, loadMapOnDisk } from '../map/load.js';
import { notesOnChange, type Section } from '../map/notes.js';
import type { Change } from '../repo/change/change.js';
import { findCommit } from '../repo/repository.js';

export interface Reminders {
  sections: Section[];
  /** Only where there is no map. */
  mentions: Mention[];
  /** That the notes come from a map that git ignores. */
  notice?: string;
  /** The commit that the change starts from; undefined before the first. Costs a call to git. */
  base(): string | undefined;
}

/** From the map on disk, so that a note just written is shown, or else from the staged one. */
export async function remindersFor(change: Change, config: Config): Promise<Reminders> {
  const { snapshot, paths } = change;
  const { root } = snapshot.repository;
  const onDisk = loadMapOnDisk(root, config);
  const map = onDisk?.data ? onDisk : (loadMap(snapshot, config) ?? onDisk);
  const base = (): string | undefined => findCommit(snapshot.repository, 'HEAD')?.slice(0, 12);
  if (!map) {
    const { mentionsOf } = await import('../instructions/mentions.js');
    return { sections: [], base, mentions: mentionsOf(root, config, [...paths.keys()]) };
  }
  const sections = map.data ? notesOnChange(map, change) : [];
  const mayBeIgnored = sections.length > 0 && !snapshot.bytes(map.path);
  return {
    sections,
    base,
    mentions: [],
    notice: mayBeIgnored ? ignoredMapNotice(snapshot.repository, map.path) : undefined,
  };
}
