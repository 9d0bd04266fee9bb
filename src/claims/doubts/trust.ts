import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { survey } from '../kinds/path/verdict.js';
import type { Role, Text } from '../../texts/text.js';

/** A text most of whose paths lead nowhere, in each of `snapshots`, was written for another project or for any. */
export function roleIn(text: Text, snapshots: readonly Snapshot[]): Role | undefined {
  if (text.role !== 'given' || text.embedded?.language === 'shell') return text.role;
  return snapshots.some((snapshot) => survey(snapshot, text).isTrueToTree) ? 'given' : 'loose';
}
