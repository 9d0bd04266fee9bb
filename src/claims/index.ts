import type { KindEntry } from './claim.js';
import { commandEntry } from './kinds/command/entry.js';
import { listEntry } from './kinds/list/entry.js';
import { nameEntry } from './kinds/name/entry.js';
import { pathEntry } from './kinds/path/entry.js';
import { versionEntry } from './kinds/version/entry.js';

export const KINDS = {
  command: commandEntry,
  path: pathEntry,
  list: listEntry,
  name: nameEntry,
  version: versionEntry,
} satisfies Record<string, KindEntry>;
