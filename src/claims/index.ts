import type { KindEntry } from './claim.js';
import { commandEntry } from './command/entry.js';
import { pathEntry } from './path/entry.js';

export const KINDS = {
  command: commandEntry,
  path: pathEntry,
} satisfies Record<string, KindEntry>;
