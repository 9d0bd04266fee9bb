// Which pins answer for a version that a text states, and how well they agree with it.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { folderServedBy } from '../../../manifests/pins/files.js';
import { type Pin, pinFiles, pinsIn } from '../../../manifests/pins/index.js';
import { isAside } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { isWithin, nameOf, upFrom } from '../../../text/paths.js';
import type { VersionMention } from './mentions.js';
import { namesOf } from './names.js';
import { compare, type Range, rangesOf } from './ranges.js';

export interface PlacedPin extends Pin {
  file: string;
  folder: string;
  ranges: Range[];
}

export interface Agreement {
  /** `exact`: the text gives the pin's own number. `allowed`: the pin is another, but leaves the text true. */
  level: 'exact' | 'allowed' | 'none';
  /** The pins that decide it, or with `exact` and `allowed` those of them that agree. */
  pins: [PlacedPin, ...PlacedPin[]];
}

/** The pins above `folder`, in it and below it, by each of their names. Examples and fixtures below are left out. */
function pinsAround(snapshot: Snapshot, folder: string): Map<string, { pin: PlacedPin }[]> {
  return snapshot.memo(`pins around ${folder}`, () => {
    const files = pinFiles(snapshot).filter((file) => {
      const served = folderServedBy(file);
      return isWithin(folder, served) || (isWithin(served, folder) && !isAside(`${served.slice(folder.length)}/`));
    });
    snapshot.preload(files);
    const named = files
      .flatMap((file) =>
        pinsIn(snapshot, file).map((pin) => ({ ...pin, file, folder: folderServedBy(file), ranges: rangesOf(pin) })),
      )
      .filter(({ ranges }) => ranges.length > 0)
      .flatMap((pin) => [...new Set(namesOf(pin))].map((name) => ({ name, pin })));
    return groupedBy(named, ({ name }) => name);
  });
}

/** Every pin of the thing that is named, near or far. */
export function pinsNamed(snapshot: Snapshot, folder: string, mention: VersionMention): PlacedPin[] {
  const byName = pinsAround(snapshot, folder);
  const name = mention.names.find((each) => byName.has(each)) ?? '';
  const pins = (byName.get(name) ?? []).map(({ pin }) => pin);
  return mention.isModulePath ? pins.filter(({ file }) => nameOf(file) === 'go.mod') : pins;
}

/**
 * The text's own folder answers first, then the packages below it, then the nearest folder above. A dependency may be
 * that of any package below, and so may a tool when `line` names that package.
 */
function nearest(pins: readonly PlacedPin[], folder: string, line: string): PlacedPin[] {
  const within = pins.filter((pin) => isWithin(pin.folder, folder));
  const isOwn = (pin: PlacedPin): boolean => pin.folder === folder;
  const isMeant = (pin: PlacedPin): boolean =>
    isOwn(pin) || pin.role === 'dependency' || line.toLowerCase().includes(nameOf(pin.folder).toLowerCase());
  if (within.length > 0) return within.some(isOwn) ? within.filter(isMeant) : within;
  const above = upFrom(folder).find((each) => pins.some((pin) => pin.folder === each));
  return pins.filter((pin) => pin.folder === above);
}

export function levelOf({ releases, isMinimum }: VersionMention, { ranges, role }: PlacedPin): Agreement['level'] {
  const fits = (test: (order: number) => boolean): boolean =>
    releases.some((release) => ranges.some(({ lowest }) => test(compare(release, lowest))));
  if (fits((order) => order === 0)) return 'exact';
  // "React 18+" is true of React 19. "Python 3.9+" is false once 3.10 is the lowest that works.
  if (isMinimum && role !== 'supported' && fits((order) => order < 0)) return 'allowed';
  return releases.some((release) => ranges.some((range) => range.admits(release))) ? 'allowed' : 'none';
}

/** Undefined when nothing of that name is pinned. */
export function agreementOf(
  snapshot: Snapshot,
  folder: string,
  mention: VersionMention,
  line: string,
): Agreement | undefined {
  const all = pinsNamed(snapshot, folder, mention);
  const among = (test: (pin: PlacedPin) => boolean): PlacedPin[] => nearest(all.filter(test), folder, line);
  const declared = among(({ role }) => role !== 'deployed');
  const deployed = all.filter(({ role }) => role === 'deployed');
  const supported = declared.filter(({ role }) => role === 'supported');
  const isRuledOut = supported.length > 0 && supported.every((pin) => levelOf(mention, pin) === 'none');
  const deciding =
    isRuledOut || (mention.isMinimum && supported.length > 0)
      ? supported
      : [...declared, ...deployed.filter((pin) => declared.length === 0 || levelOf(mention, pin) === 'exact')];
  const byLevel = groupedBy(deciding, (pin) => levelOf(mention, pin));
  for (const level of ['exact', 'allowed', 'none'] as const) {
    const pins = byLevel.get(level);
    if (pins) return { level, pins };
  }
  return undefined;
}
