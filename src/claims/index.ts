import type { KindEntry } from './claim.js';
import { commandEntry } from './command/entry.js';
import { nameEntry } from './name/entry.js';
import { pathEntry } from './path/entry.js';
import { versionEntry } from './version/entry.js';

export const KINDS = {
  command: commandEntry,
  path: pathEntry,
  name: nameEntry,
  version: versionEntry,
} satisfies Record<string, KindEntry>;
