// Which texts a change of pins may have made false. It lists no files and parses no Markdown.
import type { Change } from '../../../repo/change/change.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { type Pin, pinsIn } from '../../../manifests/pins/index.js';
import type { Affected } from '../../claim.js';
import { namesOf } from './names.js';

const keyOf = ({ name, role, version }: Pin): string => `${name} ${role} ${version}`;

/** `files` are the change's files that hold pins. */
export async function affectedByPins({ snapshot, parents }: Change, files: string[]): Promise<Affected | undefined> {
  Snapshot.preloadAll([parents[0], snapshot], files);
  const changed = files.flatMap((file) => {
    const [before, after] = [pinsIn(parents[0], file), pinsIn(snapshot, file)];
    const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
    return [...before, ...after].filter((pin) => pin.version && had.has(keyOf(pin)) !== has.has(keyOf(pin)));
  });
  if (changed.length === 0) return undefined;
  const names = new Set(changed.flatMap(namesOf));
  const { isVersion, versionsIn } = await import('./mentions.js');
  return (words) => isVersion(words) || versionsIn(words).some((each) => each.names.some((name) => names.has(name)));
}
