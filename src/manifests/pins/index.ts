// What a repository's manifests and version files ask for: dependencies, languages and tools, with their versions.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { splitLines } from '../../text/lines.js';
import { type Format, formatOf, holdsPins, PIN_FILE_ENDING } from './files.js';
import * as manifests from './manifests.js';
import type { Pin } from './pin.js';
import * as python from './python.js';
import * as tools from './tools.js';
import * as builds from './builds.js';
import { recallByBlob } from '../../repo/git/objects.js';

export type { Pin };

const READERS: Record<Format, (text: string, path: string) => Pin[]> = { ...manifests, ...python, ...tools, ...builds };

/** Empty for a file that is absent, of no known format, or does not parse. It lists no files. */
export function pinsIn(snapshot: Snapshot, path: string): readonly Pin[] {
  return snapshot.memo(`pins ${path}`, () => {
    const format = formatOf(path);
    if (!format) return [];
    return recallByBlob('pins', snapshot.bytes(path), path, () => {
      const text = snapshot.text(path);
      return text ? READERS[format](splitLines(text).join('\n'), path) : [];
    });
  });
}

export function pinFiles(snapshot: Snapshot): readonly string[] {
  return snapshot.memo(pinFiles, () => snapshot.endingIn(PIN_FILE_ENDING).filter(holdsPins));
}
