// The dependencies of manifests, by the names that people call them.
import { formatOf } from '../../../manifests/pins/files.js';
import { pinsIn } from '../../../manifests/pins/index.js';
import type { Change } from '../../../repo/change/change.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { addDropped, type Dropped } from './dropped.js';
import { COMPOSE_FILE, isManifest, isOwnFile } from './files.js';
import { packageName } from './name.js';

/** Each part of an image's name: `chromadb/chroma:0.5`. */
const IN_IMAGE = /(?<=^ *image: ["']?(?:[\w.-]+\/)*)[a-z][a-z\d-]+(?![\w.-])/gm;
/** People leave the ending out of these. Other such names start with an everyday word: `postcss`, `element-ui`. */
const BRAND = /^(tailwind|radix|chakra|daisy)(?:css|-?ui)$/;

/** `@biomejs/biome` is Biome, `io.ktor:ktor-server` is Ktor, and `github.com/spf13/cobra` is cobra or spf13/cobra. */
function namesOfPackage(full: string): string[] {
  const [owner = '', ...rest] = full.replace(/^@|\/v\d+$/g, '').split(/[/:]/);
  const last = rest.at(-1);
  if (last === undefined) return [full];
  if (owner === 'types') return [];
  const family = last.split('-').filter((word) => full.includes(':') && owner.split(/[.-]/).includes(word));
  if (owner.includes('.')) return [full, last, rest.slice(-2).join('/'), ...family];
  if (owner.startsWith(last)) return [full, last];
  return full.startsWith('@') ? [full, owner, `@${owner}`] : [full];
}

export function packagesIn(snapshot: Snapshot, path: string): ReadonlySet<string> {
  return snapshot.memo(`packages in ${path}`, () => {
    if (COMPOSE_FILE.test(path)) return new Set(snapshot.text(path)?.match(IN_IMAGE));
    const pinsTools = formatOf(path) === 'mise' || formatOf(path) === 'toolVersions';
    const pins = isManifest(path)
      ? pinsIn(snapshot, path).filter(({ role }) => role === 'dependency' || pinsTools)
      : [];
    const names = pins.flatMap(({ name }) => namesOfPackage(packageName(name)));
    return new Set(names.flatMap((name) => [name, name.replace(BRAND, '$1')]));
  });
}

/** By key: what the changed manifests needed, and none of them still does. */
export function droppedPackages({ paths, snapshot, parents: [parent] }: Change): ReadonlyMap<string, Dropped> {
  return snapshot.memo(droppedPackages, () => {
    const manifests = [...paths.keys()].filter((path) => isManifest(path) && isOwnFile(path));
    Snapshot.preloadAll([parent, snapshot], manifests);
    const kept = new Set(manifests.flatMap((path) => [...packagesIn(snapshot, path)]));
    const dropped = new Map<string, Dropped>();
    for (const path of manifests)
      for (const name of packagesIn(parent, path))
        if (!kept.has(name)) addDropped(dropped, { sort: 'dependency', name }, path);
    return dropped;
  });
}
